#include "ratios.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <vector>

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/decisions/capsule_filter.hpp"
#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/formulas/measures.hpp"
#include "segcircle/detail/formulas/surfaces.hpp"
#include "segcircle/detail/worlds.hpp"
#include "truth.hpp"

namespace segcircle::test {
namespace {

using cases::Case;
using detail::Form;
using reference::Fraction;

template <class P>
constexpr std::size_t dimension = detail::WorldOf<P>::dimension;

template <class P>
P point_of(const Case& c, std::size_t input) {
  return cases::point_at<detail::WorldOf<P>>(c, input);
}

template <class P, Form Path = Form::segment>
detail::Shot<P> shot_of(const Case& c) {
  constexpr std::size_t n = dimension<P>;
  return {point_of<P>(c, 0), point_of<P>(c, n), point_of<P>(c, 2 * n), c.back(), Path};
}

template <class P>
detail::AtCapsule<P> at_capsule(const Case& c) {
  constexpr std::size_t n = dimension<P>;
  return {point_of<P>(c, 0),
          point_of<P>(c, n),
          point_of<P>(c, 2 * n + 1),
          point_of<P>(c, 3 * n + 1),
          c[2 * n],
          c.back(),
          Form::segment};
}

template <class P>
detail::Sweep<P> at_first_cap(const Case& c) {
  const detail::AtCapsule<P> q = at_capsule<P>(c);
  return {q.start, q.aim, q.axis_start, q.axis_start, q.radius, q.target_radius};
}

double ratio_of(const Fraction& error, const Fraction& bound) {
  if (bound.sign() == 0) return error.sign() == 0 ? 0 : HUGE_VAL;
  return std::abs(reference::nearest_double(error / bound));
}

// The first filter.

enum class Shape { segment, ray, point };

/// r² − D², by project, clamp, measure.
template <class Inputs>
Truth true_margin(const Inputs& in) {
  const auto [a, d, r] = line_of(in);
  const Truth L = dot(d, d);
  Truth t = has_reciprocal(dot(a, d)) ? dot(a, d) * reciprocal(L) : Truth();
  if (in.has_end() && Fraction(1) < t.plain) t = AsTruth()(1);
  return r * r - squared_length(a - t * d);
}

/// With `OnlyUnderflow`, only where the bound's relative term is negligible.
template <class P, Shape Kind, bool OnlyUnderflow = false>
double first_filter_ratio(const Case& c, const FloatMode& mode) {
  const auto query = shot_of < P, Kind == Shape::ray ? Form::ray_along : Form::segment > (c);
  const auto [value, bound, size] = in_mode(mode, query, [](const auto& shot) {
    const auto terms = filter_terms(shot.in(detail::AsFenced()));
    const auto margin =
        Kind == Shape::point ? filter_point(terms.r, terms.N) : filter_path(terms, shot.has_end());
    return std::array{margin.value.value(), margin.bound.value(),
                      (Kind == Shape::point ? margin.scale : margin.scale + terms.L).value()};
  });
  if (!(size < detail::size_limit) || (OnlyUnderflow && bound > 0x1p-499)) return 0;
  if (!std::isfinite(value) || !std::isfinite(bound)) return HUGE_VAL;

  const auto in = query.in(AsTruth());
  const Truth R = in.r() * in.r();
  const Truth N = squared_length(in.a());
  const Truth L = Kind == Shape::point ? AsTruth()(1) : squared_length(in.d());
  if (OnlyUnderflow && Fraction(0x1p-600) < ((R + N) * L).plain) return 0;
  const Truth margin = Kind == Shape::point ? R - N : L * true_margin(in);
  return ratio_of(Fraction(value) - margin.plain, Fraction(bound));
}

// The first filter for walls and capsules. It gives only its verdict. So a case's radius is moved
// to where the filter is only just certain, and the error is what the true margin lacks of the
// bound.

/// Each end of either segment, against the other segment.
template <class Inputs>
auto ends_of(const Inputs& in) {
  using Shot = detail::Shot<decltype(in.start), Truth>;
  return std::array{Shot{in.start, in.aim, in.axis_start, in.r(), Form::segment},
                    Shot{in.start, in.aim, in.axis_end, in.r(), Form::segment},
                    Shot{in.axis_start, in.axis_end, in.start, in.r(), Form::segment},
                    Shot{in.axis_start, in.axis_end, in.aim, in.r(), Form::segment}};
}

template <class Vector>
Fraction true_margin_of_capsule(const detail::AtCapsule<Vector, Truth>& in) {
  if (detail::NearestBetweenEnds::of(in) != detail::Sign::positive) {
    const auto ends = ends_of(in);
    return std::max({true_margin(ends[0]).plain, true_margin(ends[1]).plain,
                     true_margin(ends[2]).plain, true_margin(ends[3]).plain});
  }
  if constexpr (detail::is_triple<Vector>) {
    const auto k = cross(in.d(), in.e());
    return margin_of_lines(in, k, dot(k, k)).plain / dot(k, k).plain;
  } else {
    return (in.r() * in.r()).plain;
  }
}

double share_lacking(const Fraction& margin, const Truth& scale) {
  const Fraction bound = Fraction(detail::relative_bound) * scale.plain;
  if (bound.sign() == 0) return HUGE_VAL;
  return std::max(0.0, 1 - ratio_of(margin, bound));
}

/// For a query of which the filter is certain.
template <class P>
double ratio_of_guess(const detail::AtCapsule<P>& query, bool says_apart) {
  const auto in = query.in(AsTruth());
  const Fraction margin = true_margin_of_capsule(in);
  if (says_apart != (margin.sign() < 0)) return HUGE_VAL;
  const Truth R = in.r() * in.r();
  if constexpr (dimension<P> == 3) {
    return share_lacking(
        margin, R + squared_length(in.a()) + squared_length(in.d()) + squared_length(in.e()));
  } else {
    double worst = 0;
    for (const auto& end : ends_of(in))
      worst = std::max(worst, share_lacking(true_margin(end).plain, R + squared_length(end.a())));
    return worst;
  }
}

template <class P>
double capsule_filter_ratio(const Case& c, const FloatMode& mode) {
  const auto with_radius = [&c](detail::Word bits) {
    detail::AtCapsule<P> query = at_capsule<P>(c);
    query.target_radius = detail::from_bits(bits);
    return query;
  };
  double worst = 0;
  // Any two segments meet at this radius. If it is out of the filter's range, nothing is claimed.
  const detail::Word widest = detail::bits_of(16 * scale_of(at_capsule<P>(c)).x());
  for (const bool is_apart : {true, false}) {
    const auto is_certain_at = [&](detail::Word radius) {
      const detail::Guess guess = in_mode(mode, with_radius(radius), [](const auto& query) {
        return guess_path(query.in(detail::AsFenced()));
      });
      return guess.is_certain && guess.is_negative == is_apart;
    };
    detail::Word certain = is_apart ? 0 : widest;
    detail::Word other = is_apart ? widest : 0;
    if (!is_certain_at(certain)) continue;
    for (int bit = 0; bit < detail::word_bits; ++bit) {
      const detail::Word middle = std::midpoint(certain, other);
      (is_certain_at(middle) ? certain : other) = middle;
    }
    worst = std::max(worst, ratio_of_guess(with_radius(certain), is_apart));
  }
  return worst;
}

// The second filter and the interval stage.

/// Those whose signs the predicates take.
template <class Inputs>
auto polynomials_of(const Inputs& in) {
  const auto line = line_of(in);
  return std::tuple(dot(line.a, line.d), dot(in.b(), line.d), point_margin(line.a, line.r),
                    point_margin(in.b(), line.r), squared_cross(line.a, line.d),
                    discriminant(line, squared_length(line.d)));
}

/// For a side, one of each form.
template <class Vector, class Number>
auto polynomials_of(const detail::AtCapsule<Vector, Number>& in) {
  const auto k = cross(in.d(), in.e());
  const auto to_the_end = cross(in.a(), in.d()) - k;
  auto in_either_world = std::tuple(
      detail::dot_of_crosses(cross(in.a(), in.e()), k), detail::dot_of_crosses(to_the_end, k),
      detail::squared_cross_of_cross(in.e(), to_the_end) -
          detail::square(in.r()) * detail::square(dot(in.d(), in.e())));
  if constexpr (detail::is_triple<Vector>) {
    return std::tuple_cat(in_either_world, std::tuple(margin_of_lines(in, k, squared_length(k))));
  } else {
    return in_either_world;
  }
}

/// Against the type's own claim, which is half of what `sign_of` allows.
template <int K, int Bits>
double ratio_of(const detail::Bounded<K, Bits>& a, const Truth& truth) {
  const double value = a.value_and_size.x();
  const double size = a.value_and_size.y();
  if (!std::isfinite(value) || !std::isfinite(size)) return HUGE_VAL;
  return ratio_of(Fraction(value) - truth.plain,
                  Fraction(K, 1, -52) * Fraction(size) + Fraction(K, 1, Bits - 1020));
}

double ratio_of(const detail::Interval& a, const Truth& truth) {
  if (a.middle == 0 && a.error == 0) return ratio_of(truth.plain, Fraction(0));
  return ratio_of(truth.plain - Fraction(a.middle, 1, a.exponent), {a.error, 1, a.exponent});
}

template <class Convert, class Query>
double polynomials_ratio(const Query& query, const FloatMode& mode) {
  const auto numbers =
      in_mode(mode, query, [](const Query& q) { return polynomials_of(q.in(Convert())); });
  const auto truths = polynomials_of(query.in(AsTruth()));
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    return std::max({ratio_of(std::get<I>(numbers), std::get<I>(truths))...});
  }(std::make_index_sequence<std::tuple_size_v<decltype(truths)>>());
}

template <auto QueryOf>
double second_filter_ratio(const Case& c, const FloatMode& mode) {
  const auto query = QueryOf(c);
  if (scale_of(query).x() >= std::ldexp(1, detail::bounded_input_bits)) return 0;
  return polynomials_ratio<detail::AsBounded>(query, mode);
}

template <auto QueryOf>
double interval_ratio(const Case& c, const FloatMode& mode) {
  return polynomials_ratio<detail::AsInterval>(QueryOf(c), mode);
}

// The estimate.

struct Lane {
  double high, low, bound;
};

constexpr Lane no_claim{0, 0, HUGE_VAL};

/// A `round` that keeps each number instead: as lanes if it is twofold, and else as truths.
struct Recorder {
  static constexpr bool takes_every_number = true;

