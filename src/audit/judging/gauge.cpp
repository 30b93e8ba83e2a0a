#include "gauge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segcircle::audit {

using answers::Column;
using answers::Measure;
using answers::Real;
using answers::Xyz;

Gauge::Gauge(const Case& c, const answers::Answer& exact, std::optional<double> said_t,
             const Options& options)
    : sketch_(c),
      is_impact_(cases::is_impact(c.geometry())),
      is_solid_(options.convention != Convention::outline),
      negligible_(options.ulp_in(c) * sketch_.scale / 4),
      said_t_(said_t) {
  // A ray's t may overflow where its point does not.
  const Xyz v = sketch_.motion();
  const Real foot = dot(v, v) > 0 ? -dot(sketch_.start, v) / dot(v, v) : 0;
  first_t_ = exact.first && std::isfinite(exact.first->t) ? exact.first->t : foot;
  second_t_ =
      exact.second && std::isfinite(exact.second->t) ? exact.second->t : 2 * foot - first_t_;
}

Real Gauge::start_cost() const {
  const Real height = sketch_.distance_at(0) - sketch_.reach();
  return is_solid_ ? std::max<Real>(height, 0) : std::abs(height);
}

/// How far the inputs must move for `t` to be the time of that crossing.
Real Gauge::cost_of_time(Real t, bool is_second, Root root) const {
  const Xyz offset = sketch_.offset_at(t);
  const Real off_the_outline = std::abs(length(offset) - sketch_.reach());
  const Real past_the_foot = dot(offset, unit(sketch_.motion()));
  const Real height = sketch_.distance_at(0) - sketch_.reach();
  const Real leaving = std::max(off_the_outline, -past_the_foot);
  if (root == Root::other) return leaving;
  if (is_second) return std::max(leaving, -height);
  Real cost = std::max({off_the_outline, past_the_foot, -height});
  if (!is_impact_) cost = std::min(cost, std::max(leaving, height));
  return t == 0 ? std::min(cost, start_cost()) : cost;
}

/// What the column would hold, were `t` the time of the hit.
Real Gauge::value_at(const Column& column, Real t) const {
  if (column.measure == Measure::time) return t;
  const Xyz normal = unit(sketch_.offset_at(t));
  if (column.measure == Measure::normal) return normal[column.axis];
  Xyz value = sketch_.origin + sketch_.mover_at(t);
  if (column.measure == Measure::touch) {
    value = sketch_.origin + sketch_.target_at(t) + sketch_.other_radius * normal;
  } else if (column.measure == Measure::reflection) {
    const Real approach = dot(sketch_.motion(), normal);
    value = sketch_.own - 2 * (is_impact_ ? std::min<Real>(approach, 0) : approach) * normal;
  }
  return value[column.axis] / sketch_.scale;
}

/// The move of the inputs that changes the column by 1, at a fixed time.
Real Gauge::weight_at(const Column& column, Real t) const {
  const Real speed = length(sketch_.motion());
  const Real distance = sketch_.distance_at(t);
  // What turns with the normal, on an arm of this length.
  const auto turning = [&](Real arm) {
    return arm == 0 ? sketch_.scale : sketch_.scale * distance / (distance + arm);
  };
  switch (column.measure) {
    case Measure::time: return speed;
    case Measure::normal: return distance;
    case Measure::touch: return turning(sketch_.other_radius);
    case Measure::reflection: return turning(4 * speed);
    default: return sketch_.scale;
  }
}

/// By secants. It may not be finite.
Real Gauge::time_that_gives(const Column& column, Real value, Real near) const {
  if (column.measure == Measure::time) return value;
  Real before = near + std::max(0x1p-24L * sketch_.reach(), negligible_) / length(sketch_.motion());
  Real error_before = value_at(column, before) - value;
  for (int step = 0; step < 4; ++step) {
    const Real error = value_at(column, near) - value;
    if (error == error_before) break;
    const Real next = near - error * (near - before) / (error - error_before);
    before = std::exchange(near, next);
    error_before = error;
  }
  return near;
}

/// Turning a short path moves its foot far, but never off the path.
Real Gauge::gap_of_nearest(const Column& column, Real error) const {
  if (column.measure == Measure::distance) return error * sketch_.scale;
  const Real span = length(sketch_.own);
  const Real moved = error * weight_at(column, 0);
  const Real by_turning = span == 0 ? 0 : moved * span / (span + length(sketch_.start));
  return sketch_.is_ray ? by_turning : std::max(by_turning, moved - span);
}

/// It changes where the impact is a graze, or the pair is at rest.
Real Gauge::gap_of_approaching() const {
  const Xyz offset = sketch_.offset_at(first_t_);
  const Real along = std::abs(dot(offset, unit(sketch_.motion())));
  if (length(offset) == 0) return 0;
  const Real depth = along * along / length(offset);
  return std::min(first_t_ == 0 ? along : depth, length(sketch_.motion()) * along / length(offset));
}

Real Gauge::gap(const Column& column, double got, double expected, Root root) const {
  const Real error = std::abs(Real{got} - expected);
  if (column.needs.nearest) return gap_of_nearest(column, error) / sketch_.scale;
  if (column.measure == Measure::approaching) {
    return error == 0 ? 0 : (error == 1 ? gap_of_approaching() : 1) / sketch_.scale;
  }
  const bool is_second = column.needs.second;
  const Real exact_t = is_second || root == Root::other ? second_t_ : first_t_;
  Real least = root == Root::first ? error * weight_at(column, exact_t) : HUGE_VALL;
  const auto consider = [&](Real t) {
    if (!std::isfinite(t)) return;
    const Real rest = std::abs(value_at(column, t) - got) * weight_at(column, t);
    least = std::min(least, std::max(cost_of_time(t, is_second, root), rest));
  };
  if (least < negligible_) return least / sketch_.scale;
  for (const Real near : {exact_t, second_t_, Real{0}, Real{said_t_.value_or(0)}}) {
    consider(near);
    consider(time_that_gives(column, got, near));
  }
  return least / sketch_.scale;
}

}  // namespace segcircle::audit
