#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/work.hpp"
#include "script/value.hpp"

namespace tamaya::api::ph3sx {

// What Microsoft's printf writes. Each value is converted to what its field asks for, and a missing one is 0.
std::u16string printed(std::u16string_view format, std::span<const script::Value> values, Work& work);

}  // namespace tamaya::api::ph3sx
