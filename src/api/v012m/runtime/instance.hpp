#pragma once

#include <deque>
#include <unordered_map>

#include "api/script.hpp"
#include "api/v012m/runtime/programs.hpp"
#include "world/render_object.hpp"
#include "world/shot.hpp"
#include "world/sketch.hpp"
#include "world/v012m/foe.hpp"

namespace tamaya::api::v012m {

class Cast;
using world::operator*;
using world::v012m::Foe;

// What DrawGraphic draws with.
struct Pen {
  assets::PicturePtr picture;
  assets::TexelRect rect;
  world::Transform transform;
  draw::Color color = draw::kWhite;
};

// What an enemy drew in its last frames, for MotionBlur.
struct Afterimages {
  int frames = 0;
  std::uint8_t alpha = 0;
  draw::Blend blend = draw::Blend::Add;
  std::deque<std::vector<world::Sketch::Stroke>> past;
};

// One running block, which is also what 0.12m's built-ins receive.
class Instance : public Script {
 public:
  Instance(Cast& ownCast, int ownId, BlockKind ownKind, const std::string& ownPath,
           std::shared_ptr<const script::Program> program);

  // Runs the top level and @Initialize.
  void start();
  // Goes on where a built-in suspended it, or else runs @MainLoop.
  void resume();
  void runDrawLoop() { machine_.run(drawLoop_); }
  bool has(std::string_view routine) const { return static_cast<bool>(machine_.findEvent(routine)); }
  // Runs @Finalize, and deletes its effect objects and the templates that it has not fired.
  void finish();

  // A path as a call gives it: from the game's folder, or with ".\" from this script's.
  std::string resolve(std::string_view written) const;
  // Of the enemy or shot that it runs.
  world::Motion& motion() const { return *body->motion(); }
  world::v012m::Course& course() { return foe ? foe->course : shotCourse_; }

  Cast& cast;
  const BlockKind kind;
  Value argument;
  // The enemy, the shot or the player. An enemy is also in `foe`.
  std::shared_ptr<world::Object> body;
  std::shared_ptr<Foe> foe;
  Pen pen;
  Afterimages afterimages;
  // The IDs of shots that wait for FireShot, by the script's own numbers.
  std::unordered_map<int, int> templates;
  int effectLayer = 3;
  bool hasEffects = false;
  // It has called End.
  bool asksToEnd = false;

 private:
  script::Event drawLoop_;
  world::v012m::Course shotCourse_;
};

using InstancePtr = std::shared_ptr<Instance>;

}  // namespace tamaya::api::v012m
