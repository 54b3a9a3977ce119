#include "world/shot_field.hpp"

#include "assets/assets.hpp"
#include "world/shot_kernels.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr std::size_t kLanes = MotionBlock::kLanes;
constexpr int kStepsForAShot = 10;

// A lane that the kernels pass over.
void makeGap(double* lane) {
  for (const MotionField field : {kX, kY, kBChange}) lane[field * kLanes] = 0;
  lane[kSleep * kLanes] = HUGE_VAL;
  lane[kGait * kLanes] = kStillGait;
  lane[kLeash * kLanes] = HUGE_VAL;
  lane[kReach * kLanes] = std::numeric_limits<double>::quiet_NaN();
}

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
  stage_.work.charge(kStepsForAShot * std::ssize(shots_));
  for (Shot* shot : shots_) {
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
  if (shot.lane_ != Shot::kNoLane || shot.isDeleted()) return;
  if (shots_.size() == blocks_.size() * kLanes) {
    blocks_.resize(std::max<std::size_t>(blocks_.size() * 2, 256));
    for (Shot* other : shots_) {
      if (other != nullptr) other->motion_.pointAt(laneAt(other->lane_));
    }
  }
  shot.lane_ = static_cast<std::uint32_t>(shots_.size());
  shots_.push_back(&shot);
  if (shot.side() == Side::Player) playerLanes_.push_back(shot.lane_);
  orders_.push_back(stage_.objects.takeOrder());
  ++counts_[static_cast<std::size_t>(shot.side())];
  ++listed_;
  shot.motion_.moveInto(laneAt(shot.lane_));
  shot.plan();
}

void ShotField::withdraw(Shot& shot) {
  if (shot.lane_ == Shot::kNoLane) return;
  const std::uint32_t lane = std::exchange(shot.lane_, Shot::kNoLane);
  shot.motion_.moveInto(nullptr);
  makeGap(laneAt(lane));
  shots_[lane] = nullptr;
  --counts_[static_cast<std::size_t>(shot.side())];
}

void ShotField::updateBefore(std::uint64_t order, std::uint64_t horizon) {
  // An update may fire more shots, which have their turn in this frame too.
  while (nextToUpdate_ < orders_.size() && orders_[nextToUpdate_] < order) {
    const auto end = static_cast<std::size_t>(
        std::lower_bound(orders_.begin() + static_cast<std::ptrdiff_t>(nextToUpdate_), orders_.end(),
                         std::max(order, horizon)) -
        orders_.begin());
    while (nextToUpdate_ < end && orders_[nextToUpdate_] < order) {
      if (laneAt(nextToUpdate_)[kSleep * kLanes] >= 1) {
        nextToUpdate_ =
            moveSleepers(blocks_.data(), nextToUpdate_, end, stage_.shotBounds(), stage_.dialect.motion);
      }
      if (nextToUpdate_ < end && orders_[nextToUpdate_] < order) shots_[nextToUpdate_++]->update(stage_);
    }
  }
}

void ShotField::closeGaps() {
  playerLanes_.clear();
  std::uint32_t kept = 0;
  for (std::size_t lane = 0; lane < shots_.size(); ++lane) {
    Shot* shot = shots_[lane];
    if (shot == nullptr) continue;
    if (kept != lane) {
      shot->lane_ = kept;
      shot->motion_.moveInto(laneAt(kept));
      shots_[kept] = shot;
      orders_[kept] = orders_[lane];
    }
    if (shot->side() == Side::Player) playerLanes_.push_back(kept);
    ++kept;
  }
  shots_.resize(kept);
  orders_.resize(kept);
}

void ShotField::tidy() {
  nextToUpdate_ = 0;
  while (!orphans_.empty()) {
    Object* child = stage_.objects.find(orphans_.back());
    orphans_.pop_back();
    if (child != nullptr) stage_.objects.remove(*child);
  }
  listed_ = count(std::nullopt);
  // A gap costs the kernels little, and closing one moves every shot after it.
  if (shots_.size() * 2 > static_cast<std::size_t>(count(std::nullopt)) * 3) closeGaps();
}

int ShotField::count(std::optional<Side> side) const {
  return side ? counts_[static_cast<std::size_t>(*side)] : counts_[0] + counts_[1];
}

std::vector<int> ShotField::idsInCircle(const Circle& circle, std::optional<Side> side) const {
  std::vector<int> ids;
  for (const std::uint32_t lane : lanesIn(circle)) {
    const Shot* shot = shots_[lane];
    if (liesIn(shot, circle) && side.value_or(shot->side()) == shot->side()) ids.push_back(shot->id());
  }
  return ids;
}

std::vector<std::uint32_t> ShotField::lanesIn(const Circle& circle) const {
  std::vector<std::uint32_t> lanes;
  findNear(blocks_.data(), shots_.size(), {circle.centre, circle.radius + 2}, false, lanes);
  stage_.work.charge(std::ssize(shots_) + kStepsForAShot * std::ssize(lanes));
  return lanes;
}

void ShotField::findThreats(const Circle& region, std::vector<std::uint32_t>& places) const {
  findNear(blocks_.data(), shots_.size(), region, true, places);
}

void ShotField::endInCircle(const Circle& circle, ShotEnding how, bool sparesResistant) {
  for (const std::uint32_t lane : lanesIn(circle)) {
    Shot* shot = shots_[lane];
    if (!liesIn(shot, circle) || shot->side() != Side::Enemy || (sparesResistant && shot->resistsSpells()))
      continue;
    shot->endAs(how);
  }
}

}  // namespace tamaya::world
