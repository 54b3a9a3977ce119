#include "app/user/screenshots.hpp"

#include <fmt/chrono.h>
#include <tamaya/draw/image_file.hpp>

#include "app/terminal.hpp"
#include "app/user/folders.hpp"
#include "files/disk.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

std::string write(const draw::Image& picture, const fs::path& folder, const std::string& name) {
  try {
    if (folder.empty()) throw std::runtime_error("there is no data folder");
    files::writeToDisk(folder / name, draw::encodePng(picture));
    return "Saved " + (folder / name).string();
  } catch (const std::exception& error) {
    return std::string("Cannot save the screenshot: ") + error.what();
  }
}

}  // namespace

Screenshots::~Screenshots() {
  for (std::future<std::string>& saving : saving_) printDiagnostic(saving.get());
}

void Screenshots::save(draw::Image picture) {
  using namespace std::chrono;
  const auto now = system_clock::now();
  const std::string name =
      fmt::format("{:%Y-%m-%d_%H-%M-%S}.{:03}.png", fmt::localtime(system_clock::to_time_t(now)),
                  duration_cast<milliseconds>(now.time_since_epoch()).count() % 1000);
  saving_.push_back(
      std::async(std::launch::async, write, std::move(picture), dataFolder("screenshots"), name));
}

std::optional<std::string> Screenshots::takeNews() {
  if (saving_.empty() || saving_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return std::nullopt;
  std::string news = saving_.front().get();
  saving_.pop_front();
  printDiagnostic(news);
  return news;
}

}  // namespace tamaya::app
