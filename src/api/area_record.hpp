#pragma once

// A common data area as saves and replays hold it.

#include "api/common_data.hpp"
#include "files/record.hpp"

namespace tamaya::api {

// They differ in how they mark a value's kind. ph3 has no ints, so Tamaya's replays add a mark for those.
enum class ValueFormat { Ph3, Ph3sx };

// Throws Error once the bytes, with the `used` that an area has before them, pass the limit of its size.
void appendValue(std::string& bytes, const script::Value& value, ValueFormat format, std::size_t used);
// Throws Error if it is damaged.
script::Value readValue(files::ByteReader& reader, ValueFormat format, int depth = 0);

// A serialised files::Record, without the keys that have no value. Throws Error if the area is too large.
std::string recordOfArea(const ValueTable& area, std::string_view signature = {});

// Throws Error if the record is damaged.
ValueTable areaOfRecord(std::string_view record, std::string_view signature = {});

}  // namespace tamaya::api
