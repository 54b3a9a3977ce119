#include "api/families.hpp"
#include "api/parameters.hpp"
#include "world/laser.hpp"

namespace tamaya::api {
namespace {

using world::Laser;
using world::StraightLaser;

}  // namespace

void addLasers(script::Library& library) {
  library.setScope(kStageScopes);
  library.add("ObjLaser_SetLength(laser, length)",
              "Sets the length in pixels, or a curved laser's count of nodes.",
              [](Laser& laser, int length) { laser.setLength(length); });
  library.add("ObjLaser_GetLength(laser)", "The length.", [](Laser& laser) { return laser.length(); });
  library.add("ObjLaser_SetRenderWidth(laser, width)", "Sets the drawn width.",
              [](Laser& laser, int width) { laser.setWidth(width); });
  library.add("ObjLaser_GetRenderWidth(laser)", "The drawn width.",
              [](Laser& laser) { return laser.width(); });
  library.add("ObjLaser_SetIntersectionWidth(laser, width)", "Sets the width that hits.",
              [](Laser& laser, int width) { laser.setHitWidth(width / 2); });
  library.add("ObjLaser_GetIntersectionWidth(laser)", "Half the width that hits.",
              [](Laser& laser) { return laser.hitWidth(); });
  library.add("ObjLaser_SetInvalidLength(laser, start, end)",
              "Sets the harmless length at each end, or in ph3sx the share of each half.",
              [](Laser& laser, double start, double end) { laser.setHarmlessEnds(start, end); });
  library.add("ObjLaser_SetGrazeInvalidFrame(laser, frames)",
              "Sets the time from one graze to the next; 0 allows only one.",
              [](Laser& laser, int frames) { laser.grazeInterval = frames; });
  library.add("ObjLaser_SetItemDistance(laser, distance)", "Sets the gap between the items that it leaves.",
              [](Laser& laser, double distance) { laser.itemSpacing = distance; });
  library.add("ObjStLaser_SetAngle(laser, angle)", "Points a straight laser.",
              [](StraightLaser& laser, double angle) { laser.beamAngle = angle; });
  library.add("ObjStLaser_GetAngle(laser)", "Where a straight laser points.",
              [](StraightLaser& laser) { return laser.beamAngle; });
  library.add("ObjStLaser_SetSource(laser, on)", "Whether a glow shows at its base.",
              [](StraightLaser& laser, bool isOn) { laser.showsSource = isOn; });
  library.add("ObjCrLaser_SetTipDecrement(laser, fade)",
              "Sets how far a curved laser's ends fade, from 0 to 1.",
              [](world::CurvedLaser& laser, double fade) { laser.tipFade = std::clamp(fade, 0.0, 1.0); });
}

}  // namespace tamaya::api
