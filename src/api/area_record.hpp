#pragma once

// A common data area as saves and replays hold it.

#include "api/common_data.hpp"
#include "files/record.hpp"

namespace tamaya::api {

// Leaves out keys that have no value. Throws Error if the area is too large to store.
files::Record recordOfArea(const ValueTable& area);

// Throws Error if the record is damaged.
ValueTable areaOfRecord(const files::Record& record);

}  // namespace tamaya::api
