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

}  // namespace tamaya::api
