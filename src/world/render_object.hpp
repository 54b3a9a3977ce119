#pragma once

#include <algorithm>
#include <tamaya/draw/color.hpp>
#include <tamaya/draw/matrix.hpp>
#include <tamaya/draw/render_state.hpp>

#include "world/look.hpp"
#include "world/object.hpp"
#include "world/shader.hpp"
#include "world/shapes.hpp"

namespace tamaya::world {

// Scale, turn about Z, X and then Y in degrees, and move.
struct Transform {
  draw::Mat4 matrix() const;

  draw::Vec3 position;
  draw::Vec3 angles;
  draw::Vec3 scale{1, 1, 1};
};

constexpr std::uint8_t channel(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }
constexpr draw::Color opaque(int red, int green, int blue) {
  return {channel(red), channel(green), channel(blue), 255};
}
// The colour in one sixth of the circle of hues, where one channel is brightest, one dimmest, and one rises
// or falls.
draw::Color inSector(int sector, int brightest, int dimmest, int rising, int falling);
// Hue in degrees; the others from 0 to 255.
draw::Color fromHsv(int hue, int saturation, int value);

constexpr void setRgb(draw::Color& color, draw::Color rgb) { color = {rgb.r, rgb.g, rgb.b, color.a}; }

// An object with a place and a look.
class RenderObject : public Object {
 public:
  static constexpr auto kClass = kRenderObjectClass;

  explicit RenderObject(ObjectType type) : Object(type) { addClass(kClass); }

  // A moving object takes these for its own position too.
  virtual void setX(double x);
  virtual void setY(double y);
  virtual void setColor(draw::Color rgb) { setRgb(color, rgb); }
  virtual void setAlpha(std::uint8_t alpha) { color.a = alpha; }
  // Brings `transform` up to date. Only shots and items let it lag.
  virtual void refreshTransform() {}

  const Look& look() const { return look_ ? *look_ : kUsualLook; }
  bool hasOwnLook() const { return look_ != nullptr; }
  Look& ownLook();

  std::shared_ptr<Shader> shader;
  Transform transform;
  draw::Color color = draw::kWhite;
  draw::Blend blend = draw::Blend::Alpha;
  bool followsCamera = true;
  bool testsDepth = false;
  bool writesDepth = false;
  bool takesFog = false;

 protected:
  // Copies the position of its motion into `transform`.
  void showAt(Point position) {
    transform.position.x = static_cast<float>(position.x);
    transform.position.y = static_cast<float>(position.y);
  }

 private:
  // Copies of an object share it until one changes it.
  std::shared_ptr<Look> look_;
};

}  // namespace tamaya::world
