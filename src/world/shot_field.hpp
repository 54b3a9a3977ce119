#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/sheet_data.hpp"
#include "world/dialect.hpp"
#include "world/lanes.hpp"
#include "world/shot.hpp"

namespace tamaya::assets {
class Assets;
}

namespace tamaya::world {

class ItemField;

// A stage's flying shots and lasers, densely and in the order in which they were fired.
class ShotField {
 public:
  ShotField(Stage& stage, assets::Assets& assets);

  const assets::ShotTable& table(Side side) const { return tables_[static_cast<std::size_t>(side)]; }
  bool loadTable(Side side, const std::string& path, bool reload,
                 const assets::ShotTable::Adjust& adjust = {});
  const Dialect& dialect() const;

  // From a BLEND_ constant. What is none means: as the shot data says.
  static draw::Blend blendNumbered(int number);

  // Shots that were deleted in this frame still count.
  bool isFull() const { return listed_ >= dialect().mostShots; }
  void fire(Shot& shot);
  // A flying shot is about to go over to the other side.
  void changeSide(const Shot& shot);
  // Call after a change to the bounds or the shot data.
  void replan();
  void withdraw(Shot& shot);
  // A waiting child whose parent is gone. It is deleted in tidy().
  void orphan(int child) { orphans_.push_back(child); }

  // Updates those that were activated before `order` and have not had this frame's turn.
  // Before each that is awake, the `items` that came earlier have theirs.
  void updateBefore(std::uint64_t order, ItemField* items = nullptr);
  // Ends this frame's turns, and closes the gaps.
  void tidy();

  // With null in the gaps.
  std::span<Shot* const> all() const { return lanes_.members(); }
  // The places in all() of the player's shots, and of some gaps.
  std::span<const std::uint32_t> playerPlaces() const { return playerLanes_; }
  // Where the shot in that place is, and how far it reaches. A gap's radius is NaN.
  Circle reachAt(std::size_t place) const {
    const MotionBlock& block = lanes_.blocks()[place / MotionBlock::kLanes];
    const std::size_t lane = place % MotionBlock::kLanes;
    return {{block.row(kX)[lane], block.row(kY)[lane]}, block.row(kReach)[lane]};
  }
  // With no side, both.
  int count(std::optional<Side> side) const;
  std::vector<int> idsInCircle(const Circle& circle, std::optional<Side> side) const;
  // The places in all() of the shots that may touch `region`.
  void findThreats(const Circle& region, std::vector<std::uint32_t>& places) const;
  // Ends the enemy's shots whose centres lie in the circle. Ending with a fade starts one.
  void endInCircle(const Circle& circle, ShotEnding how, bool sparesResistant);

  // Copies of one script's bullets, drawn fainter and fainter behind them.
  struct Trails {
    int owner = kNoScript;
    int copies = 0;
    std::uint8_t alpha = 0;
    draw::Blend blend = draw::Blend::Add;
  };

  Trails trails;
  // For new shots.
  int priority = 50;
  // How far beyond the frame a shot may fly.
  Box margins = {64, 64, 64, 64};
  // By ShotEnding: whether scripts hear of it.
  std::array<bool, 3> reportsEnding{};
  draw::Filter filter = draw::Filter::Bilinear;
  bool mayHaveErasers = false;

 private:
  std::vector<std::uint32_t> lanesIn(const Circle& circle) const;
  bool liesIn(const Shot* shot, const Circle& circle) const;

  Stage& stage_;
  std::array<assets::ShotTable, 2> tables_;
  Lanes<Shot> lanes_;
  std::vector<std::uint32_t> playerLanes_;
  std::vector<int> orphans_;
  std::array<int, 2> counts_{};
  int listed_ = 0;
  std::size_t nextToUpdate_ = 0;
};

}  // namespace tamaya::world
