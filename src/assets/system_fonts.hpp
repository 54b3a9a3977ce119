#pragma once

#include <memory>
#include <optional>
#include <string>

namespace tamaya::assets {

struct SystemFont {
  std::string file;
  int index = 0;
  bool isOfFamily = false;  ///< Whether it is what was asked for, not only the nearest thing.
};

/// The fonts of this machine. This is all that knows fontconfig, which starts at the first search.
class SystemFonts {
 public:
  /// The best font for a family; one that has the character, if one is given and any font has it.
  std::optional<SystemFont> match(const std::string& family, bool bold, char32_t character = 0);

 private:
  std::shared_ptr<void> configuration_;
};

}  // namespace tamaya::assets
