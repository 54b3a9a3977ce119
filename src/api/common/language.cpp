#include "api/common/language.hpp"

#include "base/error.hpp"

namespace tamaya::api {

void addLanguage(script::Library& library) {
  library.add("assert(condition, message)", "Stops the game with the message if the condition is false.",
              [](bool condition, const script::Value& message) {
                if (!condition) throw Error(message.toString());
              });
  library.add("RaiseError(message)", "Stops the game with the message.",
              [](const std::string& message) { throw Error(message); });
}

}  // namespace tamaya::api
