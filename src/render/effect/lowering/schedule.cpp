#include "render/effect/lowering/schedule.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace tamaya::render::effect {
namespace {

constexpr std::size_t kMostInstructions = 20'000;
constexpr std::size_t kMostRegisters = 4096;
constexpr std::size_t kMostSamplers = 16;
/// OpenGL ES 3.0 promises 224 vectors, like Shader Model 3, and the renderer needs one.
constexpr std::size_t kMostUniforms = 223 * 4;

class Scheduler {
 public:
  Scheduler(Graph& graph, std::span<const Scalar> outputs)
      : graph_(graph),
        nodes_(graph.nodes()),
        outputs_(outputs),
        slots_(nodes_.size(), kNone),
        uses_(nodes_.size()) {}

  Program run() {
    markNeeded();
    placeConstants();
    for (const std::uint32_t node : regions_[0]) {
      if (nodes_[node].op != Op::Input) continue;
      program_.inputs.push_back(Input::of(nodes_[node].index));
      slots_[node] = program_.registerCount++;
    }
    layOut(0);
    allocateRegisters();
    return std::move(program_);
  }

 private:
  static constexpr int kNone = -1;

  /// An instruction that still names nodes. One without a result has a literal there.
  struct Step {
    Op op;
    Scalar result;
    std::array<Scalar, 3> operands{};
    int index = 0;
    /// The position of the `LoopBegin` around it.
    int loopBegin = kNone;
  };

  void markNeeded() {
    std::vector<Scalar> pending(outputs_.begin(), outputs_.end());
    while (!pending.empty()) {
      const Scalar value = pending.back();
      pending.pop_back();
      if (value.isLiteral() || uses_[value.node()]++ > 0) continue;
      const Graph::Node& node = nodes_[value.node()];
      if (node.op == Op::Refused) throw CompileError(graph_.refusal(node.index));
      pending.insert(pending.end(), node.operands.begin(), node.operands.end());
      if (node.op == Op::Carried) pending.push_back(graph_.loops()[node.loop].isRunning);
    }
    for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
      if (uses_[i] > 0) (nodes_[i].variesByPixel ? regions_[nodes_[i].loop] : setupNodes_).push_back(i);
    }
  }

  int& constantSlot(Scalar value) {
    return value.isLiteral() ? literalSlots_.try_emplace(value.node(), kNone).first->second
                             : slots_[value.node()];
  }

  Operand constant(Scalar value) {
    int& slot = constantSlot(value);
    if (slot == kNone) {
      slot = static_cast<int>(program_.constants.size());
      program_.constants.push_back(value.isLiteral() ? value.literal() : 0);
    }
    return {slot, false};
  }

  void placeConstants() {
    std::vector<Scalar> read(outputs_.begin(), outputs_.end());
    // Operands that an instruction lacks are zeros.
    read.emplace_back();
    for (const auto& [loop, members] : regions_) {
      for (const std::uint32_t node : members) {
        read.insert(read.end(), nodes_[node].operands.begin(), nodes_[node].operands.end());
      }
    }
    for (const Scalar& value : read) {
      if (!value.isLiteral() && !value.variesByPixel()) constant(value);
    }
    program_.uniformCount = static_cast<int>(program_.constants.size());
    for (const Scalar& value : read) {
      if (value.isLiteral()) constant(value);
    }
    program_.constantCount = static_cast<int>(program_.constants.size());
    for (const std::uint32_t i : setupNodes_) {
      const auto& [a, b, c] = nodes_[i].operands;
      program_.setup.push_back({nodes_[i].op,
                                constant(scalarOf(i)).index,
                                {constant(a), constant(b), constant(c)},
                                nodes_[i].index});
    }
  }

  [[nodiscard]] Scalar scalarOf(std::uint32_t node) const { return {graph_, node}; }

  void append(Step step) {
    step.loopBegin = openLoopBegin_;
    steps_.push_back(step);
  }

  int samplerSlot(int sampler) {
    std::vector<int>& samplers = program_.samplers;
    const auto slot = std::find(samplers.begin(), samplers.end(), sampler) - samplers.begin();
    if (slot == std::ssize(samplers)) samplers.push_back(sampler);
    return static_cast<int>(slot);
  }

  void layOut(int region) {
    int lastLoop = 0;
    for (const std::uint32_t i : regions_[region]) {
      const Graph::Node& node = nodes_[i];
      if (node.op == Op::Input || node.op == Op::Carried) continue;
      Step step{node.op, scalarOf(i), node.operands, node.index};
      if (node.op == Op::Sample) step.index = samplerSlot(node.index);
      if (node.op == Op::TextureSide) step.index = 2 * samplerSlot(node.index / 2) + node.index % 2;
      if (node.op == Op::Result) {
        // A loop's results stand together, after all that it reads.
        const int loop = nodes_[node.operands[0].node()].loop;
        if (std::exchange(lastLoop, loop) != loop) layOutLoop(loop);
        step.op = Op::Copy;
      }
      if (!joinsProduct(step)) append(step);
    }
  }