  std::vector<Lane> lanes;
  std::vector<Truth> truths;

  template <class Vector>
  static std::array<detail::AllAxes, 1> axes(const Vector& /*any*/) {
    return {};
  }

  template <class Out, class Cpu, int K>
  void operator()(Out& /*out*/, const detail::Twofold<Cpu, K>& a) {
    // The rounding test has twice the bound, and must hold to all of it.
    const detail::FencedPair doubt = doubt_of(a);
    const auto keep = [&](const Lane& lane) {
      // A guarded number may overflow, and is then unknown.
      const bool is_unknown =
          detail::is_guarded<Cpu> && !std::isfinite(lane.high + lane.low + lane.bound);
      lanes.push_back(is_unknown ? no_claim : lane);
    };
    keep({a.high.x(), a.low.x(), doubt.x() / 2});
    if (!std::is_same_v<Out, double>) keep({a.high.y(), a.low.y(), doubt.y() / 2});
  }

  void operator()(double& /*out*/, const Truth& a) { truths.push_back(a); }

  template <class Out>
  void operator()(Out& /*out*/, const detail::Pair<Truth>& a) {
    truths.insert(truths.end(), {a.x, a.y});
  }

  template <class Out, class Plane, class Number>
  void operator()(Out& out, const detail::Triple<Plane, Number>& a) {
    (*this)(out, a.xy);
    (*this)(out.z, a.z);
  }

