#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/inspector/locator.hpp"
#include "game/game.hpp"
#include "script/probe.hpp"

namespace tamaya::app {

/// The objects by the line that made them, and all about the one that is chosen.
class ObjectPanel {
 public:
  /// `zoom` leads from the game's screen to the window.
  void show(const game::Game& game, const script::Probe& probe, const scene::FlatMap& zoom);
  /// Chooses the object that lies at a point of the game's screen, when it is next shown.
  void pick(draw::Vec2 point) { picked_ = point; }

 private:
  struct Member {
    const world::Object* object;
    bool isInStage;
  };
  struct Group {
    world::ObjectType type;
    Place place;
    std::vector<Member> members;

    /// The same after the game has been played again.
    std::string key() const;
  };

  static std::vector<Group> groupsOf(const scene::View& view, const script::Probe& probe);
  void choose(const Group& group, const Member& member);
  void chooseNear(draw::Vec2 point, const std::vector<Group>& groups, Locator& locator);
  void showGroups(const std::vector<Group>& groups);
  const world::Object* showChooser(const Group& group);

  std::optional<draw::Vec2> picked_;
  std::string chosenGroup_;
  int chosenId_ = world::kNoObject;
  bool isChosenInStage_ = true;
};

}  // namespace tamaya::app
