#include "world/item.hpp"

#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr double kCollectingRadius = 24;
constexpr int kPopUpFrames = 32;

}  // namespace

Item::Item(Stage& stage, int type)
    : RenderObject(ObjectType::Item),
      reportedType(type),
      stage_(stage),
      motion_(stage.dialect.motion == MotionRules::Converting ? MotionRules::Converting
                                                              : MotionRules::Double),
      type_(type) {
  addClass(kClass);
  expose(&motion_, nullptr);
  setPriority(stage.items.priority);
  Item::fly(type == kScorePopUp  ? ItemFlight::Rise
            : type == kBonusItem ? ItemFlight::Home
                                 : ItemFlight::Fall);
  course().mayBeAttracted = type != kScorePopUp;
}

void Item::setGraphic(int id) {
  if (type_ != kUserItem) return;
  graphicId_ = id;
  if (const assets::ItemGraphic* graphic = stage_.items.table.find(id)) reportedType = graphic->type;
}

void Item::fly(ItemFlight flight) {
  course().flight = flight;
  course().age = 0;
  course().tossTarget = {};
  motion_.follow({Pattern::Kind::Steered, {3}, {270}});
}

void Item::toss(Point from, Point to) {
  wake();
  fly(ItemFlight::Toss);
  motion_.setPosition(from);
  if (stage_.dialect.hasExactShapes) showAt(position());
  course().tossTarget = to;
}

void Item::chase(Point player) {
  motion_.setSpeed(kItemHomingSpeed);
  motion_.setAngle(bearing(player - position()));
}

double Item::reach() const { return kCollectingRadius; }

void Item::noteReach() {
  motion_.field(kReach) = type_ == kScorePopUp ? std::numeric_limits<double>::quiet_NaN() : reach();
}

void Item::wake() {
  motion_.sleep(0, true);
  refreshTransform();
}

void Item::refreshTransform() {
  const std::int64_t asleep = motion_.updatesAsleep();
  if (asleep != updatesCaughtUp_) grow(static_cast<int>(asleep - std::exchange(updatesCaughtUp_, asleep)));
}

void Item::grow(int updates) {
  showAt(position());
  age_ += updates * agePerUpdate_;
  if (type_ != kScorePopUp) return;
  const std::uint8_t brightness = channel(255 - (age_ - 1) * 8);
  color = {brightness, brightness, brightness, brightness};
}

void Item::update(Stage& stage) {
  wake();
  if (!motion_.isPaused()) {
    if (motion_.kind() == Pattern::Kind::Steered) {
      steer(course(), Lane{&motion_.field(kX)}, stage.playerPosition(), motion_.rules());
    } else if (course().isAttracted && course().homes) {
      chase(stage.playerPosition());
    }
  }
  const bool isConverting = motion_.rules() == MotionRules::Converting;
  motion_.move(stage.objects, isConverting ? nullptr : &course().compass);
  if (isConverting) motion_.setPosition(narrowed(position()));
  grow(1);
  if (type_ == kBonusItem && !stage.isPlayerAlive()) {
    collect();
  } else if (isOutside(stage.items.bounds()) || (type_ == kScorePopUp && age_ >= kPopUpFrames)) {
    stage.objects.remove(*this);
  } else {
    plan();
  }
}

void Item::plan() {
  constexpr int kLongestSleep = 1 << 20;
  if (motion_.kind() != Pattern::Kind::Steered || motion_.hasPlans() || motion_.isPaused()) return;
  motion_.sleep(type_ == kScorePopUp ? kPopUpFrames - age_ - 1 : kLongestSleep, false);
}

void Item::onDelete() { stage_.items.withdraw(*this); }

inline bool Item::isPulled() const {
  const ItemField::Pull& pull = stage_.items.pull;
  const int line = stage_.player()->collectLine;
  if (pull.takesAll || (line >= 0 && stage_.playerPosition().y <= line)) return true;
  if (pull.types.empty() && pull.circles.empty()) return false;
  const auto holdsItem = [&](const Circle& circle) {
    return length(position() - circle.centre) <= circle.radius;
  };
  return std::count(pull.types.begin(), pull.types.end(), reportedType) != 0 ||
         std::any_of(pull.circles.begin(), pull.circles.end(), holdsItem);
}

void Item::meetPlayer(Point player) {
  const bool isAlive = stage_.isPlayerAlive();
  const Point gap = position() - player;
  if (isAlive && std::abs(gap.y) <= kCollectingRadius && length(gap) <= kCollectingRadius) collect();
  if (!isAlive || stage_.items.pull.isCancelled) {
    course().isAttracted = false;
  } else if (course().mayBeAttracted && !course().isAttracted && stage_.player() != nullptr) {
    course().isAttracted = isPulled();
  }
}

void Item::pay() {
  if (showsScore || type_ == kBonusItem) stage_.items.showScore(score, position(), kNoScript);
  Tally::add(stage_.tally.score, score);
}

void Item::collect() {
  if (type_ == kScorePopUp) return;
  if (type_ >= kPowerItem) pay();
  if (type_ != kBonusItem)
    stage_.listener.itemCollected(id(), reportedType, type_ != kUserItem || stage_.dialect.hasFullerItems);
  stage_.objects.remove(*this);
}

}  // namespace tamaya::world
