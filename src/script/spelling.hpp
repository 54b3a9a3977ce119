#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tamaya::script {

// Finds the name that was most likely meant by a wrong one: one that differs only in case, or by a few
// letters that are added, dropped, changed or swapped.
class Speller {
 public:
  explicit Speller(std::string_view wrong);

  void consider(std::string_view known);
  // Empty if none came close. Of equals, the first.
  const std::string& best() const { return best_; }

 private:
  std::size_t distanceTo(std::string_view lowered);

  std::string wrong_;
  std::string best_;
  // The distance that a better one must stay below.
  std::size_t bound_;
  std::vector<std::size_t> rows_;
};

}  // namespace tamaya::script
