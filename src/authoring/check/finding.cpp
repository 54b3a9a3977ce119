#include "authoring/check/finding.hpp"

#include <algorithm>

namespace tamaya::authoring {

Finding findingAt(const script::Sources& sources, script::Position position, std::string_view code,
                  std::string message, std::string replacement) {
  return {code, std::move(message), sources.placeAt(position),
          static_cast<int>(tokenAt(sources, position).size()), std::move(replacement)};
}

std::u16string_view tokenAt(const script::Sources& sources, script::Position position) {
  const script::SourceFile& file = sources.fileAt(position);
  std::u16string_view rest = std::u16string_view(file.text).substr(position - file.start);
  std::size_t length = std::find_if_not(rest.begin(), rest.end(), script::isNameUnit) - rest.begin();
  if (rest.starts_with('"')) {
    const std::size_t end = rest.find_first_of(u"\"\r\n", 1);
    if (end != std::u16string_view::npos && rest[end] == '"') length = end + 1;
  }
  return rest.substr(0, std::max<std::size_t>(length, 1));
}

}  // namespace tamaya::authoring
