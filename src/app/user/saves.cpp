#include "app/user/saves.hpp"

#include <fmt/core.h>

#include <random>

#include "app/terminal.hpp"
#include "app/user/folders.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/record.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSignature = "TamayaSaveNote";
constexpr std::int32_t kVersion = 1;
constexpr const char* kNoteExtension = ".game";
constexpr int kMostScriptsInFingerprint = 200;

fs::path makeFreshFolder(const fs::path& parent, std::string_view prefix) {
  fs::path fresh;
  do {
    fresh = parent / fmt::format("{}-{:08x}", prefix, std::random_device{}());
  } while (!fs::create_directory(fresh));
  return fresh;
}

struct Note {
  fs::path saveFolder;
  fs::path game;
  // The virtual path of the game's files, which for a bare folder holds its name.
  std::string top;
  std::uint64_t fingerprint;
  fs::file_time_type written;
};

std::optional<Note> readNote(const fs::path& file) {
  try {
    const files::Record record = files::Record::parse(files::readFromDisk(file).value_or(""), kSignature);
    return Note{fs::path(file).replace_extension(), record.bytes("game"), record.bytes("top"),
                record.get<std::uint64_t>("fingerprint"), fs::last_write_time(file)};
  } catch (const Error&) {
    // Its game writes it anew.
    return std::nullopt;
  }
}

}  // namespace

Saves readSaves(const fs::path& folder) {
  Saves saves;
  const files::FileSystem files({{"/", folder}});
  for (const std::string& path : files.filesUnder("/")) {
    if (lowerCase(path).ends_with(".bmp")) continue;
    std::string bytes = files.read(path).value_or("");
    if (!bytes.starts_with("BM")) saves[path] = std::move(bytes);
  }
  return saves;
}

ScratchSaves::ScratchSaves() : folder_(makeFreshFolder(fs::temp_directory_path(), "tamaya")) {}

// Having delegated, this removes the folder if a write fails.
ScratchSaves::ScratchSaves(const Saves& saves) : ScratchSaves() {
  files::FileSystem files({}, folder_);
  for (const auto& [path, bytes] : saves) files.write(path, bytes);
}

ScratchSaves::~ScratchSaves() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

SaveHome::SaveHome(const fs::path& shelf, files::GameLocation game)
    : game_(std::move(game)), folder_(shelf / nameByLocation(game_.folder)) {
  std::error_code error;
  if (!fs::exists(folder_, error) && fs::is_directory(shelf, error)) bringOver();
  note();
}

// Of the names of all files and the text of the first scripts. A game's own play changes none of them.
std::uint64_t SaveHome::fingerprint() {
  if (fingerprint_) return *fingerprint_;
  const files::FileSystem files(game_.mounts);
  const std::string top = files::normalisePath(game_.mounts.front().at);
  std::string facts;
  int scripts = 0;
  for (const std::string& path : files.filesUnder(top)) {
    const std::string name = lowerCase(files::pathBelow(path, top).value_or(path));
    facts += name + '\n';
    if (!(name.ends_with(".dnh") || name.ends_with(".txt") || name.ends_with(".def"))) continue;
    if (++scripts > kMostScriptsInFingerprint) continue;
    try {
      facts += std::to_string(lastingHash<std::uint64_t>(files.read(path).value_or("")));
    } catch (const Error&) {
      // The game may never need this file.
      continue;
    }
  }
  return fingerprint_.emplace(lastingHash<std::uint64_t>(facts));
}

// The old saves stay, as the game may only be on a disk that is unplugged.
void SaveHome::bringOver() {
  std::optional<Note> latest;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_.parent_path())) {
    if (entry.path().extension() != kNoteExtension) continue;
    const std::optional<Note> note = readNote(entry);
    std::error_code error;
    if (note && !fs::exists(note->game, error) && fs::is_directory(note->saveFolder, error) &&
        note->fingerprint == fingerprint() && (!latest || note->written > latest->written))
      latest = note;
  }
  if (!latest) return;

  const fs::path draft = makeFreshFolder(folder_.parent_path(), ".draft");
  try {
    const files::FileSystem from({{"/", latest->saveFolder}});
    files::FileSystem to({}, draft);
    for (const std::string& path : from.filesUnder("/")) {
      const std::optional<std::string> below = files::pathBelow(path, latest->top);
      to.write(below ? game_.mounts.front().at + "/" + *below : path, from.read(path).value());
    }
    fs::rename(draft, folder_);
  } catch (const std::exception& error) {
    // To play on would start new saves, and the old ones would never be looked for again.
    fs::remove_all(draft);
    throw std::runtime_error(
        fmt::format("cannot copy the saves in {}: {}", latest->saveFolder.string(), error.what()));
  }
  printDiagnostic("note: this game was at " + latest->game.string() + "; its saves have come along");
}

void SaveHome::note() {
  std::error_code error;
  if (!fs::exists(folder_, error) || !fs::exists(game_.folder, error)) return;
  files::Record record;
  record.set("version", kVersion);
  record.setBytes("game", game_.folder.string());
  record.setBytes("top", files::normalisePath(game_.mounts.front().at));
  record.set("fingerprint", fingerprint());
  const fs::path file = folder_.string() + kNoteExtension;
  const std::string bytes = record.serialise(kSignature);
  try {
    if (files::readFromDisk(file) != bytes) files::writeToDisk(file, bytes);
  } catch (const std::system_error& failure) {
    printDiagnostic(std::string("warning: ") + failure.what());
  }
}

}  // namespace tamaya::app
