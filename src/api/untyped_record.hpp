#pragma once

// The records that ph3sx's saves and replays are made of. Unlike ph3's, their entries have no type.

#include <string>
#include <string_view>

#include "api/common_data.hpp"
#include "files/record.hpp"

namespace tamaya::api {

inline constexpr std::string_view kUntypedSaveSignature{"DNHCDR\0\0", 8};

// All of these throw Error for what is damaged or too large.

files::Record parseUntyped(std::string_view bytes);
// What follows a file's signature and version.
std::string_view bodyOf(std::string_view file, std::string_view signature);

// Each value is preceded by its size, except in the files of the newest builds.
ValueTable areaOfUntyped(std::string_view record, bool hasSizes = true);

ValueTable parseUntypedSave(std::string_view file);
// As ph3sx 1.33 writes it.
std::string untypedSaveOf(const ValueTable& area);

}  // namespace tamaya::api
