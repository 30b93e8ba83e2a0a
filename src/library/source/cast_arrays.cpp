// Many casts at balls. One hit is a long chain of dependent operations, so plain hits take the same
// estimate four at a time, in the lanes of a vector. Whatever else there is goes to the scalar
// cast.
#include "segcircle/detail/calls/calls.hpp"
#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/formulas/surfaces.hpp"

#if defined(SEGCIRCLE_MAY_HAVE_FMA) && defined(__x86_64__)
#include "quads.hpp"
#endif

namespace segcircle::detail {
namespace {

template <class Point>
using MaybeHit = std::optional<typename WorldOf<Point>::Hit>;

template <class Point>
SEGCIRCLE_NOINLINE void cast_one(const Shot<Point>& shot, StartInside start_inside,
                                 MaybeHit<Point>& hit) noexcept {
  hit = hit_of(shot, start_inside);
}

#ifdef SEGCIRCLE_AVX2

constexpr std::size_t lane_count = 4;

/// One point or vector for each lane.
template <class Point>
using Quads = std::conditional_t<dimension_of<Point> == 2, Pair<Quad>, Triple<Pair<Quad>, Quad>>;

/// Rounds each lane, as `Estimating` does.
struct EstimatingQuads {
  static constexpr bool takes_every_number = true;

  Quad total;  ///< Unknown in a lane where any result is.

  template <class Vector>
  SEGCIRCLE_INLINE static std::array<AllAxes, 1> axes(const Vector& /*any*/) noexcept {
    return {};
  }
  template <int K>
  SEGCIRCLE_INLINE void operator()(Quad& out, const Twofold<FusedQuads, K>& a) noexcept {
    out = rounded(a);
    total = total + out;
  }
  template <class Number>
  SEGCIRCLE_INLINE void operator()(Pair<Quad>& out, const Pair<Number>& a) noexcept {
    (*this)(out.x, a.x);
    (*this)(out.y, a.y);
  }
  template <class Plane, class Number>
  SEGCIRCLE_INLINE void operator()(Quads<space::Point>& out,
                                   const Triple<Plane, Number>& a) noexcept {
    (*this)(out.xy, a.xy);
    (*this)(out.z, a.z);
  }
};

/// Four shots' inputs as twofold numbers. It notes which lanes pass `can_estimate`.
template <class Point>
struct Gathering {
  std::array<const Shot<Point>*, lane_count> shots;
  __m256i is_out_of_range{};

  SEGCIRCLE_AVX2 Twofold<FusedQuads, 0> number(const double& of_the_first) noexcept {
    const auto at =
        reinterpret_cast<const char*>(&of_the_first) - reinterpret_cast<const char*>(shots[0]);
    const auto of = [&](std::size_t lane) {
      return *reinterpret_cast<const double*>(reinterpret_cast<const char*>(shots[lane]) + at);
    };
    const Quad input = _mm256_set_pd(of(3), of(2), of(1), of(0)), size = absolute(input);
    const __m256i bits = _mm256_castpd_si256(size.all);
    constexpr long long least = (1023LL - 80) << 52, most = (1023LL + 80) << 52;
    is_out_of_range |= ((bits < least) & bits) | (bits >= most);
    return {input, {}, size};
  }

