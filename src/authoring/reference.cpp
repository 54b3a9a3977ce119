#include "authoring/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "authoring/vocabulary.hpp"
#include "base/text.hpp"
#include "files/path.hpp"

namespace tamaya::authoring {
namespace {

using script::Builtin;

// A family's title is the name of the file that registers it.
std::string familyOf(const Builtin& builtin) {
  if (builtin.isExtension) return "Only in Tamaya";
  std::string title = *builtin.sourceFile == '\0' ? "language" : files::stemOf(builtin.sourceFile);
  std::replace(title.begin(), title.end(), '_', ' ');
  title[0] = static_cast<char>(std::toupper(title[0]));
  return title;
}

std::string inCell(std::string_view text) {
  std::string cell;
  for (const char c : text) {
    const bool isCode = std::count(cell.begin(), cell.end(), '`') % 2 == 1;
    if (c == '|' || (!isCode && std::string_view("*<[").find(c) != std::string_view::npos)) cell += '\\';
    cell += c;
  }
  return cell;
}

std::string functionTable(const std::vector<const Builtin*>& family, script::Version version) {
  const std::string audience = whoSees(*family[0], version);
  const bool isUniform = std::all_of(family.begin(), family.end(), [&](const Builtin* member) {
    return member->scopes == family[0]->scopes;
  });
  std::string table = isUniform && !audience.empty() ? fmt::format("These are for {}.\n\n", audience) : "";
  table += "| Function | Gives | Meaning |\n|---|---|---|\n";
  for (const Builtin* function : family) {
    const std::string own = isUniform ? "" : whoSees(*function, version);
    table += fmt::format("| `{}` | {} | {}{} |\n", function->signature, resultOf(*function),
                         inCell(function->summary), own.empty() ? "" : " *For " + own + ".*");
  }
  return table;
}

std::string constantTable(const script::Library& library) {
  std::map<std::string, std::vector<std::string>> groups;
  for (const Builtin& entry : library.entries()) {
    if (entry.kind != Builtin::Kind::Constant) continue;
    const std::size_t prefix = entry.name.find('_');
    groups[prefix == std::string::npos ? "others" : "`" + entry.name.substr(0, prefix + 1) + "`"].push_back(
        fmt::format("`{}` {}", entry.name, valueOf(entry)));
  }
  std::string table = "| Group | Names and values |\n|---|---|\n";
  for (const auto& group : groups)
    table += fmt::format("| {} | {} |\n", group.first, fmt::join(group.second, ", "));
  return table;
}

std::string linkTo(const std::string& title) {
  std::string anchor = lowerCase(title);
  std::replace(anchor.begin(), anchor.end(), ' ', '-');
  return fmt::format("[{}](#{})", title, anchor);
}

}  // namespace

std::string listBuiltins(const game::Dialect& dialect, std::string_view word) {
  // One signature can be registered once for each kind of script.
  std::map<std::string_view, std::string> lines;
  const std::string wanted = lowerCase(word);
  for (const Builtin& entry : dialect.library().entries()) {
    const bool isBare = entry.summary.empty();
    if (entry.kind == Builtin::Kind::Unavailable || (isBare && word.empty())) continue;
    std::string line =
        entry.signature + "  " + (isBare ? valueOf(entry) : fullSummary(entry, dialect.library()));
    if (lowerCase(line).find(wanted) != std::string::npos) lines.emplace(entry.signature, std::move(line));
  }
  std::string text;
  for (const auto& line : lines) text += line.second + '\n';
  return text;
}

std::string referencePage(const game::Dialect& dialect) {
  std::map<std::string, std::vector<const Builtin*>> families;
  std::vector<std::string> absent;
  for (const Builtin& entry : dialect.library().entries()) {
    if (entry.kind == Builtin::Kind::Function) families[familyOf(entry)].push_back(&entry);
    if (entry.kind == Builtin::Kind::Unavailable) absent.push_back("`" + entry.name + "`");
  }
  std::vector<std::string> links;
  std::string sections;
  const auto addSection = [&](const std::string& title, const std::string& body) {
    links.push_back(linkTo(title));
    sections += fmt::format("\n## {}\n\n{}", title, body);
  };
  for (const auto& family : families) addSection(family.first, functionTable(family.second, dialect.version));
  addSection("Constants", constantTable(dialect.library()));
  if (!absent.empty()) addSection("Not available", fmt::format("{}\n", fmt::join(absent, ", ")));
  return fmt::format(
      "# The built-ins of {0}\n\n`tamaya api --markdown --dialect {0}` prints this page from the engine's "
      "own "
      "registrations, and\n`tamaya api WORD` searches it. Angles are in degrees, lengths in pixels and times "
      "in "
      "frames, unless an entry says otherwise.\n\n{1}\n{2}",
      dialect.name, fmt::join(links, " ·\n"), sections);
}

}  // namespace tamaya::authoring
