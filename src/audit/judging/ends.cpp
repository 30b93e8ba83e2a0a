#include "ends.hpp"

#include <algorithm>

#include "answers/room.hpp"
#include "plain_way.hpp"
#include "segcircle/motion.hpp"

namespace segcircle::audit {
namespace {

/// What is wrong with an end, and by what length.
struct Flaw {
  Slip slip = Slip::unknown;
  answers::Real length = 0;
};

/// How far the mover would have to go, to be clear of the walls and inside them.
Flaw depth_of(const Point& end, const Case& room) {
  const double radius = cases::reach_of(room);
  double distance = HUGE_VAL;
  for (const Wall& wall : cases::walls_of(room))
    distance = std::min(distance, fast_reference::clearance(reference::pair_of(end, wall)));
  if (distance > 0 && !cases::is_in_room(end, room))
    return {Slip::leak, answers::Real{distance} + radius};
  return {Slip::sunk, std::max<answers::Real>(answers::Real{radius} - distance, 0)};
}

Flaw shortfall_of(const Point& end, const Case& room, cases::Response response,
                  const Options& options) {
  const double ulp = options.ulp_in(room);
  // An engine may take a wall to be nearer than it is, by all that it is allowed.
  const double margin = 2 * std::max(options.allow_number_ulps.value_or(gross_ulps) * ulp,
                                     options.tolerance.value_or(0));
  const PlainWay way(room, response, std::max(margin, 4 * ulp), ulp);
  if (!way.is_plain()) return {};
  const answers::Real shortfall = way.shortfall_of(end);
  const Case pair = cases::as_pair(room);
  const auto impact = find_impact(cases::mover_of(pair), cases::target_of<Wall>(pair));
  const bool has_stopped = impact && clearance(impact->center, end) < shortfall / 16;
  return {has_stopped ? Slip::stop : Slip::snag, shortfall};
}

fast_reference::Gap gap_of(const Flaw& flaw, const Case& room, const Options& options) {
  if (flaw.length == 0) return {};
  return {static_cast<double>(flaw.length), static_cast<double>(flaw.length / options.ulp_in(room)),
          static_cast<double>(flaw.length / cases::reach_of(room))};
}

Flaw flaw_of(const Point& end, const Case& room, cases::Response response, const Options& options) {
  if (!std::isfinite(end.x) || !std::isfinite(end.y)) return {Slip::not_finite, HUGE_VALL};
  const Flaw depth = depth_of(end, room);
  if (is_wrong_number(gap_of(depth, room, options), options)) return depth;
  return std::ranges::max(depth, shortfall_of(end, room, response, options), {}, &Flaw::length);
}

}  // namespace

std::optional<Point> end_in(const Reply& reply, const answers::Column& column) {
  std::array<std::optional<double>, 2> xy;
  for (const auto& [other, value] : reply.numbers) {
    if (other->stem == column.stem) xy.at(other->axis) = value;
  }
  const auto [x, y] = xy;
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

cases::Response response_of(const answers::Column& column, const Options& options) {
  if (column.stem == "end") return options.response;
  return column.stem == "slide" ? cases::Response::slide : cases::Response::bounce;
}

NumbersVerdict judge_ends(const Case& room, const Reply& reply, const Options& options) {
  NumbersVerdict verdict;
  for (const auto& [column, value] : reply.numbers) {
    const std::optional<Point> said = end_in(reply, *column);
    if (!said) return {{}, unreadable_numbers};
    if (column->axis > 0) continue;
    const Point end{cases::rounded(said->x, options.precision),
                    cases::rounded(said->y, options.precision)};
    const cases::Response response = response_of(*column, options);
    const Flaw flaw = flaw_of(end, room, response, options);
    const fast_reference::Gap gap = gap_of(flaw, room, options);
    const Point ours = answers::way_through(room, response).back();
    // The column for y follows that for x.
    for (const auto& [axis, got, expected] :
         {std::tuple(column, end.x, ours.x), std::tuple(column + 1, end.y, ours.y)}) {
      verdict.graded.push_back(
          {axis, got, expected, error_in_ulps(got, expected, false, options.precision), gap});
    }
    if (is_wrong_number(gap, options) && (!verdict.fault || gap.ulps > verdict.fault->gap.ulps))
      verdict.fault = wrong_number(gap, {column, end.x, ours.x, flaw.slip});
  }
  return verdict;
}

}  // namespace segcircle::audit
