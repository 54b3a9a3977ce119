#include "api/v012m/runtime/easel.hpp"

#include "api/v012m/runtime/cast.hpp"
#include "api/v012m/runtime/stock.hpp"
#include "assets/assets.hpp"

namespace tamaya::api::v012m {
namespace {

using draw::Vec2;

// By Canvas. The system script's own objects lie between these.
constexpr std::array kCanvasPriorities = {21, 23, 27, 35, 40, 51, 58};
constexpr std::array kLayerPriorities = {25, 29, 37, 43, 47, 55, 70, 78, 90};
constexpr int kLargestTarget = 4096;
constexpr std::size_t kMostSpellings = 10'000;

Vec2 halfSizeOf(const assets::TexelRect& rect) {
  const auto half = [](double from, double to) { return static_cast<float>(std::trunc((to - from) / 2)); };
  return {half(rect.left, rect.right), half(rect.top, rect.bottom)};
}

}  // namespace

int priorityOfLayer(int layer) {
  return kLayerPriorities[std::clamp<int>(layer, 0, kLayerPriorities.size() - 1)];
}

draw::Blend blendOf(int constant) {
  constexpr std::array kBlends = {draw::Blend::AddRgb, draw::Blend::Multiply, draw::Blend::Shadow};
  return constant >= 2 && constant <= 4 ? kBlends[constant - 2] : draw::Blend::Alpha;
}

Easel::Easel(Cast& cast) : cast_(cast) {
  world::ObjectPool& objects = cast.stage.objects;
  for (std::size_t canvas = 0; canvas < sketches_.size(); ++canvas) {
    sketches_[canvas] = objects.share(objects.createActive<world::Sketch>(world::kNoScript));
    sketches_[canvas]->setPriority(kCanvasPriorities[canvas]);
  }
}

void Easel::keep(const std::string& path, assets::PicturePtr picture) {
  assets::PicturePtr& kept = pictures_[files::pathKey(path)];
  if (kept != picture) bySpelling_.clear();
  kept = std::move(picture);
}

void Easel::load(const std::string& path) {
  keep(path, cast_.session.assets.pictures.load(storedAt(cast_.session.files, path)));
}
void Easel::unload(const std::string& path) { keep(path, nullptr); }

bool Easel::createTarget(const std::string& name, int width, int height) {
  // The cache takes the power of two above these.
  const auto below = [](int side) { return std::clamp(side, 1, kLargestTarget) - 1; };
  const assets::PicturePtr target =
      cast_.session.assets.pictures.createTarget(name, below(width), below(height));
  keep(name, target);
  return target && target->target;
}

const assets::PicturePtr& Easel::find(const Instance& script, const Value& written) {
  if (const auto known = bySpelling_.find(written); known != bySpelling_.end()) return known->second;
  const std::string path = written.toString();
  const auto found = pictures_.find(files::pathKey(script.resolve(path)));
  lastFound_ = found != pictures_.end() ? found->second : nullptr;
  if (!path.starts_with('.') && bySpelling_.size() < kMostSpellings) bySpelling_.emplace(written, lastFound_);
  return lastFound_;
}

void Easel::beginFrame() {
  for (const auto& each : sketches_) each->clear();
}

void Easel::begin(Canvas canvas, double opacity) {
  current_ = &sketchOf(canvas);
  opacity_ = opacity;
  blend = draw::Blend::Alpha;
}

void Easel::end() {
  flushTarget();
  current_ = nullptr;
  fog.reset();
  testsDepth = writesDepth = false;
}

draw::Color Easel::colorOf(const Pen& pen) const {
  return {pen.color.r, pen.color.g, pen.color.b, world::channel(truncated(pen.color.a * opacity_))};
}

void Easel::drawFlat(const Pen& pen, world::Point at) {
  if (!pen.picture || sketch() == nullptr) return;
  world::Transform transform = pen.transform;
  transform.position = {static_cast<float>(at.x), static_cast<float>(at.y), 0};
  const draw::Mat4 matrix = transform.matrix();
  const Vec2 half = halfSizeOf(pen.rect);
  const auto corner = [&](float x, float y) {
    const draw::Vec4 placed = draw::Vec3{x, y, 0} * matrix;
    return Vec2{std::trunc(placed.x) - world::kHalfPixel, std::trunc(placed.y) - world::kHalfPixel};
  };
  const Vec2 origin = corner(-half.x, -half.y);
  sketch()->add({pen.picture, blend,
                 draw::Sprite{origin, corner(half.x, -half.y) - origin, corner(-half.x, half.y) - origin,
                              pen.picture->uvOf(pen.rect), colorOf(pen)}});
}

void Easel::drawInSpace(const Pen& pen, draw::Vec3 at) {
  if (!pen.picture || sketch() == nullptr) return;
  const draw::Vec3 angles = pen.transform.angles;
  const world::Transform transform = {
      at, {std::trunc(angles.x), std::trunc(angles.y), std::trunc(angles.z)}, pen.transform.scale};
  const world::SpaceCamera& camera = cast_.session.cameras.space;
  const auto [x, y] = halfSizeOf(pen.rect);
  const auto [left, top, right, bottom] = pen.picture->uvOf(pen.rect);
  const draw::Color color = colorOf(pen);
  sketch()->addPanel(pen.picture, blend,
                     {{{{{-x, y, 0}, color, {left, top}},
                        {{x, y, 0}, color, {right, top}},
                        {{-x, -y, 0}, color, {left, bottom}},
                        {{x, -y, 0}, color, {right, bottom}}}},
                      {transform.matrix(), camera.view(), camera.projection(cast_.stage.frame.area), {}, fog},
                      testsDepth,
                      writesDepth});
}

void Easel::drawText(std::u16string text, world::Point at, int size, std::uint8_t alpha) {
  if (sketch() == nullptr) return;
  world::TextObject& object = sketch()->addText();
  object.text = std::move(text);
  object.style.size = size;
  object.style.bold = true;
  object.style.paint = textPaint;
  object.style.readsTags = false;
  object.setX(at.x);
  object.setY(at.y);
  object.setAlpha(alpha);
}

void Easel::drawWithAfterimages(Instance& enemy) {
  Afterimages& images = enemy.afterimages;
  while (std::ssize(images.past) > images.frames) images.past.pop_front();
  int age = 0;
  for (const auto& strokes : images.past) {
    const double share = ++age / (images.frames + 1.0);
    for (world::Sketch::Stroke stroke : strokes) {
      draw::Color& color = std::get<draw::Sprite>(stroke.shape).color;
      color.a = world::channel(truncated(color.a * share * images.alpha / 255));
      stroke.blend = images.blend;
      current_->add(std::move(stroke));
    }
  }
  const std::vector<world::Sketch::Stroke>& strokes = current_->strokes();
  const auto first = std::ssize(strokes);
  enemy.runDrawLoop();
  if (images.frames == 0) return;
  std::copy_if(strokes.begin() + first, strokes.end(), std::back_inserter(images.past.emplace_back()),
               [](const auto& stroke) { return std::holds_alternative<draw::Sprite>(stroke.shape); });
}

void Easel::flushTarget() {
  if (targetSketch_.strokes().empty()) return;
  cast_.session.screen.drawObject(target_, targetSketch_, false, Screen::OwnTargets::Ignored);
  targetSketch_.clear();
}

Value Easel::redirect(const Instance& script, const Value& name) {
  flushTarget();
  const assets::PicturePtr& picture = find(script, name);
  target_ = picture ? picture->target : nullptr;
  return std::exchange(targetName_, target_ ? name.toKey() : Value(std::u16string_view()));
}

void Easel::clearTarget(const Instance& script, const Value& name) {
  flushTarget();
  const assets::PicturePtr& picture = find(script, name);
  if (picture && picture->target)
    cast_.session.screen.drawPriorities(picture->target, 0, -1, true, Screen::OwnTargets::Ignored);
}

}  // namespace tamaya::api::v012m