  SEGCIRCLE_INLINE auto vector(const Point& of_the_first) noexcept {
    Pair xy{number(of_the_first.x), number(of_the_first.y)};
    if constexpr (dimension_of<Point> == 2) {
      return xy;
    } else {
      return Triple{xy, number(of_the_first.z)};
    }
  }
};

template <class Point>
SEGCIRCLE_INLINE Point in_lane(const Pair<Quad>& a, std::size_t lane) noexcept {
  return {a.x.all[lane], a.y.all[lane]};
}
template <class Point>
SEGCIRCLE_INLINE Point in_lane(const Quads<space::Point>& a, std::size_t lane) noexcept {
  return {a.xy.x.all[lane], a.xy.y.all[lane], a.z.all[lane]};
}

/// For the four `places` of shots that start outside their balls, and overlap them.
template <class Point>
[[gnu::flatten, gnu::noinline]] SEGCIRCLE_AVX2 void enter_four(const Shot<Point>* shots,
                                                               const std::size_t* places,
                                                               MaybeHit<Point>* hits) noexcept {
  using Vector = typename WorldOf<Point>::Vector;
  Gathering<Point> all{
      {shots + places[0], shots + places[1], shots + places[2], shots + places[3]}};
  const Shot<Point>& first = *all.shots[0];
  const Shot<decltype(all.vector(first.start)), Twofold<FusedQuads, 0>> in{
      all.vector(first.start), all.vector(first.aim), all.vector(first.center),
      all.number(first.radius), first.form};
  struct {
    Quad t;
    Quads<Point> place, normal, reflected, mirrored_end, touch;
  } out;
  EstimatingQuads round;
  const AtCrossing<BallSurface> formula{Root::entry, {true, true, false, false, true}};
  const bool has_run = formula(remembered(in), out, round);
  const __m256i total = _mm256_castpd_si256(absolute(round.total).all);
  const int is_known = _mm256_movemask_pd(_mm256_castsi256_pd(
      (all.is_out_of_range == 0) & (total < static_cast<long long>(infinity_bits))));
  SEGCIRCLE_UNROLL
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    hits[places[lane]].emplace(typename WorldOf<Point>::Hit{
        out.t.all[lane], in_lane<Point>(out.place, lane), in_lane<Vector>(out.normal, lane),
        in_lane<Vector>(out.reflected, lane), false});
  }
  if (SEGCIRCLE_LIKELY(has_run && is_known == 0b1111)) return;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    if (!has_run || (is_known >> lane & 1) == 0)
      cast_one(shots[places[lane]], StartInside::hit, hits[places[lane]]);
  }
}

template <class Point>
[[gnu::flatten]] SEGCIRCLE_AVX2 void cast_in_lanes(const Shot<Point>* shots, std::size_t count,
                                                   StartInside start_inside,
                                                   MaybeHit<Point>* hits) noexcept {
  std::array<std::size_t, casts_in_a_block> entering;
  std::size_t entering_count = 0;
  for (std::size_t i = 0; i < count; ++i) {
    auto in = shots[i].in(AsFenced());
    Guess path = guess_path(in), start = guess_start(in);
    // Whether it hits is a coin toss, so it is not branched on.
    const int misses = int{path.is_certain} & int{path.is_negative};
    const int enters = int{path.is_certain} & int{!path.is_negative} & int{start.is_certain} &
                       int{start.is_negative};
    new (hits + i) MaybeHit<Point>;
    entering[entering_count] = i;
    entering_count += static_cast<std::size_t>(enters);
    if (!SEGCIRCLE_LIKELY(misses | enters)) cast_one(shots[i], start_inside, hits[i]);
  }
  std::size_t done = 0;
  for (; done + lane_count <= entering_count; done += lane_count)
    enter_four(shots, &entering[done], hits);
  for (; done < entering_count; ++done)
    cast_one(shots[entering[done]], start_inside, hits[entering[done]]);
}

#endif

}  // namespace

template <class Point>
void cast_each(const Shot<Point>* shots, std::size_t count, StartInside start_inside,
               std::optional<typename WorldOf<Point>::Hit>* hits) noexcept {
#ifdef SEGCIRCLE_AVX2
  if (__builtin_cpu_supports("avx2") && cpu_has_fma() && rounds_to_nearest())
    return cast_in_lanes(shots, count, start_inside, hits);
#endif
  for (std::size_t i = 0; i < count; ++i) cast_one(shots[i], start_inside, hits[i]);
}

template void cast_each(const Shot<Point>*, std::size_t, StartInside, std::optional<Hit>*) noexcept;
template void cast_each(const Shot<space::Point>*, std::size_t, StartInside,
                        std::optional<space::Hit>*) noexcept;

}  // namespace segcircle::detail
