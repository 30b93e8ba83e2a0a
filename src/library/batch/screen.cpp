// Highway includes this file once for each SIMD target.
#include "screen.hpp"

#include <type_traits>

#ifdef __FAST_MATH__
#error "The vectors are not fenced, so this file must be compiled without -ffast-math"
#endif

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

HWY_INLINE Doubles constant(double value) { return hn::Set(tag, value); }
HWY_INLINE Doubles lesser(Doubles a, Doubles b) { return hn::Min(a, b); }
HWY_INLINE Doubles greater(Doubles a, Doubles b) { return hn::Max(a, b); }
HWY_INLINE Doubles multiply_add(Doubles a, Doubles b, Doubles c) { return hn::MulAdd(a, b, c); }
HWY_INLINE Doubles multiply_subtract(Doubles a, Doubles b, Doubles c) {
  return hn::MulSub(a, b, c);
}
HWY_INLINE Doubles twice_less(Doubles a, Doubles b) { return hn::MulSub(constant(2), a, b); }

#include "segcircle/detail/filter_formula.inc"

HWY_INLINE std::uint64_t bits_of_mask(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  return bytes[0];
}

struct Pairs {
  Doubles x, y;
};

HWY_INLINE Doubles dot(const Pairs& a, const Pairs& b) { return multiply_add(a.x, b.x, a.y * b.y); }

/// What the formula takes, for one vector of cases.
struct Terms {
  Doubles r, aa, dd, p;
};

HWY_INLINE Terms terms_of(const Pairs& start, const Pairs& d, const Pairs& center, Doubles r) {
  const Pairs a{center.x - start.x, center.y - start.y};
  return {r, dot(a, a), dot(d, d), dot(a, d)};
}

HWY_INLINE Pairs repeated(double x, double y) { return {constant(x), constant(y)}; }

/// One line, and circles in columns or one after another.
template <class Circles>
struct ManyCircles {
  static constexpr bool lengths_vary = false;
  Pairs start, d;
  Circles circles;

  HWY_INLINE Terms operator()(std::size_t i) const {
    if constexpr (std::is_same_v<Circles, CircleColumns>) {
      return terms_of(start, d, {hn::LoadU(tag, &circles.x[i]), hn::LoadU(tag, &circles.y[i])},
                      hn::LoadU(tag, &circles.radius[i]));
    } else {
      static_assert(sizeof(Circle) == 3 * sizeof(double));
      Pairs center;
      Doubles r;
      hn::LoadInterleaved3(tag, &circles[i].center.x, center.x, center.y, r);
      return terms_of(start, d, center, r);
    }
  }
};

struct ManySegments {
  static constexpr bool lengths_vary = true;
  Pairs center;
  Doubles r;
  const Point* points;

  HWY_INLINE Terms operator()(std::size_t i) const {
    Pairs start;
    Pairs end;
    hn::LoadInterleaved2(tag, &points[i].x, start.x, start.y);
    hn::LoadInterleaved2(tag, &points[i + 1].x, end.x, end.y);
    return terms_of(start, {end.x - start.x, end.y - start.y}, center, r);
  }
};

/// `count` is a multiple of `lanes`.
template <bool HasEnd, class Cases>
HWY_INLINE Screened screen_group(const Cases& cases, std::size_t first, std::size_t count) {
  std::uint64_t hits = 0;
  std::uint64_t certain = 0;
  // The size test is made once, on a sum that is at least each size, and keeps any NaN.
  Doubles sizes = cases(first).dd;
  Doubles radii = constant(0);
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < count; i += lanes) {
    const Terms terms = cases(first + i);
    const Margin<Doubles> margin = margin_of<HasEnd>(terms.r, terms.aa, terms.dd, terms.p);
    hits |= bits_of_mask(margin.value > margin.bound) << i;
    certain |= bits_of_mask(hn::Abs(margin.value) > margin.bound) << i;
    sizes = sizes + (Cases::lengths_vary ? margin.scale + terms.dd : margin.scale);
    radii = hn::Or(radii, terms.r);
  }
  const hn::RebindToSigned<Tag> integers;
  const bool in_range = hn::AllTrue(tag, sizes < constant(size_limit)) &&
                        hn::AllFalse(integers, hn::BitCast(integers, radii) < hn::Zero(integers));
  return in_range && has_full_precision() ? Screened{hits, ~certain}
                                          : Screened{0, ~std::uint64_t{0}};
}

/// Cases too few to fill a vector are left undecided, so nothing is read past the end.
template <bool HasEnd, class Cases>
HWY_INLINE void screen_all(const Cases& cases, std::size_t count, Screening& out) {
  const std::size_t whole_groups = count / group_size;
  for (std::size_t group = 0; group < whole_groups; ++group) {
    out[group] = screen_group<HasEnd>(cases, group * group_size, group_size);
  }
  const std::size_t rest = count % group_size;
  if (rest == 0) return;
  Screened& last = out[whole_groups] = {0, ~std::uint64_t{0}};
  if (rest >= lanes) last = screen_group<HasEnd>(cases, count - rest, rest - rest % lanes);
  last.undecided &= (std::uint64_t{1} << rest) - 1;
}

template <class Circles>
HWY_INLINE void screen_circles(const Line& line, const Circles& circles, std::size_t count,
                               Screening& out) {
  const ManyCircles<Circles> cases{repeated(line.start.x, line.start.y),
                                   repeated(line.d.x, line.d.y), circles};
  line.has_end ? screen_all<true>(cases, count, out) : screen_all<false>(cases, count, out);
}

void screen_columns(const Line& line, const CircleColumns& circles, Screening& out) {
  screen_circles(line, circles, circles.x.size(), out);
}

void screen_structs(const Line& line, std::span<const Circle> circles, Screening& out) {
  screen_circles(line, circles, circles.size(), out);
}

void screen_segments(const Polyline& segments, const Circle& circle, Screening& out) {
  screen_all<true>(ManySegments{repeated(circle.center.x, circle.center.y), constant(circle.radius),
                                segments.points.data()},
                   segments.points.size() - 1, out);
}

}  // namespace segcircle::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace segcircle::detail {

HWY_EXPORT(screen_columns);
HWY_EXPORT(screen_structs);
HWY_EXPORT(screen_segments);

void screen(const Line& line, const CircleColumns& circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_columns)(line, circles, out);
}

void screen(const Line& line, std::span<const Circle> circles, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_structs)(line, circles, out);
}

void screen(const Polyline& segments, const Circle& circle, Screening& out) noexcept {
  HWY_DYNAMIC_DISPATCH(screen_segments)(segments, circle, out);
}

}  // namespace segcircle::detail

#endif
