#include "plain_way.hpp"

#include <algorithm>
#include <vector>

#include "judge.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::audit {
namespace {

answers::Xyz xyz_of(const Point& point) { return {point.x, point.y, 0}; }

Point point_of(const answers::Xyz& xyz) {
  return {static_cast<double>(xyz.x), static_cast<double>(xyz.y)};
}

/// The wall, or the one line that it makes with a neighbour, if their corner is straight but for
/// rounding. Four corners have room for one such at most.
struct Line {
  Segment span;
  std::vector<std::size_t> walls;
};

Line line_of(const std::array<Wall, 4>& walls, std::size_t wall, double ulp) {
  for (const std::size_t first : {wall, (wall + 3) % 4}) {
    const std::size_t second = (first + 1) % 4;
    const Segment span{walls.at(first).axis.start, walls.at(second).axis.end};
    if (is_within(walls.at(first).axis.end, span, 2 * ulp)) return {span, {first, second}};
  }
  return {walls.at(wall).axis, {wall}};
}

}  // namespace

PlainWay::PlainWay(const Case& room, cases::Response response, double margin, double ulp)
    : exponent_(-std::ilogb(cases::magnitudes_of(room).max)),
      bounces_(response == cases::Response::bounce) {
  const Case c = cases::scaled(room, exponent_);
  const auto [path, radius] = cases::mover_of(c);
  const std::array<Wall, 4> walls = cases::walls_of(c);
  const double reach = radius + std::min(std::ldexp(margin, exponent_), 8.0);
  const Line line = line_of(walls, cases::decisive_wall_of(c), std::ldexp(ulp, exponent_));

  const Xyz start = xyz_of(path.start), base = xyz_of(line.span.start);
  motion_ = xyz_of(path.end) - start;
  normal_ = unit(cross(xyz_of(line.span.end) - base, {0, 0, 1}));
  if (dot(start - base, normal_) < 0) normal_ = -1 * normal_;
  const Real height = std::max<Real>(dot(start - base, normal_) - radius, 0);
  const Real descent = -dot(motion_, normal_);
  is_turned_ = descent > height && library_truth_of(c).approaches;
  const Xyz turn = start + (is_turned_ ? height / descent : 1) * motion_;
  end_ = start + motion_ + (is_turned_ ? (bounces_ ? 2 : 1) * (descent - height) : 0) * normal_;

  // A turn that is not over the line's side belongs to a corner.
  meets_another_wall_ = is_turned_ && !is_within(point_of(turn), line.span, reach);
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Segment& wall = walls.at(i).axis;
    if (!is_within(Segment{path.start, point_of(turn)}, wall, reach) &&
        !is_within(Segment{point_of(turn), point_of(end_)}, wall, reach))
      continue;
    if (std::ranges::count(line.walls, i) == 0) {
      meets_another_wall_ = true;
      continue;
    }
    const Real size = length(xyz_of(wall.end) - xyz_of(wall.start));
    shortest_wall_ = ++walls_met_ == 1 ? size : std::min(shortest_wall_, size);
  }
  // A step h of half the margin tilts the normal by √(2h / r), and a bounce doubles that.
  const Real tilt = std::sqrt(std::ldexp(Real{margin}, exponent_) / radius);
  if (passes_a_seam() && radius > 0) bump_ = std::min<Real>(2 * tilt, 0.25) * length(motion_);
}

answers::Real PlainWay::shortfall_of(const Point& end) const {
  const Xyz error =
      end_ - Xyz{std::ldexp(Real{end.x}, exponent_), std::ldexp(Real{end.y}, exponent_), 0};
  const auto short_along = [&](const Xyz& way) { return std::max<Real>(dot(error, unit(way)), 0); };
  if (walls_met_ == 0) return std::ldexp(short_along(motion_), -exponent_);

  const Xyz tangent = cross(normal_, {0, 0, 1});
  const Real along = short_along(dot(motion_, tangent) * tangent);
  const Real rise = dot(motion_, normal_) * (is_turned_ && bounces_ ? -1 : 1);
  // To move the wall moves the end of a bounce twice as far.
  const Real across = short_along(rise * normal_) / (bounces_ ? 2 : 1);
  // To turn a short wall moves the end of a long way far.
  const Real leverage = std::max<Real>(length(motion_) / shortest_wall_, 1);
  return std::ldexp(std::max<Real>(std::hypot(along, across) - bump_, 0) / leverage, -exponent_);
}

}  // namespace segcircle::audit
