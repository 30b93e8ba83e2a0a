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
using Doubles = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr int unrolling = 8;

HWY_INLINE Doubles constant(double value) { return hn::Set(tag, value); }
HWY_INLINE Doubles lesser(Doubles a, Doubles b) { return hn::Min(a, b); }
HWY_INLINE Doubles greater(Doubles a, Doubles b) { return hn::Max(a, b); }
HWY_INLINE Doubles multiply_add(Doubles a, Doubles b, Doubles c) { return hn::MulAdd(a, b, c); }
HWY_INLINE Doubles multiply_subtract(Doubles a, Doubles b, Doubles c) {
  return hn::MulSub(a, b, c);
}
HWY_INLINE Doubles twice_less(Doubles a, Doubles b) { return hn::MulSub(constant(2), a, b); }
HWY_INLINE Doubles absolute(Doubles a) { return hn::Abs(a); }
HWY_INLINE Doubles bitwise_or(Doubles a, Doubles b) { return hn::Or(a, b); }

HWY_INLINE Doubles load(const double* from) { return hn::LoadU(tag, from); }
HWY_INLINE void load_interleaved(const double* from, Doubles& a, Doubles& b) {
  hn::LoadInterleaved2(tag, from, a, b);
}
HWY_INLINE void load_interleaved(const double* from, Doubles& a, Doubles& b, Doubles& c) {
  hn::LoadInterleaved3(tag, from, a, b, c);
}

HWY_INLINE std::uint64_t bits_where_above(Doubles a, Doubles b) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, a > b, bytes.data());
  return bytes[0];
}

HWY_INLINE bool has_sign_bit(Doubles a) {
  const hn::RebindToSigned<Tag> integers;
  return !hn::AllFalse(integers, hn::BitCast(integers, a) < hn::Zero(integers));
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

void screen(const Line& line, const CircleColumns& circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_columns)(line, circles, out);
}

void screen(const Line& line, std::span<const Circle> circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_structs)(line, circles, out);
}

void screen(const Polyline& segments, const Circle& circle, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_segments)(segments, circle, out);
}

std::size_t write_bytes(const Marks& marks, std::span<std::uint8_t> hits) noexcept {
  return HWY_DYNAMIC_DISPATCH(spread_marks)(marks, hits);
}

}  // namespace segcircle::detail

#endif
