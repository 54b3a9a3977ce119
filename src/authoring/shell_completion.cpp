#include <fmt/format.h>

#include "authoring/usage.hpp"

namespace tamaya::authoring {
namespace {

using Option = Usage::Option;

bool takesFolder(const Option& option) { return option.value == "DIR"; }
bool takesFile(const Option& option) { return option.value == "FILE" || option.value == "PATH"; }

std::string withBackslashes(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) result += '\\';
    result += c;
  }
  return result;
}

// All three shells read this alike.
std::string inQuotes(std::string_view text) { return '"' + withBackslashes(text, "\\\"$`") + '"'; }

std::string bashOffer(const Option& option) {
  if (takesFolder(option)) return "compopt -o dirnames";
  if (takesFile(option)) return "compopt -o default";
  return fmt::format("words=\"{}\"", fmt::join(option.choices, " "));
}

std::string bashFunction(const Usage::Verb& verb) {
  std::string afterFlags;
  std::string positional = ":";
  std::vector<std::string> flags = {"--help"};
  for (const Option& option : verb.options) {
    flags.insert(flags.end(), option.flags.begin(), option.flags.end());
    if (option.flags.empty()) {
      positional = bashOffer(option);
    } else if (!option.value.empty()) {
      afterFlags += fmt::format("    {}) {} ;;\n", fmt::join(option.flags, "|"), bashOffer(option));
    }
  }
  return fmt::format(
      "_tamaya_{}() {{\n  case $previous in\n{}    *) if [[ $current == -* ]]; then words=\"{}\"; else {}; "
      "fi ;;\n"
      "  esac\n}}\n\n",
      verb.name, afterFlags, fmt::join(flags, " "), positional);
}

std::string bash(const Usage& usage) {
  std::string script;
  std::vector<std::string> names;
  for (const Usage::Verb& verb : usage.verbs) {
    script += bashFunction(verb);
    names.push_back(verb.name);
  }
  return script + fmt::format(R"(_tamaya() {{
  local current=$2 previous=$3 words=
  case $COMP_CWORD:${{COMP_WORDS[1]}} in
    1:*) _tamaya_{0}; words+=" {1} --version"; compopt -o plusdirs ;;
    *:{2}) "_tamaya_${{COMP_WORDS[1]}}" ;;
    *) _tamaya_{0} ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}

complete -F _tamaya tamaya
)",
                              names[0], fmt::join(names, " "), fmt::join(names, "|*:"));
}

std::string zshArguments(const Usage::Verb& verb) {
  std::string line = "_arguments --help";
  for (const Option& option : verb.options) {
    const std::string action = takesFolder(option)      ? "_files -/"
                               : takesFile(option)      ? "_files"
                               : option.choices.empty() ? " "
                                                        : fmt::format("({})", fmt::join(option.choices, " "));
    const std::string value =
        option.value.empty() ? "" : ":" + withBackslashes(option.value, ":") + ":" + action;
    if (option.flags.empty()) line += " \\\n      " + inQuotes((option.repeats ? "*" : "") + value);
    for (const std::string& flag : option.flags) {
      line += " \\\n      " +
              inQuotes(fmt::format("{}[{}]{}", flag, withBackslashes(option.description, "[]"), value));
    }
  }
  return line;
}

std::string zsh(const Usage& usage) {
  std::string verbs;
  std::string cases;
  for (const Usage::Verb& verb : usage.verbs) {
    verbs += "\n  " + inQuotes(verb.name + ":" + verb.description);
    cases += fmt::format("  {})\n    {} ;;\n", verb.name, zshArguments(verb));
  }
  return fmt::format(R"(#compdef tamaya

local verb={} verbs=({}
)
if (( CURRENT == 2 )); then
  _describe command verbs
elif (( ${{verbs[(I)${{(b)words[2]}}:*]}} )); then
  verb=$words[2]
  shift words
  (( CURRENT-- ))
fi
case $verb in
{}esac
)",
                     usage.verbs[0].name, verbs, cases);
}

std::string fish(const Usage& usage) {
  const auto fishQuoted = [](std::string_view text) { return "'" + withBackslashes(text, "\\'") + "'"; };
  std::vector<std::string> others;
  for (std::size_t index = 1; index < usage.verbs.size(); ++index) others.push_back(usage.verbs[index].name);
  std::string script;
  for (const Usage::Verb& verb : usage.verbs) {
    script += fmt::format("complete -c tamaya -n __fish_use_subcommand -a {} -d {}\n", verb.name,
                          fishQuoted(verb.description));
    const std::string when = &verb == &usage.verbs.front()
                                 ? fmt::format("not __fish_seen_subcommand_from {}", fmt::join(others, " "))
                                 : "__fish_seen_subcommand_from " + verb.name;
    for (const Option& option : verb.options) {
      script += fmt::format("complete -c tamaya -n '{}'", when);
      for (const std::string& flag : option.flags) {
        script += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
      }
      if (!option.flags.empty() && !option.value.empty()) script += " -r";
      if (!option.value.empty()) script += takesFile(option) ? " -F" : " -f";
      if (takesFolder(option)) script += " -a '(__fish_complete_directories)'";
      if (!option.choices.empty()) script += fmt::format(" -a '{}'", fmt::join(option.choices, " "));
      script += " -d " + fishQuoted(option.description) + "\n";
    }
  }
  return script;
}

}  // namespace

std::string completionScript(const Usage& usage, std::string_view shell) {
  return shell == "zsh" ? zsh(usage) : shell == "fish" ? fish(usage) : bash(usage);
}

}  // namespace tamaya::authoring
