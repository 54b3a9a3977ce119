#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <tamaya/render/renderer.hpp>

#include <algorithm>
#include <climits>
#include <cstring>
#include <utility>

#include "render/cpu/cpu_texture.hpp"
#include "render/cpu/strip.hpp"
#include "render/texture_cache.hpp"

namespace tamaya::render {
namespace cpu {
namespace {

constexpr unsigned kListsBetweenSweeps = 128;

class CpuRenderer final : public Renderer {
 public:
  explicit CpuRenderer(CpuOptions options)
      : threads_(std::min(options.threads > 0 ? options.threads : INT_MAX, tbb::info::default_concurrency())),
        arena_(threads_) {}
  CpuRenderer(const CpuRenderer&) = delete;
  CpuRenderer& operator=(const CpuRenderer&) = delete;
  ~CpuRenderer() noexcept override {
    try {
      awaitStarted();
    } catch (const std::bad_alloc&) {
      // Nobody can read that picture any more.
    }
  }

 private:
  static constexpr std::size_t kBoxesPerTask = 4096;

  void play(const draw::DrawList& list, const draw::RenderTargetPtr& target) override {
    awaitStarted();
    drawJobs(listJobs(list, target));
  }

  void start(draw::DrawList& list, const draw::RenderTargetPtr& target) override {
    if (threads_ == 1) return play(list, target);
    awaitStarted();
    std::swap(list, startedList_);
    CpuTexture& canvas = listJobs(startedList_, target);
    isStarted_ = true;
    arena_.execute([&] { background_.run([this, &canvas] { drawJobs(canvas); }); });
  }

  /// The caller's thread takes its share of the strips that are left.
  void awaitStarted() {
    if (std::exchange(isStarted_, false)) arena_.execute([&] { background_.wait(); });
  }

  /// The jobs read no texture, only the renderer's copies, so the caller may change any while they are drawn.
  CpuTexture& listJobs(const draw::DrawList& list, const draw::RenderTargetPtr& target) {
    textures_.dropDead();
    if (++listCount_ % kListsBetweenSweeps == 0)
      textures_.forEach([](CpuTexture& texture) { texture.dropTexelsIfIdle(); });
    CpuTexture& canvas = textures_[target];
    jobs_.clear();
    for (const draw::Command& command : list.commands()) {
      const draw::Rect clip = clipArea(command.state, target->bounds());
      if (clip.empty()) continue;
      const draw::TexturePtr& texture = command.state.texture;
      if (samples(command.state, target)) drawJobs(canvas);
      if (testsDepth(command) || command.kind == draw::Command::Kind::ClearDepth) canvas.surface().addDepth();
      const Texels* texels =
          invertsTexels(command.state) ? &textures_[texture].negative(*texture) : texelsOf(texture);
      jobs_.push_back({&list, &command, Assembler(list, command, target->bounds()), clip, texels, boxCount(),
                       imagesOf(command.state)});
    }
    return canvas;
  }

  void copyPixels(const draw::RenderTargetPtr& target, draw::Rect area, draw::Image& image) override {
    awaitStarted();
    Surface& surface = textures_[target].surface();
    for (int y = 0; y < area.height; ++y) {
      std::memcpy(static_cast<void*>(image.row(y).data()), surface.row(area.y + y) + area.x,
                  image.row(y).size_bytes());
    }
  }

  const Texels* texelsOf(const draw::TexturePtr& texture) {
    return texture ? &textures_[texture].texels(*texture) : nullptr;
  }

  std::vector<effect::SampledImage> imagesOf(const draw::RenderState& state) {
    std::vector<effect::SampledImage> images;
    if (!state.shader) return images;
    for (const draw::PixelShader::Sampler& sampler : state.shader->samplers) {
      images.push_back({texelsOf(sampler.textureIn(state)), sampler.filterIn(state)});
    }
    return images;
  }

  [[nodiscard]] std::size_t boxCount() const {
    return jobs_.empty() ? 0 : jobs_.back().firstBox + jobs_.back().assembler.size();
  }

  void drawJobs(CpuTexture& canvas) {
    if (jobs_.empty()) return;
    boxes_.makeRoom(jobs_);
    inParallel((boxCount() + kBoxesPerTask - 1) / kBoxesPerTask,
               [&](std::size_t task) { measure(task * kBoxesPerTask, (task + 1) * kBoxesPerTask); });
    canvas.prepareFor(jobs_, boxes_);
    const Pass pass{jobs_, boxes_, canvas.surface()};
    inParallel((pass.surface.bounds().height + kStripRows - 1) / kStripRows,
               [&](std::size_t strip) { drawStrip(pass, static_cast<int>(strip), workspaces_.local()); });
    jobs_.clear();
  }

  void measure(std::size_t firstBox, std::size_t endBox) {
    auto job = std::partition_point(jobs_.begin(), jobs_.end(), [firstBox](const Job& earlier) {
      return earlier.firstBox + earlier.assembler.size() <= firstBox;
    });
    for (; job != jobs_.end() && job->firstBox < endBox; ++job) {
      boxes_.measure(*job, std::max(firstBox, job->firstBox) - job->firstBox,
                     std::min(endBox - job->firstBox, job->assembler.size()));
    }
  }

  template <class Task>
  void inParallel(std::size_t count, const Task& task) {
    if (threads_ == 1 || count == 1) {
      for (std::size_t i = 0; i < count; ++i) task(i);
      return;
    }
    arena_.execute([&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
  }

  int threads_;
  tbb::task_arena arena_;
  tbb::enumerable_thread_specific<Workspace> workspaces_;
  TextureCache<CpuTexture> textures_;
  unsigned listCount_ = 0;
  std::vector<Job> jobs_;
  Boxes boxes_;
  draw::DrawList startedList_;
  bool isStarted_ = false;
  tbb::task_group background_;
};

}  // namespace
}  // namespace cpu

std::unique_ptr<Renderer> makeCpuRenderer(CpuOptions options) {
  return std::make_unique<cpu::CpuRenderer>(options);
}

}  // namespace tamaya::render
