#pragma once

#include <limits>

#include "world/makers.hpp"
#include "world/motion_block.hpp"
#include "world/object_pool.hpp"
#include "world/random.hpp"

namespace tamaya::world {

// The rules of the world in which Danmakufu's versions differ. The defaults are ph3's.
struct Dialect {
  static constexpr int kNoLimit = std::numeric_limits<int>::max();

  // The classes of its lasers, items, enemies and player.
  const Makers* makers = &kMakers;
  Random::Kind generator = Random::Kind::Twister;
  MotionRules motion = MotionRules::Double;
  PoolRules objects{};

  // Positions count from the corner of the screen. Otherwise they count from that of the playing field.
  bool usesScreenCoordinates = false;
  // The player starts at a y this much less than that of the field's bottom edge on the screen.
  int playerStartAboveBottom = 48;
  // The player plays on with this many lives: 1 where they count the one in play.
  int fewestLives = 0;
  // A shot that leaves the field is deleted in its next update. Otherwise it goes with the move.
  bool cullsBeforeMoving = false;
  // How long a deleted shot takes to fade.
  int fadeFrames = 30;
  // A shot that has been grazed still counts as touching the player while it stays near.
  bool spentGrazesTouch = true;
  // The greatest scale of the glow that stands for a delayed bullet.
  double largestCloud = 2;

  // With this many, no more are made. A game may set its own.
  int mostShots = kNoLimit;
  int mostItems = kNoLimit;
  // What a second of an attack's timer lasts. A game may set its own.
  int framesPerSecond = 60;
  int itemPriority = 60;
  double shotPenetration = 5;
  // Resisting bombs is a flag of its own. Otherwise it is one special penetration.
  bool resistanceIsAFlag = false;
  // A shot's delete timer starts a fade. Otherwise it deletes the shot.
  bool timersFade = false;
  // A shot with a negative delay never moves. Otherwise it waits for one update.
  bool negativeDelaysLast = false;
  // Items are deleted beyond the enemies' margins, and their own are ignored.
  bool itemsTakeEnemyMargins = false;
  // An enemy that deletes itself off the field does so above it too.
  bool cullsEnemiesAbove = false;
  // An item's score has 64 bits, and the player's script hears of collected user items too.
  bool hasFullerItems = false;
  // An undefined graphic is described by defaults, the angle to the player from nowhere is 0, and an attack's
  // answer of another type is converted. Otherwise the first is an error, the second -1, and the third
  // ignored.
  bool isLenient = false;
  // A new graphic resets a shot's own angle and brings its fixed_angle along, and a negative one stands for
  // its opposite without the reset.
  bool graphicsResetTheAngle = false;
  // The item script hears of every ending of an enemy's shot, and the player's script of its own spent shots.
  bool reportsEveryEnding = false;
  // Searches for shots round both the shots and the radius down to whole pixels, and GetShotIdInCircleA1
  // finds the caller's own side.
  bool searchesByWholePixels = false;
  // ObjShot_Regist and CreatePlayerShotA1 do nothing while the player's shots are forbidden.
  bool forbiddingStopsShots = true;
  // Coordinates of shapes and items keep their fractions, in single precision, and a line is a rectangle as
  // thick as its width. Otherwise they are whole, and a line is twice as thick.
  bool hasExactShapes = false;
  // Touches act in the order in which their shapes were set, and hits act at once. Otherwise the order is a
  // quadtree's, and the player notes a hit for its next update.
  bool touchesActAtOnce = false;
  // Where an enemy could be shot is forgotten when it goes, and of several such places at one distance only
  // one is told.
  bool forgetsMarks = false;
  // The damage rate at which damage counts as it is.
  double fullDamageRate = 100;
  // A boss scene's attacks are stage scripts, and each step's are asked for their rules when it is reached.
  // Otherwise they are system scripts, and all are asked at the start.
  bool asksAttacksByStep = false;
  // Shots and items are drawn about their exact centres, in order within each blend mode, the player's first.
  // Otherwise they are sorted by sheet.
  bool drawsShotsInOrder = false;
  // Shot data has fractional circles, and more blend modes.
  bool hasFinerShotData = false;
  // A delayed shot looks like the graphic of its delay_id. Otherwise it looks like its delay_rect.
  bool delaysAreGraphics = false;
  // ObjMove_AddPatternA2 and its kin take the top speed before the turn, and the graphic before the target.
  bool topSpeedComesFirst = false;
  // A pattern whose time lies before the object's first move is never taken. Otherwise it is taken next.
  bool dropsEarlyPatterns = false;
  // Events, INFO_ and TARGET_ constants and object types have ph3sx's numbers.
  bool isRenumbered = false;
  // The 3D camera stays as the package left it, and in a package the player never reaches STATE_END.
  bool leavesMoreToThePackage = false;
  // Queued sounds start before the objects' updates. Otherwise they start after them.
  bool startsSoundsEarly = false;
  // A stage plays the music of its #BGM line.
  bool playsHeaderMusic = true;
};

inline constexpr Dialect kDialect012m = {.motion = MotionRules::Single,
                                         .usesScreenCoordinates = true,
                                         .playerStartAboveBottom = 64,
                                         .fewestLives = 1,
                                         .cullsBeforeMoving = true,
                                         .fadeFrames = 60,
                                         .spentGrazesTouch = false,
                                         .largestCloud = 3.5};

inline constexpr Dialect kDialectPh3sx = {.makers = &ph3sx::kMakers,
                                          .generator = Random::Kind::Xoshiro,
                                          .motion = MotionRules::Converting,
                                          .objects = {.growsWhenFull = true, .deletesLate = true},
                                          .mostShots = 10'000,
                                          .mostItems = 10'000,
                                          .itemPriority = 40,
                                          .shotPenetration = 1,
                                          .resistanceIsAFlag = true,
                                          .timersFade = true,
                                          .negativeDelaysLast = true,
                                          .itemsTakeEnemyMargins = true,
                                          .cullsEnemiesAbove = true,
                                          .hasFullerItems = true,
                                          .isLenient = true,
                                          .graphicsResetTheAngle = true,
                                          .reportsEveryEnding = true,
                                          .searchesByWholePixels = true,
                                          .forbiddingStopsShots = false,
                                          .hasExactShapes = true,
                                          .touchesActAtOnce = true,
                                          .forgetsMarks = true,
                                          .fullDamageRate = 1,
                                          .asksAttacksByStep = true,
                                          .drawsShotsInOrder = true,
                                          .hasFinerShotData = true,
                                          .delaysAreGraphics = true,
                                          .topSpeedComesFirst = true,
                                          .dropsEarlyPatterns = true,
                                          .isRenumbered = true,
                                          .leavesMoreToThePackage = true,
                                          .startsSoundsEarly = true,
                                          .playsHeaderMusic = false};

inline constexpr Dialect kDialectPh3sx132 = [] {
  Dialect older = kDialectPh3sx;
  older.objects.deletesLate = false;
  older.timersFade = false;
  older.cullsEnemiesAbove = false;
  older.itemsTakeEnemyMargins = false;
  older.fullDamageRate = 100;
  older.delaysAreGraphics = false;
  older.dropsEarlyPatterns = false;
  return older;
}();

// And all before it.
inline constexpr Dialect kDialectPh3sx131 = [] {
  Dialect older = kDialectPh3sx132;
  older.topSpeedComesFirst = false;
  older.playsHeaderMusic = true;
  return older;
}();

}  // namespace tamaya::world
