#include "api/v012m/families.hpp"

namespace tamaya::api::v012m {
namespace {

using world::opaque;

constexpr float kSteepestElevation = 89.9F;

void addSpace(Library& library) {
  library.setScope(kStage);
  library.add("DrawGraphic3D(x, y, z)", "Draws the rectangle at a point in space, one unit to a texel.",
              [](Instance& script, float x, float y, float z) {
                script.cast.easel.drawInSpace(script.pen, {x, y, z});
              });
  library.add("SetViewFrom(distance, azimuth, elevation)",
              "Places the camera round the point that it looks at.",
              [](Instance& script, float distance, float azimuth, float elevation) {
                world::SpaceCamera& camera = script.session.cameras.space;
                camera.radius = distance;
                camera.azimuth = azimuth;
                camera.elevation = std::clamp(elevation, -kSteepestElevation, kSteepestElevation);
              });
  library.add("SetViewTo(x, y, z)", "Sets the point that the camera looks at.",
              [](Instance& script, float x, float y, float z) {
                script.session.cameras.space.focus = {x, y, z};
              });
  library.add("SetPerspectiveClip(near, far)", "Sets the distances between which things are drawn.",
              [](Instance& script, float nearest, float farthest) {
                script.session.cameras.space.nearClip = nearest;
                script.session.cameras.space.farClip = farthest;
              });
  library.add("SetFog(start, end, red, green, blue)", "Turns fog on until this routine ends.",
              [](Instance& script, float start, float end, int red, int green, int blue) {
                script.cast.easel.fog = draw::Fog{start, end, opaque(red, green, blue)};
              });
  library.add("UseZBuffer(on)", "Whether nearer things hide what is drawn, until this routine ends.",
              [](Instance& script, bool isOn) { script.cast.easel.testsDepth = isOn; });
  library.add("WriteZBuffer(on)", "Whether what is drawn hides farther things, until this routine ends.",
              [](Instance& script, bool isOn) { script.cast.easel.writesDepth = isOn; });
}

}  // namespace

void addDrawing(Library& library) {
  library.setScope(kAll);
  library.add(
      "LoadGraphic(path)", "Loads an image. Its pure black turns clear.",
      [](Instance& script, const std::string& path) { script.cast.easel.load(script.resolve(path)); });
  library.add(
      "DeleteGraphic(path)", "Unloads an image or a render target.",
      [](Instance& script, const std::string& path) { script.cast.easel.unload(script.resolve(path)); });

  library.setScope(kPainters);
  library.add(
      "SetTexture(path)", "Chooses a loaded image to draw from.",
      [](Instance& script, const Value& path) { script.pen.picture = script.cast.easel.find(script, path); });
  library.add("SetGraphicRect(left, top, right, bottom)", "Chooses the part of the image to draw.",
              [](Instance& script, int left, int top, int right, int bottom) {
                script.pen.rect = {left, top, right, bottom};
              });
  const auto scale = [](Instance& script, float x, float y) { script.pen.transform.scale = {x, y, 1}; };
  library.add("SetGraphicScale(x, y)", "Sets the scale of what is drawn.", scale);
  library.add("SetGraphicExpansion(x, y)", "The same as SetGraphicScale.", scale);
  library.add("SetGraphicAngle(x, y, z)", "Turns what is drawn about the three axes.",
              [](Instance& script, float x, float y, float z) {
                script.pen.transform.angles = {x, y, z};
              });
  library.add("SetColor(red, green, blue)", "Tints what is drawn.",
              [](Instance& script, int red, int green, int blue) {
                world::setRgb(script.pen.color, opaque(red, green, blue));
              });
  library.add("SetAlpha(alpha)", "Sets the opacity of what is drawn, from 0 to 255.",
              [](Instance& script, int alpha) { script.pen.color.a = world::channel(alpha); });
  library.add("SetRenderState(blend)", "Chooses ALPHA, ADD, MULTIPLY or SUBTRACT.",
              [](Instance& script, int blend) { script.cast.easel.blend = blendOf(blend); });
  library.add("DrawGraphic(x, y)", "Draws the rectangle, centred on a point.",
              [](Instance& script, double x, double y) {
                script.cast.easel.drawFlat(script.pen, {x, y});
              });
  library.add("SetFontColor(topRed, topGreen, topBlue, bottomRed, bottomGreen, bottomBlue)",
              "Sets the colours of text.",
              [](Instance& script, int r1, int g1, int b1, int r2, int g2, int b2) {
                script.cast.easel.textPaint.top = opaque(r1, g1, b1);
                script.cast.easel.textPaint.bottom = opaque(r2, g2, b2);
              });
  library.add("DrawText(text, x, y, size, alpha)", "Draws text from its top left corner.",
              [](Instance& script, std::u16string text, double x, double y, int size, int alpha) {
                script.cast.easel.drawText(std::move(text), {x, y}, size, world::channel(alpha));
              });
  library.add("CreateRenderTarget(name, width, height)",
              "Makes an image to draw into, and tells whether that worked.",
              [](Instance& script, const std::string& name, int width, int height) {
                return script.cast.easel.createTarget(script.resolve(name), width, height);
              });
  library.add("SetRenderTarget(name)",
              "Sends drawing to a render target, and gives the name that sends it back.",
              [](Instance& script, const Value& name) { return script.cast.easel.redirect(script, name); });
  library.add("ClearRenderTarget(name)", "Makes a render target clear.",
              [](Instance& script, const Value& name) { script.cast.easel.clearTarget(script, name); });
  addSpace(library);
}

}  // namespace tamaya::api::v012m
