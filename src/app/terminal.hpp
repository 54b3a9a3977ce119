#pragma once

#include <string>

namespace tamaya::app {

/// One flushed line on standard output.
void printLine(const std::string& text);
/// One line on standard error. A game's text in it cannot send commands to the terminal.
void printDiagnostic(const std::string& text);

}  // namespace tamaya::app
