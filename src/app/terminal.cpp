#include "app/terminal.hpp"

#include <algorithm>
#include <cctype>
#include <iostream>

namespace tamaya::app {

void printLine(const std::string& text) { std::cout << text << std::endl; }

void printDiagnostic(const std::string& text) {
  std::string shown = text + '\n';
  std::ranges::replace_if(
      shown, [](unsigned char c) { return std::iscntrl(c) != 0 && c != '\n' && c != '\t'; }, '?');
  std::cerr << shown;
}

}  // namespace tamaya::app
