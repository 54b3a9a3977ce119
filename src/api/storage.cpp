#include "api/storage.hpp"

#include <fmt/core.h>

namespace tamaya::api {
namespace {

void keepCopy(Session& session, const std::string& path, const std::string& bytes) {
  std::string copy = fmt::format("{}{}", path, kDamagedMark);
  for (int number = 2; session.files.readUnarchived(copy).value_or(bytes) != bytes; ++number) {
    copy = fmt::format("{}{}{}", path, kDamagedMark, number);
  }
  session.files.write(copy, bytes);
  session.warnings.warn("the damaged save has been kept as " + session.files.displayName(copy));
}

}  // namespace

void replaceSave(Session& session, const std::string& path, const std::string& bytes,
                 const std::function<void(std::string_view bytes)>& load) {
  const std::string old = session.files.readUnarchived(path).value_or("");
  if (old == bytes) return;
  try {
    if (!old.empty()) load(old);
  } catch (const Error&) {
    keepCopy(session, files::normalisePath(path), old);
  }
  session.files.write(path, bytes);
}

}  // namespace tamaya::api
