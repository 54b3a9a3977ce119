#pragma once

#include <fmt/core.h>

#include <random>
#include <string>
#include <utility>
#include <vector>

namespace tamaya::script {

// Writes a random script that ends. It is mostly well typed, so that it runs for a while before any error.
class ProgramWriter {
 public:
  // With ints, the script is ph3sx's, and a number of any kind counts as Real.
  ProgramWriter(unsigned seed, bool hasInts) : random_(seed), hasInts_(hasInts) {}

  std::string script() {
    // No event is sent before the top level has ended, as an optimised script takes its variables to be set
    // by then.
    std::string text = statements(6);
    text += "@Event { Log(Message()); " + routineBody(false) + "}\n";
    sends_ = true;
    return text + "@MainLoop { " + statements(8) + "yield; Log(\"|\"); }\n";
  }

 private:
  enum Type { Real, Bool, Text, Reals, Table, kTypes, Nothing };
  struct Variable {
    std::string name;
    Type type;
  };
  struct Routine {
    std::string name;
    Type result;
    std::vector<Type> parameters;
  };

  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  bool oneIn(int count) { return below(count) == 0; }
  Type anyType() { return oneIn(2) ? Real : static_cast<Type>(below(kTypes)); }
  std::string newName(char initial) { return initial + std::to_string(++names_); }
  const char* oneOf(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }

  // Empty if there is none in scope.
  std::string variable(Type type) {
    for (int tries = variables_.empty() ? 0 : 6; tries > 0; --tries) {
      const Variable& found = variables_[below(variables_.size())];
      if (found.type == type) return found.name;
    }
    return "";
  }

  std::string call(const Routine routine, int depth) {  // NOLINT(performance-unnecessary-value-param)
    const bool isIndirect = hasInts_ && oneIn(10);
    std::string text = isIndirect ? "invoke(__funcptr(" + routine.name + "), " : routine.name + "(";
    for (const Type type : routine.parameters) text += expression(type, depth) + ", ";
    return text + ")";
  }

