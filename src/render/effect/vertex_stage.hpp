#pragma once

#include <tamaya/draw/command.hpp>
#include <tamaya/draw/vertex.hpp>

#include <array>
#include <span>
#include <vector>

#include "render/effect/pixel_shader.hpp"

namespace tamaya::render::effect {

/// `COLOR1` and `TEXCOORD1` to `TEXCOORD3`.
using InstanceData = std::array<float, 16>;

/// Runs a vertex shader on the CPU, so that every renderer gets the same vertices. All of `vertices` come
/// once for each instance. Render targets read as opaque black.
void shadeVertices(const draw::PixelShader& shader, std::span<const draw::WorldVertex> vertices,
                   std::span<const InstanceData> instances, std::vector<draw::ClipVertex>& placed,
                   std::vector<float>& varyings);

}  // namespace tamaya::render::effect
