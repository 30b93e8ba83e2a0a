// Highway includes this file once for each SIMD target.
#include "screen.hpp"

#include <type_traits>

#include "strict_math.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "screen.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segcircle::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, 8>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr int unrolling = 8;

// The kernel's formulas belong to no target, so they cannot take these in. Instead both are
// flattened into the loops, which do. So these are `inline`, but not always.
struct Doubles {
  hn::Vec<Tag> all;

  Doubles() = default;
  Doubles(hn::Vec<Tag> vector) : all(vector) {}
  explicit Doubles(double value) : all(hn::Set(tag, value)) {}
};

using In = const Doubles&;

inline Doubles operator+(In a, In b) { return a.all + b.all; }
inline Doubles operator-(In a, In b) { return a.all - b.all; }
inline Doubles operator*(In a, In b) { return a.all * b.all; }
inline Doubles lesser(In a, In b) { return hn::Min(a.all, b.all); }
inline Doubles greater(In a, In b) { return hn::Max(a.all, b.all); }
inline Doubles multiply_add(In a, In b, In c) { return hn::MulAdd(a.all, b.all, c.all); }
inline Doubles multiply_subtract(In a, In b, In c) { return hn::MulSub(a.all, b.all, c.all); }
inline Doubles twice_less(In a, In b) { return multiply_subtract(a, Doubles(2), b); }
inline Doubles absolute(In a) { return hn::Abs(a.all); }
inline Doubles bitwise_or(In a, In b) { return hn::Or(a.all, b.all); }

HWY_INLINE Doubles load(const double* from) { return hn::LoadU(tag, from); }

template <class... Vectors>
HWY_INLINE void load_interleaved(const double* from, Vectors&... vectors) {
  if constexpr (sizeof...(vectors) == 2) {
    hn::LoadInterleaved2(tag, from, vectors.all...);
  } else {
    hn::LoadInterleaved3(tag, from, vectors.all...);
  }
}

HWY_INLINE std::uint64_t bits_where_above(In a, In b) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, a.all > b.all, bytes.data());
  return bytes[0];
}

HWY_INLINE bool has_sign_bit(In a) {
  const hn::RebindToSigned<Tag> integers;
  return !hn::AllFalse(integers, hn::BitCast(integers, a.all) < hn::Zero(integers));
}

HWY_INLINE void store_as_bytes(std::uint64_t bits, std::uint8_t* to) {
  constexpr hn::CappedTag<std::uint8_t, group_size> bytes;
  for (std::size_t i = 0; i < group_size; i += hn::MaxLanes(bytes)) {
    std::array<std::uint8_t, 8> mask{};
    for (std::size_t j = 0; j < mask.size(); ++j)
      mask[j] = static_cast<std::uint8_t>(bits >> i >> 8 * j);
    const auto ones = hn::IfThenElseZero(hn::LoadMaskBits(bytes, mask.data()), hn::Set(bytes, 1));
    hn::StoreU(ones, bytes, to + i);
  }
}

#include "screen_kernels.inc"

}  // namespace segcircle::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace segcircle::detail {

HWY_EXPORT(screen_columns);
HWY_EXPORT(screen_structs);
HWY_EXPORT(screen_segments);
HWY_EXPORT(spread_marks);

void screen(const Course& course, const CircleColumns& circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_columns)(course, circles, out);
}

void screen(const Course& course, std::span<const Circle> circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_structs)(course, circles, out);
}

void screen(const Polyline& segments, const Circle& circle, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_segments)(segments, circle, out);
}

std::size_t write_bytes(const Marks& marks, std::span<std::uint8_t> hits) noexcept {
  return HWY_DYNAMIC_DISPATCH(spread_marks)(marks, hits);
}

}  // namespace segcircle::detail

#endif
