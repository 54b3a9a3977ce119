#pragma once

#include <memory>
#include <optional>
#include <tamaya/draw/render_state.hpp>

#include "assets/picture.hpp"

namespace tamaya::world {

// One distant light. Colours are from 0 to 1.
struct Light {
  // Unless a script has said, meshes are lit and primitives are not.
  std::optional<bool> isOn;
  bool hasHighlights = false;
  draw::Vec3 direction{-1, -1, -1};
  draw::Vec3 diffuse{0.5F, 0.5F, 0.5F};
  draw::Vec3 ambient{0.5F, 0.5F, 0.5F};
  draw::Vec3 specular;
};

// The choices in drawing that few objects make.
struct Look {
  draw::Cull cull = draw::Cull::None;
  draw::Filter shrinkFilter = draw::Filter::Bilinear;
  draw::Filter enlargeFilter = draw::Filter::Bilinear;
  bool usesMipmaps = false;
  bool usesVertexShader = false;
  bool usesTransform = true;
  Light light;
  // It is drawn there, in place of the screen.
  std::weak_ptr<const assets::Picture> target;
};

inline const Look kUsualLook;

}  // namespace tamaya::world
