#pragma once

#include <string>

#include "authoring/check/checker.hpp"

namespace tamaya::authoring {

// The warnings and then the errors, as a compiler prints them, then the dialects and the totals.
std::string asText(const CheckReport& report);

std::string asJson(const CheckReport& report);

}  // namespace tamaya::authoring
