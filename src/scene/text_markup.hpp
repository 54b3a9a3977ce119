#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tamaya::scene {

/// A run of characters or a tag. Escapes are already replaced.
struct TextPiece {
  enum class Kind : std::uint8_t { Characters, LineBreak, Ruby, Font };

  Kind kind = Kind::Characters;
  std::u32string characters{};  ///< Of a ruby tag, its base.
  std::u16string reading{};
  std::optional<int> size{};  ///< Of a font tag; none restores the style's.
};

std::vector<TextPiece> parseMarkup(std::u16string_view text, bool readsTags);

}  // namespace tamaya::scene
