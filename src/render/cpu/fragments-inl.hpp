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
        // Room for the layers in reverse, one more primitive, and a batch on top.
        pixels_(workspace.fragments.atLeast((kReverseLayers + 3) * layer_ * kLanes + kBatch * kLanes)),
        offsets_(workspace.fragmentOffsets.atLeast((kReverseLayers + 3) * layer_ + kBatch)),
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

  void end() {
    flush();
    if (reversed_ > 0)
      blend_({pixels_ + (reversed_ - 1) * kLanes, offsets_ + reversed_ - 1, reversed_, -1}, strip_);
    size_ = reversed_ = 0;
    order_ = Order::Forward;
  }

  [[nodiscard]] HWY_INLINE bool isHidden(Box box) const {
    if (order_ == Order::Forward) return false;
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
    if (order_ != Order::Reverse && size_ - reversed_ > kBatch) flush();
  }

 private:
  enum class Order { Forward, Reverse, Beneath };

  /// As many vectors as stay in the first-level cache.
  static constexpr std::ptrdiff_t kBatch = 128;
  static constexpr std::ptrdiff_t kReverseLayers = 24;

  void flush() {
    blend_({pixels_ + reversed_ * kLanes, offsets_ + reversed_, size_ - reversed_, 1}, strip_);
    size_ = reversed_;
  }

  [[nodiscard]] int offsetOf(Box box) const { return (box.top - top_) * stride_ + box.left; }

  template <class Shader>
  HWY_INLINE void addAll(const Spans& spans, const Shader& shader) {
    std::uint32_t* pixels = pixels_ + size_ * kLanes;
    std::uint32_t* offsets = offsets_ + size_;
    const int stride = stride_;
    const int height = spans.box.height();
    for (int y = 0, offset = offsetOf(spans.box); y < height; ++y, offset += stride) {
      const int right = spans.right[y];
      for (int x = spans.left[y]; x < right; x += kLanes) {
        const Mask covered =
            hn::RebindMask(kWords, hn::Iota(kInts, 0) + hn::Set(kInts, x) < hn::Set(kInts, right));
        hn::Store(hn::IfThenElseZero(covered, shader(x, y, covered)), kWords, pixels);
        pixels += kLanes;
        *offsets++ = offset + x;
      }
    }
    size_ = offsets - offsets_;
  }

  /// Goes down one column of vectors at a time, whose hidden pixels then stay in a register.
  template <class Shader>
  HWY_INLINE void addVisible(const Spans& spans, const Shader& shader) {
    const Box box = spans.box;
    const Pixels alphaBits = hn::Set(kWords, kAlphaBits);
    std::ptrdiff_t size = size_;
    for (int x = 0; x < box.width(); x += kLanes) {
      const Ints column = hn::Iota(kInts, 0) + hn::Set(kInts, x);
      const Pixels hidden = hn::LoadU(kWords, hidden_ + box.left + x);
      Pixels newlyHidden = hn::Zero(kWords);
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
      for (; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        const Mask visible = visibleIn(y);
        const Pixels shaded = hn::IfThenElseZero(visible, shader(x, y, visible));
        newlyHidden = newlyHidden | hn::IfThenElseZero((shaded & alphaBits) == alphaBits, bitOf(y));
        hn::Store(shaded, kWords, pixels_ + size * kLanes);
        offsets_[size++] = offsetOf(box) + y * stride_ + x;
      }
      if (order_ == Order::Reverse && !hn::AllTrue(kWords, newlyHidden == hn::Zero(kWords))) {
        hn::StoreU(hidden | newlyHidden, kWords, hidden_ + box.left + x);
        hidesAny_ = true;
      }
    }
    size_ = size;
  }

  std::uint32_t* strip_;
  int top_;
  int stride_;
  /// How many vectors cover the strip once.
  std::ptrdiff_t layer_;
  std::uint32_t* pixels_;
  std::uint32_t* offsets_;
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
