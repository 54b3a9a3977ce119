#include "assets/sheet_data.hpp"

#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>

#include "assets/data_scanner.hpp"

namespace tamaya::assets {
namespace {

using draw::Blend;

// `= a` or `= (a, b, ...)`. As in the original, what is no number counts as 0.
std::vector<int> readValues(DataScanner& in) {
  in.expect("=");
  if (!in.peek().is("(")) return {DataScanner::truncate(in.next().number)};
  std::vector<int> values;
  in.readBetween("(", ")", [&](const DataToken& token) {
    if (!token.is(",")) values.push_back(DataScanner::truncate(token.number));
  });
  return values;
}

// The original loads a file whose list is too short, so that is no error here either.
std::vector<int> readValues(DataScanner& in, std::size_t count) {
  std::vector<int> values = readValues(in);
  values.resize(count);
  return values;
}

int readInteger(DataScanner& in) {
  in.expect("=");
  return in.integer();
}

DataToken readWord(DataScanner& in) {
  in.expect("=");
  return in.next();
}

TexelRect readRect(DataScanner& in) {
  const std::vector<int> values = readValues(in, 4);
  return {values[0], values[1], values[2], values[3]};
}

draw::Color readColor(DataScanner& in) {
  const std::vector<int> values = readValues(in, 3);
  const auto channel = [&](int index) { return static_cast<std::uint8_t>(values[index]); };
  return {channel(0), channel(1), channel(2)};
}

Blend itemBlendNamed(const DataToken& name) {
  if (name.is("ADD") || name.is("ADD_RGB")) return Blend::AddRgb;
  return name.is("ADD_ARGB") ? Blend::Add : Blend::Alpha;
}

Blend shotBlendNamed(const DataToken& name) {
  if (name.is("MULTIPLY")) return Blend::Multiply;
  if (name.is("SUBTRACT")) return Blend::Subtract;
  return name.is("INV_DESTRGB") ? Blend::Invert : itemBlendNamed(name);
}

void readAnimation(DataScanner& in, std::vector<SheetGraphic::Cell>& cells) {
  in.readBetween("{", "}", [&](const DataToken& key) {
    if (!key.is("animation_data")) return;
    const std::vector<int> values = readValues(in);
    if (values.size() != 5) return;
    const std::int64_t before = cells.empty() ? 0 : cells.back().lastFrame;
    cells.push_back({before + std::max(values[0], 0), {values[1], values[2], values[3], values[4]}});
  });
}

void readSpin(DataScanner& in, ShotGraphic& shot) {
  in.expect("=");
  if (in.accept("rand")) {
    in.expect("(");
    shot.spinFrom = in.number();
    in.expect(",");
    shot.spinTo = in.number();
    in.expect(")");
  } else {
    shot.spinFrom = shot.spinTo = in.number();
  }
}

HitCircle readCircle(DataScanner& in) {
  const std::vector<int> values = readValues(in);
  if (values.size() == 3) return {values[0], values[1], values[2]};
  return {values.size() == 1 ? values[0] : 0};
}

void readOwnField(DataScanner& in, const DataToken& key, ShotGraphic& shot) {
  if (key.is("render")) shot.blend = shotBlendNamed(readWord(in));
  if (key.is("delay_render")) shot.delayBlend = shotBlendNamed(readWord(in));
  if (key.is("delay_rect")) shot.delayRect = readRect(in);
  if (key.is("delay_color")) shot.delayColor = readColor(in);
  if (key.is("fixed_angle")) shot.fixedAngle = readWord(in).is("true");
  if (key.is("angular_velocity")) readSpin(in, shot);
  if (key.is("collision")) shot.circles.push_back(readCircle(in));
}

void readOwnField(DataScanner& in, const DataToken& key, ItemGraphic& item) {
  if (key.is("render")) item.blend = itemBlendNamed(readWord(in));
  if (key.is("type")) item.type = readInteger(in);
  if (key.is("out")) item.outRect = readRect(in);
}

template <class Graphic>
Graphic readEntry(DataScanner& in, Graphic graphic) {
  in.readBetween("{", "}", [&](const DataToken& key) {
    if (key.is("id")) graphic.id = readInteger(in);
    if (key.is("rect")) graphic.rect = readRect(in);
    if (key.is("alpha")) graphic.alpha = readInteger(in);
    if (key.is("AnimationData")) readAnimation(in, graphic.cells);
    readOwnField(in, key, graphic);
    if (graphic.id > SheetTable<Graphic>::kLargestId) {
      in.fail(key, "an ID cannot be above " + std::to_string(SheetTable<Graphic>::kLargestId));
    }
  });
  if (!graphic.cells.empty() && graphic.cells.back().lastFrame == 0) graphic.cells.clear();
  return graphic;
}

template <class Graphic>
struct SheetFile {
  std::optional<std::string> image;
  std::vector<Graphic> entries;
};

std::string readImagePath(DataScanner& in) {
  in.expect("=");
  return std::string(in.string());
}

HitCircle defaultCircle(const TexelRect& rect) {
  const int side = std::min(std::abs(rect.right - rect.left), std::abs(rect.bottom - rect.top));
  return {std::max(3, side / 3 - 3)};
}

SheetFile<ShotGraphic> readShotFile(DataScanner& in, draw::Color& delayColor) {
  SheetFile<ShotGraphic> file;
  TexelRect delayRect = ShotGraphic::kNoRect;
  while (!in.atEnd()) {
    const DataToken key = in.next();
    if (key.is("shot_image") || key.is("ShotImage")) file.image = readImagePath(in);
    if (key.is("delay_rect")) delayRect = readRect(in);
    if (key.is("delay_color")) delayColor = readColor(in);
    if (key.is("ShotData")) {
      ShotGraphic defaults;
      defaults.delayColor = delayColor;
      file.entries.push_back(readEntry(in, std::move(defaults)));
    }
  }
  if (!file.image) throw DamagedAsset("it has no shot_image");
  for (ShotGraphic& shot : file.entries) {
    if (shot.delayRect.left < 0) shot.delayRect = delayRect;
    if (shot.circles.empty()) shot.circles.push_back(defaultCircle(shot.rect));
  }
  return file;
}

SheetFile<ItemGraphic> readItemFile(DataScanner& in) {
  SheetFile<ItemGraphic> file;
  while (!in.atEnd()) {
    const DataToken key = in.next();
    if (key.is("item_image")) file.image = readImagePath(in);
    if (key.is("ItemData")) file.entries.push_back(readEntry(in, ItemGraphic{}));
  }
  if (!file.image) throw DamagedAsset("it has no item_image");
  for (ItemGraphic& item : file.entries) {
    if (item.type < 0) item.type = item.id;
  }
  return file;
}

template <class Graphic>
constexpr bool kIsShot = std::is_same_v<Graphic, ShotGraphic>;

}  // namespace

template <class Graphic>
bool SheetTable<Graphic>::load(std::string_view path, bool reload, const Adjust& adjust) {
  if (!reload && loadedPaths_.contains(files::pathKey(path))) return true;
  const std::string kind = kIsShot<Graphic> ? "shot data" : "item data";
  if (!reader_.files().isFile(path)) {
    throw Error("cannot find the " + kind + " " + reader_.files().displayName(path));
  }
  return reader_.load(path, kind, [&](const std::string& bytes) { return add(path, bytes, adjust); });
}

template <class Graphic>
bool SheetTable<Graphic>::add(std::string_view path, std::string_view bytes, const Adjust& adjust) {
  DataScanner in(bytes);
  draw::Color delayColor = delayColor_;
  SheetFile<Graphic> file;
  if constexpr (kIsShot<Graphic>) {
    file = readShotFile(in, delayColor);
  } else {
    file = readItemFile(in);
  }
  const PicturePtr picture = pictures_.load(files::resolvePath(*file.image, path));
  if (!picture) return false;

  const auto sheet = static_cast<int>(std::ranges::find(sheets_, picture) - sheets_.begin());
  if (sheet == std::ssize(sheets_)) sheets_.push_back(picture);
  for (Graphic& entry : file.entries) {
    if (adjust) adjust(entry);
    if (entry.id < 0) continue;
    if (entry.id >= std::ssize(entries_)) entries_.resize(entry.id + 1);
    std::unique_ptr<Graphic>& slot = entries_[entry.id];
    if (!slot) slot = std::make_unique<Graphic>();
    entry.sheet = sheet;
    *slot = std::move(entry);
  }
  delayColor_ = delayColor;
  loadedPaths_.insert(files::pathKey(path));
  ++version_;
  return true;
}

template class SheetTable<ShotGraphic>;
template class SheetTable<ItemGraphic>;

}  // namespace tamaya::assets
