#include <fmt/format.h>

#include "authoring/usage.hpp"

namespace tamaya::authoring {
namespace {

constexpr std::string_view kDescription = R"(.SH DESCRIPTION
Tamaya plays games written for Touhou Danmakufu ph3, ph3sx and 0.12m, and has tools for writing new ones.
A PATH is a script, a game's folder or a zip.
.PP
The arrows move, Z shoots, X bombs, Shift focuses and Esc pauses.
)";

constexpr std::string_view kClosingSections = R"(.SH EXIT STATUS
.TP
0
Success.
.TP
1
An error in the game's scripts or files.
.TP
2
Wrong usage, or a missing part of the system.
.SH FILES
.TP
.I $XDG_DATA_HOME/tamaya/saves/
What each game writes. A game's own folder is only read.
.SH EXAMPLES
.EX
tamaya Game.zip
tamaya new fireworks && tamaya check fireworks && tamaya fireworks
.EE
.SH SEE ALSO
The manual, in
.I share/doc/tamaya
under the installation's prefix.
)";

std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) roff += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
  return roff;
}

std::string written(const Usage::Option& option) {
  std::vector<std::string> flags;
  flags.reserve(option.flags.size());
  for (const std::string& flag : option.flags) flags.push_back("\\fB" + escaped(flag) + "\\fR");
  const std::string value = option.choices.empty() ? "\\fI" + escaped(option.value) + "\\fR"
                                                   : escaped(fmt::to_string(fmt::join(option.choices, "|")));
  return fmt::format("{}{}{}{}", fmt::join(flags, ", "), flags.empty() || option.value.empty() ? "" : " ",
                     option.value.empty() ? "" : value, option.repeats ? "..." : "");
}

std::string synopsis(const Usage::Verb& verb, bool isDefault) {
  std::string line =
      isDefault ? "\\fBtamaya\\fR [\\fB" + verb.name + "\\fR]" : "\\fBtamaya " + verb.name + "\\fR";
  bool hasMore = false;
  for (const Usage::Option& option : verb.options) {
    if (option.isRequired) {
      line += " " + written(option);
    } else if (option.flags.empty()) {
      line += " [" + written(option) + "]";
    } else {
      hasMore = true;
    }
  }
  return line + (hasMore ? " [\\fIOPTION\\fR...]\n.br\n" : "\n.br\n");
}

}  // namespace

std::string manPage(const Usage& usage) {
  std::string page = fmt::format(".TH TAMAYA 1 \"\" \"Tamaya {}\"\n", usage.version);
  page += ".SH NAME\ntamaya \\- play and write Touhou Danmakufu games\n.SH SYNOPSIS\n";
  for (const Usage::Verb& verb : usage.verbs) page += synopsis(verb, &verb == &usage.verbs.front());
  page += kDescription;
  page += ".SH COMMANDS\n";
  for (const Usage::Verb& verb : usage.verbs) {
    page += fmt::format(".SS {}\n{}.\n", verb.name, escaped(verb.description));
    for (const Usage::Option& option : verb.options) {
      page += fmt::format(".TP\n{}\n{}.\n", written(option), escaped(option.description));
    }
  }
  return page += kClosingSections;
}

}  // namespace tamaya::authoring
