#pragma once

#include <cstdint>
#include <memory>

namespace tamaya::world {

class Motion;
class Stage;
struct Contacts;

inline constexpr int kNoObject = -1;
inline constexpr int kNoScript = -1;
inline constexpr int kTopPriority = 100;

// The values are those that ph3's Obj_GetType gives.
enum class ObjectType : int {
  Untyped = -1,
  Primitive2d = 1,
  Sprite2d,
  SpriteList2d,
  Primitive3d,
  Sprite3d,
  Trajectory3d,
  Shader,
  Mesh,
  Text,
  Sound,
  TextFile,
  BinaryFile,
  Player = 100,
  SpellManager,
  Spell,
  Enemy,
  Boss,
  BossScene,
  Shot,
  LooseLaser,
  StraightLaser,
  CurvedLaser,
  Item,
  ShotPattern,
  Plain,
  ParticleList2d,
  ParticleList3d,
  // Tamaya's own.
  Circle = 1000,
  Ribbon,
  Emitter,
};

// One bit for each class of object. An object carries the bits of its class and of all its bases, which
// makes a checked cast one instruction.
enum ObjectClass : std::uint32_t {
  kRenderObjectClass = 1U << 0,
  kPrimitiveClass = 1U << 1,
  kSpriteClass = 1U << 2,
  kSpriteListClass = 1U << 3,
  kMeshClass = 1U << 4,
  kTextClass = 1U << 5,
  kSoundClass = 1U << 6,
  kPlayerClass = 1U << 7,
  kSpellClass = 1U << 8,
  kEnemyClass = 1U << 9,
  kBossSceneClass = 1U << 10,
  kShotClass = 1U << 11,
  kLaserClass = 1U << 12,
  kStraightLaserClass = 1U << 13,
  kCurvedLaserClass = 1U << 14,
  kItemClass = 1U << 15,
  kParticleListClass = 1U << 16,
  kShotPatternClass = 1U << 19,
  kSketchClass = 1U << 20,
  kEffectClass = 1U << 21,
  kBeamClass = 1U << 22,
  kPlannedBeamClass = 1U << 23,
  kFileClass = 1U << 24,
  kTextFileClass = 1U << 25,
  kBinaryFileClass = 1U << 26,
  kTrajectoryClass = 1U << 27,
  kVisualClass = 1U << 28,
  kCircleClass = 1U << 29,
  kRibbonClass = 1U << 30,
  kEmitterClass = 1U << 31,
};

// Data that a higher layer keeps on an object, and that dies with it.
struct Attachment {
  virtual ~Attachment() = default;
};

// Anything that a script knows by an ID.
class Object {
 public:
  explicit Object(ObjectType type) : type_(type) {}
  Object(const Object&) = delete;

  virtual ~Object() = default;

  int id() const { return id_; }
  // The script that made it.
  int script() const { return script_; }
  void setScript(int script) { script_ = script; }
  ObjectType type() const { return type_; }
  bool isActive() const { return isActive_; }
  bool isDeleted() const { return isDeleted_; }
  // Deleted before this frame's updates began, so that its shapes of this frame no longer count.
  bool isGone() const { return isGone_; }

  template <class T>
  T* as() {
    return (classes_ & T::kClass) != 0 ? static_cast<T*>(this) : nullptr;
  }
  template <class T>
  const T* as() const {
    return (classes_ & T::kClass) != 0 ? static_cast<const T*>(this) : nullptr;
  }

  // From 0 to 1, as a script gave it.
  double priorityFraction() const { return priorityFraction_; }
  int priority() const { return priority_; }
  void setPriorityFraction(double fraction) {
    priorityFraction_ = fraction > 0 ? (fraction < 1 ? fraction : 1) : 0;
    const double roundedUp = priorityFraction_ * kTopPriority + 0.5;
    priority_ = static_cast<std::uint8_t>(roundedUp);
  }
  void setPriority(int priority) { setPriorityFraction(static_cast<double>(priority) / kTopPriority); }

  // Null for an object that does not move, or does not collide.
  Motion* motion() const { return motion_; }
  Contacts* contacts() const { return contacts_; }

  // Its turn in a frame of the stage. Called only if needsUpdates().
  virtual void update(Stage& /*stage*/) {}
  bool needsUpdates() const { return needsUpdates_; }

  // Takes another's script, age, visibility and priority.
  void takeAfter(const Object& other) { *this = other; }

  // Called only for those that have asked the pool for it.
  virtual void beginFrame() {}

  std::unique_ptr<Attachment> values;
  bool isVisible = true;

 protected:
  // Lets an object be made like another of its class. Its ID, values and motion stay its own.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies numbers alone.
  Object& operator=(const Object& other) {
    script_ = other.script_;
    bornAt_ = other.bornAt_;
    isVisible = other.isVisible;
    setPriorityFraction(other.priorityFraction_);
    return *this;
  }

  void addClass(std::uint32_t objectClass) { classes_ |= objectClass; }
  void askForUpdates() { needsUpdates_ = true; }
  void expose(Motion* ownMotion, Contacts* ownContacts) {
    motion_ = ownMotion;
    contacts_ = ownContacts;
  }
  virtual void onDelete() {}

 private:
  friend class ObjectPool;

  bool isActive_ = false;
  bool isDeleted_ = false;
  bool isGone_ = false;
  bool needsUpdates_ = false;
  std::uint8_t priority_ = kTopPriority / 2;
  std::uint32_t classes_ = 0;
  ObjectType type_;
  int id_ = kNoObject;
  int script_ = kNoScript;
  // The pool's count of frames when it was made, and then when it was activated.
  std::uint32_t bornAt_ = 0;
  double priorityFraction_ = 0.5;
  Motion* motion_ = nullptr;
  Contacts* contacts_ = nullptr;
};

}  // namespace tamaya::world
