#include "render/effect/syntax/preprocessor.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "render/effect/syntax/condition.hpp"

namespace tamaya::render::effect {
namespace {

using Tokens = std::vector<Token>;
using Line = std::span<const Token>;

struct Macro {
  bool takesArguments = false;
  std::map<std::string, std::size_t> parameters;
  Tokens body;
  bool isExpanding = false;
};

/// An `#if` whose `#endif` has not come yet.
struct Branching {
  Location location;
  bool isTaken;
  bool isDecided;
};

class Preprocessor {
 public:
  Preprocessor(Budget& budget, const IncludeReader& readInclude)
      : budget_(budget), readInclude_(readInclude) {}

  Tokens run(Line text) {
    read(text);
    if (!open_.empty()) throw CompileError("this #if has no #endif", open_.back().location);
    result_.push_back(text.back());
    return std::move(result_);
  }

 private:
  static constexpr int kDeepest = 100;
  static constexpr int kMostIncludes = 1000;

  void read(Line rest) {
    const auto opensDirective = [](const Token& token) { return token.startsLine && token.is("#"); };
    rest = rest.first(rest.size() - 1);
    while (!rest.empty()) {
      const bool isDirective = opensDirective(rest.front());
      const auto end = std::find_if(rest.begin() + 1, rest.end(), [&](const Token& token) {
        return isDirective ? token.startsLine : opensDirective(token);
      });
      const Line part(rest.begin(), end);
      rest = rest.subspan(part.size());
      if (!isDirective) {
        if (isLive()) expand(part, result_);
      } else if (part.size() > 1) {
        obey(part[1], part.subspan(2));
      }
    }
  }

  void include(Line line, Location where) {
    if (!readInclude_) throw CompileError("an effect of this dialect cannot use #include", where);
    const std::string name = spelled(line);
    if (name.size() < 2 || (name.front() != '"' && name.front() != '<'))
      throw CompileError("expected a file's name in quotes", where);
    if (++includeCount_ > kMostIncludes) throw CompileError("an effect has at most 1,000 includes", where);
    const Nesting nesting(depth_, kDeepest, where);
    const std::optional<std::string> text =
        readInclude_(name.substr(1, name.size() - 2), name.front() == '"');
    if (!text) throw CompileError("cannot read the file " + name, where);
    budget_.spend(text->size());
    const int file = includeCount_;
    try {
      Tokens tokens = tokenize(*text);
      for (Token& token : tokens) token.location.file = file;
      read(tokens);
    } catch (CompileError& error) {
      if (error.location.file == 0) error.location.file = file;
      throw;
    }
  }

  [[nodiscard]] bool isLive() const { return open_.empty() || open_.back().isTaken; }

  static const std::string& macroName(Line line, Location directive) {
    if (line.empty() || !line.front().isName()) throw CompileError("expected a macro's name", directive);
    return line.front().text;
  }

  void obey(const Token& directive, Line line) {
    const Location where = directive.location;
    if (directive.is("if") || directive.is("ifdef") || directive.is("ifndef")) {
      const bool isTaken = isLive() && (directive.is("if") ? test(line, where)
                                                           : macros_.contains(macroName(line, where)) ==
                                                                 directive.is("ifdef"));
      open_.push_back({where, isTaken, isTaken || !isLive()});
    } else if (directive.is("elif") || directive.is("else") || directive.is("endif")) {
      if (open_.empty()) throw CompileError("#" + directive.text + " has no #if", where);
      if (directive.is("endif")) return open_.pop_back();
      Branching& branching = open_.back();
      branching.isTaken = !branching.isDecided && (directive.is("else") || test(line, where));
      branching.isDecided |= branching.isTaken;
    } else if (isLive()) {
      obeyLive(directive, line);
    }
  }

  void obeyLive(const Token& directive, Line line) {
    const Location where = directive.location;
    if (directive.is("define")) {
      const std::string& name = macroName(line, where);
      macros_[name] = defined(line.subspan(1), where);
    } else if (directive.is("undef")) {
      macros_.erase(macroName(line, where));
    } else if (directive.is("error")) {
      throw CompileError("#error " + spelled(line), where);
    } else if (directive.is("include")) {
      include(line, where);
    } else if (!directive.is("pragma") && !directive.is("line")) {
      throw CompileError(quoted("#" + directive.text) + " is not a directive", where);
    }
  }

  static std::string spelled(Line line) {
    std::string text;
    for (const Token& token : line) text += (token.followsSpace && !text.empty() ? " " : "") + token.text;
    return text;
  }

  static Macro defined(Line line, Location where) {
    Macro macro;
    macro.takesArguments = !line.empty() && line.front().is("(") && !line.front().followsSpace;
    std::size_t at = 0;
    if (macro.takesArguments) {
      for (at = 1; at < line.size() && !line[at].is(")"); ++at) {
        if (at % 2 == 1 ? !line[at].isName() : !line[at].is(",")) break;
        if (at % 2 == 1) macro.parameters.emplace(line[at].text, macro.parameters.size());
      }
      if (at == line.size() || !line[at++].is(")")) {
        throw CompileError("expected the macro's parameters, as in (a, b)", where);
      }
    }
    macro.body.assign(line.begin() + static_cast<std::ptrdiff_t>(at), line.end());
    return macro;
  }

