#include "ratios.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "ball.hpp"
#include "estimated_line.hpp"
#include "exact/geometry.hpp"
#include "exact/rounding.hpp"
#include "margin.hpp"
#include "segcircle/detail/filter.hpp"

namespace segcircle::test {
namespace {

using cases::Case;
using reference::Fraction;
using reference::nearest_double;
using Scene = reference::geometry::Scene<Fraction>;

Scene scene_of(const auto& path, const Case& c) {
  return reference::geometry::scene_of<Fraction>(path, cases::circle_of(c));
}

double ratio_of(const Fraction& error, const Fraction& bound) {
  if (bound.sign() == 0) return error.sign() == 0 ? 0 : HUGE_VAL;
  return std::abs(nearest_double(error / bound));
}

enum class Shape { segment, ray, point };

/// With `OnlyUnderflow`, only where the bound's relative term is negligible.
template <Shape Kind, bool OnlyUnderflow = false>
double filter_ratio(const Case& c, const FloatMode& mode) {
  const Ray ray{{c[0], c[1]}, {c[2], c[3]}};
  const detail::Estimate estimate = in_mode(mode, c, [](const Case& in) {
    const Circle circle = cases::circle_of(in);
    if (Kind == Shape::point) return detail::estimate_margin(Point{in[0], in[1]}, circle);
    if (Kind == Shape::ray)
      return detail::estimate_margin(Ray{{in[0], in[1]}, {in[2], in[3]}}, circle);
    return detail::estimate_margin(cases::segment_of(in), circle);
  });
  if (!estimate.in_range || (OnlyUnderflow && estimate.bound > 0x1p-499)) return 0;
  if (!std::isfinite(estimate.value) || !std::isfinite(estimate.bound)) return HUGE_VAL;
  const Scene scene = Kind == Shape::ray ? scene_of(ray, c) : scene_of(cases::segment_of(c), c);
  const Fraction t = Kind == Shape::point ? Fraction(0) : scene.nearest_t();
  const Fraction length =
      Kind == Shape::point ? Fraction(1) : dot(scene.direction, scene.direction);
  const Fraction margin = length * (scene.radius * scene.radius - scene.squared_distance_at(t));
  const bool is_meant = !OnlyUnderflow || length * (scene.radius * scene.radius +
                                                    scene.squared_distance_at(Fraction(0))) <
                                              Fraction(0x1p-600);
  return is_meant ? ratio_of(Fraction(estimate.value) - margin, Fraction(estimate.bound)) : 0;
}

double ball_ratio(const Case& c, const FloatMode& /*mode*/) {
  const auto discriminant = [&](auto number) {
    using Pair = detail::Pair<decltype(number(0.0))>;
    const Pair start{number(c[0]), number(c[1])};
    const Pair a = Pair{number(c[4]), number(c[5])} - start;
    const Pair d = Pair{number(c[2]), number(c[3])} - start;
    return number(c[6]) * number(c[6]) * dot(d, d) - detail::square(cross(a, d));
  };
  const detail::Ball ball = discriminant([](double x) { return detail::ball_of(x); });
  const Fraction truth = discriminant([](double x) { return Fraction(x); });
  if (ball.middle == 0 && ball.error == 0) return ratio_of(truth, Fraction(0));
  return ratio_of(truth - Fraction(ball.middle, 1, ball.exponent), {ball.error, 1, ball.exponent});
}

/// The lanes of each twofold number that would be rounded.
struct Lane {
  double high, low, bound;
};

struct Recorder {
  std::vector<Lane>* lanes;

