#include <cmath>
#include <functional>
#include <map>

#include "../../docs/examples/recipes/recipes.hpp"
#include "cases/families.hpp"
#include "engines/cgal.hpp"
#include "entries.hpp"
#include "segcircle/arrays.hpp"

namespace segcircle::bench {
namespace {

/// The quadratic formula, with its normal and reflection, in plain doubles.
std::optional<Hit> textbook_cast(const Segment& segment, const Circle& circle) {
  const auto& [start, end] = segment;
  const Vector d{end.x - start.x, end.y - start.y};
  const Vector a{circle.center.x - start.x, circle.center.y - start.y};
  const double dd = d.x * d.x + d.y * d.y;
  const double p = a.x * d.x + a.y * d.y;
  const double discriminant = p * p - dd * (a.x * a.x + a.y * a.y - circle.radius * circle.radius);
  if (discriminant < 0) return std::nullopt;
  const double t = (p - std::sqrt(discriminant)) / dd;
  if (t < 0 || t > 1) return std::nullopt;
  const Point point{start.x + t * d.x, start.y + t * d.y};
  const Vector n{(point.x - circle.center.x) / circle.radius,
                 (point.y - circle.center.y) / circle.radius};
  const double twice = 2 * (d.x * n.x + d.y * n.y);
  return Hit{t, point, n, {d.x - twice * n.x, d.y - twice * n.y}, false};
}

bool enters(const Input& input) {
  const Relation relation = classify(input.segment, input.circle);
  return relation.start == Side::outside && relation.crossings > 0;
}

bool misses(const Input& input) { return !intersects(input.segment, input.circle); }

/// 2¹⁶ cases of a family that, once edited, are `wanted`.
const Inputs& chosen(
    const std::string& group, std::string_view family, bool (*wanted)(const Input&),
    const std::function<void(cases::Case&)>& edit = [](cases::Case&) {}) {
  static std::map<std::string, Inputs> cache;
  Inputs& inputs = cache[group];
  for (std::uint64_t i = 0; inputs.size() < (1U << 16); ++i) {
    cases::Case c = cases::make_case(cases::family_named(family), 1, i);
    edit(c);
    const Input input{cases::segment_of(c), cases::circle_of(c)};
    if (wanted(input)) inputs.push_back(input);
  }
  return inputs;
}

constexpr auto cast = [](const Segment& segment, const Circle& circle) {
  return raycast(segment, circle);
};

Ratio everyday(const std::string& name, const std::string& group, std::string_view family,
               void (*edit)(cases::Case&)) {
  enter(group, "raycast", chosen(group, family, enters, edit), cast);
  return {{"`raycast`, " + name, group + "/raycast"}, {"an ordinary hit", "hits/raycast"}};
}

}  // namespace

Ratios enter_casts() {
  const Inputs& hits = chosen("hits", "ordinary", enters);
  enter("hits", "raycast", hits, cast);
  enter("hits", "textbook", hits, [](const Segment& segment, const Circle& circle) {
    return textbook_cast(segment, circle);
  });
#ifdef SEGCIRCLE_NO_FMA
  return {{{"`raycast`, a hit, with no FMA", "hits/raycast"}, {"the textbook", "hits/textbook"}}};
#endif
  enter("hits", "recipe", hits, [](const Segment& segment, const Circle& circle) {
    const auto& [a, b] = segment;
    return recipes::cast_at_ball<double>({a.x - circle.center.x, a.y - circle.center.y},
                                         {b.x - a.x, b.y - a.y}, circle.radius);
  });
  const Inputs& clear = chosen("misses", "ordinary", misses);
  enter("misses", "raycast", clear, cast);
  enter("misses", "intersects", clear,
        [](const Segment& segment, const Circle& circle) { return intersects(segment, circle); });
  benchmark::RegisterBenchmark("hits/raycast_each", [&hits](benchmark::State& state) {
    std::vector<Segment> segments;
    std::vector<Circle> circles;
    for (const auto& [segment, circle] : hits)
      segments.push_back(segment), circles.push_back(circle);
    std::vector<std::optional<Hit>> results(hits.size());
    while (state.KeepRunningBatch(static_cast<std::int64_t>(hits.size()))) {
      raycast_each(segments, circles, results);
      benchmark::DoNotOptimize(results.data());
    }
  });
  enter("hits", "find_crossings", hits, [](const Segment& segment, const Circle& circle) {
    return find_crossings(segment, circle);
  });
  enter("hits", "cgal_crossings", hits, [](const Segment& segment, const Circle& circle) {
    return engines::cgal_crossings(segment, circle);
  });
  enter("hits", "find_nearest", hits, [](const Segment& segment, const Circle& circle) {
    return find_nearest(segment, circle.center);
  });
  enter("hits", "bounce_off", hits,
        [](const Segment& segment, const Circle& circle) { return bounce_off(segment, circle); });
  enter("hits", "incidence_angle", hits, [](const Segment& segment, const Circle& circle) {
    return incidence_angle(segment, circle);
  });

  const Named hit{"`raycast`, a hit", "hits/raycast"};
  return {
      {{"`raycast`, a miss", "misses/raycast"}, {"`intersects`", "misses/intersects"}},
      {hit, {"the textbook", "hits/textbook"}},
      {{"`raycast_each`, for each hit", "hits/raycast_each"}, {"the textbook", "hits/textbook"}},
      everyday("in small integers", "integer_hits", "small_integers", [](cases::Case&) {}),
      everyday("in tenths", "tenths_hits", "small_integers",
               [](cases::Case& c) {
                 for (double& number : c) number /= 10;
               }),
      everyday("head-on along an axis", "head_on_hits", "ordinary",
               [](cases::Case& c) { c[1] = c[3] = c[5]; }),
      everyday("to the centre", "centre_aimed_hits", "ordinary",
               [](cases::Case& c) {
                 c[2] = c[4];
                 c[3] = c[5];
               }),
      {{"`find_nearest`", "hits/find_nearest"}, hit},
      {{"`bounce_off`", "hits/bounce_off"}, hit},
      {{"`incidence_angle`", "hits/incidence_angle"}, hit},
      {{"CGAL's crossings", "hits/cgal_crossings"}, {"`find_crossings`", "hits/find_crossings"}}};
}

}  // namespace segcircle::bench
