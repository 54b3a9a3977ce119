#pragma once

#include "base/error.hpp"

namespace tamaya::assets {

/// Why a file cannot be used, and where if it is text. AssetReader adds the file's name.
class DamagedAsset : public Error {
 public:
  using Error::Error;
};

}  // namespace tamaya::assets
