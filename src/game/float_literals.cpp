#include "game/float_literals.hpp"

#include <unordered_set>

#include "script/syntax/scanner.hpp"
#include "script/syntax/sources.hpp"

namespace tamaya::game {
namespace {

using script::isDigit;
using script::Scanner;
using Text = std::u16string_view;

Text takeWord(Scanner& scanner) {
  const Text word = scanner.takeWhile(script::isNameUnit);
  scanner.skipBlanks();
  return word;
}

// Empty if no assignment follows.
Text takeAssigned(Scanner& scanner) {
  if (scanner.peek(1) == '=' && Text(u"+-*").find(scanner.peek()) != Text::npos) scanner.next();
  if (!scanner.accept('=') || scanner.accept('=')) return {};
  scanner.skipBlanks();
  return scanner.takeWhile([](char16_t unit) { return unit != ';' && unit != '{'; });
}

bool isWhole(Text value) { return !value.empty() && value.find_first_not_of(u"-0123456789 ") == Text::npos; }

bool hasFraction(Text value) {
  for (std::size_t point = 1; point < value.size(); ++point) {
    if (value[point] != '.' || !isDigit(value[point - 1])) continue;
    const std::size_t digit = value.find_first_not_of('0', point + 1);
    if (digit != Text::npos && isDigit(value[digit])) return true;
  }
  return false;
}

}  // namespace

int countLostFractions(Text script) {
  std::unordered_set<Text> wholes;
  int count = 0;
  for (Scanner scanner(script); !scanner.atEnd();) {
    if (!script::isNameUnit(scanner.peek())) {
      if (!scanner.skipComment()) scanner.next();
      continue;
    }
    const Text word = takeWord(scanner);
    if (word == u"let" || word == u"var" || word == u"float" || word == u"int") {
      const Text name = takeWord(scanner);
      wholes.erase(name);
      if (word != u"float" && word != u"int" && isWhole(takeAssigned(scanner))) wholes.insert(name);
    } else if (wholes.contains(word) && hasFraction(takeAssigned(scanner))) {
      wholes.erase(word);
      ++count;
    }
  }
  return count;
}

}  // namespace tamaya::game
