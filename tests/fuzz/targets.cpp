#include "fuzz/targets.hpp"

#include <minizip/zip.h>

#include <algorithm>
#include <memory>
#include <sstream>

#include "api/area_record.hpp"
#include "api/replay.hpp"
#include "api/v012m/data_file.hpp"
#include "assets/assets.hpp"
#include "assets/elfreina.hpp"
#include "assets/image_file.hpp"
#include "assets/sheet_data.hpp"
#include "base/text.hpp"
#include "files/archive.hpp"
#include "files/disk.hpp"
#include "fuzz/calls.hpp"
#include "game/recording.hpp"
#include "render/effect/glsl.hpp"
#include "render/effect/instance.hpp"
#include "scene/text_layout.hpp"

namespace tamaya::fuzz {
namespace {

namespace fs = std::filesystem;
using Seeds = std::vector<std::string>;

// The files under a folder of the project that start with one of the marks, or have it as their extension.
Seeds filesWith(const std::string& folder, std::initializer_list<std::string_view> marks) {
  Seeds seeds;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(fs::path(TAMAYA_SOURCE_DIR) / folder)) {
    std::string bytes = files::readFromDisk(entry).value_or("");
    const auto isMarked = [&](std::string_view mark) {
      return entry.path().extension() == mark || bytes.starts_with(mark);
    };
    if (std::any_of(marks.begin(), marks.end(), isMarked)) seeds.push_back(std::move(bytes));
  }
  std::sort(seeds.begin(), seeds.end());
  return seeds;
}

// Made at its first use, as a process runs one target.
template <class T, class... Arguments>
std::function<T&()> lazy(Arguments... arguments) {
  return [made = std::make_shared<std::optional<T>>(), arguments...]() -> T& {
    return *made ? **made : made->emplace(arguments...);
  };
}

// A folder with a picture in it, and what loads from there.
struct Shelf {
  Shelf() { fs::copy(fs::path(TAMAYA_SOURCE_DIR) / "tests/cases/harness/ph3/sheet.png", folder.path()); }

