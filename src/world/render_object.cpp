#include "world/render_object.hpp"

#include <cmath>

#include "base/maths.hpp"
#include "world/motion.hpp"

namespace tamaya::world {
namespace {

draw::Vec2 unit(float degrees) {
  const Direction exact = degrees == 0 ? Direction{} : direction(degrees);
  return {static_cast<float>(exact.x), static_cast<float>(exact.y)};
}

}  // namespace

draw::Mat4 Transform::matrix() const {
  const auto [cosZ, sinZ] = unit(angles.z);
  draw::Mat4 result = {{{{scale.x * cosZ, scale.x * sinZ, 0, 0},
                         {-scale.y * sinZ, scale.y * cosZ, 0, 0},
                         {0, 0, scale.z, 0},
                         {}}}};
  if (angles.x != 0 || angles.y != 0) {
    const auto [cosX, sinX] = unit(angles.x);
    const auto [cosY, sinY] = unit(angles.y);
    result = result * draw::Mat4{{{{cosY, 0, -sinY, 0},
                                   {sinX * sinY, cosX, sinX * cosY, 0},
                                   {cosX * sinY, -sinX, cosX * cosY, 0},
                                   {}}}};
  }
  result.rows[3] = {position.x, position.y, position.z, 1};
  return result;
}

draw::Color inSector(int sector, int brightest, int dimmest, int rising, int falling) {
  switch (sector) {
    case 0: return opaque(brightest, rising, dimmest);
    case 1: return opaque(falling, brightest, dimmest);
    case 2: return opaque(dimmest, brightest, rising);
    case 3: return opaque(dimmest, falling, brightest);
    case 4: return opaque(rising, dimmest, brightest);
    case 5: return opaque(brightest, dimmest, falling);
    default: return draw::kBlack;
  }
}

draw::Color fromHsv(int hue, int saturation, int value) {
  const double sixths = hue / 60.0;
  const double rest = sixths - std::floor(sixths);
  const auto dimmed = [&](double share) {
    return truncated(std::floor(value * (1 - saturation / 255.0 * share) + 0.5));
  };
  return inSector(truncated(std::floor(sixths)) % 6, value, dimmed(1), dimmed(1 - rest), dimmed(rest));
}

void RenderObject::setX(double x) {
  transform.position.x = static_cast<float>(x);
  if (motion() != nullptr) motion()->setX(x);
}

void RenderObject::setY(double y) {
  transform.position.y = static_cast<float>(y);
  if (motion() != nullptr) motion()->setY(y);
}

Look& RenderObject::ownLook() {
  if (look_.use_count() != 1) look_ = std::make_shared<Look>(look());
  return *look_;
}

}  // namespace tamaya::world
