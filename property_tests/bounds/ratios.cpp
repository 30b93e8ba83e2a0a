#include "ratios.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/formulas/measures.hpp"
#include "segcircle/detail/formulas/meeting.hpp"
#include "segcircle/space_types.hpp"
#include "truth.hpp"

namespace segcircle::test {
namespace {

using reference::Fraction;

template <class P>
detail::Shot<P> shot_of(const Lifted& c, bool is_ray = false) {
  if constexpr (detail::dimension_of<P> == 2) {
    return {{c[0], c[1]}, {c[2], c[3]}, {c[4], c[5]}, c[6], is_ray};
  } else {
    return {{c[0], c[1], c[7]}, {c[2], c[3], c[8]}, {c[4], c[5], c[9]}, c[6], is_ray};
  }
}

double ratio_of(const Fraction& error, const Fraction& bound) {
  if (bound.sign() == 0) return error.sign() == 0 ? 0 : HUGE_VAL;
  return std::abs(reference::nearest_double(error / bound));
}

// The first filter.

enum class Shape { segment, ray, point };

/// L·(r² − D²), by project, clamp, measure.
template <class Inputs>
Truth true_margin(const Inputs& in) {
  const auto [a, d, r] = line_of(in);
  const Truth L = dot(d, d);
  Truth t = has_reciprocal(dot(a, d)) ? dot(a, d) * reciprocal(L) : Truth();
  if (in.has_end() && Fraction(1) < t.plain) t = AsTruth()(1);
  return L * (r * r - squared_length(a - t * d));
}

/// With `OnlyUnderflow`, only where the bound's relative term is negligible.
template <class P, Shape Kind, bool OnlyUnderflow = false>
double first_filter_ratio(const Lifted& c, const FloatMode& mode) {
  const auto query = shot_of<P>(c, Kind == Shape::ray);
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
  const Truth margin = Kind == Shape::point ? R - N : true_margin(in);
  return ratio_of(Fraction(value) - margin.plain, Fraction(bound));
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

template <class P>
double second_filter_ratio(const Lifted& c, const FloatMode& mode) {
  const auto query = shot_of<P>(c);
  if (scale_of(query).x() >= std::ldexp(1, detail::bounded_input_bits)) return 0;
  return polynomials_ratio<detail::AsBounded>(query, mode);
}

template <class P>
double interval_ratio(const Lifted& c, const FloatMode& mode) {
  return polynomials_ratio<detail::AsInterval>(shot_of<P>(c), mode);
}

// The estimate.

struct Lane {
  double high, low, bound;
};

/// A `round` that keeps each number instead: as lanes if it is twofold, and else as truths.
struct Recorder {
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
    lanes.push_back({a.high.x(), a.low.x(), doubt.x() / 2});
    if (!std::is_same_v<Out, double>) lanes.push_back({a.high.y(), a.low.y(), doubt.y() / 2});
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
    lanes.push_back({0, 0, HUGE_VAL});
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

/// Whether the library may run the formula on this query, as far as the formula does not check.
template <class Formula, class Query>
bool is_meant_for(const Query& query) {
  if (std::is_same_v<Formula, detail::AtCrossing>) return !has_no_reach(query);
  return !std::is_same_v<Formula, detail::AtStart> || !detail::coincide(query.start, query.center);
}

template <class P, class Cpu, auto Chosen>
double estimate_ratio(const Lifted& c, const FloatMode& /*mode*/) {
  using Formula = std::remove_const_t<decltype(Chosen)>;
  const auto query = shot_of<P>(c);
  if (!can_estimate(query) || !is_meant_for<Formula>(query)) return 0;
  typename Formula::template Result<P> out{};
  Recorder recorder;
  const bool has_both = Chosen(query.in(detail::AsTwofold<Cpu>()), out, recorder) &&
                        Chosen(query.in(AsTruth()), out, recorder);
  return has_both ? recorder.worst_ratio() : 0;
}

template <class P, class Cpu>
void add_estimates(std::vector<Bound>& all, const std::string& target, const std::string& cpu) {
  constexpr detail::AtCrossing crossing{detail::Root::exit, detail::Wanted::mirrored_end};
  constexpr detail::AtStart start{detail::Wanted::normal};
  all.insert(
      all.end(),
      {{target + "crossing estimate" + cpu, estimate_ratio<P, Cpu, crossing>},
       {target + "nearest estimate" + cpu, estimate_ratio<P, Cpu, detail::AtNearest{}>},
       {target + "start estimate" + cpu, estimate_ratio<P, Cpu, start>},
       {target + "angle estimate" + cpu, estimate_ratio<P, Cpu, detail::TangentOfIncidence{}>}});
}

template <class P>
void add_bounds(std::vector<Bound>& all, const std::string& target) {
  all.insert(
      all.end(),
      {{target + "first filter for a segment", first_filter_ratio<P, Shape::segment>},
       {target + "first filter for a ray", first_filter_ratio<P, Shape::ray>},
       {target + "first filter for a point", first_filter_ratio<P, Shape::point>},
       {target + "underflow term for a segment", first_filter_ratio<P, Shape::segment, true>},
       {target + "underflow term for a point", first_filter_ratio<P, Shape::point, true>},
       {target + "second filter", second_filter_ratio<P>},
       {target + "interval", interval_ratio<P>}});
  add_estimates<P, detail::Unfused>(all, target, "");
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (detail::cpu_has_fma()) add_estimates<P, detail::Fused>(all, target, " with FMA");
#endif
}

}  // namespace

Lifted tilted(const cases::Case& c, cases::Dice& dice) {
  const auto [cosine, sine] = dice.direction();
  return {c[0],          c[1] * cosine, c[2],        c[3] * cosine, c[4],
          c[5] * cosine, c[6],          c[1] * sine, c[3] * sine,   c[5] * sine};
}

bool is_valid(const Lifted& c) { return find_problem(shot_of<space::Point>(c)) == Problem::none; }

std::span<const Bound> bounds() {
  static const std::vector<Bound> all = [] {
    std::vector<Bound> list;
    add_bounds<Point>(list, "circle: ");
    add_bounds<space::Point>(list, "sphere: ");
    return list;
  }();
  return all;
}

}  // namespace segcircle::test
