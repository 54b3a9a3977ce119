#if defined(TAMAYA_RENDER_CPU_FRAGMENTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TAMAYA_RENDER_CPU_FRAGMENTS_INL
#undef TAMAYA_RENDER_CPU_FRAGMENTS_INL
#else
#define TAMAYA_RENDER_CPU_FRAGMENTS_INL
#endif

#include <algorithm>

#include "render/cpu/blend-inl.hpp"
#include "render/cpu/spans-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tamaya::render::cpu::HWY_NAMESPACE {

/// Vectors of shaded pixels, each with its place in the strip.
struct FragmentRun {
  const std::uint32_t* pixels;
  const std::uint32_t* offsets;
  std::ptrdiff_t count;
  /// 1 to go forward from these pointers, -1 to go back.
  std::ptrdiff_t step;
};

template <class Equation>
struct BlendFragments {
  static void run(FragmentRun fragments, std::uint32_t* strip) {
    for (std::ptrdiff_t i = 0; i != fragments.count * fragments.step; i += fragments.step) {
      std::uint32_t* place = strip + fragments.offsets[i];
      const Pixels source = hn::Load(kWords, fragments.pixels + i * kLanes);
      hn::StoreU(Equation::apply(kWords, source, hn::LoadU(kWords, place)), kWords, place);
    }
  }
};

/// A shader that leaves a note for each fragment at `start`, and completes many at `finish`.
template <class Shader>
concept TwoStage = requires(const Shader& shader, std::uint32_t* words) {
  shader.finish(words, words, 1);
};

/// Shades spans into a stack of fragments, and blends those into one strip. Keeping the two apart
/// spares a loop for each pair of shader and equation, and lets primitives be shaded in reverse.
///
/// In reverse, opaque fragments mark their pixels as hidden, and what lies under them is never
/// shaded. The stack is then blended from its top, which restores the order and so the very bytes.
///
/// A shader is called with a pixel's place in the spans' box, and the lanes that count.
class Fragments {
 public:
  Fragments(Surface& surface, int top, Workspace& workspace)
      : strip_(surface.row(top)),
        top_(top),
        stride_(surface.stride()),
        layer_(stride_ * kStripRows / kLanes),
        pixels_(workspace.fragments.atLeast(room() * kLanes)),
        offsets_(workspace.fragmentOffsets.atLeast(room())),
        notes_(workspace.notes.atLeast(layer_ * kLanes)),
        hidden_(workspace.hidden.atLeast(stride_)) {}

  void begin(const Blending& blending) { blend_ = kernelFor<BlendFragments>(blending); }

  /// From now on, primitives come last first.
  void beginReverse() {
    std::fill_n(hidden_, stride_, 0);
    order_ = Order::Reverse;
    hidesAny_ = false;
  }

  /// False once the stack is full, or has grown without hiding anything.
  [[nodiscard]] bool isReverseWorthwhile() const { return size_ < (hidesAny_ ? kReverseLayers : 1) * layer_; }

  /// From now on, the remaining primitives come first to last, and go under the others.
  void endReverse() {
    reversed_ = size_;
    order_ = hidesAny_ ? Order::Beneath : Order::Forward;
  }

  /// For equations that only add: hides the pixels that are white already, once those are many.
  void hideSaturated(draw::Rect area) {
    flush();
    std::size_t count = 0;
    for (int x = area.x; x < area.x + area.width; x += kLanes) {
      Pixels hidden = hn::Zero(kWords);
      for (int y = area.y - top_; y < area.y - top_ + area.height; ++y) {
        const Mask isWhite = hn::LoadU(kWords, strip_ + y * stride_ + x) == hn::Set(kWords, ~0U);
        hidden = hidden | hn::IfThenElseZero(isWhite, hn::Set(kWords, 1U << y));
        count += hn::CountTrue(kWords, isWhite);
      }
      hn::StoreU(hidden, kWords, hidden_ + x);
    }
    if (4 * count > static_cast<std::size_t>(area.width) * area.height) order_ = Order::Beneath;
  }

