#include "svg.hpp"

#include <fmt/format.h>

namespace segcircle::answers::svg {

std::string disk(const Point& center, double radius, const char* colour, const char* fill) {
  return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" fill="{}" stroke="{}"/>)",
                     center.x, center.y, radius, fill, colour);
}

std::string ring(const Point& center, double radius, const char* colour) {
  return R"(<g stroke-dasharray="2 3">)" + disk(center, radius, colour, "none") + "</g>";
}

std::string stroke(const Point& from, const Point& to, const char* colour, double thickness) {
  return fmt::format(
      R"(<path d="M{:.2f} {:.2f}L{:.2f} {:.2f}" stroke="{}" stroke-width="{:.2f}" stroke-linecap="round"/>)",
      from.x, from.y, to.x, to.y, colour, thickness);
}

std::string capsule(const Point& from, const Point& to, double radius) {
  return stroke(from, to, blue, 2 * radius + 1) +
         (radius > 1 ? stroke(from, to, pale_blue, 2 * radius - 1) : "");
}

std::string line(const Point& from, const Point& to, const char* colour, bool dashed) {
  return fmt::format(R"(<path d="M{:.2f} {:.2f}L{:.2f} {:.2f}" stroke="{}" {}/>)", from.x, from.y,
                     to.x, to.y, colour,
                     dashed ? R"(stroke-dasharray="4 3")" : R"(stroke-width="1.5")");
}

std::string polyline(const std::vector<Point>& points, const char* colour) {
  std::string pairs;
  for (const Point& point : points) pairs += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="1.5"/>)", pairs,
                     colour);
}

std::string dot(const Point& point, const char* colour, const std::string& label) {
  std::string mark = disk(point, 2, colour, colour);
  if (label.empty()) return mark;
  return mark + R"(<g text-anchor="middle">)" + text({point.x, point.y - 7}, label, colour) +
         "</g>";
}

std::string text(const Point& place, const std::string& words, const char* colour) {
  return fmt::format(R"(<text x="{:.2f}" y="{:.2f}" fill="{}">{}</text>)", place.x, place.y, colour,
                     words);
}

std::string picture(const std::string& elements, const std::string& title,
                    const std::string& inset) {
  const auto panel = [](double x, const std::string& inside) {
    return fmt::format(R"(<svg x="{0}" width="{1}" height="{2}"><rect width="{1}" height="{2}" )"
                       R"(fill="#fff" stroke="#cbd2d9"/>{3}</svg>)",
                       x, width, height, inside);
  };
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" )"
                     R"(font-family="sans-serif" font-size="11"><title>{}</title>{}{}</svg>)"
                     "\n",
                     inset.empty() ? width : 2 * width, height, title, panel(0, elements),
                     inset.empty() ? "" : panel(width, inset));
}

}  // namespace segcircle::answers::svg
