#include "close_up.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "svg.hpp"

namespace segcircle::answers {
namespace {

bool is_at_an_end(const Sketch& sketch, const Spot& spot) {
  return spot.t == 0 || (spot.t == 1 && !sketch.is_ray);
}

/// Whether the spot is so near the axis that their offset is mostly rounding.
bool is_by_the_axis(const Sketch& sketch, const Spot& spot) {
  const Real size = length(sketch.start) + length(sketch.own) + length(sketch.other);
  return sketch.has_axis && sketch.distance_at(spot.t) <= 0x1p-56L * size;
}

/// From the target to the spot. By the axis, that is taken from how the two lines lie.
Xyz up_at(const Sketch& sketch, const Spot& spot) {
  if (!is_by_the_axis(sketch, spot)) return unit(sketch.offset_at(spot.t));
  const Xyz axis = unit(sketch.other), way = unit(sketch.own);
  const Xyz foot = sketch.target_at(spot.t);
  const Real from_start = length(foot), from_end = length(foot - sketch.other);
  const bool is_on_it = !spot.is_outside && (sketch.reach() == 0 || spot.gap.radii >= 1);
  if (is_on_it || is_at_an_end(sketch, spot)) {
    // The axis lies level, and the longer part of the path above it.
    return unit(without((spot.t < 0.5 ? 1 : -1) * way, axis));
  }
  // The path passes an end of the axis, or else in space it passes over its middle.
  if (std::min(from_start, from_end) > 0x1p-56L * length(sketch.other))
    return unit(cross(way, axis));
  return unit(without((from_start < from_end ? -1 : 1) * axis, way));
}

/// How far an end of the axis is from the point nearest the mover, and which way, with the mover
/// straight above.
std::pair<Real, Point> seen_from_foot(const Sketch& sketch, const Spot& spot, const Xyz& end) {
  const Xyz up = up_at(sketch, spot);
  const Xyz way = unit(sketch.motion());
  const Xyz right = unit(without(way, up));
  const Xyz foot = sketch.target_at(spot.t);
  const Xyz from_foot = end - foot;
  const bool is_beside = length(foot) > 0 && length(foot - sketch.other) > 0;
  const auto drop =
      is_beside ? 0 : static_cast<double>(std::min<Real>(dot(unit(from_foot), up), 0));
  const double side = dot(from_foot, length(right) > 0 ? right : sketch.other) < 0 ? -1 : 1;
  // A capsule's axis may also run into the picture, which shortens it.
  const auto depth = static_cast<double>(dot(unit(from_foot), cross(right, up)));
  return {length(from_foot),
          {side * std::sqrt(std::max(1 - drop * drop - depth * depth, 0.0)), drop}};
}

}  // namespace

std::string draw_close_up(const Sketch& sketch, const Spot& spot) {
  constexpr double gap_pixels = 44;
  constexpr double far = 1000;  // Out of any picture.

  // A tie is drawn as if the gap were an ulp.
  const bool is_tie = spot.gap.radii == 0 || (spot.gap.length == 0 && sketch.reach() == 0);
  const Real gap = sketch.scale * spot.ulp * (is_tie ? 1 : spot.gap.ulps);
  const auto pixels = [&](Real length, double most) {
    return length == 0 ? 0 : static_cast<double>(std::min<Real>(length / gap * gap_pixels, most));
  };
  const double radius =
      is_tie ? pixels(sketch.reach(), 20 * far) : std::min(gap_pixels / spot.gap.radii, 20 * far);
  const double rise = is_tie ? 0 : (spot.is_outside ? gap_pixels : -gap_pixels);
  const Point outline{svg::width / 2, (svg::height + rise) / 2};
  const Point point{outline.x, outline.y - rise};

  // Between its ends the path is level at its nearest, unless it crosses the axis there.
  const bool may_climb = is_at_an_end(sketch, spot) || is_by_the_axis(sketch, spot);
  const Real slope = dot(up_at(sketch, spot), unit(sketch.motion()));
  const double climb = may_climb ? static_cast<double>(std::clamp<Real>(slope, -1, 1)) : 0;
  const auto along = [&](double distance) {
    return Point{point.x + distance * std::sqrt(1 - climb * climb), point.y - distance * climb};
  };
  const Real speed = length(sketch.motion());
  const double before = pixels(spot.t * speed, far);
  const double after = sketch.is_ray && speed > 0 ? far : pixels((1 - spot.t) * speed, far);

  const Point center{outline.x, outline.y + radius};
  const auto end_of_axis = [&](const Xyz& place) {
    const auto [span, heading] = seen_from_foot(sketch, spot, place);
    return Point{center.x + pixels(span, 20 * far) * heading.x,
                 center.y - pixels(span, 20 * far) * heading.y};
  };
  const std::string target = sketch.has_axis
                                 ? svg::capsule(end_of_axis({}), end_of_axis(sketch.other), radius)
                                 : svg::disk(center, radius);
  return target + svg::line(along(-before), along(after), svg::ink) +
         svg::line(outline, point, svg::orange, true) + svg::dot(point, svg::orange) +
         svg::text({outline.x + 8, svg::height / 2 + (is_tie ? -8 : 4)},
                   is_tie ? "exactly touching" : fmt::format("gap {:.3g}", spot.gap.length),
                   svg::orange) +
         svg::text({6, 14}, "Close-up");
}

}  // namespace segcircle::answers
