#include "world/shot_field.hpp"

#include "assets/assets.hpp"
#include "world/shot_kernels.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr int kStepsForAShot = 10;

}  // namespace

ShotField::ShotField(Stage& stage, assets::Assets& assets)
    : stage_(stage), tables_{{{assets.reader, assets.pictures}, {assets.reader, assets.pictures}}} {
  reportsEnding.fill(dialect().reportsEveryEnding);
  for (assets::ShotTable& table : tables_)
    table.format = {dialect().hasFinerShotData, dialect().delaysAreGraphics};
}

draw::Blend ShotField::blendNumbered(int number) {
  return number > 0 && number <= static_cast<int>(draw::Blend::Negative) ? static_cast<draw::Blend>(number)
                                                                         : draw::Blend::None;
}

bool ShotField::liesIn(const Shot* shot, const Circle& circle) const {
  if (shot == nullptr) return false;
  if (!dialect().searchesByWholePixels) return length(shot->position() - circle.centre) <= circle.radius;
  return circle.radius == HUGE_VAL || length(whole(shot->position()) - circle.centre) <= whole(circle.radius);
}

void ShotField::replan() {
  stage_.work.charge(kStepsForAShot * std::ssize(all()));
  for (Shot* shot : all()) {
    if (shot != nullptr) shot->plan();
  }
}

void ShotField::changeSide(const Shot& shot) {
  const bool wasPlayers = shot.side() == Side::Player;
  const auto place = std::lower_bound(playerLanes_.begin(), playerLanes_.end(), shot.lane_);
  wasPlayers ? playerLanes_.erase(place) : playerLanes_.insert(place, shot.lane_);
  --counts_[wasPlayers ? 0 : 1];
  ++counts_[wasPlayers ? 1 : 0];
}

const Dialect& ShotField::dialect() const { return stage_.dialect; }

bool ShotField::loadTable(Side side, const std::string& path, bool reload,
                          const assets::ShotTable::Adjust& adjust) {
  assets::ShotTable& loaded = tables_[static_cast<std::size_t>(side)];
  const std::uint64_t version = loaded.version();
  const bool succeeded = loaded.load(path, reload, adjust);
  if (loaded.version() != version) replan();
  return succeeded;
}

void ShotField::fire(Shot& shot) {
  if (shot.lane_ != kNoLane || shot.isDeleted()) return;
  shot.lane_ = lanes_.add(shot, stage_.objects.takeOrder());
  if (shot.side() == Side::Player) playerLanes_.push_back(shot.lane_);
  ++counts_[static_cast<std::size_t>(shot.side())];
  ++listed_;
  shot.plan();
}

void ShotField::withdraw(Shot& shot) {
  if (shot.lane_ == kNoLane) return;
  lanes_.remove(std::exchange(shot.lane_, kNoLane));
  --counts_[static_cast<std::size_t>(shot.side())];
}

void ShotField::updateBefore(std::uint64_t order, ItemField* items) {
  // An update may fire more shots, which have their turn in this frame too.
  while (nextToUpdate_ < lanes_.size() && lanes_.orders()[nextToUpdate_] < order) {
    // An item that is awake may aim at a shot, so the shots after it wait for its turn.
    if (items != nullptr) items->updateBefore(lanes_.orders()[nextToUpdate_]);
    const std::size_t end =
        lanes_.firstFrom(items != nullptr ? items->firstAwakeBefore(order) : order, nextToUpdate_);
    while (nextToUpdate_ < end) {
      if (lanes_[nextToUpdate_][kSleep] >= 1)
        nextToUpdate_ =
            moveSleepers(lanes_.blocks(), nextToUpdate_, end, stage_.shotBounds(), stage_.dialect.motion);
      if (nextToUpdate_ == end) break;
      if (items != nullptr) items->updateBefore(lanes_.orders()[nextToUpdate_]);
      all()[nextToUpdate_++]->update(stage_);
    }
  }
}

void ShotField::tidy() {
  nextToUpdate_ = 0;
  while (!orphans_.empty()) {
    Object* child = stage_.objects.find(orphans_.back());
    orphans_.pop_back();
    if (child != nullptr) stage_.objects.remove(*child);
  }
  listed_ = count(std::nullopt);
  if (!lanes_.hasManyGaps(listed_)) return;
  playerLanes_.clear();
  lanes_.closeGaps([&](Shot& shot, std::uint32_t place) {
    shot.lane_ = place;
    if (shot.side() == Side::Player) playerLanes_.push_back(place);
  });
}

int ShotField::count(std::optional<Side> side) const {
  return side ? counts_[static_cast<std::size_t>(*side)] : counts_[0] + counts_[1];
}

std::vector<int> ShotField::idsInCircle(const Circle& circle, std::optional<Side> side) const {
  std::vector<int> ids;
  for (const std::uint32_t lane : lanesIn(circle)) {
    const Shot* shot = all()[lane];
    if (liesIn(shot, circle) && side.value_or(shot->side()) == shot->side()) ids.push_back(shot->id());
  }
  return ids;
}

std::vector<std::uint32_t> ShotField::lanesIn(const Circle& circle) const {
  std::vector<std::uint32_t> lanes;
  findNear(lanes_.blocks(), all().size(), {circle.centre, circle.radius + 2}, false, lanes);
  stage_.work.charge(std::ssize(all()) + kStepsForAShot * std::ssize(lanes));
  return lanes;
}

void ShotField::findThreats(const Circle& region, std::vector<std::uint32_t>& places) const {
  findNear(lanes_.blocks(), all().size(), region, true, places);
}

void ShotField::endInCircle(const Circle& circle, ShotEnding how, bool sparesResistant) {
  for (const std::uint32_t lane : lanesIn(circle)) {
    Shot* shot = all()[lane];
    if (!liesIn(shot, circle) || shot->side() != Side::Enemy || (sparesResistant && shot->resistsSpells()))
      continue;
    shot->endAs(how);
  }
}

}  // namespace tamaya::world
