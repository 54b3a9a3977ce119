#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "assets/asset_cache.hpp"
#include "audio/voice.hpp"

namespace tamaya::audio {

/// One game's sound, as scripts see it. Its state follows from the calls and the frame count alone,
/// so a game behaves the same with and without a device. It must outlive every SoundPlayer.
class SoundSystem {
 public:
  /// With no mixer, nothing is decoded. The mixer must outlive this.
  explicit SoundSystem(assets::AssetReader& reader, Mixer* mixer = nullptr)
      : reader_(reader), mixer_(mixer) {}

  /// Starts what was played since the last call: the last request for each path.
  void startQueued();

  /// Lets the time of one frame pass. Call it once a frame, in pauses and menus too.
  void advance(double framesPerSecond = 60);

  /// 0 to 100, for every voice of the division.
  void setDivisionVolume(Division division, double volume);

 private:
  friend class SoundPlayer;

  struct Request {
    std::weak_ptr<Voice> voice;
    PlayStyle style;
  };

  std::shared_ptr<Voice> findVoice(std::string_view path) const;
  std::shared_ptr<Voice> createVoice(std::string_view path);

  assets::AssetReader& reader_;
  Mixer* mixer_;
  assets::AssetCache<assets::Sound> sounds_;
  /// By path, in order of loading.
  std::multimap<std::string, std::weak_ptr<Voice>> voices_;
  std::map<std::string, Request> queued_;
  DivisionVolumes divisionVolumes_{kFullVolume, kFullVolume, kFullVolume};
  double secondsSinceFadeStep_ = 0;
};

}  // namespace tamaya::audio
