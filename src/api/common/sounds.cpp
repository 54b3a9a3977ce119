#include "api/families.hpp"
#include "api/parameters.hpp"
#include "api/sound_object.hpp"

namespace tamaya::api {

void addSounds(script::Library& library) {
  library.add("LoadSound(path)", "Loads a sound for this script to play, and tells whether that worked.",
              [](Script& script, const std::string& path) { return script.sounds.load(path); });
  library.add("RemoveSound(path)", "Stops and unloads a sound.",
              [](Script& script, const std::string& path) { script.sounds.remove(path); });
  library.add("PlaySE(path)", "Plays a loaded sound once.",
              [](Script& script, const std::string& path) { script.sounds.playEffect(path); });
  library.add("PlayBGM(path, loopStart, loopEnd)",
              "Plays a loaded sound, looping between two times in seconds.",
              [](Script& script, const std::string& path, double start, double end) {
                script.sounds.playMusic(path, start, end);
              });
  library.add("StopSound(path)", "Stops a loaded sound.",
              [](Script& script, const std::string& path) { script.sounds.stop(path); });

  library.add("ObjSound_Create()", "Makes a sound object, and gives its ID.",
              [](Script& script) { return script.create<SoundObject>(script.session.sounds).id(); });
  library.add("ObjSound_Load(sound, path)", "Loads a file, and tells whether that worked.",
              [](SoundObject& sound, const std::string& path) { return sound.player.load(path); });
  library.add("ObjSound_Play(sound)", "Starts playing, at the end of this frame's updates.",
              [](SoundObject& sound) { sound.player.play(); });
  library.add("ObjSound_Stop(sound)", "Stops playing.", [](SoundObject& sound) { sound.player.stop(); });
  library.add("ObjSound_IsPlaying(sound)", "Whether it is playing.",
              [](SoundObject& sound) { return sound.player.isPlaying(); });
  library.add("ObjSound_SetVolumeRate(sound, volume)", "Sets the volume, from 0 to 100.",
              [](SoundObject& sound, double volume) { sound.player.setVolume(volume); });
  library.add("ObjSound_GetVolumeRate(sound)", "The volume.",
              [](SoundObject& sound) { return sound.player.volume(); });
  library.add("ObjSound_SetPanRate(sound, pan)", "Sets the balance, from -100 (left) to 100.",
              [](SoundObject& sound, double pan) { sound.player.setPan(pan); });
  library.add("ObjSound_SetFade(sound, change)", "Changes the volume by this much each second.",
              [](SoundObject& sound, double change) { sound.player.setFade(change); });
  library.add("ObjSound_SetLoopEnable(sound, on)", "Whether it loops.",
              [](SoundObject& sound, bool isOn) { sound.player.setLoopEnabled(isOn); });
  library.add("ObjSound_SetLoopTime(sound, start, end)", "Sets the loop, in seconds.",
              [](SoundObject& sound, double start, double end) { sound.player.setLoopSeconds(start, end); });
  library.add("ObjSound_SetLoopSampleCount(sound, start, end)", "Sets the loop, in samples.",
              [](SoundObject& sound, double start, double end) { sound.player.setLoopSamples(start, end); });
  library.add("ObjSound_SetRestartEnable(sound, on)", "Whether playing goes on from where it was stopped.",
              [](SoundObject& sound, bool isOn) { sound.player.setRestartEnabled(isOn); });
  library.add("ObjSound_SetSoundDivision(sound, division)", "Files it as SOUND_BGM, SOUND_SE or SOUND_VOICE.",
              [](SoundObject& sound, int division) { sound.player.setDivision(division); });
}

}  // namespace tamaya::api
