#pragma once

#include <tamaya/draw/texture.hpp>

#include <map>
#include <memory>

namespace tamaya::render {

/// What a renderer keeps for each texture, without keeping the texture alive.
template <class Copy>
class TextureCache {
 public:
  /// Makes the copy from the texture on first use. It never moves afterwards.
  Copy& operator[](const draw::TexturePtr& texture) {
    const auto found = copies_.find(texture);
    return (found != copies_.end() ? found : copies_.try_emplace(texture, *texture).first)->second;
  }

  template <class Visit>
  void forEach(Visit visit) {
    for (auto& entry : copies_) visit(entry.second);
  }

  void dropDead() {
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
  }

 private:
  std::map<std::weak_ptr<const draw::Texture>, Copy, std::owner_less<>> copies_;
};

}  // namespace tamaya::render