  // Replaces each $r, $b, $s, $a and $t of the pattern with an expression of that type.
  std::string fill(std::string_view pattern, int depth) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      text += pattern[at] != '$'
                  ? std::string(1, pattern[at])
                  : expression(static_cast<Type>(std::string_view("rbsat").find(pattern[++at])), depth);
    }
    return text;
  }

  std::string expression(Type type, int depth) {
    if (oneIn(1500)) type = anyType();
    if (depth == 0 || oneIn(3)) {
      const std::string name = variable(type);
      return name.empty() || oneIn(5) ? literal(type) : name;
    }
    if (oneIn(12)) return "Unknown(" + expression(type, depth - 1) + ")";
    if (sends_ && oneIn(80)) return "Send(" + expression(type, depth - 1) + ")";
    if (!routines_.empty() && oneIn(2)) {
      const Routine& routine = routines_[below(routines_.size())];
      if (routine.result == type) return call(routine, depth - 1);
    }
    return "(" + fill(hasInts_ && oneIn(2) ? typedCompound(type) : compound(type), depth - 1) + ")";
  }

  // Empty, or a type and a space.
  std::string declaredType(Type type) {
    if (!hasInts_ || oneIn(2)) return "";
    if (type == Bool || type == Text) return type == Bool ? "bool " : "string ";
    return oneOf({"int", "float"}) + std::string(type == Real ? " " : type == Reals ? "[] " : "[][] ");
  }

  const char* typedCompound(Type type) {
    switch (type) {
      case Real:
        return oneOf({"$b ? $r : $r", "$r ~/ 3", "$r % (-7)", "$r % 2.5", "$r & $r", "$r | 5", "$r ^^ $r",
                      "$r << 45", "$r >> $r", "~$r", "as_int($r)", "as_float($r)", "as_int($s)", "$a[-1]",
                      "$a[$r % 1]", "$r * 6364136223846793005", "3 - $r", "$r / $r", "$r + $s[0]"});
      case Bool:
        return oneOf({"as_bool($r)", "$r && $s", "$r == $b", "$s[0] > $r", "$b ? $b : $b", "$t == $t"});
      case Text: return oneOf({"$s[9..0]", "as_string($r)", "$b ? $s : $s", "[] ~ $s"});
      case Reals:
        return oneOf({"$a * $r", "$a - $a", "-$a", "$a ~/ 2", "[] ~ $a", "$a[9..0]", "$b ? $a : $a",
                      "append([], $r)"});
      default: return oneOf({"$t / 2", "$t ~ $t[0..1]", "[] ~ [$a]"});
    }
  }

  std::string literal(Type type) {
    if (hasInts_ && type == Real && oneIn(4))
      return oneOf({"2.5", "140737488355327", "(-140737488355329)", "0x7fffffffffffffff"});
    if (hasInts_ && type == Reals && oneIn(3)) return oneOf({"[0.5, 2]", "[1, 0x4000000000000000]"});
    switch (type) {
      case Real: return oneOf({"0", "1", "2", "3", "0.5", "(-4)", "7"});
      case Bool: return oneOf({"true", "false"});
      case Text: return oneOf({R"("a")", R"("12")", R"("xyz")"});
      case Reals: return oneOf({"[1]", "[2, 3]", "[4, 5, 6]"});
      default: return oneOf({"[[1]]", "[[2, 3], [4]]"});
    }
  }

  const char* compound(Type type) {
    switch (type) {
      case Real:
        return oneOf({"$r + $r", "$r - $r", "$r * $r", "$r * $r + $r", "$r + $r * $r", "$r / 4", "$r % 3",
                      "$r ^ 2", "-$r", "(|$r|)", "$a[0]", "$t[0][0]", "length($a)", "$r && $r", "$r || $r",
                      "Half($r)", "Least($r, $s)", "$b + $s", "compare($s, $s)"});
      case Bool:
        return oneOf({"$r < $r", "$r <= $r", "$r > $r", "$r >= $r", "$r == $r", "$r != $r", "$s == $s",
                      "$a < $a", "!$r", "$b && $b", "$b || $b"});
      case Text: return oneOf({"$s ~ \"k\"", "$s[0..1] ~ $s", "[$s[0]]", "append($s, successor($s[0]))"});
      case Reals:
        return oneOf({"[$r, $r]", "$a ~ [$r]", "$a[0..1] ~ $a", "$t[0]", "erase(append($a, $r), 0)",
                      "[$r] + [$r]", "$a || $a"});
      default: return oneOf({"[$a]", "[$a, $a]", "$t ~ [$a]"});
    }
  }

  std::string statements(int count) {
    std::string text;
    for (; count > 0; --count) text += statement() + "\n";
    return text;
  }

  std::string block(const std::string& counter = "") {
    const std::size_t variables = variables_.size();
    const std::size_t routines = routines_.size();
    if (!counter.empty()) variables_.push_back({counter, Real});
    ++depth_;
    const std::string text = statements(1 + below(4));
    --depth_;
    variables_.resize(variables);
    routines_.resize(routines);
    return "{\n" + text + "}";
  }

  std::string routineBody(bool isFunction, Type result = Nothing) {
    const Type outer = std::exchange(result_, result);
    const int outerLoops = std::exchange(loops_, 0);
    const std::size_t variables = variables_.size();
    const std::size_t routines = routines_.size();
    ++depth_;
    std::string text = statements(1 + below(5));
    --depth_;
    if (isFunction) text += (hasInts_ || !oneIn(3) ? "return " : "result = ") + expression(result, 2) + ";";
    variables_.resize(variables);
    routines_.resize(routines);
    result_ = outer;
    loops_ = outerLoops;
    return text;
  }

  std::string definition() {
    const bool isFunction = oneIn(2);
    Routine routine = {newName('F'), isFunction ? anyType() : Nothing, {}};
    const std::size_t variables = variables_.size();
    const std::string result = isFunction ? declaredType(routine.result) : "";
    std::string text = (!isFunction      ? "task "
                        : result.empty() ? "function "
                                         : "function<" + result + "> ") +
                       routine.name + "(";
    for (int count = below(3); count > 0; --count) {
      variables_.push_back({newName('p'), routine.parameters.emplace_back(anyType())});
      text += declaredType(variables_.back().type) + variables_.back().name + ", ";
    }
    text += ") {\n" + routineBody(isFunction, routine.result) + "}\n";
    variables_.resize(variables);
    routines_.push_back(routine);
    return text + call(routine, 1) + ";";
  }

  std::string declaration() {
    const Variable declared = {newName('v'), anyType()};
    const char* pattern = oneIn(5) ? oneOf({"{0}; {0} = {1};", "{0}; local {{ {0} = {1}; }}"}) : "{0} = {1};";
    std::string text = declaredType(declared.type);
    if (text.empty()) text = "let ";
    text += fmt::format(fmt::runtime(pattern), declared.name, expression(declared.type, 2));
    variables_.push_back(declared);
    return text;
  }

  std::string assignment() {
    const Type type = anyType();
    const std::string name = variable(type);
    if (name.empty()) return declaration();
    if (type == Bool || oneIn(3)) return name + " = " + expression(type, 2) + ";";
    const char* pattern =
        hasInts_ && oneIn(2) ? typedAssignment(type)
        : type == Real       ? oneOf({"{0} += $r;", "{0}++;", "{0} *= $r;"})
        : type == Text       ? oneOf({"{0} = {0} ~ $s[0..1] ~ \"-\";", "{0}[0] = 'q';"})
        : type == Reals ? oneOf({"{0}[0] = $r;", "{0} = {0} ~ [$r];", "{0} = erase({0} ~ {0}[0..1], 0);"})
                        : oneOf({"{0}[0] = $a;", "{0} = append({0}, $a);"});
    return fill(fmt::format(fmt::runtime(pattern), name), 2);
  }

  const char* typedAssignment(Type type) {
    if (type == Real) return oneOf({"{0} /= 2;", "{0} ~/= 2;", "{0} %= 5;", "{0} -= $r;", "{0}--;"});
    if (type == Text) return oneOf({"{0} ~= $s[0..2];", "{0}[-1]++;"});
    if (type == Reals)
      return oneOf({"{0} ~= [$r];", "{0}[-1] += $r;", "{0} *= $r;", "{0}[0]--;", "{0} = []; {0} ~= [1];"});
    return oneOf({"{0}[0][0] = $r;", "{0}[-1][0] *= $r;", "{0}[0] ~= [$r];", "{0} ~= [$a];"});
  }

  std::string loopBody(const std::string& counter = "") {
    ++loops_;
    std::string text = block(counter);
    --loops_;
    return text;
  }

  std::string typedCompoundStatement(const std::string& counter) {
    switch (below(5)) {
      case 0: return fill(fmt::format("for each ({} in $a[0..3]) ", counter), 1).append(loopBody(counter));
      case 1:
        return fmt::format("for ({1} {0} = 0; {0} < 3; {0}++) ", counter, oneOf({"let", "int", "float"}))
            .append(loopBody());
      case 2: return fill(fmt::format("ascent ({} in 0..$r % 3) ", counter), 1).append(loopBody(counter));
      case 3: return fill("wait(Least($r, 3));", 1);
      default: return "async {\n" + routineBody(false) + "}";
    }
  }

  std::string compoundStatement() {
    const std::string counter = newName('i');
    if (hasInts_ && oneIn(3)) return typedCompoundStatement(counter);
    switch (below(8)) {
      case 0: return fill("if ($b) ", 2).append(block()).append(" else ").append(block());
      case 1: return fill("if ($r) ", 2).append(block());
      case 2: return fill("loop (Least($r, 2.5)) ", 1).append(loopBody());
      case 3:
        return fmt::format("ascent ({} in 0..{}) ", counter, oneOf({"3", "Unknown(2)", "Half(4)"}))
            .append(loopBody(counter));
      case 4: return fmt::format("descent ({} in 0..2) ", counter).append(loopBody(counter));
      case 5:
        return fill("alternative ($r) case (1, $r) ", 1).append(block()).append(" others ").append(block());
      default: return definition();
    }
  }

  std::string statement() {
    const int choice = below(depth_ < 4 ? 20 : 14);
    if (choice < 2) return declaration();
    if (choice < 5) return assignment();
    if (choice < 9) return "Log(" + expression(anyType(), 3) + ");";
    if (choice == 9) return routines_.empty() ? "" : call(routines_[below(routines_.size())], 1) + ";";
    if (choice == 10) return "yield;";
    if (choice == 11) return fill(oneIn(30) ? "loop (260) { yield; }" : "loop (Least($r, 5)) { yield; }", 1);
    if (choice == 12) return sends_ && oneIn(2) ? fill("Send($r);", 1) : "";
    if (choice > 13) return compoundStatement();
    if (depth_ == 0) return "";
    const std::string condition = fill("if ($b) { ", 1);
    if (hasInts_ && loops_ > 0 && oneIn(2)) return condition + oneOf({"break; }", "continue; }"});
    return condition + (!hasInts_ && oneIn(3) ? "break; }"
                        : result_ == Nothing  ? "return; }"
                                              : "return " + expression(result_, 1) + "; }");
  }

  std::mt19937 random_;
  bool hasInts_;
  int loops_ = 0;
  std::vector<Variable> variables_;
  std::vector<Routine> routines_;
  Type result_ = Nothing;
  bool sends_ = false;
  int names_ = 0;
  int depth_ = 0;
};

}  // namespace tamaya::script
