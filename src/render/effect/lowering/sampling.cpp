#include "render/effect/lowering/sampling.hpp"

#include "render/effect/lowering/maths.hpp"

namespace tamaya::render::effect {

Value sampled(Graph& graph, int sampler, const SamplerState& state, std::array<Scalar, 2> point) {
  // How much of the result is the texture's, and not the border's.
  Scalar inside = 1;
  for (int axis = 0; axis < 2; ++axis) {
    const Address address = state.address[axis];
    if (address == Address::Wrap) continue;
    Scalar& place = point[axis];
    const Scalar texels = graph.add(Op::TextureSide, 2 * sampler + axis);
    if (address == Address::Mirror) place = 1 - abs(2 * frac(place * 0.5F) - 1);
    if (address == Address::MirrorOnce) place = abs(place);
    if (address == Address::Border) {
      inside =
          inside * (state.filter == draw::Filter::Nearest ? both(lessEqual(0, place), less(place, 1))
                                                          : saturate(min(place, 1 - place) * texels + 0.5F));
    }
    const Scalar halfTexel = compute(Op::Divide, 0.5F, texels);
    place = clamp(place, halfTexel, 1 - halfTexel);
  }

  const Scalar texel = graph.add(Op::Sample, sampler, {point[0], point[1]});
  Value color{Type::vector(Base::Float, 4)};
  for (const int shift : {16, 8, 0, 24}) {
    const Scalar channel = graph.add(Op::Channel, static_cast<int>(color.parts.size()), {texel});
    const float border = static_cast<float>(state.borderColor >> shift & 0xFF) / 255;
    color.parts.push_back(channel * inside + border * (1 - inside));
  }
  return color;
}

}  // namespace tamaya::render::effect
