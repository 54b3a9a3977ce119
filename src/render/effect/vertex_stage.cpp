#include "render/effect/vertex_stage.hpp"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "render/effect/effect.hpp"
#include "render/effect/evaluator.hpp"

namespace tamaya::render::effect {
namespace {

constexpr std::size_t kFirstVaryingOutput = 10;
constexpr int kFirstOfInstance = 4 * static_cast<int>(VertexAttribute::Color1);
constexpr int kFirstMissing = 4 * static_cast<int>(VertexAttribute::Missing);

using VertexData = std::array<float, kFirstOfInstance>;

VertexData dataOf(const draw::WorldVertex& vertex) {
  const auto& [position, color, uv, normal] = vertex;
  const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
  return {
      position.x, position.y, position.z, 1, share(color.r), share(color.g), share(color.b), share(color.a),
      uv.x,       uv.y,       0,          1, normal.x,       normal.y,       normal.z,       1};
}

std::uint8_t byteOf(float share) {
  return static_cast<std::uint8_t>(share > 0 ? std::lrint(std::min(share, 1.0F) * 255) : 0);
}

std::vector<SampledImage> imagesOf(const draw::PixelShader& shader, std::deque<cpu::Texels>& copies) {
  std::vector<SampledImage> images;
  for (const draw::PixelShader::Sampler& sampler : shader.samplers) {
    SampledImage& image =
        images.emplace_back(SampledImage{nullptr, sampler.filter.value_or(draw::Filter::Nearest)});
    const draw::TexturePtr texture = sampler.textureIn({});
    if (!texture || texture->isTarget()) continue;
    cpu::Texels& copy = copies.emplace_back(texture->bounds());
    copy.update(texture->image().pixels().data(), texture->width() * sizeof(draw::Color), texture->bounds());
    image.texels = &copy;
  }
  return images;
}

}  // namespace

void shadeVertices(const draw::PixelShader& shader, std::span<const draw::WorldVertex> vertices,
                   std::span<const InstanceData> instances, std::vector<draw::ClipVertex>& placed,
                   std::vector<float>& varyings) {
  const Program& program = *shader.program;
  std::deque<cpu::Texels> copies;
  const std::vector<SampledImage> images = imagesOf(shader, copies);
  const std::size_t floats = Evaluator::floatsNeeded(program);
  const auto memory = hwy::AllocateAligned<float>(floats);
  if (!memory) throw std::bad_alloc();
  std::fill_n(memory.get(), floats, 0.0F);
  const Evaluator evaluator(shader, images, memory.get());
  std::vector<VertexData> data(vertices.size());
  std::ranges::transform(vertices, data.begin(), dataOf);

  placed.clear();
  varyings.clear();
  const std::size_t total = vertices.size() * instances.size();
  for (std::size_t first = 0; first < total; first += Evaluator::kBlock) {
    const auto count = static_cast<int>(std::min<std::size_t>(total - first, Evaluator::kBlock));
    for (int index = 0; index < std::ssize(program.inputs); ++index) {
      const int which = program.inputs[index].kind - Input::kFirstVarying;
      std::size_t vertex = first % vertices.size();
      std::size_t instance = first / vertices.size();
      for (float& number : std::span(evaluator.inRegister(index), count)) {
        number = which < kFirstOfInstance ? data[vertex][which]
                 : which < kFirstMissing  ? instances[instance][which - kFirstOfInstance]
                                          : static_cast<float>(which % 4 == 3);
        if (++vertex < vertices.size()) continue;
        vertex = 0;
        ++instance;
      }
    }
    evaluator.run((count + cpu::kMaxLanes - 1) / cpu::kMaxLanes * cpu::kMaxLanes, nullptr);
    for (int item = 0; item < count; ++item) {
      const auto out = [&](std::size_t index) { return evaluator.output(program.outputs[index], item); };
      placed.push_back({{out(0), out(1), out(2), out(3)},
                        {byteOf(out(4)), byteOf(out(5)), byteOf(out(6)), byteOf(out(7))},
                        {out(8), out(9)}});
      for (std::size_t index = kFirstVaryingOutput; index < program.outputs.size(); ++index)
        varyings.push_back(out(index));
    }
  }
}

}  // namespace tamaya::render::effect
