#include "app/inspector/gui.hpp"

#include <SDL_clipboard.h>
#include <SDL_keyboard.h>
#include <imgui.h>
#include <imgui_freetype.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "app/inspector/widgets.hpp"
#include "assets/system_fonts.hpp"

namespace tamaya::app {
namespace {

constexpr float kFontSize = 15;

draw::TexturePtr loadFonts(ImFontAtlas& atlas, float density) {
  assets::SystemFonts fonts;
  const auto add = [&](const char* family, char32_t sample, const ImWchar* ranges) {
    const std::optional<assets::SystemFont> font = fonts.match(family, false, sample);
    if (!font) return;
    ImFontConfig config;
    config.FontNo = font->index;
    config.MergeMode = !atlas.Fonts.empty();
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    atlas.AddFontFromFileTTF(font->file.c_str(), kFontSize * density, &config, ranges);
  };
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  add("Liberation Sans", U'a', atlas.GetGlyphRangesDefault());
  add("IPAGothic", U'あ', atlas.GetGlyphRangesJapanese());

  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  draw::Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels().data()), pixels, image.pixels().size_bytes());
  atlas.ClearTexData();
  return draw::Texture::create(std::move(image));
}

void setStyle(ImGuiStyle& style) {
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 6};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
  style.ScrollbarSize = 11;
  const auto set = [&](std::initializer_list<ImGuiCol> parts, draw::Color color) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(color));
  };
  set({ImGuiCol_Text}, kInk);
  set({ImGuiCol_TextDisabled}, kFaintInk);
  set({ImGuiCol_PopupBg}, {24, 22, 48});
  set({ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg}, {36, 33, 66});
  set({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_ScrollbarGrab, ImGuiCol_Separator}, {66, 50, 108});
  set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgHovered, ImGuiCol_TabHovered,
       ImGuiCol_TabActive},
      {98, 64, 140});
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_FrameBgActive}, {122, 76, 156});
  set({ImGuiCol_CheckMark}, kGold);
  set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, {kGold.r, kGold.g, kGold.b, 140});
  set({ImGuiCol_TableRowBgAlt}, {255, 255, 255, 9});
  set({ImGuiCol_ScrollbarBg}, draw::kTransparent);
}

void mapKeys(ImGuiIO& io) {
  constexpr auto kKeys =
      std::to_array<std::pair<ImGuiKey, SDL_Scancode>>({{ImGuiKey_Tab, SDL_SCANCODE_TAB},
                                                        {ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
                                                        {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
                                                        {ImGuiKey_Home, SDL_SCANCODE_HOME},
                                                        {ImGuiKey_End, SDL_SCANCODE_END},
                                                        {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
                                                        {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
                                                        {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
                                                        {ImGuiKey_KeyPadEnter, SDL_SCANCODE_KP_ENTER},
                                                        {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE},
                                                        {ImGuiKey_A, SDL_SCANCODE_A},
                                                        {ImGuiKey_C, SDL_SCANCODE_C},
                                                        {ImGuiKey_V, SDL_SCANCODE_V},
                                                        {ImGuiKey_X, SDL_SCANCODE_X}});
  for (const auto& [key, code] : kKeys) io.KeyMap[key] = code;
}

}  // namespace

Gui::Gui(float density) : context_(ImGui::CreateContext()), density_(density) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.FontGlobalScale = 1 / density;
  io.SetClipboardTextFn = [](void* /*user*/, const char* text) { SDL_SetClipboardText(text); };
  mapKeys(io);
  setStyle(ImGui::GetStyle());
  glyphs_ = loadFonts(*io.Fonts, density);
}

Gui::~Gui() { ImGui::DestroyContext(context_); }

bool Gui::take(const SDL_Event& event) {
  const bool isKey = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT;
  const bool isMouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
  const bool isModifier =
      isKey && event.type != SDL_TEXTINPUT && event.key.keysym.scancode >= SDL_SCANCODE_LCTRL;
  if (isMouse || isModifier || (isKey && isTyping_) || event.type == SDL_KEYUP) events_.push_back(event);
  return isTyping_ && event.type == SDL_KEYDOWN;
}

// ImGui looks at states, so a frame must end with each press, or a quick click would be lost.
void Gui::feedEvents() {
  ImGuiIO& io = ImGui::GetIO();
  for (bool isFull = false; !events_.empty() && !isFull; events_.pop_front()) {
    const SDL_Event& event = events_.front();
    switch (event.type) {
      case SDL_MOUSEMOTION: io.MousePos = toIm(vectorOf(event.motion.x, event.motion.y)); break;
      case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.preciseY; break;
      case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        io.MousePos = toIm(vectorOf(event.button.x, event.button.y));
        if (event.button.button == SDL_BUTTON_LEFT) io.MouseDown[0] = event.button.state == SDL_PRESSED;
        isFull = true;
        break;
      default:
        isFull = std::exchange(io.KeysDown[event.key.keysym.scancode], event.type == SDL_KEYDOWN) !=
                 (event.type == SDL_KEYDOWN);
        io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
  }
}

void Gui::begin(draw::Rect room) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  const auto now = std::chrono::steady_clock::now();
  io.DeltaTime = std::max(std::chrono::duration<float>(now - std::exchange(lastFrame_, now)).count(), 1e-4F);
  io.DisplaySize = toIm(vectorOf(room.width, room.height) / density_);
  feedEvents();
  ImGui::NewFrame();
}

void Gui::finish(draw::DrawList& list) {
  ImGui::Render();
  isTyping_ = ImGui::GetIO().WantTextInput;
  if (isTyping_ != (SDL_IsTextInputActive() == SDL_TRUE))
    isTyping_ ? SDL_StartTextInput() : SDL_StopTextInput();

  const ImDrawData& data = *ImGui::GetDrawData();
  const auto pixels = [this](float units) { return static_cast<int>(units * density_); };
  for (const ImDrawList* source : std::span(data.CmdLists, data.CmdListsCount)) {
    for (const ImDrawCmd& command : source->CmdBuffer) {
      const std::span indices(source->IdxBuffer.Data + command.IdxOffset, command.ElemCount);
      if (indices.empty()) continue;
      const auto [least, most] = std::ranges::minmax(indices);
      vertices_.clear();
      for (const ImDrawVert& vertex :
           std::span(source->VtxBuffer.Data + command.VtxOffset + least, most - least + 1)) {
        vertices_.push_back({fromIm(vertex.pos) * density_ - draw::Vec2{0.5F, 0.5F},
                             std::bit_cast<draw::Color>(vertex.col), fromIm(vertex.uv)});
      }
      indices_.clear();
      for (const ImDrawIdx index : indices) indices_.push_back(index - least);
      const ImVec4 clip = command.ClipRect;
      list.drawIndexed(draw::Topology::TriangleList, vertices_, indices_,
                       {.texture = glyphs_,
                        .cull = draw::Cull::None,
                        .scissor = draw::Rect{pixels(clip.x), pixels(clip.y), pixels(clip.z - clip.x),
                                              pixels(clip.w - clip.y)}});
    }
  }
}

}  // namespace tamaya::app
