#include "world/item_course.hpp"

namespace tamaya::world {
namespace {

constexpr double kTopFallSpeed = 2.5;
constexpr int kTossFrames = 60;

Point positionIn(Lane lane) { return {lane[kX], lane[kY]}; }

// By a speed and an angle.
[[gnu::always_inline]] inline void steerAsPh3(ItemCourse& course, Lane lane, Point player) {
  constexpr double kGravity = 0.05F;
  const auto set = [&](double speed, double angle) {
    lane[kA] = speed;
    lane[kB] = angle;
  };
  if (course.isHoming()) {
    set(kItemHomingSpeed, bearing(player - positionIn(lane)));
  } else if (course.flight == ItemFlight::Fall) {
    set(std::min(lane[kA] + kGravity, kTopFallSpeed), 90);
  } else if (course.flight == ItemFlight::Toss && course.age == kTossFrames) {
    course.flight = ItemFlight::Fall;
    set(0, 90);
  } else if (course.flight == ItemFlight::Toss) {
    // Its bearing stays the same all the way, unless something else has moved it.
    const Point gap = course.tossTarget - positionIn(lane);
    const double distance = length(gap);
    const Point miss = gap - course.compass.towards(lane[kB]) * distance;
    set(distance / 16, course.age > 0 && distance > 0 && dot(miss, miss) < 1e-20 ? lane[kB] : bearing(gap));
  } else if (course.flight == ItemFlight::Rise) {
    set(1, 270);
  }
  if (course.flight == ItemFlight::Still) lane[kA] = 0;
  ++course.age;
}

Direction unitAlong(Point gap) {
  const double distance = length(gap);
  return distance > 0 ? Direction{gap.x / distance, gap.y / distance} : Direction{};
}

// By a speed and a way, which need not be where it faces: see ph3sx::Pilot::steer.
[[gnu::always_inline]] inline void steerAsPh3sx(ItemCourse& course, Lane lane, Point player) {
  constexpr double kFirstHomingSpeed = 6;
  constexpr double kHomingAcceleration = 0.075;
  const ItemFlight flight = course.flight;
  double speed = lane[kA];
  Point facing = {0, flight == ItemFlight::Rise ? -1.0 : 1.0};
  Direction way = {lane[kAChange], lane[kBChange]};
  if (course.isHoming()) {
    speed = (course.age == 0 ? kFirstHomingSpeed : speed) + kHomingAcceleration;
    facing = player - positionIn(lane);
    way = unitAlong(facing);
  } else if (flight == ItemFlight::Toss && course.age != kTossFrames) {
    // The way is set only once, so an item that was let go drifts on as it last flew.
    facing = course.tossTarget - positionIn(lane);
    speed = length(facing) / 16;
    if (course.age == 0) way = unitAlong(facing);
  } else if (flight == ItemFlight::Toss || flight == ItemFlight::Fall || flight == ItemFlight::Rise) {
    speed = flight == ItemFlight::Fall   ? std::min(speed + 3.0 / 60, kTopFallSpeed)
            : flight == ItemFlight::Rise ? 1
                                         : 0;
    if (flight == ItemFlight::Toss) course.flight = ItemFlight::Fall;
    way = {facing.x, facing.y};
  }
  lane[kA] = flight == ItemFlight::Still ? 0 : speed;
  lane[kALimit] = facing.x;
  lane[kBLimit] = facing.y;
  lane[kAChange] = way.x;
  lane[kBChange] = way.y;
  ++course.age;
}

template <bool IsConverting>
Glide glide(MotionBlock* blocks, ItemCourse* courses, std::size_t first, std::size_t end, Point player,
            Box bounds) {
  for (std::size_t place = first; place < end; ++place) {
    const Lane lane = laneIn(blocks, place);
    if (lane[kSleep] < 1) return {place, false};
    if (lane[kGait] == kStillGait) continue;
    Point at = positionIn(lane);
    if (lane[kGait] == kFallGait) {
      at.y = IsConverting ? single(at.y + kTopFallSpeed) : at.y + kTopFallSpeed;
    } else {
      ItemCourse& course = courses[place];
      if constexpr (IsConverting) {
        steerAsPh3sx(course, lane, player);
        at = narrowed(at + Direction{lane[kAChange], lane[kBChange]} * lane[kA]);
      } else {
        steerAsPh3(course, lane, player);
        at = at + course.compass.towards(lane[kB]) * lane[kA];
      }
      if (lane[kA] == kTopFallSpeed && course.flight == ItemFlight::Fall && !course.isHoming())
        lane[kGait] = kFallGait;
    }
    lane[kX] = at.x;
    lane[kY] = at.y;
    lane[kSleep] -= 1;
    if (!bounds.holds(at)) return {place + 1, true};
  }
  return {end, false};
}

}  // namespace

void steer(ItemCourse& course, Lane lane, Point player, MotionRules rules) {
  rules == MotionRules::Converting ? steerAsPh3sx(course, lane, player) : steerAsPh3(course, lane, player);
}

Glide glideSleepers(MotionBlock* blocks, ItemCourse* courses, std::size_t first, std::size_t end,
                    Point player, const Box& bounds, MotionRules rules) {
  return (rules == MotionRules::Converting ? glide<true> : glide<false>)(blocks, courses, first, end, player,
                                                                         bounds);
}

}  // namespace tamaya::world
