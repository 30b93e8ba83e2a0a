#include "pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "io/drawing.hpp"

namespace segcircle::audit {
namespace {

constexpr double gap_pixels = 44;
constexpr double far = 1000;  // Out of any picture.
constexpr const char* gap_colour = "#c2410c";

/// The point of the path whose distance from the centre sets the gap, at A + t·d.
struct Place {
  double t;
  bool is_foot;
  bool is_outside;
};

Place place_of(const Case& unit, const Failure& failure, const Options& options) {
  const auto [x1, y1, x2, y2, cx, cy, r] = unit.first<7>();
  const Relation truth = truth_of(failure.shrunk, options);
  Options as_disk = options;
  if (options.convention != Convention::ray) as_disk.convention = Convention::disk;
  if (gap_of(failure.shrunk, as_disk).ulps != failure.fault.gap.ulps) {
    const bool is_end = options.convention == Convention::outline &&
                        std::hypot(x2 - cx, y2 - cy) > std::hypot(x1 - cx, y1 - cy);
    return {is_end ? 1.0 : 0.0, false, (is_end ? truth.end : truth.start) == Side::outside};
  }
  const double along = (cx - x1) * (x2 - x1) + (cy - y1) * (y2 - y1);
  const double foot = along > 0 ? along / ((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1)) : 0;
  const double t = std::min(foot, options.convention == Convention::ray ? 1e100 : 1);
  return {t, t == foot && t > 0, truth.contact == Contact::apart};
}

}  // namespace

std::string close_up_of(const Failure& failure, const Options& options) {
  const twin::Gap& gap = failure.fault.gap;
  const Case& c = failure.shrunk;
  if (!failure.fault.is_wrong_verdict() || io::View(c.first<7>()).pixels(gap.length) > 6) return {};

  const double largest = cases::magnitudes_of(c).max;
  const Case unit = largest == 0 ? c : cases::scaled(c, -std::ilogb(largest));
  const auto [x1, y1, x2, y2, cx, cy, r] = unit.first<7>();
  const Place place = place_of(unit, failure, options);

  // A tie is drawn as if the gap were an ulp.
  const bool is_tie = gap.radii == 0;
  const double gap_in_unit = (is_tie ? 1 : gap.ulps) * cases::ulp_of(1, options.precision);
  const auto pixels = [&](double length, double most) {
    return length == 0 ? 0 : std::min(length / gap_in_unit * gap_pixels, most);
  };
  const double radius = is_tie ? pixels(r, 20 * far) : std::min(gap_pixels / gap.radii, 20 * far);
  const double rise = is_tie ? 0 : (place.is_outside ? gap_pixels : -gap_pixels);
  const Point outline{io::picture_width / 2, (io::picture_height + rise) / 2};
  const Point point{outline.x, outline.y - rise};

  const double turn =
      place.is_foot ? 0
                    : std::atan2(y2 - y1, x2 - x1) + std::acos(0.0) -
                          std::atan2(y1 + place.t * (y2 - y1) - cy, x1 + place.t * (x2 - x1) - cx);
  const auto along = [&](double distance) {
    return Point{point.x + distance * std::cos(turn), point.y - distance * std::sin(turn)};
  };
  const double length = std::hypot(x2 - x1, y2 - y1);
  const double rest = options.convention == Convention::ray ? 1e100 : 1 - place.t;
  const std::string caption =
      is_tie ? "exactly on the outline" : fmt::format("gap {:.3g}", gap.length);
  return io::svg_picture(
      io::svg_disk({outline.x, outline.y + radius}, radius) +
          io::svg_line(along(-pixels(place.t * length, far)), along(pixels(rest * length, far)),
                       io::path_colour) +
          io::svg_line(outline, point, gap_colour, true) + io::svg_dot(point, gap_colour) +
          fmt::format(R"(<text x="{}" y="{}" fill="{}">{}</text>)", outline.x + 8,
                      io::picture_height / 2 + (is_tie ? -8 : 4), gap_colour, caption),
      "Close-up of the gap");
}

std::string picture_of(const UlpMap& map) {
  // The style sheet gives each class its colour.
  constexpr std::array classes{"right-miss", "right-hit", "false-hit", "false-miss", "no-verdict"};
  std::array<std::string, classes.size()> squares;
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    squares.at(static_cast<std::size_t>(map.cells[i])) +=
        fmt::format("M{} {}h.9v.9h-.9z", i % UlpMap::side, i / UlpMap::side);
  }
  std::string picture = fmt::format(
      R"(<svg viewBox="0 0 {0} {0}" role="img"><title>Answers around a tangent</title>)",
      UlpMap::side);
  for (std::size_t i = 0; i < classes.size(); ++i) {
    picture += fmt::format(R"(<path class="{}" d="{}"/>)", classes[i], squares[i]);
  }
  return picture + "</svg>";
}

}  // namespace segcircle::audit
