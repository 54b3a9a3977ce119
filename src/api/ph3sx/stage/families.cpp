#include "api/ph3sx/library.hpp"

namespace tamaya::api::ph3sx {

void addStageFamilies(script::Library& /*library*/) {}

}  // namespace tamaya::api::ph3sx
