#include "authoring/lsp/protocol.hpp"

#include <fmt/core.h>

#include <charconv>
#include <istream>
#include <ostream>

#include "base/text.hpp"

namespace tamaya::authoring::lsp {
namespace {

constexpr std::size_t kLongestMessage = 128 << 20;
constexpr std::string_view kLengthField = "content-length:";
constexpr std::string_view kFileScheme = "file://";

}  // namespace

std::optional<std::string> readMessage(std::istream& input) {
  std::optional<std::size_t> length;
  for (std::string line; std::getline(input, line);) {
    if (lowerCase(line).starts_with(kLengthField)) {
      length = std::strtoull(line.c_str() + kLengthField.size(), nullptr, 10);
    } else if (line.empty() || line == "\r") {
      if (!length || *length > kLongestMessage)
        throw std::runtime_error(
            fmt::format("a message needs a Content-Length of at most {}", kLongestMessage));
      std::string body(*length, '\0');
      if (input.read(body.data(), static_cast<std::streamsize>(body.size()))) return body;
    }
  }
  return std::nullopt;
}

void writeMessage(std::ostream& output, const Json& message) {
  const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  output << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
}

std::optional<std::filesystem::path> pathOfUri(std::string_view uri) {
  const std::size_t start = uri.find('/', kFileScheme.size());
  if (!uri.starts_with(kFileScheme) || start == std::string_view::npos) return std::nullopt;
  std::string path;
  for (std::size_t at = start; at < uri.size(); ++at) {
    unsigned char byte = uri[at];
    if (byte == '%' && at + 2 < uri.size()) {
      std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

std::string uriOfPath(const std::filesystem::path& path) {
  std::string uri(kFileScheme);
  for (const unsigned char byte : path.generic_string()) {
    const bool isPlain =
        std::isalnum(byte) != 0 || std::string_view("/-._~").find(byte) != std::string_view::npos;
    uri += isPlain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

Json rangeAt(const Place& place, std::size_t length) {
  return {{"start", {{"line", place.line - 1}, {"character", place.column - 1}}},
          {"end", {{"line", place.line - 1}, {"character", place.column - 1 + length}}}};
}

std::size_t offsetOf(const Json& position, std::u16string_view text) {
  const auto endOfLine = [&](std::size_t start) {
    return std::min(text.find_first_of(u"\r\n", start), text.size());
  };
  std::size_t start = 0;
  for (auto lines = position.at("line").get<std::size_t>(); lines > 0 && start < text.size(); --lines) {
    const std::size_t end = endOfLine(start);
    start = std::min(end + (text.substr(end).starts_with(u"\r\n") ? 2 : 1), text.size());
  }
  return start + std::min(position.at("character").get<std::size_t>(), endOfLine(start) - start);
}

}  // namespace tamaya::authoring::lsp
