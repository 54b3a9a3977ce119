#pragma once

#include <string>

#include "api/session.hpp"
#include "base/error.hpp"
#include "files/file_system.hpp"

namespace tamaya::api {

// Gives what `work` gives. A file that is damaged or cannot be written is a warning and false, never an
// error.
template <class Work>
bool tryStorage(Session& session, const std::string& verb, const std::string& path, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    const std::string cause = error.what();
    const bool saysItAll = cause.starts_with("cannot ");
    session.warnings.warn(
        saysItAll ? cause : "cannot " + verb + " " + session.files.displayName(path) + ": " + cause);
    return false;
  }
}

// What is added to the name of a copy of a damaged file.
inline constexpr std::string_view kDamagedMark = ".damaged";

// Replaces a save or a replay. An old file that `load` refuses may still be mended, so a copy of it is kept.
// Throws Error, and so does `load`.
void replaceSave(Session& session, const std::string& path, const std::string& bytes,
                 const std::function<void(std::string_view bytes)>& load);

}  // namespace tamaya::api
