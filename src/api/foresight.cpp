#include "api/foresight.hpp"

#include "assets/read_ahead.hpp"
#include "base/text.hpp"

namespace tamaya::api {

void foreseePictures(const script::Program& program, const std::string& path,
                     assets::PictureCache& pictures) {
  std::vector<std::string> pathEnds;
  for (const script::Value& literal : script::stringsOf(program)) {
    const std::u16string text = literal.toText();
    if (assets::ReadAhead::mayBePath(text)) pathEnds.push_back(toUtf8(text));
  }
  pictures.foresee(std::move(pathEnds), path);
}

}  // namespace tamaya::api
