#include "arcs.hpp"

#include <fmt/format.h>

#include "plan.hpp"
#include "segcircle/arc.hpp"

namespace segcircle::answers {
namespace {

Xyz xyz_of(const Point& p) { return {p.x, p.y}; }
Xyz left_of(const Xyz& v) { return {-v.y, v.x}; }

Bow bow_of(const Segment& segment) {
  return {xyz_of(segment.start), xyz_of(segment.end) - xyz_of(segment.start)};
}

Bow bow_of(const BulgeArc& arc) {
  Bow bow = bow_of(Segment{arc.start, arc.end});
  if (arc.bulge != 0) bow.sine = 2 / (arc.bulge + 1 / Real{arc.bulge});
  bow.cosine = std::cos(2 * std::atan(Real{arc.bulge}));
  return bow;
}

Bow bow_of(const Arc& arc) {
  const Xyz p = xyz_of(arc.middle) - xyz_of(arc.start), q = xyz_of(arc.end) - xyz_of(arc.middle);
  if (arc.start == arc.end) return {xyz_of(arc.start), p, 1, 0, true};
  Bow bow = bow_of(Segment{arc.start, arc.end});
  bow.sine = cross(unit(p), unit(q)).z;
  if (bow.sine != 0) bow.cosine = dot(unit(p), unit(q));
  return bow;
}

Point in_units_of(Real unit, const Xyz& p) {
  return {static_cast<double>(p.x / unit), static_cast<double>(p.y / unit)};
}

std::vector<Point> points_along(const Bow& bow, Real unit, Real reach = 1) {
  constexpr int steps = 96;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const Xyz p = bow.at(reach * step / steps);
    points.push_back(in_units_of(unit, p));
  }
  return points;
}

}  // namespace

Real Bow::size() const { return cosine < 0 ? length(chord) / std::abs(sine) : length(chord); }

Xyz Bow::center() const { return start + 0.5 * (chord + cosine / sine * left_of(chord)); }

Xyz Bow::at(Real share) const {
  if (sine == 0) return start + share * chord;
  const Real half = std::atan2(sine, cosine), turned = (is_whole ? 2 : 1) * share * half;
  const Xyz way = std::cos(turned - half) * chord + std::sin(turned - half) * left_of(chord);
  return start + std::sin(turned) / sine * way;
}

Bows::Bows(const cases::Case& c)
    : exponent(-std::ilogb(std::max(cases::magnitudes_of(c).max, 0x1p-1074))),
      is_pair(c.geometry() == cases::Geometry::arc_pair) {
  cases::with_arcs(cases::scaled(c, exponent), [this](const auto& a, const auto& b) {
    first = bow_of(a);
    second = bow_of(b);
  });
}

double rough_gap_of_arcs(const cases::Case& c) {
  return cases::with_arcs(c, [](const auto& a, const auto& b) {
    const ArcCrossings crossings = find_crossings(a, b);
    if (crossings.empty()) return clearance(a, b);
    double gap = std::min(
        {clearance(a.start, b), clearance(a.end, b), clearance(a, b.start), clearance(a, b.end)});
    if (crossings.size() == 2) {
      const Point p = crossings[0].point, q = crossings[1].point;
      const Point between{p.x / 2 + q.x / 2, p.y / 2 + q.y / 2};
      gap = std::min(gap, clearance(a, between) + clearance(between, b));
    }
    return gap;
  });
}

std::string draw_arcs(const cases::Case& c, const Answer& answer, const Claim& claim) {
  const Bows bows(c);
  // A nearly whole circle may be far larger than the case's numbers.
  const Real size = std::max({Real{1}, bows.first.size(), bows.second.size()});
  const auto in_view = [&](const space::Point& p) {
    return in_units_of(std::ldexp(size, -bows.exponent), {p.x, p.y});
  };
  const std::vector<Point> first = points_along(bows.first, size, c.is_ray() ? 2 : 1);
  const std::vector<Point> second = points_along(bows.second, size);
  std::vector<Point> both = first;
  both.insert(both.end(), second.begin(), second.end());
  const Plan plan(1, both);

  const auto stroke = [&](std::vector<Point> points, const char* colour, const char* label) {
    for (Point& point : points) point = plan.place(point);
    return svg::polyline(points, colour) + svg::dot(points.front(), colour, label) +
           svg::dot(points.back(), colour);
  };
  std::string all = stroke(second, svg::blue, "start") + stroke(first, svg::ink, "start");
  const auto mark = [&](const space::Point& p) {
    all += svg::dot(plan.place(in_view(p)), svg::orange);
  };
  if (answer.first) mark(answer.first->center);
  if (answer.second) mark(answer.second->point);

  const int count = answer.relation.crossings;
  std::string caption = fmt::format("{} crossing{}", count, count == 1 ? "" : "s");
  if (answer.overlaps) caption = "they overlap";
  if (answer.nearest && !is_hit(answer.relation))
    caption += fmt::format(", distance {:.4g}", answer.nearest->distance);
  std::optional<Point> said;
  if (claim.place) said = in_view(*claim.place);
  if (claim.t) said = points_along(bows.first, size, *claim.t).back();
  if (said) {
    all += svg::disk(plan.place(*said), 5, svg::red, "none");
    caption += fmt::format(R"(, <tspan fill="{}">the engine's</tspan>)", svg::red);
  }
  return all + svg::text({6, svg::height - 6}, caption);
}

}  // namespace segcircle::answers