  void end() {
    flush();
    if (reversed_ > 0)
      blend_({pixels_ + (reversed_ - 1) * kLanes, offsets_ + reversed_ - 1, reversed_, -1}, strip_);
    size_ = reversed_ = 0;
    order_ = Order::Forward;
  }

  [[nodiscard]] bool hidesAny() const { return order_ != Order::Forward; }

  [[nodiscard]] HWY_INLINE bool isHidden(Box box) const {
    if (!hidesAny()) return false;
    const Pixels rows = hn::Set(kWords, (~0U >> (kStripRows - box.height())) << (box.top - top_));
    Pixels visible = hn::Zero(kWords);
    for (int x = box.left; x < box.right; x += kLanes) {
      const Pixels open = hn::AndNot(hn::LoadU(kWords, hidden_ + x), rows);
      visible =
          visible | hn::IfThenElseZero(
                        hn::RebindMask(kWords, hn::Iota(kInts, 0) < hn::Set(kInts, box.right - x)), open);
    }
    return hn::AllTrue(kWords, visible == hn::Zero(kWords));
  }

  template <class Shader>
  HWY_INLINE void add(const Spans& spans, const Shader& shader) {
    if (order_ == Order::Forward) {
      addAll(spans, shader);
    } else {
      addVisible(spans, shader);
    }
    flushIfFull();
  }

  /// `fill` writes up to `kMostShaded` vectors of pixels and their offsets, and returns how many.
  template <class Fill>
  HWY_INLINE void addShaded(Fill fill) {
    const std::ptrdiff_t first = size_;
    size_ += fill(pixels_ + size_ * kLanes, offsets_ + size_);
    for (std::ptrdiff_t i = first; order_ == Order::Reverse && i < size_; ++i) {
      const Mask opaque = isOpaque(pixels_ + i * kLanes);
      if (hn::AllFalse(kWords, opaque)) continue;
      std::uint32_t* columns = hidden_ + offsets_[i] % stride_;
      const Pixels row = hn::Set(kWords, 1U << offsets_[i] / stride_);
      hn::StoreU(hn::LoadU(kWords, columns) | hn::IfThenElseZero(opaque, row), kWords, columns);
      hidesAny_ = true;
    }
    flushIfFull();
  }

  [[nodiscard]] int offsetOf(int x, int y) const { return (y - top_) * stride_ + x; }

  static constexpr std::ptrdiff_t kMostShaded = 4096;

 private:
  enum class Order { Forward, Reverse, Beneath };

  /// As many vectors as stay in the first-level cache.
  static constexpr std::ptrdiff_t kBatch = 128;
  static constexpr std::ptrdiff_t kReverseLayers = 24;

  void flush() {
    blend_({pixels_ + reversed_ * kLanes, offsets_ + reversed_, size_ - reversed_, 1}, strip_);
    size_ = reversed_;
  }

  HWY_INLINE void flushIfFull() {
    if (order_ != Order::Reverse && size_ - reversed_ > kBatch) flush();
  }

  /// For the layers in reverse and one more primitive, then a batch and another on top.
  [[nodiscard]] std::ptrdiff_t room() const {
    return (kReverseLayers + 3) * layer_ + kBatch + 3 * kMostShaded;
  }

  [[nodiscard]] int offsetOf(Box box) const { return offsetOf(box.left, box.top); }

  static HWY_INLINE Mask isOpaque(const std::uint32_t* pixels) {
    const Pixels alphaBits = hn::Set(kWords, kAlphaBits);
    return (hn::Load(kWords, pixels) & alphaBits) == alphaBits;
  }

  template <class Shader>
  static HWY_INLINE void start(const Shader& shader, int x, int y, Mask lanes, std::uint32_t* pixels,
                               std::uint32_t* notes) {
    if constexpr (TwoStage<Shader>) {
      shader.start(x, y, lanes, pixels, notes);
    } else {
      hn::Store(hn::IfThenElseZero(lanes, shader(x, y, lanes)), kWords, pixels);
    }
  }

