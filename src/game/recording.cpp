#include "game/recording.hpp"

#include <algorithm>

#include "files/record.hpp"

namespace tamaya::game {
namespace {

constexpr std::int32_t kVersion = 1;

template <class Controls, class Visit>
void forEachButton(Controls& controls, Visit visit) {
  std::size_t bit = 0;
  const auto each = [&](auto& buttons) {
    for (std::size_t i = 0; i < buttons.size(); ++i, ++bit) visit(buttons[i], bit / 32, 1U << bit % 32);
  };
  each(controls.keys);
  each(controls.pad);
  each(controls.mouseButtons);
}

}  // namespace

void Recording::add(const Input& input, std::uint64_t stateHash) {
  StoredControls stored{{}, input.controls.mouseX, input.controls.mouseY, input.controls.mouseWheel};
  forEachButton(input.controls, [&](bool isHeld, std::size_t word, std::uint32_t mask) {
    stored.held.at(word) |= isHeld ? mask : 0;
  });
  if (controls_.empty() || controls_.back() != stored) controls_.push_back(stored);
  frames_.push_back({input.milliseconds, input.framesPerSecond, static_cast<std::uint32_t>(stateHash),
                     static_cast<std::uint32_t>(controls_.size() - 1)});
}

Input Recording::inputAt(std::size_t frame) const {
  const StoredControls& stored = controls_[frames_[frame].controls];
  Input input{{{}, {}, {}, stored.mouseX, stored.mouseY, stored.mouseWheel},
              frames_[frame].milliseconds,
              frames_[frame].framesPerSecond};
  forEachButton(input.controls, [&](auto isHeld, std::size_t word, std::uint32_t mask) {
    isHeld = (stored.held.at(word) & mask) != 0;
  });
  return input;
}

Recording Recording::parse(std::string_view bytes) {
  const files::Record record = files::Record::parse(bytes, kSignature);
  if (record.get<std::int32_t>("version") != kVersion) throw Error("it was made by a newer Tamaya");
  Recording recording;
  recording.script = record.text("script");
  recording.player = record.text("player");
  recording.seed = record.get<std::uint32_t>("seed");
  recording.hasMenus = record.get<char>("hasMenus") != 0;
  recording.localTime = record.get<std::int64_t>("localTime");
  recording.frames_ = record.list<Frame>("frames");
  recording.controls_ = record.list<StoredControls>("controls");
  const files::Record saves = record.nested("saves");
  for (const auto& [number, entry] : saves.entries()) {
    const files::Record save = saves.nested(number);
    recording.saves[save.text("path")] = save.bytes("bytes");
  }
  if (std::any_of(recording.frames_.begin(), recording.frames_.end(),
                  [&](const Frame& frame) { return frame.controls >= recording.controls_.size(); })) {
    throw Error("it is damaged: a frame has no input");
  }
  return recording;
}

std::string Recording::serialise() const {
  files::Record record;
  record.set("version", kVersion);
  record.setText("script", script);
  record.setText("player", player);
  record.set("seed", seed);
  record.set("hasMenus", hasMenus);
  record.set("localTime", localTime);
  record.setList("frames", frames_);
  record.setList("controls", controls_);
  files::Record allSaves;
  for (const auto& [path, bytes] : saves) {
    files::Record save;
    save.setText("path", path);
    save.setBytes("bytes", bytes);
    allSaves.setNested(std::to_string(allSaves.entries().size()), save);
  }
  record.setNested("saves", allSaves);
  return record.serialise(kSignature);
}

}  // namespace tamaya::game
