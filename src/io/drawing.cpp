#include "drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace segcircle::io {

View::View(const std::array<double, 7>& inputs) {
  const auto [x1, y1, x2, y2, cx, cy, r] = inputs;
  center_ = {cx, cy};
  if (std::ranges::any_of(inputs, [](double number) { return std::abs(number) > 0x1p1000; })) {
    prescale_ = 0.5;
  }
  double size = r * prescale_;
  for (const Point& end : {from_center({x1, y1}), from_center({x2, y2})}) {
    size = std::max({size, std::abs(end.x), std::abs(end.y)});
  }
  if (size == 0) return;
  exponent_ = -std::ilogb(size);

  const Point a = from_center({x1, y1});
  const Point b = from_center({x2, y2});
  const double radius = pixels(r);
  const auto [left, right] = std::minmax({a.x, b.x, -radius, radius});
  const auto [bottom, top] = std::minmax({a.y, b.y, -radius, radius});
  constexpr double margins = 64;
  middle_ = {(left + right) / 2, (bottom + top) / 2};
  zoom_ = 1 / std::max((right - left) / (picture_width - margins),
                       (top - bottom) / (picture_height - margins));
}

Point View::from_center(const Point& point) const {
  return {std::ldexp(point.x * prescale_ - center_.x * prescale_, exponent_),
          std::ldexp(point.y * prescale_ - center_.y * prescale_, exponent_)};
}

Point View::place(const Point& point) const {
  const auto [x, y] = from_center(point);
  return {picture_width / 2 + (x - middle_.x) * zoom_,
          picture_height / 2 - (y - middle_.y) * zoom_};
}

double View::pixels(double length) const {
  return std::ldexp(length * prescale_, exponent_) * zoom_;
}

std::string svg_disk(const Point& center, double radius) {
  return fmt::format(
      R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="#dbeafe" stroke="#2563eb" stroke-width="1.5"/>)",
      center.x, center.y, std::max(radius, 1.0));
}

std::string svg_line(const Point& from, const Point& to, const char* colour, bool dashed) {
  return fmt::format(R"(<path d="M{:.2f} {:.2f}L{:.2f} {:.2f}" stroke="{}" {}/>)", from.x, from.y,
                     to.x, to.y, colour,
                     dashed ? R"(stroke-dasharray="4 3")" : R"(stroke-width="1.5")");
}

std::string svg_dot(const Point& point, const char* colour, const std::string& label) {
  std::string dot = fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="2.5" fill="{}"/>)", point.x,
                                point.y, colour);
  if (label.empty()) return dot;
  return dot +
         fmt::format(R"(<text x="{:.2f}" y="{:.2f}" fill="{}" text-anchor="middle">{}</text>)",
                     point.x, point.y - 7, colour, label);
}

std::string svg_case(const std::array<double, 7>& inputs, bool is_ray) {
  const auto [x1, y1, x2, y2, cx, cy, r] = inputs;
  const View view(inputs);
  const Point a = view.place({x1, y1});
  const Point b = view.place({x2, y2});
  const double length = std::hypot(b.x - a.x, b.y - a.y);
  std::string elements =
      svg_disk(view.place({cx, cy}), view.pixels(r)) + svg_line(a, b, path_colour);
  if (view.pixels(r) < 4) {
    const Point center = view.place({cx, cy});
    elements +=
        fmt::format(R"(<text x="{:.2f}" y="{:.2f}" fill="#2563eb" text-anchor="middle">C</text>)",
                    center.x, center.y + 16);
  }
  if (is_ray && length > 0) {
    const double t = 2 * picture_width / length;
    elements += svg_line(b, {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)}, path_colour);
  }
  if (length > 14) return elements + svg_dot(a, path_colour, "A") + svg_dot(b, path_colour, "B");
  return elements + svg_dot(a, path_colour, x1 == x2 && y1 == y2 ? "A = B" : "A, B") +
         svg_dot(b, path_colour);
}

std::string svg_picture(const std::string& elements, const std::string& title) {
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" role="img" )"
                     R"(font-family="sans-serif" font-size="11"><title>{2}</title>)"
                     R"(<rect width="{0}" height="{1}" fill="#fff"/>{3}</svg>)"
                     "\n",
                     picture_width, picture_height, title, elements);
}

std::string svg_of(const std::array<double, 7>& inputs, const Answer& answer) {
  constexpr const char* nearest_colour = "#15803d";
  constexpr const char* crossing_colour = "#c2410c";
  constexpr const char* normal_colour = "#7c3aed";
  const View view(inputs);
  const auto place = [&](const space::Point& point) { return view.place({point.x, point.y}); };
  const Point center = view.place({inputs[4], inputs[5]});
  std::string elements = svg_case(inputs, false) + svg_dot(center, "#2563eb");
  std::string caption = fmt::format("{}", name_of(answer.relation.contact));
  if (answer.nearest) {
    const Point nearest = place(answer.nearest->point);
    elements += svg_line(center, nearest, nearest_colour, true) + svg_dot(nearest, nearest_colour);
    caption += fmt::format(R"(, <tspan fill="{}">distance {:.4g}</tspan>)", nearest_colour,
                           answer.nearest->distance);
  }
  if (answer.first) {
    const Point hit = place(answer.first->point);
    const auto pointer = [&](const space::Vector& way, const char* colour, const char* name) {
      if (way.x == 0 && way.y == 0) return;
      const double angle = std::atan2(way.y, way.x);
      elements +=
          svg_line(hit, {hit.x + 30 * std::cos(angle), hit.y - 30 * std::sin(angle)}, colour);
      caption += fmt::format(R"(, <tspan fill="{}">{}</tspan>)", colour, name);
    };
    pointer(answer.first->normal, normal_colour, "normal");
    pointer(answer.first->reflected, crossing_colour, "reflection");
    elements += svg_dot(hit, crossing_colour);
  }
  if (answer.second) elements += svg_dot(place(answer.second->point), crossing_colour);
  return svg_picture(
      elements + fmt::format(R"(<text x="6" y="{}">{}</text>)", picture_height - 6, caption),
      "A segment and a circle");
}

}  // namespace segcircle::io
