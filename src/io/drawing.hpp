// A case as an SVG picture.
#pragma once

#include <array>
#include <string>

#include "columns.hpp"
#include "segcircle/types.hpp"

namespace segcircle::io {

inline constexpr double picture_width = 320;
inline constexpr double picture_height = 240;

/// From a case's coordinates to pixels, with the whole case in view, whatever its size.
class View {
 public:
  explicit View(const std::array<double, 7>& inputs);

  [[nodiscard]] Point place(const Point& point) const;
  [[nodiscard]] double pixels(double length) const;

 private:
  [[nodiscard]] Point from_center(const Point& point) const;

  // Halving first keeps differences finite, and a power of two then brings them near 1.
  double prescale_ = 1;
  int exponent_ = 0;
  Point center_{};
  Point middle_{};
  double zoom_ = 1;
};

// The elements of a picture, in pixels.
std::string svg_disk(const Point& center, double radius);
std::string svg_line(const Point& from, const Point& to, const char* colour, bool dashed = false);
std::string svg_dot(const Point& point, const char* colour, const std::string& label = {});

inline constexpr const char* path_colour = "#1f2933";

/// The circle and the segment, or the ray from A through B.
std::string svg_case(const std::array<double, 7>& inputs, bool is_ray);

/// Wraps elements as a picture. `title` must be safe as markup.
std::string svg_picture(const std::string& elements, const std::string& title);

/// The case with its nearest point, its crossings, and the normal and reflection at the first.
std::string svg_of(const std::array<double, 7>& inputs, const Answer& answer);

}  // namespace segcircle::io