  /// A sum takes the place of a product just before it that nothing else reads.
  bool joinsProduct(const Step& sum) {
    if (sum.op != Op::Add || steps_.empty()) return false;
    Step& last = steps_.back();
    if (last.op != Op::Multiply || uses_[last.result.node()] > 1) return false;
    const auto& [a, b, none] = sum.operands;
    if (!(a == last.result) && !(b == last.result)) return false;
    last.operands[2] = a == last.result ? b : a;
    last.op = Op::MultiplyAdd;
    last.result = sum.result;
    return true;
  }

  void layOutLoop(int loop) {
    const auto copyIntoCarried = [&](std::size_t operand) {
      for (const std::uint32_t i : regions_[loop]) {
        if (nodes_[i].op == Op::Carried) append({Op::Copy, scalarOf(i), {nodes_[i].operands[operand]}});
      }
    };
    copyIntoCarried(0);
    const auto begin = static_cast<int>(steps_.size());
    append({Op::LoopBegin, 0});
    const int outer = std::exchange(openLoopBegin_, begin);
    layOut(loop);
    copyIntoCarried(1);
    steps_[begin].index = static_cast<int>(steps_.size());
    append({Op::LoopEnd, 0, {graph_.loops()[loop].isRunning}, begin});
    openLoopBegin_ = outer;
  }

  /// For each node, the last position at which its register counts.
  [[nodiscard]] std::vector<int> lifeEnds() const {
    std::vector<int> births(nodes_.size(), kNone);
    std::vector<int> ends(nodes_.size(), kNone);
    const auto extend = [&](Scalar value, int position) {
      if (!value.variesByPixel()) return;
      // What was there before a loop is read again in its next turn.
      for (int begin = steps_[position].loopBegin; begin > births[value.node()];
           begin = steps_[begin].loopBegin) {
        position = steps_[begin].index;
      }
      ends[value.node()] = std::max(ends[value.node()], position);
    };
    for (int position = 0; position < std::ssize(steps_); ++position) {
      const Step& step = steps_[position];
      if (!step.result.isLiteral() && births[step.result.node()] == kNone)
        births[step.result.node()] = position;
      extend(step.result, position);
      for (const Scalar& operand : step.operands) extend(operand, position);
    }
    for (const Scalar& output : outputs_) {
      if (output.variesByPixel()) ends[output.node()] = static_cast<int>(steps_.size());
    }
    return ends;
  }

  Operand operandOf(Scalar value) {
    return value.variesByPixel() ? Operand{slots_[value.node()], true} : constant(value);
  }

  void allocateRegisters() {
    const std::vector<int> ends = lifeEnds();
    std::vector<std::vector<int>> freedAt(steps_.size() + 1);
    std::vector<int> free;
    for (std::size_t position = 0; position < steps_.size(); ++position) {
      const Step& step = steps_[position];
      // Every operation reads a pixel's operands before it writes its result.
      free.insert(free.end(), freedAt[position].begin(), freedAt[position].end());
      if (!step.result.isLiteral() && slots_[step.result.node()] == kNone) {
        if (free.empty()) free.push_back(program_.registerCount++);
        slots_[step.result.node()] = free.back();
        freedAt[ends[step.result.node()]].push_back(free.back());
        free.pop_back();
      }
      const auto& [a, b, c] = step.operands;
      program_.code.push_back({step.op,
                               step.result.isLiteral() ? 0 : slots_[step.result.node()],
                               {operandOf(a), operandOf(b), operandOf(c)},
                               step.index});
    }
    for (const Scalar& output : outputs_) program_.outputs.push_back(operandOf(output));
  }

  Graph& graph_;
  const std::vector<Graph::Node>& nodes_;
  std::span<const Scalar> outputs_;
  /// The needed nodes in order: those of the setup, and the others by their loop.
  std::vector<std::uint32_t> setupNodes_;
  std::map<int, std::vector<std::uint32_t>> regions_;
  /// Each node's register or constant, and each literal's constant by its bits.
  std::vector<int> slots_;
  std::map<std::uint32_t, int> literalSlots_;
  /// How often each node is read.
  std::vector<int> uses_;
  std::vector<Step> steps_;
  int openLoopBegin_ = kNone;
  Program program_;
};

}  // namespace

Program schedule(Graph& graph, std::span<const Scalar> outputs, Location where) {
  Program program = Scheduler(graph, outputs).run();
  const auto check = [&](std::size_t count, std::size_t most, const std::string& what) {
    if (count <= most) return;
    throw CompileError(
        "this shader needs " + std::to_string(count) + " " + what + "; the limit is " + std::to_string(most),
        where);
  };
  check(program.code.size() + program.setup.size(), kMostInstructions, "operations");
  check(program.registerCount, kMostRegisters, "values at once");
  check(program.samplers.size(), kMostSamplers, "samplers");
  check(program.uniformCount, kMostUniforms, "numbers from parameters");
  return program;
}

}  // namespace tamaya::render::effect