  template <class Cpu, int K>
  Vector operator()(const detail::Twofold<Cpu, K>& a) const {
    // The rounding test has twice the bound, and must hold to all of it.
    const detail::FencedVector bound = doubt_of(a) * detail::both(0.5);
    lanes->push_back({a.high.x(), a.low.x(), bound.x()});
    lanes->push_back({a.high.y(), a.low.y(), bound.y()});
    return {};
  }
};

/// `plain` + `times_root`·√square.
struct Surd {
  Fraction plain, times_root;
};

double worst_ratio(const std::vector<Lane>& lanes, const std::vector<Surd>& truths,
                   const Fraction& square) {
  reference::SquareRoot root(square);
  double worst = 0;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    const auto [high, low, bound] = lanes[i];
    if (!std::isfinite(high + low) || std::isnan(bound)) return HUGE_VAL;
    const auto& [plain, times_root] = truths.at(i);
    const double error = root.nearest_double(plain - Fraction(high) - Fraction(low), times_root);
    if (error != 0) worst = std::max(worst, std::abs(error) / bound);
  }
  return worst;
}

template <class Cpu>
double meeting_ratio(const Case& c, const FloatMode& /*mode*/) {
  const detail::Query query{c, false};
  const Scene scene = scene_of(cases::segment_of(c), c);
  if (!detail::can_estimate(query) || c[6] == 0 || scene.is_point()) return 0;
  const Fraction hh = scene.squared_half_chord();
  if (hh.sign() < 0) return 0;
  std::vector<Lane> lanes;
  detail::estimated_meeting<Cpu, detail::Wanted::mirrored_end>(query, detail::Root::exit,
                                                               Recorder{&lanes});

  const auto& d = scene.direction;
  const Fraction middle = scene.projection();
  const Fraction per_radius = Fraction(1) / scene.radius;
  const auto to_foot = scene.point_at(middle) - scene.center;
  const Fraction factor = Fraction(-2) * dot(d, d) * per_radius * per_radius;
  const auto kick = factor * hh * d;
  const auto kick_h = factor * to_foot;
  const Fraction rest = Fraction(1) - middle;
  std::vector<Surd> truths(2, {middle, Fraction(1)});
  for (const auto& [plain, times_h] :
       {std::pair(scene.point_at(middle), d), std::pair(per_radius * to_foot, per_radius * d),
        std::pair(d + kick, kick_h),
        std::pair(scene.point_at(Fraction(1)) + rest * kick - hh * kick_h, rest * kick_h - kick)}) {
    truths.insert(truths.end(), {{plain.x, times_h.x}, {plain.y, times_h.y}});
  }
  return worst_ratio(lanes, truths, hh);
}

template <class Cpu>
double nearest_ratio(const Case& c, const FloatMode& /*mode*/) {
  const detail::Query query{c, false};
  if (!detail::can_estimate(query)) return 0;
  std::vector<Lane> lanes;
  detail::estimated_nearest<Cpu>(query, Recorder{&lanes});
  const Scene scene = scene_of(cases::segment_of(c), c);
  const Fraction t = scene.nearest_t();
  const Fraction none(0);
  std::vector<Surd> truths(2, {none, Fraction(1)});
  if (lanes.size() > 2) {
    const auto point = scene.point_at(t);
    truths.insert(truths.begin(), {{t, none}, {t, none}, {point.x, none}, {point.y, none}});
  }
  return worst_ratio(lanes, truths, scene.squared_distance_at(t));
}

constexpr std::array all{
    Bound{"segment filter", filter_ratio<Shape::segment>},
    Bound{"segment filter's underflow term", filter_ratio<Shape::segment, true>},
    Bound{"ray filter", filter_ratio<Shape::ray>},
    Bound{"point filter", filter_ratio<Shape::point>},
    Bound{"point filter's underflow term", filter_ratio<Shape::point, true>},
    Bound{"ball stage", ball_ratio},
    Bound{"crossing estimate", meeting_ratio<detail::Unfused>},
    Bound{"nearest estimate", nearest_ratio<detail::Unfused>},
#ifdef SEGCIRCLE_MAY_HAVE_FMA
    Bound{"crossing estimate with FMA", meeting_ratio<detail::Fused>},
    Bound{"nearest estimate with FMA", nearest_ratio<detail::Fused>},
#endif
};

}  // namespace

std::span<const Bound> bounds() {
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (!detail::cpu_has_fma()) return std::span(all).first(all.size() - 2);
#endif
  return all;
}

}  // namespace segcircle::test
