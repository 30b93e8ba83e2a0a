#include "drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "arcs.hpp"
#include "cases/case.hpp"
#include "close_up.hpp"
#include "room.hpp"
#include "svg.hpp"

namespace segcircle::answers {
namespace {

using svg::green, svg::red, svg::violet;

/// The right and the up of a picture of a capsule. Up is from its axis to the mover at the time
/// `t`, so their distance is to scale. Right is midway between the path and the axis, so both show.
std::pair<Xyz, Xyz> frame_beside_the_axis(const Sketch& sketch, Real t) {
  Xyz up = unit(sketch.offset_at(t));
  // On the axis, the offset is only rounding. The two lines then share a plane, so draw that.
  if (sketch.distance_at(t) <= 0x1p-40L * (length(sketch.own) + length(sketch.other))) {
    const Xyz right = unit(length(sketch.other) > 0 ? sketch.other : sketch.own);
    up = without(unit(without(sketch.own, right)), right);
    return {right, up};
  }
  const Xyz path = unit(without(unit(sketch.own), up)),
            axis = unit(without(unit(sketch.other), up));
  return {without(unit(dot(path, axis) < 0 ? path - axis : path + axis), up), up};
}

/// From a case to pixels, with all of it in view. A capsule is seen as at the time `t`, or else
/// as at the nearest.
class View {
 public:
  explicit View(const cases::Case& c, std::optional<Real> t = {})
      : sketch(c), is_relative_(c.dimension() == 3 && !sketch.has_axis) {
    if (is_relative_) {
      right_ = unit(length(sketch.motion()) > 0 ? sketch.motion() : sketch.start);
      up_ = without(unit(without(sketch.start, right_)), right_);
    } else if (c.dimension() == 3) {
      std::tie(right_, up_) = frame_beside_the_axis(sketch, t.value_or(sketch.nearest_t()));
    }
    const auto span = [&](const Xyz& way) {
      const Real a = dot(mover(0), way), b = dot(mover(1), way);
      const Real d = is_relative_ ? 0 : dot(sketch.other, way);
      return std::pair(
          std::min(std::min(a, b) - sketch.radius, std::min<Real>(d, 0) - sketch.other_radius),
          std::max(std::max(a, b) + sketch.radius, std::max<Real>(d, 0) + sketch.other_radius));
    };
    const auto [left, right] = span(right_);
    const auto [bottom, top] = span(up_);
    constexpr double margins = 64;
    middle_ = {(left + right) / 2, (bottom + top) / 2};
    pixel_ =
        std::max((right - left) / (svg::width - margins), (top - bottom) / (svg::height - margins));
    if (pixel_ == 0) pixel_ = 1;
  }

  /// Far outside the picture, at most.
  [[nodiscard]] double pixels(Real length) const {
    return static_cast<double>(std::clamp<Real>(length / pixel_, -1e4, 1e4));
  }

  [[nodiscard]] Point place(const Xyz& point) const {
    return {svg::width / 2 + pixels(dot(point, right_) - middle_.x),
            svg::height / 2 - pixels(dot(point, up_) - middle_.y)};
  }

  [[nodiscard]] Point mover_at(Real t) const { return place(mover(t)); }
  [[nodiscard]] Point target_at(Real t) const {
    return place(is_relative_ ? Xyz{} : sketch.target_at(t));
  }
  [[nodiscard]] Point target_end() const { return place(is_relative_ ? Xyz{} : sketch.other); }

  /// A point of the case's own world, at the time `t`.
  [[nodiscard]] Point world_point(const space::Point& p, Real t) const {
    const Xyz point = sketch.scale * Xyz{p.x, p.y, p.z} - sketch.origin;
    return place(is_relative_ ? point - t * sketch.other : point);
  }

  /// Empty if the vector has no direction. `stretch` makes it so many times the usual length.
  [[nodiscard]] std::string pointer(Point from, const space::Vector& way, const char* colour,
                                    double stretch = 1, double thickness = 1.5) const {
    const Xyz v{way.x, way.y, way.z};
    const auto angle = static_cast<double>(std::atan2(dot(v, up_), dot(v, right_)));
    if (length(v) == 0 || std::isnan(angle)) return {};
    const double size = 30 * std::clamp(stretch, 0.125, 16.0);
    return svg::stroke(from, {from.x + size * std::cos(angle), from.y - size * std::sin(angle)},
                       colour, thickness);
  }

  Sketch sketch;

 private:
  [[nodiscard]] Xyz mover(Real t) const {
    return is_relative_ ? sketch.offset_at(t) : sketch.mover_at(t);
  }

