#pragma once

#include <array>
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
  /// Of a font tag, where none restores the style's. Of a ruby tag, what is added to the reading's.
  std::optional<int> size{};

  // Only rich tags have the rest.
  bool clears = false;
  std::optional<bool> isBold{};
  std::optional<bool> isItalic{};
  int offsetX = 0;
  int offsetY = 0;
  int addedPitch = 0;
  /// Red, green and blue of the top, the bottom and the border.
  std::array<std::array<std::optional<int>, 3>, 3> colors{};
};

std::vector<TextPiece> parseMarkup(std::u16string_view text, bool readsTags, bool hasRichTags = false);

}  // namespace tamaya::scene
