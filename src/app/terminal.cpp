#include "app/terminal.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <iostream>
#include <system_error>

namespace tamaya::app {

void printLine(const std::string& text) {
  if (!(std::cout << text << std::endl))
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

void printDiagnostic(const std::string& text) {
  std::string shown = text + '\n';
  std::ranges::replace_if(
      shown, [](unsigned char c) { return std::iscntrl(c) != 0 && c != '\n' && c != '\t'; }, '?');
  std::cerr << shown;
}

}  // namespace tamaya::app
