#pragma once

#include "world/player.hpp"

namespace tamaya::world::ph3sx {

// Hits and grazes act in the frame in which they happen, and an update handles one state.
class Player : public world::Player {
 public:
  // In place of a coordinate of the rebirth position.
  static constexpr double kUsualPlace = -99999;

  explicit Player(Stage& stage);

  // Unless it is invincible or already hit.
  void kill(int culprit);

  void moveByKeys() override;
  void meet(Object* threat, bool isGraze) override;
  void afterCollisions() override;
  void update(Stage& stage) override;

  Point rebirthPosition = {kUsualPlace, kUsualPlace};
  bool grazesWhileInvincible = true;
  bool erasesWhatHitsIt = true;
  // Otherwise a death only costs a life and puts it back at the start.
  bool goesDown = true;

 private:
  void goToStart() override;
  void die();
};

}  // namespace tamaya::world::ph3sx
