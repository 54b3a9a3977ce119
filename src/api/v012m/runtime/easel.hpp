#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "api/v012m/runtime/instance.hpp"

namespace tamaya::api::v012m {

// What scripts draw on, from the back to the front.
enum class Canvas { StageBackground, BossBackground, Bottom, Enemies, Player, Shots, Top };

inline constexpr int kPlayerShotPriority = 39;
inline constexpr int kItemPriority = 45;
// The priority of an effect layer, from 0 to 8.
int priorityOfLayer(int layer);
// From ALPHA, ADD, MULTIPLY or SUBTRACT.
draw::Blend blendOf(int constant);

// The images that scripts have loaded, and the drawing state that they share.
class Easel {
 public:
  explicit Easel(Cast& cast);

  void load(const std::string& path);
  bool createTarget(const std::string& name, int width, int height);
  void unload(const std::string& path);
  // Null unless it is loaded.
  const assets::PicturePtr& find(const Instance& script, const Value& written);

  // Forgets the last frame's drawing.
  void beginFrame();
  // What is drawn outside these two calls is lost, unless it goes to a render target.
  void begin(Canvas canvas, double opacity = 1);
  void end();

  void drawFlat(const Pen& pen, world::Point at);
  void drawInSpace(const Pen& pen, draw::Vec3 at);
  void drawText(std::u16string text, world::Point at, int size, std::uint8_t alpha);
  // Runs the enemy's @DrawLoop over what it drew in its last frames.
  void drawWithAfterimages(Instance& enemy);

  // Any name but that of a render target means the screen. Returns the previous name.
  Value redirect(const Instance& script, const Value& name);
  void clearTarget(const Instance& script, const Value& name);

  draw::Blend blend = draw::Blend::Alpha;
  assets::GlyphPaint textPaint;
  std::optional<draw::Fog> fog;
  bool testsDepth = false;
  bool writesDepth = false;

 private:
  world::Sketch* sketch() { return target_ ? &targetSketch_ : current_; }
  world::Sketch& sketchOf(Canvas canvas) const { return *sketches_[static_cast<std::size_t>(canvas)]; }
  draw::Color colorOf(const Pen& pen) const;
  void keep(const std::string& path, assets::PicturePtr picture);
  void flushTarget();

  Cast& cast_;
  // By files::pathKey, and by each spelling from the game's folder that a script has used.
  std::unordered_map<std::string, assets::PicturePtr> pictures_;
  std::unordered_map<Value, assets::PicturePtr> bySpelling_;
  assets::PicturePtr lastFound_;
  std::array<std::shared_ptr<world::Sketch>, static_cast<std::size_t>(Canvas::Top) + 1> sketches_;
  world::Sketch* current_ = nullptr;
  double opacity_ = 1;
  draw::RenderTargetPtr target_;
  Value targetName_{std::u16string_view()};
  world::Sketch targetSketch_;
};

}  // namespace tamaya::api::v012m