  /// The estimate makes no claim of a root that it declines.
  template <class Number>
  void root(double& out, const Number& a) {
    if (has_root(a)) return (*this)(out, square_root(a, false));
    lanes.push_back(no_claim);
  }

  [[nodiscard]] double worst_ratio() const {
    if (lanes.size() != truths.size()) return HUGE_VAL;
    double worst = 0;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const auto [high, low, bound] = lanes[i];
      if (!std::isfinite(high + low) || std::isnan(bound)) return HUGE_VAL;
      const double error = nearest_to(truths[i] - AsTruth()(high) - AsTruth()(low));
      if (error != 0) worst = std::max(worst, std::abs(error) / bound);
    }
    return worst;
  }
};

/// The `Formula`, with the type of its result, and the query that it takes from a case.
template <class Cpu, auto QueryOf, auto Formula, class Result>
double estimate_ratio(const Case& c, const FloatMode& /*mode*/) {
  using Type = std::remove_const_t<decltype(Formula)>;
  using Arithmetic = std::conditional_t<Type::is_of_high_degree, detail::Guarded<Cpu>, Cpu>;
  const auto query = QueryOf(c);
  if (!can_estimate(query)) return 0;
  // The library asks a ball of no radius for no normal.
  if (std::is_same_v<Type, detail::AtCrossing<detail::BallSurface>> && has_no_reach(query))
    return 0;
  Result out{};
  Recorder recorder;
  const bool has_both = Formula(query.in(detail::AsTwofold<Arithmetic>()), out, recorder) &&
                        Formula(query.in(AsTruth()), out, recorder);
  return has_both ? recorder.worst_ratio() : 0;
}