  testing::TemporaryFolder folder;
  files::FileSystem files{{{"/", folder.path()}}};
  Warnings warnings;
  Work work;
  assets::Assets assets{files, warnings, work};
};

template <class Table>
bool loadSheet(Shelf& shelf) {
  Table table(shelf.assets.reader, shelf.assets.pictures);
  const bool isLoaded = table.load("/data.txt");
  for (int id = 0; id < 16; ++id) {
    if (const auto* graphic = table.find(id)) static_cast<void>(graphic->rectAt(id));
  }
  return isLoaded;
}

void readSheetData(Shelf& shelf, std::string_view input) {
  shelf.folder.write("data.txt", input);
  const bool isOfItems = loadSheet<assets::ItemTable>(shelf);
  if (!loadSheet<assets::ShotTable>(shelf) && !isOfItems) throw Error("it holds no shots or items");
}

void readEffect(std::string_view input) {
  using namespace render::effect;
  try {
    std::string source = toUtf8(decodeText(input));
    const auto includeItself = [&](const std::string& /*name*/, bool /*isLocal*/) { return source; };
    const auto effect = Effect::compile(source, {.hasAllStages = true, .readInclude = includeItself});
    Instance instance(effect);
    for (const auto& [name, parameter] : effect->parameters) instance.setVector(name, {1, 2, 3, 4});
    for (const Effect::Technique& technique : effect->techniques) {
      instance.setTechnique(technique.name);
      for (int pass = 0; pass < std::ssize(technique.passes); ++pass) {
        instance.vertexShader(pass);
        for (const auto& shader : {instance.shader(pass), instance.linkedShader(pass)}) {
          if (shader) toGlsl(*shader->program);
        }
      }
    }
  } catch (const CompileError& error) {
    throw Error(error.what());
  }
}

void readMesh(std::string_view input) {
  const auto parse = input.starts_with("Meta") ? assets::parseMqo : assets::parseElem;
  const assets::Mesh mesh = parse(input, [](std::string_view /*name*/) { return nullptr; });
  if (!mesh.skeleton) return;
  for (const auto& [name, animation] : mesh.skeleton->animations)
    static_cast<void>(mesh.skeleton->pose(name, 7));
}

void readArchive(std::string_view input) {
  files::Archive archive(std::make_unique<std::istringstream>(std::string(input)));
  for (const char* path : {"/notes.txt", "/絵.png", "/a/twin.dnh", "/a"}) {
    if (const files::Archive::File* file = archive.find(path)) archive.read(*file);
  }
}

Seeds archiveSeeds() {
  std::string pack("PACK_FILE\0\1\0\0\0", 14);
  files::appendCounted(pack, "a");
  for (const int offsetAndSize : {27, 2}) files::appendBytes(pack, offsetAndSize);
  Seeds seeds = filesWith("tests/cases", {"ArchiveFile"});
  seeds.push_back(pack + "ok");
  return seeds;
}

void readZip(const testing::TemporaryFolder& folder, std::string_view input) {
  if (!input.starts_with("PK\3\4")) throw Error("it is no zip");
  const game::GameFolder game(files::locateGame(folder.write("game.zip", input)), folder.path() / "stock",
                              {});
  game.scripts();
  for (const std::string& path : game.files().filesUnder("/")) game.files().read(path);
}

Seeds zipSeeds() {
  const testing::TemporaryFolder folder;
  const fs::path file = folder.path() / "seed.zip";
  zipFile out = zipOpen64(file.c_str(), APPEND_STATUS_CREATE);
  // Stored and not packed, so that the definition and the header can be changed.
  for (const auto& [name, text] :
       {std::pair<const char*, std::string_view>{"game/th_dnh.def",
                                                 "screen.width = 800\r\nwindow.title = \"A\""},
        {"game/script/a.dnh", "#TouhouDanmakufu[Single]\n#ScriptVersion[3]\n#Title[\"A\"]"}}) {
    zipOpenNewFileInZip(out, name, nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
    zipWriteInFileInZip(out, text.data(), text.size());
    zipCloseFileInZip(out);
  }
  zipClose(out, nullptr);
  return {files::readFromDisk(file).value_or("")};
}

// What loads must also save, and load again.
void readSave(std::string_view input) {
  if (input.starts_with("COMMON")) {
    api::v012m::decodeArea(api::v012m::encodeArea(api::v012m::decodeArea(input)));
  } else {
    api::areaOfRecord(api::recordOfArea(api::areaOfRecord(input, files::Record::kFileSignature)));
  }
}

Seeds saveSeeds() {
  Seeds seeds = filesWith("tests/cases", {files::Record::kFileSignature});
  api::ValueTable area;
  area[script::Value(u"a")] = script::Value::from(std::vector{1, 2});
  seeds.push_back(api::v012m::encodeArea(area));
  return seeds;
}

void playReplay(const Arena& arena, std::string_view input) {
  game::Options options{"/script/main.dnh", "/script/player/player.dnh"};
  if (input.starts_with(api::Replay::kSignature)) {
    options.replay = std::make_shared<api::Replay>(api::Replay::parse(input));
    options.replay->serialise();
  } else {
    auto recording = std::make_shared<game::Recording>(game::Recording::parse(input));
    recording->script = options.script;
    recording->player = options.player;
    options.playback = recording;
  }
  arena.write("main.dnh", R"(#TouhouDanmakufu[Stage]
#ScriptVersion[3]
#System["./system.dnh"]
@MainLoop { AddScore(GetCurrentFps()); GetCurrentDateTimeS(); GetPackageTime(); GetMouseX(); } @Event {})");
  arena.play(options, 4);
}

// The cases, without the files that they include.
Seeds scriptsOf(const std::string& dialect) {
  return filesWith("tests/cases/" + dialect, {"#TouhouDanmakufu"});
}

void playScript(const Arena& arena, std::string_view input) {
  arena.write("case.dnh", input);
  arena.compile("/script/case.dnh");
  arena.play({"/script/case.dnh", "/script/player/player.dnh", 1, false}, 4);
}

}  // namespace

std::string Target::refusalOf(std::string_view input) const {
  try {
    run(input);
    return "";
  } catch (const Error& error) {
    return error.describe();
  }
}

std::vector<Target> targets() {
  const auto shelf = lazy<Shelf>();
  const auto with = [](auto get, auto run) { return [=](std::string_view input) { run(get(), input); }; };
  const auto layOut = [](Shelf& where, std::string_view input) {
    scene::layOutText(decodeText(input), {.maxWidth = 99}, where.assets.fonts);
  };
  std::vector<Target> all = {
      {"shot_data", with(shelf, readSheetData),
       [] {
         return filesWith("tests/cases", {"#UserShotData", "#UserItemData", "shot_image", "item_image"});
       }},
      {"effect", readEffect, [] { return filesWith("tests/cases", {".fx"}); }},
      {"mesh", readMesh,
       [] {
         return filesWith("tests/cases", {".mqo", ".elem"});
       }},
      {"image", assets::decodeImage,
       [] {
         return filesWith("tests/cases", {".dds", ".tga"});
       }},
      {"markup", with(shelf, layOut),
       [] { return Seeds{R"(a[r][font size=30]b&amp;[ruby rb="c" rt="d"][font clear]。)"}; }},
      {"archive", readArchive, archiveSeeds},
      {"zip", with(lazy<testing::TemporaryFolder>(), readZip), zipSeeds},
      {"save", readSave, saveSeeds},
      {"replay", with(lazy<Arena>(std::cref(game::dialects().front())), playReplay),
       [] { return filesWith("tests/game/samples", {".dat"}); }},
  };
  for (const game::Dialect& dialect : game::dialects()) {
    const std::string name(dialect.name);
    // Other releases of a dialect share its code.
    if (name.find('-') != std::string::npos) continue;
    all.push_back({"script_" + name, with(lazy<Arena>(std::cref(dialect)), playScript),
                   [name] { return scriptsOf(name); }});
    all.push_back({"calls_" + name, with(lazy<Arena>(std::cref(dialect)), playCalls),
                   [&dialect] { return callsOfEachBuiltin(dialect, 1); }});
  }
  return all;
}

}  // namespace tamaya::fuzz
