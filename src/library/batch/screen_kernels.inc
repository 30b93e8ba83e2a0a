// The loops of screen.hpp, for any kind of vector. It has no include guard, because each SIMD
// target needs its own copy. Before it come `Doubles` with its arithmetic, `lanes`, `unrolling`,
// `load`, `load_interleaved`, `absolute`, `bitwise_or`, `bits_where_above`, `has_sign_bit` and
// `store_as_bytes`.

using Pairs = Pair<Doubles>;
using Shots = Shot<Pairs, Doubles>;

SEGCIRCLE_INLINE Pairs repeated(double x, double y) { return {Doubles(x), Doubles(y)}; }

constexpr std::size_t doubles_in_a_line = 8;

/// It may lie past the array's end, which a prefetch takes no harm from.
SEGCIRCLE_INLINE void prefetch_after(const double* place, std::size_t lines = 1) {
  constexpr std::size_t lead = 128;
  const std::uintptr_t address =
      reinterpret_cast<std::uintptr_t>(place) + lead * lines * sizeof(double);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  prefetch(reinterpret_cast<const void*>(address), 64 * lines);
}

/// One course, and circles in columns or one after another.
template <class Circles>
struct ManyCircles {
  static constexpr bool lengths_vary = false;
  Pairs start, d;  // Given as a ray is, whether or not it has an end.
  Circles circles;

  /// The filter has too much to do for the CPU to run far ahead of it, so its memory is asked for.
  SEGCIRCLE_INLINE void look_ahead(std::size_t i) const {
    if constexpr (std::is_same_v<Circles, CircleColumns>) {
      prefetch_after(&circles.x[i]);
      prefetch_after(&circles.y[i]);
      prefetch_after(&circles.radius[i]);
    } else {
      prefetch_after(&circles[i].center.x, 3);
    }
  }

  SEGCIRCLE_INLINE Shots operator()(std::size_t i) const {
    if constexpr (std::is_same_v<Circles, CircleColumns>) {
      return {start,
              d,
              {load(&circles.x[i]), load(&circles.y[i])},
              load(&circles.radius[i]),
              Form::ray_along};
    } else {
      static_assert(sizeof(Circle) == 3 * sizeof(double));
      Pairs center;
      Doubles r;
      load_interleaved(&circles[i].center.x, center.x, center.y, r);
      return {start, d, center, r, Form::ray_along};
    }
  }
};

struct ManySegments {
  static constexpr bool lengths_vary = true;
  Pairs center;
  Doubles r;
  const Point* points;

  SEGCIRCLE_INLINE void look_ahead(std::size_t /*i*/) const {}

  SEGCIRCLE_INLINE Shots operator()(std::size_t i) const {
    Pairs start;
    Pairs end;
    load_interleaved(&points[i].x, start.x, start.y);
    load_interleaved(&points[i + 1].x, end.x, end.y);
    return {start, end, center, r, Form::segment};
  }
};

/// `count` is a multiple of `lanes`.
template <bool HasEnd, class Cases>
SEGCIRCLE_INLINE Screened screen_group(const Cases& cases, std::size_t first, std::size_t count) {
  std::uint64_t hits = 0;
  std::uint64_t certain = 0;
  // The size test is made once, on a sum that is at least each size, and keeps any NaN.
  Doubles sizes = filter_terms(cases(first)).L;
  Doubles radii(0);
#pragma GCC unroll unrolling
  for (std::size_t i = 0; i < count; i += lanes) {
    if (i % doubles_in_a_line == 0) cases.look_ahead(first + i);
    const Terms<Doubles> terms = filter_terms(cases(first + i));
    const Filtered<Doubles> margin = filter_path(terms, HasEnd);
    hits |= bits_where_above(margin.value, margin.bound) << i;
    certain |= bits_where_above(absolute(margin.value), margin.bound) << i;
    sizes = sizes + (Cases::lengths_vary ? margin.scale + terms.L : margin.scale);
    radii = bitwise_or(radii, terms.r);
  }
  constexpr std::uint64_t all_lanes = (1U << lanes) - 1;
  const bool in_range =
      bits_where_above(Doubles(size_limit), sizes) == all_lanes && !has_sign_bit(radii);
  // Behind a branch, g++ would put off the loop's work, and keep all its inputs on the stack.
  const std::uint64_t trusted = fenced_bits(0 - std::uint64_t{in_range && has_full_precision()});
  return {hits & trusted, ~(certain & trusted)};
}

/// Cases too few to fill a vector are left undecided, so nothing is read past the end.
template <bool HasEnd, class Cases>
SEGCIRCLE_INLINE void screen_all(const Cases& cases, std::size_t count, Screening& out) {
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
SEGCIRCLE_INLINE void screen_circles(const Course& course, const Circles& circles,
                                     std::size_t count, Screening& out) {
  const ManyCircles<Circles> cases{repeated(course.start.x, course.start.y),
                                   repeated(course.d.x, course.d.y), circles};
  course.has_end ? screen_all<true>(cases, count, out) : screen_all<false>(cases, count, out);
}

[[gnu::flatten]] inline void screen_columns(const Course& course, const CircleColumns& circles,
                                            Screening& out) {
  screen_circles(course, circles, circles.x.size(), out);
}

[[gnu::flatten]] inline void screen_structs(const Course& course, std::span<const Circle> circles,
                                            Screening& out) {
  screen_circles(course, circles, circles.size(), out);
}

[[gnu::flatten]] inline void screen_segments(const Polyline& segments, const Circle& circle,
                                             Screening& out) {
  screen_all<true>(ManySegments{repeated(circle.center.x, circle.center.y), Doubles(circle.radius),
                                segments.points.data()},
                   segments.points.size() - 1, out);
}

inline std::size_t spread_marks(const Marks& marks, std::span<std::uint8_t> hits) {
  std::size_t count = 0;
  std::size_t i = 0;
  for (; i + group_size <= hits.size(); i += group_size) {
    store_as_bytes(marks[i / group_size], &hits[i]);
    count += static_cast<std::size_t>(std::popcount(marks[i / group_size]));
  }
  for (; i < hits.size(); ++i) count += hits[i] = (marks[i / group_size] >> i % group_size) & 1U;
  return count;
}
