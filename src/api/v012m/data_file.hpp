#pragma once

// The file in which 0.12m saves a common data area.

#include <string>
#include <string_view>

#include "api/common_data.hpp"

namespace tamaya::api::v012m {

// Both throw Error with the cause.
std::string encodeArea(const ValueTable& area);
ValueTable decodeArea(std::string_view bytes);

}  // namespace tamaya::api::v012m
