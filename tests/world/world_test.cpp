#include <gtest/gtest.h>

#include "world/hitbox_index.hpp"
#include "world/keys.hpp"
#include "world/motion.hpp"
#include "world/object_pool.hpp"
#include "world/primitive.hpp"
#include "world/random.hpp"
#include "world/shot_kernels.hpp"

namespace tamaya::world {
namespace {

TEST(Random, IsTheStandardMersenneTwister) {
  Random random(5489);
  EXPECT_EQ(random.between(7, 7), 7);
  EXPECT_EQ(random.next(), 3499211612U);
  EXPECT_DOUBLE_EQ(random.between(10, 0), 10 * 581869302.0 / 4294967295.0);
}

TEST(Keys, PassThroughPushHoldAndPull) {
  Keys keys;
  Controls held;
  held.pad.set(5);
  std::vector<KeyState> seen;
  for (const Controls& controls : {held, held, Controls{}, held, Controls{}, Controls{}}) {
    keys.update(controls);
    seen.push_back(keys[VirtualKey::Shot]);
  }
  using enum KeyState;
  EXPECT_EQ(seen, (std::vector{Push, Hold, Pull, Hold, Pull, Free}));
}

TEST(ObjectPool, ReusesIdsLateAndKeepsTheDeletedForAFrame) {
  ObjectPool pool;
  Object& first = pool.createActive<Sprite>(1, ObjectType::Sprite2d, false);
  const std::weak_ptr<Object> watch = pool.share(first);
  EXPECT_NE(pool.find<Primitive>(0), nullptr);
  EXPECT_EQ(pool.find<SpriteList>(0), nullptr);
  pool.removeAllOf(1);
  EXPECT_EQ(pool.find(0), nullptr);
  EXPECT_EQ(pool.create<Object>(1, ObjectType::Sound).id(), 1);
  pool.retire();
  EXPECT_TRUE(first.isGone() && pool.active().empty());
  pool.retire();
  EXPECT_TRUE(watch.expired());
}

TEST(ObjectPool, GrowsWhenHalfFullAndThenGivesTheLowestId) {
  ObjectPool pool;
  for (int i = 0; i < 32768; ++i) pool.create<Object>(i, ObjectType::Sound);
  pool.remove(*pool.find(5));
  EXPECT_EQ(pool.create<Object>(0, ObjectType::Sound).id(), 32768);
  EXPECT_EQ(pool.create<Object>(0, ObjectType::Sound).id(), 5);
}

Pattern randomPattern(Random& random) {
  const auto ramp = [&] {
    return Ramp{random.between(-3, 3), random.between(-0.1, 0.1), random.between(-3, 3)};
  };
  if (random.next() % 3 == 0) return Pattern::cartesian(ramp(), ramp());
  return Pattern::polar(ramp(), random.between(-720, 720), random.between(-5, 5));
}

TEST(Kernels, MoveSleepersAsMotionMovesTheWaking) {
  constexpr std::size_t kCount = 61;
  const ObjectPool pool;
  Random random(1);
  std::vector<MotionBlock> blocks(8);
  std::vector<Motion> sleepers(kCount);
  std::vector<Motion> plain(kCount);
  for (std::size_t i = 0; i < kCount; ++i) {
    const Pattern now = randomPattern(random);
    const Pattern later = randomPattern(random);
    sleepers[i].moveInto(laneIn(blocks.data(), i).first);
    for (Motion* motion : {&sleepers[i], &plain[i]}) {
      motion->follow(now);
      motion->followAfter(static_cast<int>(i) + 1, later);
    }
  }
  int wakings = 0;
  for (int frame = 0; frame < 100; ++frame) {
    for (std::size_t next = 0;
         (next = moveSleepers(blocks.data(), next, kCount, {-1e9, -1e9, 1e9, 1e9})) < kCount; ++next) {
      sleepers[next].move(pool);
      sleepers[next].sleep(1000, false);
      ++wakings;
    }
    for (Motion& motion : plain) motion.move(pool);
  }
  EXPECT_EQ(wakings, 2 * kCount);
  for (std::size_t i = 0; i < kCount; ++i) {
    EXPECT_LT(length(sleepers[i].position() - plain[i].position()), 1e-11) << i;
    EXPECT_EQ(sleepers[i].angle(), plain[i].angle()) << i;
  }
}

TEST(HitboxIndex, FindsWhatTryingAllFinds) {
  Random random(2);
  const auto randomShape = [&] {
    const Point at = {random.between(-200, 900), random.between(-200, 900)};
    const Point offset = {random.between(-90, 90), random.between(-90, 90)};
    return random.next() % 4 == 0 ? Shape::line(at, at + offset, random.between(0, 9))
                                  : Shape::circle(at, random.between(0, 60));
  };
  std::vector<Hitbox> hitboxes;
  while (hitboxes.size() < 300) hitboxes.push_back({randomShape(), nullptr, hitboxes.size()});
  HitboxIndex index;
  index.build(hitboxes, 640);
  std::size_t total = 0;
  for (int i = 0; i < 500; ++i) {
    const Shape probe = randomShape();
    std::vector<std::uint64_t> found;
    std::vector<std::uint64_t> wanted;
    index.forEachTouching(probe, [&](const Hitbox& hitbox) { found.push_back(hitbox.order); });
    for (const Hitbox& hitbox : hitboxes) {
      if (touches(probe, hitbox.shape)) wanted.push_back(hitbox.order);
    }
    ASSERT_EQ(found, wanted);
    total += found.size();
  }
  EXPECT_GT(total, 500U);
}

TEST(Shapes, ALineHasNoEndCaps) {
  const Shape line = Shape::line({0, 0}, {100, 0}, 10);
  EXPECT_TRUE(touches(line, Shape::circle({50, 11.9}, 2)));
  EXPECT_FALSE(touches(line, Shape::circle({50, 12}, 2)));
  EXPECT_TRUE(touches(line, Shape::circle({102, 0}, 2)));
  EXPECT_FALSE(touches(line, Shape::circle({101, 5}, 2)));
  EXPECT_FALSE(touches(line, Shape::line({50, -5}, {50, 5}, 10)));
}

}  // namespace
}  // namespace tamaya::world
