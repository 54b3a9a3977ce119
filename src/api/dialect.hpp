#pragma once

#include "world/drawing_dialect.hpp"
#include "world/primitive.hpp"

namespace tamaya::api {

// How Danmakufu's versions differ in the built-ins that they share, outside the stage. The defaults are
// ph3's.
struct Dialect {
  world::DrawingDialect drawing{};
  // The number of OBJ_PRIMITIVE_2D, from which the other types outside the stage count on.
  int firstTypeNumber = 1;

  // Of sprites' sizes, and of the corners in sprite lists. Where these are kept, source rectangles lose
  // theirs.
  world::Fractions fractions = world::Fractions::Dropped;
  // A closed sprite list's alpha dims its quads.
  bool dimsClosedLists = false;
  // Vertices in space take the half pixel of those on the screen.
  bool shiftsVerticesInSpace = false;
  // Effects have vertex stages, all their passes, and #include.
  bool hasWholeEffects = false;
  // Pure black in a .bmp is transparent.
  bool keysOutBmpBlack = true;
  // A render target may be as small as the screen, and drawing into it stays within the screen's area.
  // Otherwise each side is larger.
  bool targetsFitTheScreen = false;
  // What a script has loaded stays until the game ends or some script removes it, and loading can give false.
  bool resourcesOutliveScripts = false;

  // StartScript runs the top level, anew if it has run before.
  bool startsAfresh = false;
  // A package and its stage can name each other's running scripts, and the stage's end closes them all.
  bool reachesLinkedScripts = false;
  // After a nested event, the outer one has its arguments back.
  bool keepsEventArguments = false;

  // Saved common data is in ph3sx's format.
  bool savesUntypedRecords = false;
  // th_dnh.def may state a screen from 150 x 150 to 3840 x 2160, a frame rate and a speed of skipping.
  bool hasFreerDefinition = false;
};

inline constexpr Dialect kDialectPh3sx = {.drawing = {.targetAlpha = draw::TargetAlpha::Over,
                                                      .turnsCameraBack = true,
                                                      .projectsOnScreen = true,
                                                      .sharesFog = true},
                                          .fractions = world::Fractions::Kept,
                                          .dimsClosedLists = true,
                                          .shiftsVerticesInSpace = true,
                                          .hasWholeEffects = true,
                                          .keysOutBmpBlack = false,
                                          .targetsFitTheScreen = true,
                                          .resourcesOutliveScripts = true,
                                          .startsAfresh = true,
                                          .reachesLinkedScripts = true,
                                          .keepsEventArguments = true,
                                          .savesUntypedRecords = true,
                                          .hasFreerDefinition = true};

// And all before it.
inline constexpr Dialect kDialectPh3sx132 = [] {
  Dialect older = kDialectPh3sx;
  older.firstTypeNumber = 0;
  return older;
}();

}  // namespace tamaya::api
