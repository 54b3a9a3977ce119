#include "fuzz/arena.hpp"

#include <array>
#include <tamaya/render/renderer.hpp>

#include "audio/mixer.hpp"

namespace tamaya::fuzz {
namespace {

namespace fs = std::filesystem;

const fs::path kSource = TAMAYA_SOURCE_DIR;
constexpr int kShotKey = 44;
constexpr int kSpellKey = 45;

}  // namespace

Arena::Arena(const game::Dialect& dialect) : dialect_(dialect) {
  const fs::path scripts = folder_.write("game/th_dnh.def", "").parent_path() / "script";
  const fs::path cases = kSource / "tests/cases";
  fs::copy(cases / "harness" / (dialect.version == script::Version::V012m ? "012m" : "ph3"), scripts,
           fs::copy_options::recursive);
  for (const char* file : {"sound-state.files/tone.wav", "draw-mesh.files/hut.mqo",
                           "draw-elfreina.files/arm.elem", "draw-shader-object.files/tint.fx",
                           "data-archive.files/sample.dat", "data-load-original.files/saved.dat"}) {
    fs::copy(cases / "ph3" / file, scripts);
  }
}

std::unique_ptr<game::GameFolder> Arena::open() const {
  auto folder = std::make_unique<game::GameFolder>(files::locateGame(folder_.path() / "game"),
                                                   kSource / "content/stock", folder_.path() / "saves");
  folder->version = dialect_.version;
  return folder;
}

void Arena::compile(const std::string& path) const { open()->check(path); }

void Arena::play(game::Options options, int frames, bool bombs) const {
  fs::remove_all(folder_.path() / "saves");
  const auto folder = open();
  const auto renderer = render::makeCpuRenderer();
  audio::Mixer mixer(8000);
  game::Host host;
  host.renderer = [&]() -> render::Renderer& { return *renderer; };
  host.mixer = &mixer;
  host.stepsInAFrame = stepsInAFrame;
  game::Game game(*folder, std::move(options), std::move(host));
  game::Input input;
  std::array<assets::StereoSample, 128> sound;
  for (int frame = 0; frame < frames && !game.isOver(); ++frame) {
    input.controls.keys.set(kShotKey).set(kSpellKey, bombs && frame == 1);
    game.step(input);
    mixer.mix(sound);
  }
  game.draw();
}

}  // namespace tamaya::fuzz
