#include "draw/world_transform.hpp"

#include <algorithm>
#include <cmath>

namespace tamaya::draw {
namespace {

/// Takes NaN to 0, which std::clamp does not.
float clampFromZero(float value, float most) { return value > 0 ? std::min(value, most) : 0; }

Vec3 normalized(Vec3 v) {
  const float length = std::sqrt(dot(v, v));
  return length > 0 ? v * (1 / length) : Vec3{};
}

Vec3 product(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

Vec3 xyz(Vec4 v) { return {v.x, v.y, v.z}; }

void light(std::span<const WorldVertex> vertices, const WorldState& state, const Lighting& lighting,
           std::span<ClipVertex> results) {
  const Mat4& world = state.world;
  const Vec3 specular = product(lighting.material.specular, lighting.highlight);
  const bool shines = specular != Vec3{};
  const Vec3 eye = shines ? xyz(state.view.inverse().rows[3]) : Vec3{};
  const Mat4 normalMatrix = world.inverse().transposed();
  const Vec3 towardsLight = normalized(lighting.direction * -1);
  const Vec3 base = lighting.material.emissive + product(lighting.material.ambient, lighting.ambient);
  const Vec3 diffuse = product(lighting.material.diffuse, lighting.color);
  const auto scale = [](std::uint8_t channel, float factor) {
    return static_cast<std::uint8_t>(std::lrint(clampFromZero(static_cast<float>(channel) * factor, 255)));
  };
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vec3 local = vertices[i].normal;
    const Vec3 normal = normalized(xyz(Vec4{local.x, local.y, local.z, 0} * normalMatrix));
    const float facing = clampFromZero(dot(normal, towardsLight), 1);
    Vec3 factor = base + diffuse * facing;
    if (shines && facing > 0) {
      const Vec3 halfway = normalized(normalized(eye - xyz(vertices[i].position * world)) + towardsLight);
      factor =
          factor + specular * std::pow(clampFromZero(dot(normal, halfway), 1), lighting.material.shininess);
    }
    Color& color = results[i].color;
    color = {scale(color.r, factor.x), scale(color.g, factor.y), scale(color.b, factor.z), color.a};
  }
}

}  // namespace

void toClipSpace(std::span<const WorldVertex> vertices, const WorldState& state,
                 std::span<ClipVertex> results) {
  const Mat4 toView = state.world * state.view;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vec4 seen = vertices[i].position * toView;
    const float visibility =
        state.fog
            ? clampFromZero((state.fog->end - std::abs(seen.z)) / (state.fog->end - state.fog->start), 1)
            : 1;
    results[i] = {seen * state.projection, vertices[i].color, vertices[i].uv, visibility};
  }
  if (state.lighting) {
    light(vertices, state, *state.lighting, results);
  }
}

}  // namespace tamaya::draw
