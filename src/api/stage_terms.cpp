#include "api/stage_terms.hpp"

namespace tamaya::api {

void startHelperScript(Script& script, const std::string& path, Role role, int& slot) {
  if (slot != world::kNoScript) {
    throw Error(std::string("this stage already has its ") + (role == Role::Shot ? "shot" : "item") +
                " script");
  }
  const int id = script.group.load(path, role).id;
  script.group.start(id);
  slot = id;
}

}  // namespace tamaya::api
