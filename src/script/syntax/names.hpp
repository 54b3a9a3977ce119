#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace tamaya::script {

// Names are numbered from 0 as they are first met, so that tables of them are plain arrays.
using NameId = std::uint32_t;

class Names {
 public:
  NameId intern(std::string_view name) {
    if (const auto known = ids_.find(name); known != ids_.end()) return known->second;
    const auto id = static_cast<NameId>(texts_.size());
    ids_.emplace(texts_.emplace_back(name), id);
    return id;
  }

  const std::string& text(NameId name) const { return texts_[name]; }
  std::size_t size() const { return texts_.size(); }

 private:
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, NameId> ids_;
};

}  // namespace tamaya::script
