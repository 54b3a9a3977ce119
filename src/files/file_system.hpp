#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/work.hpp"
#include "files/path.hpp"
#include "files/source.hpp"

namespace tamaya::files {

// A folder, shown at a virtual path.
struct Mount {
  std::string at;
  std::filesystem::path folder;
  // An alias answers for paths that scripts name, but adds nothing to listings.
  bool isAlias = false;
  // A stand-in answers only for what no archive holds.
  bool isStandIn = false;
  // What `folder` lies in, if that is not the disk.
  std::shared_ptr<const Source> container = nullptr;
};

// All that a game can read and write: its saves, laid over folders and archives that are only read.
// Paths are virtual (see path.hpp), in any spelling and letter case. None leads out of the mounts.
// Any thread may use it.
class FileSystem {
 public:
  // Earlier mounts hide later ones. With no `saveFolder`, writes fail.
  explicit FileSystem(std::vector<Mount> mounts, std::filesystem::path saveFolder = {});
  FileSystem(FileSystem&&) noexcept;
  FileSystem& operator=(FileSystem&&) noexcept;
  ~FileSystem();

  bool isFile(std::string_view path) const;
  // Nothing if there is no such file. Throws Error if it is too large, or packed and damaged.
  std::optional<std::string> read(std::string_view path) const;
  // Decoded by decodeText.
  std::optional<std::u16string> readText(std::string_view path) const;
  // Leaves out the archives, as Danmakufu's file objects and saves do.
  std::optional<std::string> readUnarchived(std::string_view path) const;

  // What lies directly in a folder, by name. Archives add nothing to it.
  std::vector<Entry> list(std::string_view folder) const;
  // The files at any depth under a folder, each folder's in the order of list().
  std::vector<std::string> filesUnder(std::string_view folder) const;

  // Replaces a file of the save folder atomically. Throws Error with the cause.
  void write(std::string_view path, std::string_view bytes);
  // A sync takes milliseconds, so of a long burst of writes only the first have their own. This syncs the
  // rest.
  void endBurst();
  // Throws as write() would for a path that is not allowed.
  void checkWritable(std::string_view path) const { saveFileFor(path); }

  // Makes the files of an archive readable, unless they are already. Throws Error with the cause.
  void addArchive(std::string_view path, std::uint64_t start = 0);
  // The files of an archive that was added, from its folder.
  std::vector<std::string> filesOfArchive(std::string_view path) const;
  // What the archives hold directly in a folder.
  std::vector<Entry> listArchived(std::string_view folder) const;

  // From now on, what the disk is asked to do counts as this game's work. Only its thread may then use the
  // files, and those that are `Unobserved`.
  void countAs(std::weak_ptr<Work> work) { work_ = std::move(work); }

  // While one lives, what its thread reads is not counted, heard of or remembered.
  struct Unobserved {
    Unobserved();
    Unobserved(const Unobserved&) = delete;
    Unobserved& operator=(const Unobserved&) = delete;
    ~Unobserved();
  };

  // If set, it hears of each normalised path that is looked for, at least the first time. It must not call
  // back.
  std::function<void(const std::string& path)> onSearch;

  // Where a path leads is remembered until the next write. This forgets that, and the archives.
  void reset();
  // Changes whenever a file may have appeared.
  unsigned revision() const;

  // A path as scripts are told it, such as "C:/th_dnh/script/a.dnh". Games take these apart and look for the
  // name of their Danmakufu folder, so that is there; where it really lies is not. "" stays "".
  std::string windowsPath(std::string_view path) const;
  void nameRoot(std::string name) { rootName_ = std::move(name); }

  // The name to show in a message: the real file, so that an editor can open it.
  std::string displayName(std::string_view path) const;

 private:
  struct Found;
  struct Memory;

  void charge(std::int64_t steps) const;
  Found find(std::string_view path) const;
  Found search(const std::string& normalised, bool seesArchives) const;
  std::optional<std::string> read(const Found& found) const;
  std::filesystem::path saveFileFor(std::string_view path) const;

  // Each has a container.
  std::vector<Mount> mounts_;
  std::filesystem::path saveFolder_;
  std::string rootName_ = "th_dnh";
  std::unique_ptr<Memory> memory_;
  std::weak_ptr<Work> work_;
};

}  // namespace tamaya::files
