#include "world/item.hpp"

#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr double kCollectingRadius = 24;
constexpr double kGravity = 0.05F;
constexpr int kPopUpFrames = 32;
constexpr double kMargin = 64;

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
  askForUpdates();
  setPriority(stage.items.priority);
  Item::fly(type == kScorePopUp  ? ItemFlight::Rise
            : type == kBonusItem ? ItemFlight::Home
                                 : ItemFlight::Fall);
  mayBeAttracted = type != kScorePopUp;
}

void Item::setGraphic(int id) {
  if (type_ != kUserItem) return;
  graphicId_ = id;
  if (const assets::ItemGraphic* graphic = stage_.items.table.find(id)) reportedType = graphic->type;
}

void Item::fly(ItemFlight flight) {
  flight_ = flight;
  flightAge_ = 0;
  tossTarget_ = {};
  motion_.follow({Pattern::Kind::Steered, {3}, {270}});
}

void Item::toss(Point from, Point to) {
  fly(ItemFlight::Toss);
  motion_.setPosition(from);
  if (stage_.dialect.hasExactShapes) showMotion();
  tossTarget_ = to;
}

void Item::steer() {
  if (flight_ == ItemFlight::Home || isAttracted) {
    motion_.steer(kHomingSpeed, bearing(stage_.playerPosition() - position()));
  } else if (flight_ == ItemFlight::Toss && flightAge_ == kTossFrames) {
    flight_ = ItemFlight::Fall;
    motion_.steer(0, 90);
  } else if (flight_ == ItemFlight::Toss) {
    motion_.steer(length(tossTarget_ - position()) / 16, bearing(tossTarget_ - position()));
  } else if (flight_ == ItemFlight::Fall) {
    motion_.steer(std::min(motion_.speed() + kGravity, kTopFallSpeed), 90);
  } else if (flight_ == ItemFlight::Rise) {
    motion_.steer(1, 270);
  }
  if (flight_ == ItemFlight::Still) motion_.steer(0, motion_.angle());
  ++flightAge_;
}

void Item::update(Stage& stage) {
  if (motion_.kind() == Pattern::Kind::Steered) {
    steer();
  } else if (isAttracted) {
    motion_.setSpeed(kHomingSpeed);
    motion_.setAngle(bearing(stage.playerPosition() - position()));
  }
  motion_.move(stage.objects, &compass_);
  showMotion();
  grow(Box{-kMargin, -HUGE_VAL, stage.screen.width + kMargin, stage.screen.height + kMargin}.excludes(
      position()));
}

void Item::grow(bool hasLeft) {
  if (type_ == kScorePopUp) {
    const std::uint8_t brightness = channel(255 - age_ * 8);
    color = {brightness, brightness, brightness, brightness};
  }
  ++age_;

  if (type_ == kBonusItem && !stage_.isPlayerAlive()) {
    collect();
  } else if (hasLeft || (type_ == kScorePopUp && age_ >= kPopUpFrames)) {
    stage_.objects.remove(*this);
  }
}

bool Item::isPulled() const {
  const ItemField::Pull& pull = stage_.items.pull;
  const int line = stage_.player()->collectLine;
  const auto holdsItem = [&](const Circle& circle) {
    return length(position() - circle.centre) <= circle.radius;
  };
  return pull.takesAll || (line >= 0 && stage_.playerPosition().y <= line) ||
         std::count(pull.types.begin(), pull.types.end(), reportedType) != 0 ||
         std::any_of(pull.circles.begin(), pull.circles.end(), holdsItem);
}

void Item::meetPlayer(Point player) {
  const bool isAlive = stage_.isPlayerAlive();
  if (isAlive && length(position() - player) <= kCollectingRadius) collect();
  if (!isAlive || stage_.items.pull.isCancelled) {
    isAttracted = false;
  } else if (mayBeAttracted && !isAttracted && stage_.player() != nullptr) {
    isAttracted = isPulled();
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
