#include "assets/sheet_data.hpp"

#include <cmath>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>

#include "assets/data_scanner.hpp"
#include "base/maths.hpp"

namespace tamaya::assets {
namespace {

using draw::Blend;

// `= a` or `= (a, b, ...)`. As in the original, what is no number counts as 0.
std::vector<double> readNumbers(DataScanner& in) {
  in.expect("=");
  if (!in.peek().is("(")) return {in.next().number};
  std::vector<double> numbers;
  in.readBetween("(", ")", [&](const DataToken& token) {
    if (!token.is(",")) numbers.push_back(token.number);
  });
  return numbers;
}

std::vector<int> readValues(DataScanner& in) {
  std::vector<int> values;
  for (const double number : readNumbers(in)) values.push_back(DataScanner::truncate(number));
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

// ph3 has fewer modes for items than for shots.
Blend blendNamed(const DataToken& name, SheetFormat format, bool isForShot) {
  if (name.is("ADD") || name.is("ADD_RGB")) return Blend::AddRgb;
  if (name.is("ADD_ARGB")) return Blend::Add;
  if (!isForShot && !format.isFiner) return Blend::Alpha;
  if (name.is("MULTIPLY")) return Blend::Multiply;
  if (name.is("SUBTRACT")) return Blend::Subtract;
  if (!format.isFiner) return name.is("INV_DESTRGB") ? Blend::Invert : Blend::Alpha;
  if (name.is("ALPHA_INV")) return Blend::Negative;
  return name.is("SHADOW") ? Blend::Shadow : Blend::Alpha;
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

HitCircle readCircle(DataScanner& in, SheetFormat format) {
  std::vector<double> values = readNumbers(in);
  for (double& value : values) value = format.isFiner ? single(value) : DataScanner::truncate(value);
  if (values.size() == 3) return {values[0], values[1], values[2]};
  return {values.size() == 1 ? values[0] : 0};
}

void readOwnField(DataScanner& in, const DataToken& key, SheetFormat format, ShotGraphic& shot) {
  if (key.is("render")) shot.blend = blendNamed(readWord(in), format, true);
  if (key.is("delay_render")) shot.delayBlend = blendNamed(readWord(in), format, true);
  if (key.is("delay_id") && format.hasDelayIds) shot.delayId = readInteger(in);
  if (key.is("delay_rect")) shot.delayRect = readRect(in);
  if (key.is("delay_color")) shot.delayColor = readColor(in);
  if (key.is("fixed_angle")) shot.fixedAngle = readWord(in).is("true");
  if (key.is("angular_velocity")) readSpin(in, shot);
  if (key.is("collision")) shot.circles.push_back(readCircle(in, format));
}

void readOwnField(DataScanner& in, const DataToken& key, SheetFormat format, ItemGraphic& item) {
  if (key.is("render")) item.blend = blendNamed(readWord(in), format, false);
  if (key.is("type")) item.type = readInteger(in);
  if (key.is("out")) item.outRect = readRect(in);
}

template <class Graphic>
Graphic readEntry(DataScanner& in, SheetFormat format, Graphic graphic) {
  in.readBetween("{", "}", [&](const DataToken& key) {
    if (key.is("id")) graphic.id = readInteger(in);
    if (key.is("rect")) graphic.rect = readRect(in);
    // In ph3sx the last of a rect and an animation wins.
    if (format.isFiner && (key.is("rect") || key.is("AnimationData"))) graphic.cells.clear();
    if (key.is("alpha")) graphic.alpha = readInteger(in);
    if (key.is("AnimationData")) readAnimation(in, graphic.cells);
    readOwnField(in, key, format, graphic);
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

HitCircle defaultCircle(const ShotGraphic& shot, SheetFormat format) {
  const TexelRect& rect = format.isFiner ? shot.rectAt(0) : shot.rect;
  const int side = std::min(std::abs(rect.right - rect.left), std::abs(rect.bottom - rect.top));
  if (format.isFiner) return {static_cast<float>(side) / 3 - 3};
  return {std::max(3.0, std::floor(side / 3.0) - 3)};
}

SheetFile<ShotGraphic> readShotFile(DataScanner& in, SheetFormat format, ShotGraphic& defaults) {
  SheetFile<ShotGraphic> file;
  TexelRect delayRect = ShotGraphic::kNoRect;
  ShotGraphic delay;
  while (!in.atEnd()) {
    const DataToken key = in.next();
    if (key.is("shot_image") || key.is("ShotImage")) file.image = readImagePath(in);
    if (key.is("delay_rect")) delayRect = readRect(in);
    if (key.is("delay_color")) defaults.delayColor = readColor(in);
    if (key.is("delay_id") && format.hasDelayIds) delay.id = defaults.delayId = readInteger(in);
    if (key.is("ShotData")) file.entries.push_back(readEntry(in, format, defaults));
  }
  if (!file.image) throw DamagedAsset("it has no shot_image");
  // A file that has both keys serves every version: the rect is then the graphic of that ID, unless it has
  // one.
  delay.rect = delayRect;
  if (delayRect.left >= 0 && delay.id >= 0 && delay.id <= ShotTable::kLargestId)
    file.entries.insert(file.entries.begin(), delay);
  for (ShotGraphic& shot : file.entries) {
    if (shot.delayRect.left < 0) shot.delayRect = delayRect;
    if (shot.circles.empty()) shot.circles.push_back(defaultCircle(shot, format));
  }
  return file;
}

SheetFile<ItemGraphic> readItemFile(DataScanner& in, SheetFormat format) {
  SheetFile<ItemGraphic> file;
  while (!in.atEnd()) {
    const DataToken key = in.next();
    if (key.is("item_image")) file.image = readImagePath(in);
    if (key.is("ItemData")) file.entries.push_back(readEntry(in, format, ItemGraphic{}));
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
  Graphic defaults = defaults_.value_or(Graphic{});
  SheetFile<Graphic> file;
  if constexpr (kIsShot<Graphic>) {
    if (!defaults_) defaults.delayColor = format.isFiner ? draw::kWhite : draw::Color{128, 128, 128};
    file = readShotFile(in, format, defaults);
  } else {
    file = readItemFile(in, format);
  }
  const std::string image = files::resolvePath(*file.image, path);
  const PicturePtr picture = pictures_.load(image);
  if (!picture) return false;

  const auto sheet = static_cast<int>(std::ranges::find(sheets_, picture) - sheets_.begin());
  if (sheet == std::ssize(sheets_)) {
    sheets_.push_back(picture);
    sheetPaths_.push_back(image);
  }
  for (Graphic& entry : file.entries) {
    if (adjust) adjust(entry);
    if (entry.id < 0) continue;
    if (entry.id >= std::ssize(entries_)) entries_.resize(entry.id + 1);
    std::unique_ptr<Graphic>& slot = entries_[entry.id];
    if (!slot) slot = std::make_unique<Graphic>();
    entry.sheet = sheet;
    *slot = std::move(entry);
  }
  defaults_ = std::move(defaults);
  loadedPaths_.insert(files::pathKey(path));
  ++version_;
  return true;
}

template class SheetTable<ShotGraphic>;
template class SheetTable<ItemGraphic>;

}  // namespace tamaya::assets