  bool test(Line line, Location where) {
    Tokens resolved;
    for (std::size_t i = 0; i < line.size(); ++i) {
      resolved.push_back(line[i]);
      if (!line[i].is("defined")) continue;
      const bool isBracketed = i + 1 < line.size() && line[i + 1].is("(");
      resolved.back().kind = Token::Kind::Integer;
      resolved.back().text =
          macros_.contains(macroName(line.subspan(i + (isBracketed ? 2 : 1)), where)) ? "1" : "0";
      i += isBracketed ? 3 : 1;
    }
    Tokens expanded;
    expand(resolved, expanded);
    return holds(expanded, where);
  }

  /// What is still to be read, last first. An `End` closes the expansion of the macro that it names.
  using Pending = Tokens;

  /// False if nothing is left.
  bool skipEnds(Pending& pending) {
    for (; !pending.empty() && pending.back().kind == Token::Kind::End; pending.pop_back()) {
      macros_[pending.back().text].isExpanding = false;
    }
    return !pending.empty();
  }

  void charge(Line tokens) {
    constexpr std::size_t kStepsPerToken = 8;
    for (const Token& token : tokens) budget_.spend(kStepsPerToken + token.text.size() / 8);
  }

  void expand(Line text, Tokens& result) {
    const Nesting nesting(depth_, kDeepest, budget_.place);
    charge(text);
    Pending pending(text.rbegin(), text.rend());
    while (skipEnds(pending)) {
      Token token = std::move(pending.back());
      pending.pop_back();
      const auto found = token.isName() ? macros_.find(token.text) : macros_.end();
      if (found == macros_.end() || found->second.isExpanding ||
          (found->second.takesArguments && !(skipEnds(pending) && pending.back().is("(")))) {
        result.push_back(std::move(token));
        continue;
      }
      Macro& macro = found->second;
      budget_.place = token.location;
      const Tokens body = substituted(macro, takeArguments(macro, token, pending), token.location);
      macro.isExpanding = true;
      pending.push_back({Token::Kind::End, token.text, token.location});
      pending.insert(pending.end(), body.rbegin(), body.rend());
    }
  }

  std::vector<Tokens> takeArguments(const Macro& macro, const Token& use, Pending& pending) {
    if (!macro.takesArguments) return {};
    pending.pop_back();
    std::vector<Tokens> arguments(1);
    for (int level = 0;; pending.pop_back()) {
      if (!skipEnds(pending)) throw CompileError("this macro's arguments never end", use.location);
      const Token& token = pending.back();
      level += token.is("(") - token.is(")");
      if (level < 0) break;
      if (level == 0 && token.is(",")) {
        arguments.emplace_back();
      } else {
        arguments.back().push_back(token);
      }
    }
    pending.pop_back();
    if (macro.parameters.empty() && arguments.front().empty()) arguments.pop_back();
    if (arguments.size() != macro.parameters.size()) {
      throw CompileError(quoted(use.text) + " takes " + std::to_string(macro.parameters.size()) +
                             " arguments, not " + std::to_string(arguments.size()),
                         use.location);
    }
    return arguments;
  }

  Tokens substituted(const Macro& macro, const std::vector<Tokens>& arguments, Location use) {
    Tokens result;
    const Tokens& body = macro.body;
    charge(body);
    for (std::size_t i = 0; i < body.size(); ++i) {
      if (body[i].is("##")) continue;
      const bool isPasted = i > 0 && body[i - 1].is("##");
      const std::size_t start = result.size();
      const auto parameter = macro.parameters.find(body[i].text);
      if (parameter == macro.parameters.end()) {
        result.emplace_back(body[i]).location = use;
      } else if (const Tokens& argument = arguments[parameter->second]; i > 0 && body[i - 1].is("#")) {
        charge(argument);
        result.back() = {Token::Kind::String, '"' + spelled(argument) + '"', use};
      } else if (isPasted || (i + 1 < body.size() && body[i + 1].is("##"))) {
        charge(argument);
        result.insert(result.end(), argument.begin(), argument.end());
      } else {
        expand(argument, result);
      }
      if (isPasted && start > 0 && start < result.size()) paste(result, start, use);
    }
    return result;
  }

  /// Joins the token at `second` to the one before it, if together they are one.
  void paste(Tokens& tokens, std::size_t second, Location use) {
    charge(Line(tokens).subspan(second - 1, 2));
    Tokens joined = tokenize(tokens[second - 1].text + tokens[second].text);
    if (joined.size() != 2) return;
    joined.front().location = use;
    tokens[second - 1] = std::move(joined.front());
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(second));
  }

  Budget& budget_;
  const IncludeReader& readInclude_;
  Tokens result_;
  int includeCount_ = 0;
  std::map<std::string, Macro> macros_;
  std::vector<Branching> open_;
  int depth_ = 0;
};

}  // namespace

std::vector<Token> preprocess(const std::vector<Token>& tokens, Budget& budget,
                              const IncludeReader& readInclude) {
  return Preprocessor(budget, readInclude).run(tokens);
}

}  // namespace tamaya::render::effect
