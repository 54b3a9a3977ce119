#include "api/families.hpp"
#include "api/script.hpp"

namespace tamaya::api {
namespace {

constexpr int kStageFinished = 1;

Director& directorOf(Script& script) { return script.session.director; }

}  // namespace

void addPackages(script::Library& library) {
  library.setScope(scopeOf(Role::Package));
  library.add("ClosePackage()", "Ends the game.", [](Script& script) { directorOf(script).closePackage(); });
  library.add("InitializeStageScene()", "Begins a new run of stages, with nothing carried over.",
              [](Script& script) { directorOf(script).forgetStages(); });
  library.add("FinalizeStageScene()", "Ends a run of stages.",
              [](Script& script) { directorOf(script).finishStages(); });
  library.add("SetStageIndex(index)", "Numbers the next stage. Each of a run needs its own number.",
              [](Script& script, int index) { directorOf(script).setStageIndex(index); });
  library.add("SetStageMainScript(path)", "Chooses the next stage's script.",
              [](Script& script, const std::string& path) { directorOf(script).setStageScript(path); });
  library.add("SetStagePlayerScript(path)", "Chooses the next stage's player.",
              [](Script& script, const std::string& path) {
                directorOf(script).setStagePlayer(path);
                return true;
              });
  library.add("StartStageScene()", "Starts the next stage.",
              [](Script& script) { directorOf(script).startStage(); });
  library.add("PauseStageScene(paused)", "Pauses or resumes the stage.",
              [](Script& script, bool isPaused) { directorOf(script).pauseStage(isPaused); });
  library.add("TerminateStageScene()", "Breaks the stage off.",
              [](Script& script) { directorOf(script).breakOffStage(); });
  library.add("GetStageSceneState()", "STAGE_STATE_FINISHED, or -1 while a stage runs.",
              [](Script& script) { return directorOf(script).isStageRunning() ? -1 : kStageFinished; });
  library.add("GetStageSceneResult()", "The STAGE_RESULT_ of the last stage.",
              [](Script& script) { return directorOf(script).lastStageResult(); });
}

}  // namespace tamaya::api
