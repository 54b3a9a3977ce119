#include "authoring/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/script.hpp"

namespace tamaya::authoring {
namespace {

using script::Builtin;
using script::StaticType;

// By api::Role and by script::BlockKind.
constexpr std::array<std::string_view, 9> kRoles = {
    "system", "stage", "shot", "item", "player", "package", "pause menu", "end menu", "replay menu"};
constexpr std::array<std::string_view, 6> kBlocks = {"enemy", "shot", "event", "stage", "player", "spell"};

std::string listed(std::span<const std::string_view> kinds, script::ScopeMask scopes, std::string_view noun) {
  std::vector<std::string_view> seeing;
  std::vector<std::string_view> blind;
  for (std::size_t bit = 0; bit < kinds.size(); ++bit)
    ((scopes >> bit & 1) != 0 ? seeing : blind).push_back(kinds[bit]);
  if (blind.empty()) return "";
  if (blind.size() == 1) return fmt::format("all but {} {}", blind[0], noun);
  return fmt::format("{} {}", fmt::join(seeing, ", "), noun);
}

std::string nameOf(StaticType type, std::string_view plural) {
  const auto isWithin = [&](StaticType other) { return (type | other) == other; };
  if (isWithin(StaticType::real() | StaticType::integer())) return fmt::format("number{}", plural);
  if (isWithin(StaticType::boolean())) return fmt::format("boolean{}", plural);
  if (isWithin(StaticType::character())) return fmt::format("character{}", plural);
  if (isWithin(StaticType::string())) return fmt::format("string{}", plural);
  if (isWithin(StaticType::any().inArray()))
    return fmt::format("array{} of {}", plural, nameOf(type.element(), "s"));
  return fmt::format("value{}", plural);
}

constexpr std::string_view kLeaning = "The same";

bool leansOnPrevious(const Builtin& builtin) {
  const std::string_view summary = builtin.summary;
  return summary.starts_with(kLeaning) && !summary.substr(kLeaning.size()).starts_with(" as ");
}

}  // namespace

std::string whoSees(const Builtin& builtin, script::Version version) {
  if (version == script::Version::V012m) return listed(kBlocks, builtin.scopes, "blocks");
  return builtin.scopes == api::kStageScopes ? "a stage's scripts"
                                             : listed(kRoles, builtin.scopes, "scripts");
}

std::string resultOf(const Builtin& builtin) {
  return builtin.result == StaticType::none() ? "" : nameOf(builtin.result.withoutNone(), "");
}

std::string valueOf(const Builtin& constant) {
  const script::Value& value = constant.constant;
  if (value.isReal()) return fmt::format("{}", value.toNumber());
  return value.isString() ? '"' + value.toString() + '"' : value.toString();
}

std::string fullSummary(const Builtin& builtin, const script::Library& library) {
  if (!leansOnPrevious(builtin)) return builtin.summary;
  const auto& entries = library.entries();
  auto earlier = std::find_if(entries.rbegin(), entries.rend(),
                              [&](const Builtin& entry) { return &entry == &builtin; });
  if (++earlier == entries.rend() || std::string_view(earlier->sourceFile) != builtin.sourceFile)
    return builtin.summary;
  return fmt::format("{} as {}{}", kLeaning, earlier->name, builtin.summary.substr(kLeaning.size()));
}

std::vector<std::string_view> parametersOf(std::string_view signature) {
  std::vector<std::string_view> names;
  for (std::size_t at = signature.find('('); at != std::string_view::npos && signature[at] != ')';) {
    const std::size_t start = signature.find_first_not_of(' ', at + 1);
    at = signature.find_first_of(",)", start);
    if (at != start) names.push_back(signature.substr(start, at - start));
  }
  return names;
}

}  // namespace tamaya::authoring
