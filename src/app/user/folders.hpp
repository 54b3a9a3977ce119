#pragma once

#include <filesystem>
#include <string>

namespace tamaya::app {

/// Where Tamaya keeps a user's things. Each is empty for a user who has no such folder.
std::filesystem::path dataFolder(const std::string& part);
std::filesystem::path settingsFile();

/// A file name that tells games of the same name apart by where they lie.
std::string nameByLocation(const std::filesystem::path& game);

/// FNV-1a, because std::hash may change with the compiler and the saves would be lost.
template <class Word>
Word lastingHash(std::string_view bytes) {
  constexpr bool kIsWide = sizeof(Word) == 8;
  auto hash = static_cast<Word>(kIsWide ? 14695981039346656037U : 2166136261U);
  for (const unsigned char byte : bytes)
    hash = (hash ^ byte) * static_cast<Word>(kIsWide ? 1099511628211U : 16777619U);
  return hash;
}

}  // namespace tamaya::app