  bool is_relative_;
  Xyz right_{1, 0, 0}, up_{0, 1, 0}, middle_;
  Real pixel_ = 1;
};

std::string draw_ends(Point from, Point to, const char* colour, const std::string& first,
                      const std::string& last) {
  const std::string path = svg::line(from, to, colour);
  if (std::hypot(to.x - from.x, to.y - from.y) <= 14)
    return path + svg::dot(from, colour, first + ", " + last);
  return path + svg::dot(from, colour, first) + svg::dot(to, colour, last);
}

/// Whatever moves is solid at the time `t`, and dotted at its two ends.
std::string draw_shapes(const View& view, Real t) {
  const Sketch& sketch = view.sketch;
  const Point a = view.mover_at(0), b = view.mover_at(1), c = view.place({}), d = view.target_end();
  const double r1 = view.pixels(sketch.radius), r2 = view.pixels(sketch.other_radius);
  std::string all = sketch.has_axis ? svg::capsule(c, d, r2) : svg::disk(view.target_at(t), r2);
  if (c == d) {
    all += svg::dot(c, svg::blue) + svg::text({c.x - 4, c.y + 15}, "C", svg::blue);
  } else {
    if (!sketch.has_axis) all += svg::ring(c, r2, svg::blue) + svg::ring(d, r2, svg::blue);
    all += draw_ends(c, d, svg::blue, "C", "C′");
  }
  if (r1 > 0) {
    all += svg::disk(view.mover_at(t), r1, svg::ink, "#9aa5b166") + svg::ring(a, r1, svg::ink) +
           svg::ring(b, r1, svg::ink);
  }
  if (sketch.is_ray) {
    const Xyz d3 = sketch.own;
    const Real far =
        length(d3) > 0 ? 4 * (length(sketch.start) + length(d3) + sketch.reach()) / length(d3) : 0;
    all += svg::line(b, view.mover_at(far), svg::ink);
  }
  return all + draw_ends(a, b, svg::ink, "A", "B");
}

/// How many times as long as the right vector the engine's is.
double stretch_of(const Claim& claim, const Answer& answer) {
  if (!claim.direction || !answer.first) return 1;
  const auto size = [](const space::Vector& v) { return length(Xyz{v.x, v.y, v.z}); };
  const Real right = size(claim.is_normal ? answer.first->normal : answer.first->reflected);
  return right > 0 && std::isfinite(right) ? static_cast<double>(size(*claim.direction) / right)
                                           : 1;
}

}  // namespace

std::string draw_case(const cases::Case& c, const Answer& answer, const Claim& claim) {
  const Real t =
      answer.first && std::isfinite(answer.first->t) ? answer.first->t : Sketch(c).nearest_t();
  const View view(c, t);
  std::string all = draw_shapes(view, t);
  std::string caption(name_of(answer.relation.contact));
  const auto add = [&](const std::string& elements, const char* colour, const std::string& name) {
    all += elements;
    if (!elements.empty()) caption += fmt::format(R"(, <tspan fill="{}">{}</tspan>)", colour, name);
  };
  if (answer.nearest) {
    const Point nearest = view.mover_at(view.sketch.nearest_t());
    add(svg::line(view.place({}), nearest, green, true) + svg::dot(nearest, green), green,
        fmt::format("distance {:.4g}", answer.nearest->distance));
  }
  const Point hit = view.mover_at(t);
  // The engine's vector goes under the right one, and is wider, so that both show if they coincide.
  const double stretch = stretch_of(claim, answer);
  const std::string vector =
      claim.direction ? view.pointer(hit, *claim.direction, svg::pale_red, stretch, 6) : "";
  all += vector;
  if (answer.first) {
    if (cases::is_impact(c.geometry())) caption += fmt::format(" at t = {:.4g}", answer.first->t);
    add(view.pointer(hit, answer.first->normal, violet), violet, "normal");
    // The reflection is of the mover's own motion, which a picture from a moving target lacks.
    if (c.dimension() == 2 || !cases::has_moving_target(c.geometry())) {
      add(view.pointer(hit, answer.first->reflected, svg::orange), svg::orange, "reflection");
    }
    all += svg::dot(hit, svg::orange);
  }
  if (answer.second && std::isfinite(answer.second->t))
    all += svg::dot(view.mover_at(answer.second->t), svg::orange);

  std::string said;
  if (claim.t) said += svg::disk(view.mover_at(*claim.t), 5, red, "none");
  if (claim.place) said += svg::disk(view.world_point(*claim.place, t), 5, red, "none");
  all += said;
  if (!said.empty() || !vector.empty()) {
    const bool is_stretched = std::abs(stretch - 1) > 0.05;
    all += svg::text(
        {6, svg::height - 20},
        is_stretched ? fmt::format("the engine's, {:.3g} times as long", stretch) : "the engine's",
        red);
  }
  return all + svg::text({6, svg::height - 6}, caption);
}

bool is_too_small_to_see(double length, const cases::Case& c) {
  const View view(c);
  return view.pixels(length * view.sketch.scale) <= 6;
}

std::string svg_of(const cases::Case& c, const Answer& answer) {
  if (c.geometry() == cases::Geometry::room)
    return svg::picture(draw_room(c, cases::Response::slide), "room");
  if (cases::has_arc(c.geometry()))
    return svg::picture(draw_arcs(c, answer), std::string(cases::name_of(c.geometry())));
  const double ulp = cases::ulp_of(cases::magnitudes_of(c).max, cases::Precision::f64);
  const auto measure = [ulp](const auto&... shapes) {
    return fast_reference::measure_gaps(shapes..., ulp);
  };
  const fast_reference::Gap gap = cases::with_shapes(c, measure).nearest;
  const Sketch sketch(c);
  const Spot spot{sketch.nearest_t(), gap, !is_hit(answer.relation), ulp};
  return svg::picture(draw_case(c, answer), std::string(cases::name_of(c.geometry())),
                      is_too_small_to_see(gap.length, c) ? draw_close_up(sketch, spot) : "");
}

}  // namespace segcircle::answers
