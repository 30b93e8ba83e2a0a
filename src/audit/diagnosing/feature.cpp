#include "feature.hpp"

#include <algorithm>

#include "answers/asking.hpp"
#include "audit/judging/fault.hpp"
#include "audit/judging/plain_way.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::audit {
namespace {

void set(Features& features, Feature feature, bool holds) {
  features.set(static_cast<std::size_t>(feature), holds);
}

Features features_of_room(const Case& room, const Options& options) {
  const double ulp = options.ulp_in(room), reach = cases::reach_of(room) + gross_ulps * ulp;
  const auto walls_at = [&](const Point& place) {
    return std::ranges::count_if(cases::walls_of(room),
                                 [&](const Wall& wall) { return is_within(place, wall, reach); });
  };
  const PlainWay way(room, options.response, gross_ulps * ulp, ulp);
  const auto first = answers::library_answer(room, {}).first;
  Features features;
  set(features, Feature::second_wall, !way.is_plain());
  set(features, Feature::corner,
      !way.is_plain() && first && walls_at({first->center.x, first->center.y}) > 1);
  set(features, Feature::walls_in_line, way.passes_a_seam());
  set(features, Feature::touching_start, walls_at(cases::mover_of(room).path.start) > 0);
  return features;
}

/// Whether the path, without its ends, grazes the ball at `center`.
bool is_line_tangent(const answers::Sketch& sketch, const answers::Xyz& center,
                     answers::Real slack) {
  const answers::Xyz way = unit(sketch.motion());
  return length(way) > 0 &&
         std::abs(length(cross(sketch.start - center, way)) - sketch.reach()) <= slack;
}

bool touches_at_a_seam(const Case& c, const answers::Sketch& sketch, answers::Real slack) {
  if (!sketch.has_axis || length(sketch.other) == 0) return false;
  const auto first = answers::library_answer(c, {.first = true}).first;
  if (first && first->t == 0) return false;
  const answers::Xyz place = sketch.mover_at(first ? first->t : sketch.nearest_t());
  const answers::Real along = dot(place, unit(sketch.other));
  return std::min(std::abs(along), std::abs(along - length(sketch.other))) <= 16 * slack;
}

}  // namespace

Features features_of(const Case& c, const answers::Sketch& sketch, const Options& options) {
  if (c.geometry() == Geometry::room) return features_of_room(c, options);
  const answers::Real slack = gross_ulps * options.ulp_in(c) * sketch.scale;
  Features features;
  // Of a target that is lost in rounding, each of these would hold by chance.
  if (sketch.reach() <= 4 * slack) return features;
  const answers::Real start = sketch.distance_at(0);
  const answers::Real clearance = sketch.distance_at(sketch.nearest_t()) - sketch.reach();
  const bool has_tangent_line = is_line_tangent(sketch, {}, slack) ||
                                (sketch.has_axis && is_line_tangent(sketch, sketch.other, slack));
  set(features, Feature::touching_start, std::abs(start - sketch.reach()) <= slack);
  set(features, Feature::start_on_axis, start <= slack);
  set(features, Feature::seam, touches_at_a_seam(c, sketch, slack));
  set(features, Feature::tangent_line, has_tangent_line && clearance > slack);
  set(features, Feature::tangent, features.none() && std::abs(clearance) <= slack);
  return features;
}

Features features_of(const answers::Bows& bows) {
  constexpr answers::Real slight = 1e-3;
  Features features;
  for (const answers::Bow* bow : {&bows.first, &bows.second}) {
    const bool is_slight = std::abs(bow->sine) < slight;
    if (bow->is_whole || (is_slight && bow->cosine < 0)) set(features, Feature::whole_circle, true);
    // A segment is no flat arc.
    if (is_slight && bow->cosine > 0 && (bow == &bows.second || bows.is_pair))
      set(features, Feature::flat_arc, true);
  }
  set(features, Feature::one_circle,
      features.none() &&
          length(bows.first.center() - bows.second.center()) < slight * bows.second.size());
  return features;
}

}  // namespace segcircle::audit
