#pragma once

// The wire format of the Language Server Protocol.

#include <filesystem>
#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>

#include "base/error.hpp"

namespace tamaya::authoring::lsp {

using Json = nlohmann::json;

// A request that is answered with an error.
struct Refusal : std::runtime_error {
  enum Code {
    kParseError = -32700,
    kInvalidRequest = -32600,
    kUnknownMethod = -32601,
    kInvalidParameters = -32602,
    kNotInitialised = -32002,
    kFailed = -32803,
  };

  Refusal(Code why, const std::string& message) : std::runtime_error(message), code(why) {}

  Code code;
};

// The next message's body, or nothing at the end of the input. Throws std::runtime_error for a bad header.
std::optional<std::string> readMessage(std::istream& input);
void writeMessage(std::ostream& output, const Json& message);

// Nothing for what is no file, such as an editor's untitled buffer.
std::optional<std::filesystem::path> pathOfUri(std::string_view uri);
std::string uriOfPath(const std::filesystem::path& path);

// Both count UTF-16 units, as scripts do. A position past the end of its line stands for that end.
Json rangeAt(const Place& place, std::size_t length);
std::size_t offsetOf(const Json& position, std::u16string_view text);

}  // namespace tamaya::authoring::lsp
