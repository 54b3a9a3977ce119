#pragma once

#include "scene/painter.hpp"

namespace tamaya::scene {

draw::Color colorOf(world::Collisions::Part part);

// Draws the shapes that the view's stage collides with. `zoom` maps the screen to the list's target.
void paintHitboxes(const View& view, draw::DrawList& list, const FlatMap& zoom = {});

}  // namespace tamaya::scene
