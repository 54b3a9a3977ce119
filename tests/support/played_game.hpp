#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <tamaya/render/gl_renderer.hpp>
#include <vector>

#include "game/game.hpp"
#include "support/temporary_folder.hpp"

namespace tamaya::testing {

inline const std::filesystem::path kSourceFolder = TAMAYA_SOURCE_DIR;

// A game that a test lays out in a temporary folder, and then plays frame by frame.
class PlayedGame {
 public:
  std::filesystem::path root() const { return folder_.path() / "game"; }
  void write(const std::string& name, std::string_view text) const { folder_.write("game/" + name, text); }
  void copy(const std::filesystem::path& from, const std::string& to) const {
    using std::filesystem::copy_options;
    std::filesystem::create_directories((root() / to).parent_path());
    std::filesystem::copy(from, root() / to, copy_options::recursive | copy_options::overwrite_existing);
  }

  void start(game::Options options) {
    if (!std::filesystem::exists(root() / "th_dnh.def")) write("th_dnh.def", "");
    game_.reset();
    files_ = std::make_unique<game::GameFolder>(files::locateGame(root()), kSourceFolder / "content/stock",
                                                root());
    files_->version = version;
    game::Host host;
    host.renderer = [this]() -> render::Renderer& { return renderer(); };
    host.mixer = mixer;
    host.draws = draws;
    host.stepsInAFrame = stepsInAFrame;
    host.log = [this](const std::string& line) {
      log.push_back(line);
      if (onLog) onLog(line);
    };
    host.warn = [this](const std::string& line) { warnings.push_back(line); };
    game_ = std::make_unique<game::Game>(*files_, std::move(options), std::move(host));
  }

  // Holds the keys with these scan codes, and stops early if the game ends.
  void play(int frames, std::initializer_list<int> keys = {}) {
    game::Input input;
    for (const int key : keys) input.controls.keys.set(key);
    for (int frame = 0; frame < frames && !game_->isOver(); ++frame) {
      input.milliseconds = frames_++ * 1000 / 60;
      game_->step(input);
    }
  }

  game::Game& game() const { return *game_; }
  game::GameFolder& folder() const { return *files_; }
  draw::Image picture() { return renderer().read(game_->draw()); }
  bool hasRendered() const { return renderer_ != nullptr; }

  bool usesGl = false;
  bool draws = true;
  std::int64_t stepsInAFrame = Work::kStepsInAFrame;
  std::optional<script::Version> version;
  audio::Mixer* mixer = nullptr;
  std::function<void(const std::string& line)> onLog;
  std::vector<std::string> log;
  std::vector<std::string> warnings;

 private:
  render::Renderer& renderer() {
    if (!renderer_) renderer_ = usesGl ? render::makeHeadlessGlRenderer() : render::makeCpuRenderer();
    return *renderer_;
  }

  TemporaryFolder folder_;
  std::unique_ptr<render::Renderer> renderer_;
  std::unique_ptr<game::GameFolder> files_;
  std::unique_ptr<game::Game> game_;
  std::int64_t frames_ = 0;
};

}  // namespace tamaya::testing
