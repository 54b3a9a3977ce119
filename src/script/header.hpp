#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tamaya::files {
class FileSystem;
}

namespace tamaya::script {

enum class ScriptKind { Single, Plural, Stage, Package, Player };

// Ph3sx is 1.33. Ph3sx131 stands for 1.31 and all before it.
enum class Version { Ph3, V012m, Ph3sx, Ph3sx132, Ph3sx131 };

// What a script says of itself in its `#` lines. Text is UTF-8. Paths are normalised and rooted at the game,
// and are empty where the script names none or asks for the default.
struct Header {
  Version version = Version::Ph3;
  std::optional<ScriptKind> kind;  // absent without `#TouhouDanmakufu`: the file cannot be started
  std::string id;                  // the file's name without its extension, unless `#ID` gives one
  std::string replayName;          // the start of the ID, unless `#ReplayName` gives one
  std::string title;
  std::string text;
  std::string image;
  std::optional<std::string> system;  // absent for the default; empty for none, which is `#System[""]`
  std::string background;
  std::string music;
  std::vector<std::string> players;
};

// Reads a file's header without compiling it. Throws Error only if the file cannot be read.
// Without a version, the text tells which it is written for.
Header readHeader(const files::FileSystem& files, const std::string& path,
                  std::optional<Version> version = {});

}  // namespace tamaya::script
