#include "script/binding.hpp"

namespace tamaya::script::binding {

Argument<std::u16string_view>::Argument(Host& host, const Value* registers, const Value& word) {
  const Value& value = operand(registers, word);
  if (value.isString() && value.elements().size() <= room.size()) {
    value.copyText(room.data());
    held = {room.data(), value.elements().size()};
  } else {
    held = other = value.toText(host.typing());
  }
  host.work.spend(kTextSteps + kLetterSteps * std::ssize(held));
}

}  // namespace tamaya::script::binding
