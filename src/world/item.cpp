#include "world/item.hpp"

#include "world/player.hpp"
#include "world/stage.hpp"

namespace tamaya::world {
namespace {

constexpr double kHomingSpeed = 8;
constexpr double kTopFallSpeed = 2.5;
constexpr double kGravity = 0.05F;
constexpr int kTossFrames = 60;
constexpr int kPopUpFrames = 32;
constexpr double kMargin = 64;

}  // namespace

Item::Item(Stage& stage, int type)
    : RenderObject(ObjectType::Item), reportedType(type), stage_(stage), type_(type) {
  addClass(kClass);
  expose(&motion_, nullptr);
  askForUpdates();
  setPriority(stage.items.priority);
  fly(type == kScorePopUp ? ItemFlight::Rise : type == kBonusItem ? ItemFlight::Home : ItemFlight::Fall);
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
  motion_.move(stage.objects);
  showMotion();
  if (type_ == kScorePopUp) {
    const std::uint8_t brightness = channel(255 - age_ * 8);
    color = {brightness, brightness, brightness, brightness};
  }
  ++age_;

  const Box bounds = {-kMargin, -HUGE_VAL, stage.screen.width + kMargin, stage.screen.height + kMargin};
  if (type_ == kBonusItem && !stage.isPlayerAlive()) {
    collect();
  } else if (bounds.excludes(position()) || (type_ == kScorePopUp && age_ >= kPopUpFrames)) {
    stage.objects.remove(*this);
  }
}

void Item::pay() {
  if (showsScore || type_ == kBonusItem) stage_.items.showScore(score, position(), kNoScript);
  Tally::add(stage_.tally.score, score);
}

void Item::collect() {
  if (type_ == kScorePopUp) return;
  if (type_ >= kPowerItem) pay();
  if (type_ != kBonusItem) stage_.listener.itemCollected(id(), reportedType, type_ != kUserItem);
  stage_.objects.remove(*this);
}

}  // namespace tamaya::world
