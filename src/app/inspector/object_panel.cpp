#include "app/inspector/object_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "app/inspector/object_details.hpp"
#include "app/inspector/widgets.hpp"
#include "app/studio/wording.hpp"

namespace tamaya::app {
namespace {

constexpr std::size_t kMostMarks = 2000;
constexpr float kMarkRadius = 7;

// How large a thing is at a point: 0 at the middle of what moves, a triangle's area inside it, else infinity.
float sizeAt(draw::Vec2 point, const world::Object& object, Locator& locator) {
  constexpr float kReach = 12;
  const auto* primitive = object.as<world::Primitive>();
  if (primitive == nullptr || object.motion() != nullptr || draw::cornerCount(primitive->topology) < 3) {
    const draw::Vec2 gap = locator.middleOf(object).value_or(draw::Vec2{INFINITY, 0}) - point;
    return dot(gap, gap) <= kReach * kReach ? dot(gap, gap) : INFINITY;
  }
  const auto points = locator.verticesOf(*primitive);
  for (const auto& [a, b, c] : partsOf(*primitive)) {
    if (!points[a] || !points[b] || !points[c]) continue;
    const auto side = [&](std::size_t from, std::size_t to) {
      return cross(*points[from] - point, *points[to] - point);
    };
    const auto [least, most] = std::minmax({side(a, b), side(b, c), side(c, a)});
    const float area = std::abs(side(a, b) + side(b, c) + side(c, a));
    if (area > 0 && (least >= 0 || most <= 0)) return area;
  }
  return INFINITY;
}

}  // namespace

std::string ObjectPanel::Group::key() const {
  return fmt::format("{}:{}:{} {}", place.file, place.line, place.column, static_cast<int>(type));
}

std::vector<ObjectPanel::Group> ObjectPanel::groupsOf(const scene::View& view, const script::Probe& probe) {
  std::map<std::pair<const void*, world::ObjectType>, std::vector<Member>> byMaker;
  for (const world::ObjectPool* pool :
       {view.stage != nullptr ? &view.stage->objects : nullptr, view.overlay}) {
    if (pool == nullptr) continue;
    for (const std::shared_ptr<world::Object>& object : pool->all()) {
      if (object)
        byMaker[{pool->makerOf(*object), object->type()}].push_back({object.get(), pool != view.overlay});
    }
  }
  // One line has many spots if it is inlined, or included by several scripts.
  std::map<std::string, Group> byLine;
  for (const auto& [maker, members] : byMaker) {
    const auto calls = probe.callsAt(static_cast<script::Probe::Spot>(maker.first));
    const Group fresh{maker.second, calls.empty() ? Place() : calls.front().place, {}};
    std::vector<Member>& all = byLine.try_emplace(fresh.key(), fresh).first->second.members;
    all.insert(all.end(), members.begin(), members.end());
  }
  std::vector<Group> groups;
  groups.reserve(byLine.size());
  for (auto& [key, group] : byLine) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.members.size(); });
  return groups;
}

void ObjectPanel::choose(const Group& group, const Member& member) {
  chosenGroup_ = group.key();
  chosenId_ = member.object->id();
  isChosenInStage_ = member.isInStage;
}

void ObjectPanel::chooseNear(draw::Vec2 point, const std::vector<Group>& groups, Locator& locator) {
  chosenGroup_.clear();
  float smallest = INFINITY;
  for (const Group& group : groups) {
    for (const Member& member : group.members) {
      const float size = member.object->isVisible ? sizeAt(point, *member.object, locator) : INFINITY;
      if (size >= smallest) continue;
      smallest = size;
      choose(group, member);
    }
  }
}

void ObjectPanel::show(const game::Game& game, const script::Probe& probe, const scene::FlatMap& zoom) {
  const scene::View view = game.view();
  Locator locator(view);
  const std::vector<Group> groups = groupsOf(view, probe);
  if (picked_) chooseNear(*std::exchange(picked_, {}), groups, locator);
  showGroups(groups);

  const auto group = std::ranges::find(groups, chosenGroup_, &Group::key);
  if (group == groups.end())
    return showWrapped("Choose a line, or pause and click on something in the game.");
  for (const Member& member : std::span(group->members).first(std::min(group->members.size(), kMostMarks))) {
    if (const std::optional<draw::Vec2> middle = locator.middleOf(*member.object))
      ImGui::GetBackgroundDrawList()->AddCircle(toIm(zoom(*middle)), kMarkRadius, packed(kGold), 10, 1.5F);
  }
  showWrapped(codeOf(group->place), kGold);
  if (const world::Object* object = showChooser(*group)) showDetails(*object, locator, zoom);
}

void ObjectPanel::showGroups(const std::vector<Group>& groups) {
  constexpr float kShareOfHeight = 0.42F;
  if (!beginTable("groups", {{"Count", 48}, {"Type", 104}, {"Made at"}},
                  ImGui::GetContentRegionAvail().y * kShareOfHeight))
    return;
  showVisibleRows(groups.size(), [&](int row) {
    const Group& group = groups[row];
    const bool isChosen = group.key() == chosenGroup_;
    // By its key, since the rows change places between a press and its release.
    const auto id = static_cast<int>(std::hash<std::string>()(group.key()));
    if (beginChoosableRow(id, std::to_string(group.members.size()), isChosen))
      isChosen ? chosenGroup_.clear() : choose(group, group.members.front());
    showCell(nameOf(group.type));
    showPlaceCell(group.place);
  });
  ImGui::EndTable();
}

// The first of the group stands in for one that is gone.
const world::Object* ObjectPanel::showChooser(const Group& group) {
  const auto found = std::ranges::find_if(group.members, [&](const Member& member) {
    return member.object->id() == chosenId_ && member.isInStage == isChosenInStage_;
  });
  const int count = static_cast<int>(group.members.size());
  int index = static_cast<int>(found - group.members.begin()) % count;
  if (ImGui::ArrowButton("previous", ImGuiDir_Left)) index = (index + count - 1) % count;
  ImGui::SameLine();
  if (ImGui::ArrowButton("next", ImGuiDir_Right)) index = (index + 1) % count;
  ImGui::SameLine();
  choose(group, group.members[index]);
  showText(fmt::format("{} with ID {}   ({} of {})", nameOf(group.type), chosenId_, index + 1, count));
  return group.members[index].object;
}

}  // namespace tamaya::app
