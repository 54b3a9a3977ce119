#include "api/parameters.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/sound_object.hpp"
#include "api/steps.hpp"
#include "api/targets.hpp"
#include "audio/spectrum.hpp"
#include "files/path.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using audio::Division;
using audio::Voice;

// The values are those of the INFO_ constants.
enum SoundInfo {
  kFormat,
  kChannels,
  kSampleRate,
  kBytesPerSecond,
  kBlockSize,
  kBits,
  kPosition,
  kPositionInSamples,
  kLength,
  kLengthInSamples
};

constexpr int kFinestSpectrum = 1 << 16;

std::int64_t factOf(const Voice& voice, int info) {
  const assets::Sound& sound = voice.sound();
  const std::int64_t blockSize = sound.channels() * sound.bitsPerSample() / 8;
  const auto position = static_cast<std::int64_t>(voice.position());
  switch (info) {
    case kFormat: return sound.isOgg() ? 2 : 1;
    case kChannels: return sound.channels();
    case kSampleRate: return sound.sampleRate();
    case kBytesPerSecond: return blockSize * sound.sampleRate();
    case kBlockSize: return blockSize;
    case kBits: return sound.bitsPerSample();
    case kPosition: return position / sound.sampleRate();
    case kPositionInSamples: return position;
    case kLength: return sound.length() / sound.sampleRate();
    default: return sound.length();
  }
}

const Voice* voiceOf(Script& script, const Value& id) {
  const auto* sound = objectOrNull<SoundObject>(script, id);
  return sound != nullptr ? sound->player.voice() : nullptr;
}

bool isDivision(int number) { return number >= 0 && number <= static_cast<int>(Division::Speech); }

void addLooseSounds(script::Library& library) {
  library.replace("LoadSound(path)", "Keeps a sound loaded, and tells whether that worked.",
                  [](Script& script, const std::string& path) {
                    return hold(script, path, script.session.sounds.load(path));
                  });
  library.replace(
      "RemoveSound(path)", "Lets go of a loaded sound. What is playing plays on.",
      [](Script& script, const std::string& path) { holdingsOf(script).erase(files::pathKey(path)); });
  library.replace("PlaySE(path)", "Plays a sound once, beside any that still play.",
                  [](Script& script, const std::string& path) {
                    script.session.sounds.playLoose(path, Division::Effect, {});
                  });
  library.replace("PlayBGM(path, loopStart, loopEnd)", "Plays a sound, looping between two times in seconds.",
                  [](Script& script, const std::string& path, double start, double end) {
                    script.session.sounds.playLoose(path, Division::Music, {true, start, end});
                  });
  library.replace("StopSound(path)", "Stops the oldest playing of a sound.",
                  [](Script& script, const std::string& path) { script.session.sounds.stopOldest(path); });
  library.add("SetSoundDivisionVolumeRate(division, volume)",
              "Sets the volume of SOUND_BGM, SOUND_SE or SOUND_VOICE, from 0 to 100.",
              [](Script& script, int division, double volume) {
                if (isDivision(division))
                  script.session.sounds.setDivisionVolume(static_cast<Division>(division), volume);
              });
  library.add(
      "GetSoundDivisionVolumeRate(division)", "The volume of a division.", [](Script& script, int division) {
        return isDivision(division) ? script.session.sounds.divisionVolume(static_cast<Division>(division))
                                    : 0;
      });
}

}  // namespace

void addSounds(script::Library& library) {
  addLooseSounds(library);
  library.replace("ObjSound_Load(sound, path)",
                  "Loads a file, and tells whether that worked. The last one plays on to its end.",
                  [](SoundObject& sound, const std::string& path) { return sound.player.loadBeside(path); });
  library.replace("ObjSound_IsPlaying(sound)", "Whether it is playing, or about to.",
                  [](SoundObject& sound) { return sound.player.isPlaying() || sound.player.isQueued(); });
  library.add("ObjSound_SetResumeEnable(sound, on)", "Whether playing goes on from where it was stopped.",
              [](SoundObject& sound, bool isOn) { sound.player.setRestartEnabled(isOn); });
  library.add("ObjSound_Seek(sound, seconds)", "Jumps to a time, or starts there the next time.",
              [](SoundObject& sound, double seconds) {
                if (Voice* voice = sound.player.voice()) voice->seek(seconds * voice->sampleRate());
              });
  library.add("ObjSound_SeekSampleCount(sound, sample)", "Jumps to a sample, or starts there the next time.",
              [](SoundObject& sound, int sample) {
                if (Voice* voice = sound.player.voice()) voice->seek(sample);
              });
  library.add("ObjSound_SetFrequency(sound, rate)",
              "Plays this many samples a second. 0 is the file's own rate.",
              [](SoundObject& sound, int rate) {
                if (Voice* voice = sound.player.voice()) voice->setRate(rate);
              });
  library.add("ObjSound_GetInfo(sound, info)", "An INFO_ fact about the sound, as a whole number.",
              [](Script& script, const Value& id, int info) {
                if (info < kFormat || info > kLengthInSamples) return Value();
                const Voice* voice = voiceOf(script, id);
                return Value(voice != nullptr ? factOf(*voice, info) : 0);
              });
  library.add("ObjSound_GetSamplesFFT(sound, milliseconds, count, logarithmic)",
              "The spectrum of what plays next, as so many levels.",
              [](Script& script, const Value& id, int milliseconds, int count, bool isLogarithmic) {
                if (count < 0 || count > kFinestSpectrum)
                  throw Error("a spectrum has from 0 to 65,536 levels");
                std::vector<double> levels(count);
                const Voice* voice = voiceOf(script, id);
                if (voice != nullptr && voice->isPlaying() && milliseconds > 0) {
                  script.work.spend(steps::kSpectrumLevel * count +
                                    steps::kSpectrumMillisecond * std::min(milliseconds, 250));
                  audio::measureSpectrum(voice->upcoming(milliseconds), isLogarithmic, levels);
                }
                return levels;
              });
}

}  // namespace tamaya::api::ph3sx::system
