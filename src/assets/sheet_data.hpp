#pragma once

#include <tamaya/draw/color.hpp>
#include <tamaya/draw/render_state.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "assets/picture_cache.hpp"

namespace tamaya::assets {

/// What shots and items have in common: a part of a sheet, or several that take turns.
struct SheetGraphic {
  struct Cell {
    std::int64_t lastFrame = 0;  ///< The running total of frames.
    TexelRect rect;
  };

  int id = -1;
  int sheet = 0;  ///< An index into the table's `sheets()`.
  TexelRect rect;
  std::vector<Cell> cells;  ///< Empty, or with a total above 0.
  draw::Blend blend = draw::Blend::Alpha;
  int alpha = 255;

  /// As in the original, the first cell lasts one frame more than it says, and the last one less.
  const TexelRect& rectAt(std::int64_t age) const {
    if (cells.empty()) return rect;
    return std::ranges::lower_bound(cells, age % cells.back().lastFrame, {}, &Cell::lastFrame)->rect;
  }
};

struct HitCircle {
  double radius = 0;
  double x = 0;
  double y = 0;

  friend bool operator==(const HitCircle&, const HitCircle&) = default;
};

struct ShotGraphic : SheetGraphic {
  static constexpr TexelRect kNoRect{-1, -1, -1, -1};

  TexelRect delayRect = kNoRect;
  int delaySheet = -1;  ///< Where `delayRect` lies, if not on its own sheet.
  int delayId = -1;     ///< The graphic that stands for it during its delay, where the format has that.
  draw::Color delayColor;
  draw::Blend delayBlend = draw::Blend::Add;
  bool fixedAngle = false;
  /// Degrees a frame. They differ only for `rand(a, b)`, and stand in the file's order.
  double spinFrom = 0;
  double spinTo = 0;
  std::vector<HitCircle> circles;  ///< Never empty.
};

struct ItemGraphic : SheetGraphic {
  int type = -1;      ///< What EV_GET_ITEM reports.
  TexelRect outRect;  ///< Shown while the item is above the top edge.
};

/// In which the versions read their data files differently.
struct SheetFormat {
  bool isFiner = false;  ///< Fractional circles with no least radius, ph3sx's blend modes, and white delays.
  bool hasDelayIds = false;
};

/// The entries of all data files loaded so far. A later definition of an ID overwrites the earlier
/// one in place, so a pointer to an entry stays good for as long as the table lives.
template <class Graphic>
class SheetTable {
 public:
  /// A file with an ID above this is refused.
  static constexpr int kLargestId = 4'000'000;

  /// Has the last word on each entry of a file. One whose ID it makes negative is left out.
  using Adjust = std::function<void(Graphic&)>;

  SheetTable(AssetReader& reader, PictureCache& pictures) : reader_(reader), pictures_(pictures) {}

  /// A file that is loaded already is skipped unless `reload` is set. False, with a warning and no
  /// change, if the file or its image is damaged. Throws Error if the file is missing.
  bool load(std::string_view path, bool reload = false, const Adjust& adjust = {});

  /// Null for an ID that no file has defined.
  const Graphic* find(int id) const {
    return static_cast<std::size_t>(id) < entries_.size() ? entries_[id].get() : nullptr;
  }

  /// In order of first loading; none is null.
  const std::vector<PicturePtr>& sheets() const { return sheets_; }

  /// The path that the image of each of those was first loaded by.
  const std::vector<std::string>& sheetPaths() const { return sheetPaths_; }

  /// Changes with every load that succeeds: what was copied from the entries is then out of date.
  std::uint64_t version() const { return version_; }

  SheetFormat format;

 private:
  bool add(std::string_view path, std::string_view bytes, const Adjust& adjust);

  AssetReader& reader_;
  PictureCache& pictures_;
  std::vector<std::unique_ptr<Graphic>> entries_;
  std::vector<PicturePtr> sheets_;
  std::unordered_set<std::string> loadedPaths_;
  std::vector<std::string> sheetPaths_;
  std::optional<Graphic> defaults_;  ///< A shot file's delay colour and ID also hold for later files.
  std::uint64_t version_ = 0;
};

using ShotTable = SheetTable<ShotGraphic>;
using ItemTable = SheetTable<ItemGraphic>;

}  // namespace tamaya::assets