// The list.

/// Adds the bounds of one geometry.
struct Listing {
  std::vector<Bound>& all;
  cases::Geometry geometry;

  void add(const std::string& name, decltype(Bound::ratio) ratio) const {
    all.push_back({geometry, std::string(cases::name_of(geometry)) + ": " + name, ratio});
  }

  template <auto QueryOf>
  void add_later_stages() const {
    add("second filter", second_filter_ratio<QueryOf>);
    add("interval", interval_ratio<QueryOf>);
  }

  template <auto QueryOf, auto Formula, class Result = double>
  void add_estimate(const std::string& name) const {
    add(name + " estimate", estimate_ratio<detail::Unfused, QueryOf, Formula, Result>);
#ifdef SEGCIRCLE_MAY_HAVE_FMA
    if (detail::cpu_has_fma())
      add(name + " estimate with FMA", estimate_ratio<detail::Fused, QueryOf, Formula, Result>);
#endif
  }
};

constexpr detail::Wanted every_number{true, true, true, true, true};

template <class Surface>
constexpr detail::AtCrossing<Surface> crossing{detail::Root::exit, every_number};
template <class Surface>
constexpr detail::AtKnownNormal<Surface> known_normal{detail::Root::entry, every_number};

template <class P>
void add_bounds_of_ball(const Listing& list) {
  using namespace detail;
  list.add("first filter for a segment", first_filter_ratio<P, Shape::segment>);
  list.add("first filter for a ray", first_filter_ratio<P, Shape::ray>);
  list.add("first filter for a point", first_filter_ratio<P, Shape::point>);
  list.add("underflow term for a segment", first_filter_ratio<P, Shape::segment, true>);
  list.add("underflow term for a point", first_filter_ratio<P, Shape::point, true>);
  list.add_later_stages<shot_of<P>>();
  list.add_estimate<shot_of<P>, crossing<BallSurface>, Meeting<P>>("crossing");
  list.add_estimate<shot_of<P>, AtNearest{}, Closest<P>>("nearest");
  list.add_estimate<shot_of<P>, known_normal<BallSurface>, Meeting<P>>("start");
  list.add_estimate<shot_of<P>, TangentOfIncidence{}>("angle");
}

template <class P>
void add_bounds_of_capsule(const Listing& list) {
  using namespace detail;
  list.add("first filter", capsule_filter_ratio<P>);
  list.add_later_stages<at_capsule<P>>();
  list.add_estimate<at_first_cap<P>, ClearanceOfSweep{}>("clearance of an end");
  if constexpr (dimension<P> == 2) {
    list.add_estimate<at_capsule<P>, known_normal<FlatSide>, Meeting<P>>("side");
    list.add_estimate<at_capsule<P>, known_normal<FlatSideAtStart>, Meeting<P>>("start");
  } else {
    list.add_estimate<at_capsule<P>, ClearanceOfLines{}>("clearance of lines");
    list.add_estimate<at_capsule<P>, crossing<RoundSide>, Meeting<P>>("side");
    list.add_estimate<at_capsule<P>, known_normal<RoundSide>, Meeting<P>>("start");
    list.add_estimate<at_capsule<P>, known_normal<BareAxis>, Meeting<P>>("bare axis");
  }
}

}  // namespace

std::span<const Bound> bounds() {
  static const std::vector<Bound> all = [] {
    std::vector<Bound> list;
    add_bounds_of_ball<Point>({list, cases::Geometry::circle});
    add_bounds_of_ball<space::Point>({list, cases::Geometry::sphere});
    add_bounds_of_capsule<Point>({list, cases::Geometry::wall});
    add_bounds_of_capsule<space::Point>({list, cases::Geometry::capsule});
    return list;
  }();
  return all;
}

}  // namespace segcircle::test
