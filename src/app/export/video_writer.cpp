#include "app/export/video_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>
#include <sstream>

#include "base/text.hpp"

namespace tamaya::app {
namespace {

namespace fs = std::filesystem;

struct Recipe {
  std::string_view extension;
  int picturesPerSecond;
  // The arguments of the first run and of the second, which follow those that name the pictures.
  std::string_view encoding;
  std::string_view joining;
};

// Players assume BT.709 and even sides.
constexpr std::string_view kToYuv =
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

// By VideoFormat. A GIF's delays are hundredths of a second, and browsers slow down any below two.
constexpr std::array<Recipe, 3> kRecipes{{
    {".gif", 30,
     "-filter_complex format=rgb24,split[all][few];[few]framestep=4,palettegen[palette] "
     "-map [palette] -c:v png -f image2pipe {second} -map [all] -c:v utvideo -f nut {first}",
     "-f png_pipe -i {second} -filter_complex paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle "
     "-f gif"},
    {".mp4", 60, "{toYuv} -c:v libx264 -preset superfast -crf 19 -bf 0 -f nut {first}",
     "{sound} -c:v copy -c:a aac -aac_coder fast -b:a 192k -movflags +faststart -f mp4"},
    {".webm", 60,
     "{toYuv} -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 28 -b:v 0 -f webm {first}",
     "{sound} -c:v copy -c:a libopus -b:a 160k -f webm"},
}};

const Recipe& recipeOf(VideoFormat format) { return kRecipes[static_cast<std::size_t>(format)]; }

// Only for our own words: a user's path may hold spaces and braces.
std::vector<std::string> argumentsOf(const std::string& pattern, int sampleRate) {
  const std::string sound = fmt::format("-f f32le -ar {} -ac 2 -i {}", sampleRate, Ffmpeg::kSecondFile);
  std::istringstream words(fmt::format(fmt::runtime(pattern), fmt::arg("first", Ffmpeg::kFirstFile),
                                       fmt::arg("second", Ffmpeg::kSecondFile), fmt::arg("toYuv", kToYuv),
                                       fmt::arg("sound", sound)));
  std::vector<std::string> arguments;
  for (std::string word; words >> word;) arguments.push_back(word);
  return arguments;
}

}  // namespace

std::optional<VideoFormat> videoFormatOf(const fs::path& file) {
  const auto* found = std::ranges::find(kRecipes, lowerCase(file.extension().string()), &Recipe::extension);
  if (found == kRecipes.end()) return std::nullopt;
  return static_cast<VideoFormat>(found - kRecipes.begin());
}

VideoWriter::VideoWriter(fs::path file, draw::Rect size, int sampleRate)
    : file_(std::move(file)), format_(videoFormatOf(file_).value()), sampleRate_(sampleRate) {
  const std::string pattern =
      fmt::format("-f rawvideo -pixel_format rgb0 -video_size {}x{} -framerate {} -i {} {}", size.width,
                  size.height, picturesPerSecond(), Ffmpeg::kFed, recipeOf(format_).encoding);
  encoder_.emplace(argumentsOf(pattern, sampleRate_), pictures_, side_);
}

int VideoWriter::picturesPerSecond() const { return recipeOf(format_).picturesPerSecond; }

void VideoWriter::finish() {
  encoder_->finish();
  const fs::path draft =
      fs::absolute(file_).replace_filename(fmt::format(".tamaya-{:08x}.tmp", std::random_device{}()));
  std::vector<std::string> arguments =
      argumentsOf("-i {first} " + std::string(recipeOf(format_).joining), sampleRate_);
  arguments.push_back("file:" + draft.string());
  try {
    Ffmpeg(std::move(arguments), pictures_, side_).finish();
    fs::rename(draft, file_);
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace tamaya::app
