#include "close_up.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "svg.hpp"

namespace segcircle::answers {
namespace {

/// How far an end of the axis is from the point nearest the mover, and which way, with the mover
/// straight above.
std::pair<Real, Point> seen_from_foot(const Sketch& sketch, Real t, const Xyz& end) {
  const Xyz up = unit(sketch.offset_at(t));
  const Xyz way = unit(sketch.motion());
  const Xyz right = unit(way - dot(way, up) * up);
  const Xyz foot = sketch.target_at(t);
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

  // Between its ends the path is level at its nearest.
  const Xyz up = unit(sketch.offset_at(spot.t));
  const Xyz way = unit(sketch.motion());
  const bool is_at_an_end = spot.t == 0 || (spot.t == 1 && !sketch.is_ray);
  const double climb =
      is_at_an_end ? static_cast<double>(std::clamp<Real>(dot(up, way), -1, 1)) : 0;
  const auto along = [&](double distance) {
    return Point{point.x + distance * std::sqrt(1 - climb * climb), point.y - distance * climb};
  };
  const Real speed = length(sketch.motion());
  const double before = pixels(spot.t * speed, far);
  const double after = sketch.is_ray && speed > 0 ? far : pixels((1 - spot.t) * speed, far);

  const Point center{outline.x, outline.y + radius};
  const auto end_of_axis = [&](const Xyz& place) {
    const auto [span, heading] = seen_from_foot(sketch, spot.t, place);
    return Point{center.x + pixels(span, 20 * far) * heading.x,
                 center.y - pixels(span, 20 * far) * heading.y};
  };
  const std::string target = sketch.has_axis
                                 ? svg::capsule(end_of_axis({}), end_of_axis(sketch.other), radius)
                                 : svg::disk(center, radius);
  return target + svg::line(along(-before), along(after), svg::ink) +
         svg::line(outline, point, svg::orange, true) + svg::dot(point, svg::orange) +
         svg::text({outline.x + 8, svg::height / 2 + (is_tie ? -8 : 4)},
                   is_tie ? "exactly on the outline" : fmt::format("gap {:.3g}", spot.gap.length),
                   svg::orange) +
         svg::text({6, 14}, "Close-up");
}

}  // namespace segcircle::answers
