#include "api/v012m/families.hpp"

namespace tamaya::api::v012m {

void addSounds(Library& library) {
  library.setScope(kAll);
  const auto load = [](Instance& script, const std::string& path) {
    script.cast.jukebox.load(script.resolve(path));
  };
  const auto unload = [](Instance& script, const std::string& path) {
    script.cast.jukebox.unload(script.resolve(path));
  };
  library.add("LoadSE(path)", "Loads a sound ahead of its use.", load);
  library.add("LoadMusic(path)", "Loads music ahead of its use.", load);
  library.add("DeleteSE(path)", "Stops and unloads a sound.", unload);
  library.add("DeleteMusic(path)", "Stops and unloads music.", unload);
  library.add("PlaySE(path)", "Plays a sound once.", [](Instance& script, const std::string& path) {
    script.cast.jukebox.playEffect(script.resolve(path));
  });
  library.add(
      "PlayMusic(path)", "Plays music over and over, in place of the last.",
      [](Instance& script, const std::string& path) { script.cast.jukebox.playMusic(script.resolve(path)); });
  library.add("StopSE(path)", "Stops a sound.", [](Instance& script, const std::string& path) {
    script.cast.jukebox.stop(script.resolve(path));
  });

  library.setScope(kAll & ~kSpell);
  library.add("FadeOutMusic(path, step)", "Lowers music by that many hundredths of a decibel in each frame.",
              [](Instance& script, const std::string& path, double step) {
                script.cast.jukebox.fadeOut(script.resolve(path), step);
              });
}

}  // namespace tamaya::api::v012m
