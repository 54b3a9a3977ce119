// Vertices a second through a PrimitiveBatch into a DrawList, in frames of a million.

#include <benchmark/benchmark.h>

#include <tamaya/draw/primitive_batch.hpp>

#include <vector>

namespace {

using namespace tamaya::draw;

constexpr int kVertices = 1'000'000;

template <typename AddVertices>
void timeFrames(benchmark::State& state, Topology topology, AddVertices addVertices) {
  DrawList list;
  PrimitiveBatch batch(list);
  for ([[maybe_unused]] auto iteration : state) {
    list.reset();
    batch.begin(topology);
    addVertices(batch);
    batch.end();
    benchmark::DoNotOptimize(list.vertices().data());
  }
  state.SetItemsProcessed(state.iterations() * kVertices);
}

void oneByOne(benchmark::State& state, Topology topology) {
  timeFrames(state, topology, [](PrimitiveBatch& batch) {
    for (int i = 0; i < kVertices; ++i) {
      batch.add({static_cast<float>(i % 1024), static_cast<float>(i % 2)}, kWhite);
    }
  });
}

void inSpans(benchmark::State& state, Topology topology) {
  const std::vector<Vertex> span(1000);
  timeFrames(state, topology, [&](PrimitiveBatch& batch) {
    for (std::size_t added = 0; added < kVertices; added += span.size()) {
      batch.addAll(span);
    }
  });
}

BENCHMARK_CAPTURE(oneByOne, pointList, Topology::PointList);
BENCHMARK_CAPTURE(oneByOne, lineList, Topology::LineList);
BENCHMARK_CAPTURE(oneByOne, lineStrip, Topology::LineStrip);
BENCHMARK_CAPTURE(oneByOne, triangleList, Topology::TriangleList);
BENCHMARK_CAPTURE(oneByOne, triangleStrip, Topology::TriangleStrip);
BENCHMARK_CAPTURE(oneByOne, triangleFan, Topology::TriangleFan);
BENCHMARK_CAPTURE(inSpans, triangleList, Topology::TriangleList);

}  // namespace
