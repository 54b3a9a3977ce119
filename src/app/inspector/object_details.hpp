#pragma once

#include <string>

#include "app/inspector/locator.hpp"

namespace tamaya::app {

std::string nameOf(world::ObjectType type);

/// Lists an object's properties, and marks it in the game: a primitive with its wireframe and numbered
/// vertices.
void showDetails(const world::Object& object, Locator& locator, const scene::FlatMap& zoom);

}  // namespace tamaya::app