  /// Takes `count` started fragments onto the stack.
  template <class Shader>
  HWY_INLINE void finish(const Shader& shader, std::ptrdiff_t count) {
    if constexpr (TwoStage<Shader>) shader.finish(pixels_ + size_ * kLanes, notes_, count);
    size_ += count;
  }

  template <class Shader>
  HWY_INLINE void addAll(const Spans& spans, const Shader& shader) {
    // Copies, as a vector store might change any member for all that the compiler knows.
    std::uint32_t* const pixels = pixels_ + size_ * kLanes;
    std::uint32_t* const offsets = offsets_ + size_;
    std::uint32_t* const notes = notes_;
    const int stride = stride_;
    const int height = spans.box.height();
    std::ptrdiff_t count = 0;
    for (int y = 0, offset = offsetOf(spans.box); y < height; ++y, offset += stride) {
      const int right = spans.right[y];
      for (int x = spans.left[y]; x < right; x += kLanes) {
        const auto covered = hn::Iota(kInts, 0) + hn::Set(kInts, x) < hn::Set(kInts, right);
        start(shader, x, y, hn::RebindMask(kWords, covered), pixels + count * kLanes, notes + count * kLanes);
        offsets[count++] = offset + x;
      }
    }
    finish(shader, count);
  }

  /// Goes down one column of vectors at a time, whose hidden pixels then stay in a register.
  template <class Shader>
  HWY_INLINE void addVisible(const Spans& spans, const Shader& shader) {
    const Box box = spans.box;
    for (int x = 0; x < box.width(); x += kLanes) {
      const Ints column = hn::Iota(kInts, 0) + hn::Set(kInts, x);
      const Pixels hidden = hn::LoadU(kWords, hidden_ + box.left + x);
      const auto bitOf = [&](int y) HWY_ATTR { return hn::Set(kWords, 1U << (box.top - top_ + y)); };
      const auto visibleIn = [&](int y) HWY_ATTR {
        const auto covered =
            hn::AndNot(column < hn::Set(kInts, spans.left[y]), column < hn::Set(kInts, spans.right[y]));
        return hn::AndNot(hn::TestBit(hidden, bitOf(y)), hn::RebindMask(kWords, covered));
      };
      // Listing the rows first costs one unpredictable branch, not one for each row.
      std::uint32_t rows = 0;
      for (int y = 0; y < box.height(); ++y)
        rows |= static_cast<std::uint32_t>(!hn::AllFalse(kWords, visibleIn(y))) << y;
      if (rows == 0) continue;

      std::uint32_t* pixels = pixels_ + size_ * kLanes;
      std::ptrdiff_t count = 0;
      for (std::uint32_t left = rows; left != 0; left &= left - 1, ++count) {
        const int y = std::countr_zero(left);
        start(shader, x, y, visibleIn(y), pixels + count * kLanes, notes_ + count * kLanes);
        offsets_[size_ + count] = offsetOf(box) + y * stride_ + x;
      }
      finish(shader, count);
      if (order_ != Order::Reverse) continue;

      Pixels opaque = hn::Zero(kWords);
      for (; rows != 0; rows &= rows - 1, pixels += kLanes) {
        opaque = opaque | hn::IfThenElseZero(isOpaque(pixels), bitOf(std::countr_zero(rows)));
      }
      hn::StoreU(hidden | opaque, kWords, hidden_ + box.left + x);
      hidesAny_ |= !hn::AllTrue(kWords, opaque == hn::Zero(kWords));
    }
  }

  std::uint32_t* strip_;
  int top_;
  int stride_;
  /// How many vectors cover the strip once.
  std::ptrdiff_t layer_;
  std::uint32_t* pixels_;
  std::uint32_t* offsets_;
  std::uint32_t* notes_;
  /// A word for each column, with a bit for each row.
  std::uint32_t* hidden_;
  std::ptrdiff_t size_ = 0;
  /// How many at the bottom of the stack are in reverse.
  std::ptrdiff_t reversed_ = 0;
  Order order_ = Order::Forward;
  bool hidesAny_ = false;
  void (*blend_)(FragmentRun, std::uint32_t*) = nullptr;
};

}  // namespace tamaya::render::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
