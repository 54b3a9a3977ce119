#include "game/playthrough.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "base/text.hpp"

namespace tamaya::game {
namespace {

using api::Role;
using api::StageResult;
using world::KeyState;

// The values are those of the RESULT_ constants.
enum MenuResult { kCancel = 23, kEnd, kRetry, kSaveReplay };

constexpr int kRetryKey = 14;
constexpr std::size_t kMostStagesInAFrame = 100;

draw::Rect screenOf(const Definition& definition) {
  return {0, 0, definition.screenWidth, definition.screenHeight};
}

}  // namespace

Playthrough::Playthrough(GameFolder& folder, const Options& options, const Host& host, assets::Assets& assets,
                         Warnings& warnings)
    : folder_(folder),
      options_(options),
      dialect_(&dialectOf(folder.headerOf(options.script).version)),
      definition_(folder.definitionFor(options.script)),
      sounds_(assets.reader, host.mixer),
      session_{folder.files(),
               warnings,
               assets,
               sounds_,
               display_,
               *this,
               host.log,
               screenOf(definition_),
               host.localTime,
               host.probe,
               dialect_->system,
               {definition_.windowTitle, definition_.windowTitle, definition_.windowSizes,
                definition_.runsUnfocused, definition_.framesPerSecond, definition_.skipRate}},
      display_(session_, host.renderer, [this] { return view(); }),
      loader_(options.seed) {
  session_.mostShots = definition_.mostShots;
  session_.mostItems = definition_.mostItems;
  session_.cameras.flat = world::FlatCamera::atRest(session_.screenArea);
  session_.cameras.noteShown(session_.screenArea);
}

void Playthrough::start(std::int64_t milliseconds) {
  session_.milliseconds = milliseconds;
  const script::Header header = folder_.headerOf(options_.script);
  loader_.version = header.version;
  session_.assets.pictures.keying = {dialect_->keysOutBlack, dialect_->system.keysOutBmpBlack};
  session_.mainScript = files::normalisePath(options_.script);
  if (header.kind == script::ScriptKind::Package) {
    session_.packageScript = session_.mainScript;
    isPackageRunning_ = true;
    overlay_ = std::make_unique<Overlay>(session_, loader_, Role::Package, dialect_->world.objects);
    overlay_->start(options_.script);
  }
  if (options_.replay) return startWatching();
  if (isPackageRunning_) return;
  if (!header.kind || header.kind == script::ScriptKind::Player) {
    throw Error(header.kind ? "a player cannot be played alone: start a single, plural, stage or package"
                            : "this file has no #TouhouDanmakufu line, so it cannot be started",
                Place{session_.files.displayName(options_.script), 1, 1, ""});
  }
  if (options_.player.empty()) {
    const std::vector<ListedScript> players = folder_.playersFor(header);
    if (players.empty()) throw Error("the game has no player, and the stock one is missing");
    options_.player = players.front().path;
  }
  beginStage({options_.script, options_.player, {}});
}

scene::View Playthrough::view() const {
  scene::View view{session_.screenArea, {session_.screenArea}, session_.cameras};
  view.dialect = session_.dialect.drawing;
  if (session_.hiddenPriorities) view.firstHidden = session_.hiddenPriorities->first;
  if (overlay_) view.overlay = &overlay_->objects();
  if (overlay_ && overlay_->role() != Role::Package) {
    // A menu is drawn straight on the screen.
    view.frame.firstPriority = world::kTopPriority + 1;
  } else if (!isStageRunning_) {
    view.cameras.flat.focus = world::FlatCamera::atRest(session_.screenArea).focus;
  } else if (!stage_->isPaused()) {
    view.stage = &stage_->world();
    view.frame = view.stage->frame;
  }
  return view;
}

void Playthrough::beginStage(const StagePlan& plan) {
  if (stage_) replacedStages_.push_back(std::move(stage_));
  stage_ = dialect_->makeStage(session_, loader_, plan);
  if (overlay_) stage_->scripts().link(overlay_->scripts());
  isStageRunning_ = true;
  isBrokenOff_ = false;
  stage_->start();
}

void Playthrough::step(const Input& input) {
  session_.milliseconds = input.milliseconds;
  session_.framesPerSecond = input.framesPerSecond;
  session_.keys.update(input.controls);
  if (isPackageRunning_) {
    stepPackage();
  } else if (overlay_) {
    stepMenu();
  } else {
    stepLoneStage();
  }
  replacedStages_.clear();
  display_.endFrame();
  sounds_.advance(framesPerSecond());
  session_.cameras.noteShown(view().frame.area);
}

int Playthrough::framesPerSecond() const {
  if (!isStageRunning_) return definition_.framesPerSecond;
  const auto& rates = stage_->world().slowRates;
  const int slowed = std::min(rates[0], rates[1]);
  return slowed < world::kFramesPerSecond ? std::min(slowed, definition_.framesPerSecond)
                                          : definition_.framesPerSecond;
}

void Playthrough::stepPackageScripts() {
  if (overlay_->step()) overlay_->step();
}

void Playthrough::stepPackage() {
  stepPackageScripts();
  if (!isStageRunning_) return;
  if (!stage_->isClosed() && !stage_->isPaused()) stage_->step();
  if (!stage_->isClosed()) return;
  endPackageStage();
  stepPackageScripts();
}

void Playthrough::endPackageStage() {
  display_.drawIntoTransition();
  const world::Player* player = stage_->world().player();
  const bool isPlayerDown = player != nullptr && player->state() == world::PlayerState::End;
  lastResult_ = isBrokenOff_   ? StageResult::BrokenOff
                : isPlayerDown ? StageResult::PlayerDown
                               : StageResult::Cleared;
  isStageRunning_ = false;
  played_[std::exchange(stageIndex_, 0)] = stage_->tape().replay();
  nextStage_ = {"", "", stage_->bequest()};
  if (session_.dialect.reachesLinkedScripts) stage_->scripts().closeAll();
  session_.cameras.flat = world::FlatCamera::atRest(session_.screenArea);
}

void Playthrough::stepLoneStage() {
  const world::Keys& keys = session_.keys;
  // The key that began this playthrough may still be held.
  const bool asksForRetry = keys.key(kRetryKey) == KeyState::Push && stage_->world().frameCount > 0;
  if (options_.hasMenus && asksForRetry && !keys.isBound(kRetryKey)) {
    state_ = State::Retrying;
  } else if (options_.hasMenus && keys[world::VirtualKey::Pause] == KeyState::Push) {
    display_.drawIntoTransition();
    stage_->setPaused(true);
    openMenu(Role::PauseMenu, session_.pauseScript);
  } else {
    if (!stage_->isClosed()) stage_->step();
    if (stage_->asksForRetry()) {
      state_ = State::Retrying;
    } else if (stage_->isClosed() || stage_->tape().hasRunOut()) {
      endLoneStage();
    }
  }
}

void Playthrough::endLoneStage() {
  if (watched_ && watchStageFrom(std::int64_t{stageIndex_} + 1)) return;
  if (watched_ || !options_.hasMenus) return closePackage();
  display_.drawIntoTransition();
  isStageRunning_ = false;
  played_[0] = stage_->tape().replay();
  makeActiveReplay();
  openMenu(Role::EndMenu, session_.endScript);
}

// A package only gets to set up what its stages need. They then follow one another without it.
void Playthrough::startWatching() {
  if (std::exchange(isPackageRunning_, false)) {
    stepPackageScripts();
    overlay_.reset();
  }
  watched_ = *options_.replay;
  if (!watchStageFrom(std::numeric_limits<int>::min())) throw Error("this replay holds no stage");
}

bool Playthrough::watchStageFrom(std::int64_t index) {
  const auto next = std::find_if(watched_->stages.begin(), watched_->stages.end(),
                                 [&](const auto& entry) { return entry.first >= index; });
  if (next == watched_->stages.end()) return false;
  stageIndex_ = next->first;
  const api::StageReplay& replay = *next->second;
  const std::string script =
      session_.packageScript.empty()
          ? session_.mainScript
          : files::folderOf(session_.mainScript) + replay.scriptFolder + "/" + replay.scriptFileName;
  beginStage({existing(script), playerOf(replay, options_.player), {}, next->second});
  return true;
}

std::string Playthrough::playerOf(const api::StageReplay& replay, const std::string& fallback) const {
  std::vector<ListedScript> players =
      folder_.playersFor(script::readHeader(session_.files, session_.mainScript));
  for (ListedScript& player : folder_.playersFor({})) players.push_back(std::move(player));
  for (const ListedScript& player : players) {
    if (player.header.id == replay.player.id &&
        lowerCase(files::fileNameOf(player.path)) == lowerCase(replay.player.fileName))
      return player.path;
  }
  if (fallback.empty())
    throw Error(fmt::format("this replay needs the player {}, which the game lacks", replay.player.fileName));
  return fallback;
}

void Playthrough::makeActiveReplay() {
  auto replay = std::make_unique<api::Replay>();
  replay->stages = played_;
  replay->player = stage_->tape().replay()->player;
  replay->totalScore = stage_->world().tally.score;
  for (const auto& [index, stage] : played_)
    replay->frameRate += stage->averageFrameRate() / static_cast<double>(played_.size());
  replay->date = api::calendarDate(session_.startDate + session_.milliseconds / 1000);
  session_.replays.active = std::move(replay);
}

void Playthrough::openMenu(Role role, const std::string& path) {
  overlay_ = std::make_unique<Overlay>(session_, loader_, role, dialect_->world.objects);
  overlay_->scripts().link(stage_->scripts());
  overlay_->start(path);
}

void Playthrough::stepMenu() {
  const bool isPause = overlay_->role() == Role::PauseMenu;
  if (isPause && session_.keys[world::VirtualKey::Pause] == KeyState::Push) return closeMenu();
  overlay_->step();
  const api::Value result = overlay_->scripts().firstResult();
  if (!result.isNumber()) return;
  if (result.toInt() == kSaveReplay && overlay_->role() == Role::EndMenu) {
    closeMenu();
    return openMenu(Role::ReplayMenu, session_.replaySaveScript);
  }
  if (result.toInt() == kCancel && overlay_->role() == Role::ReplayMenu) {
    closeMenu();
    return openMenu(Role::EndMenu, session_.endScript);
  }
  if (result.toInt() == kRetry) {
    state_ = State::Retrying;
  } else if (result.toInt() == kEnd || !isPause) {
    state_ = State::Ended;
  }
  closeMenu();
}

void Playthrough::closeMenu() {
  overlay_->scripts().finaliseAll();
  overlay_.reset();
  stage_->setPaused(false);
}

std::vector<std::string> Playthrough::freePlayers() {
  std::vector<std::string> paths;
  for (ListedScript& player : folder_.freePlayers()) paths.push_back(std::move(player.path));
  return paths;
}

void Playthrough::forgetStages() {
  nextStage_.emplace();
  stageIndex_ = 0;
  played_.clear();
  watched_.reset();
  session_.replays.active.reset();
  lastResult_ = StageResult::Unknown;
}

void Playthrough::finishStages() {
  if (nextStage_ && played_.empty()) throw Error("no stage has ended since InitializeStageScene");
  if (!played_.empty() && !watched_) makeActiveReplay();
}

StagePlan& Playthrough::nextStage() {
  if (!nextStage_) throw Error("InitializeStageScene must be called before a stage is set up");
  return *nextStage_;
}

const std::string& Playthrough::existing(const std::string& path) const {
  if (!session_.files.isFile(path))
    throw Error(fmt::format("there is no file {}", session_.files.displayName(path)));
  return path;
}

void Playthrough::setStageIndex(int index) {
  nextStage();
  if (played_.contains(index))
    throw Error(fmt::format("stage {} has been played since InitializeStageScene", index));
  stageIndex_ = index;
}

void Playthrough::watchReplay(const std::string& path) {
  nextStage();
  try {
    watched_ = api::Replay::parse(session_.files.read(existing(path)).value_or(""));
  } catch (const Error& error) {
    throw Error(fmt::format("cannot load the replay {}: {}", session_.files.displayName(path), error.what()));
  }
}

void Playthrough::startStage() {
  StagePlan plan = nextStage();
  if (watched_) {
    const auto found = watched_->stages.find(stageIndex_);
    if (found == watched_->stages.end())
      throw Error(fmt::format("the replay holds no stage {}", stageIndex_));
    plan.watched = found->second;
    plan.player = playerOf(*plan.watched, plan.player);
  }
  if (plan.script.empty()) throw Error("SetStageMainScript must be called before each StartStageScene");
  if (plan.player.empty()) throw Error("SetStagePlayerScript must be called before each StartStageScene");
  if (replacedStages_.size() >= kMostStagesInAFrame) {
    throw Error(fmt::format("more than {} stages were started in one frame", kMostStagesInAFrame));
  }
  beginStage(plan);
}

void Playthrough::pauseStage(bool isPaused) {
  if (stage_) stage_->setPaused(isPaused);
}

void Playthrough::breakOffStage() {
  if (!stage_) return;
  isBrokenOff_ = true;
  stage_->close();
}

}  // namespace tamaya::game
