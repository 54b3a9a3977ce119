#pragma once

#include <deque>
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

  double divisionVolume(Division division) const {
    return divisionVolumes_[static_cast<std::size_t>(division)];
  }

  /// Null, after a warning, if it cannot be loaded. It stays loaded while it is held.
  std::shared_ptr<const assets::Sound> load(std::string_view path);
  /// Plays a file on a new voice that nobody holds, as ph3sx's PlaySE and PlayBGM do.
  void playLoose(std::string_view path, Division division, const PlayStyle& style);
  /// Stops the oldest voice that plays a file, or is about to.
  void stopOldest(std::string_view path);

 private:
  friend class SoundPlayer;

  struct Request {
    std::weak_ptr<Voice> voice;
    PlayStyle style;
  };

  std::shared_ptr<Voice> findVoice(std::string_view path) const;
  std::shared_ptr<Voice> createVoice(std::string_view path);

  bool isQueued(const Voice& voice) const;
  /// Lets it play on to its end.
  void adopt(std::shared_ptr<Voice> voice);

  assets::AssetReader& reader_;
  Mixer* mixer_;
  assets::AssetCache<assets::Sound> sounds_;
  /// By path, in order of loading.
  std::multimap<std::string, std::weak_ptr<Voice>> voices_;
  std::map<std::string, Request> queued_;
  DivisionVolumes divisionVolumes_{kFullVolume, kFullVolume, kFullVolume};
  double secondsSinceFadeStep_ = 0;
  std::deque<std::shared_ptr<Voice>> adopted_;
};

}  // namespace tamaya::audio
