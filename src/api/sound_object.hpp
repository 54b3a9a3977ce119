#pragma once

#include "audio/sound_player.hpp"
#include "world/object.hpp"

namespace tamaya::api {

class SoundObject : public world::Object {
 public:
  static constexpr auto kClass = world::kSoundClass;

  explicit SoundObject(audio::SoundSystem& system) : Object(world::ObjectType::Sound), player(system) {
    addClass(kClass);
  }

  audio::SoundPlayer player;

 private:
  void onDelete() override { player.release(); }
};

}  // namespace tamaya::api
