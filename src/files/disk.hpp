#pragma once

// Real files. Everything that a game asks for goes through FileSystem instead.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tamaya::files {

inline constexpr std::uintmax_t kLargestFile = std::uintmax_t{1} << 30;

// Nothing if it is not a readable plain file. Throws Error if it is larger than kLargestFile.
std::optional<std::string> readFromDisk(const std::filesystem::path& file);

// Makes the folders, and replaces the file atomically. Throws std::system_error.
// Unless `syncs` is set, it outlasts a kill at once, but a power cut only after syncDisk.
void writeToDisk(const std::filesystem::path& file, std::string_view bytes, bool syncs = true);
// Syncs all that was written to the disk which holds this folder.
void syncDisk(const std::filesystem::path& folder);

// Whether writeToDisk is filling this file, or was when its process was killed.
bool isDraft(const std::filesystem::path& file);

// What `relative` names under `folder`, whatever its letter case.
std::optional<std::filesystem::path> findOnDisk(const std::filesystem::path& folder,
                                                const std::filesystem::path& relative);

// Whether `path` is `folder` or lies under it, once links are followed.
bool liesWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

// Relative to the working folder if it lies under that, so that an editor can open it.
std::string nameForUser(const std::filesystem::path& file);

}  // namespace tamaya::files
