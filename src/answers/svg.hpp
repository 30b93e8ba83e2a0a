// The elements of a picture, in pixels. Text must be safe as markup.
#pragma once

#include <string>
#include <vector>

#include "segcircle/types.hpp"

namespace segcircle::answers::svg {

inline constexpr double width = 320;
inline constexpr double height = 240;

inline constexpr const char* ink = "#1f2933";
inline constexpr const char* blue = "#2563eb";
inline constexpr const char* pale_blue = "#dbeafe";
inline constexpr const char* orange = "#c2410c";
inline constexpr const char* green = "#15803d";
inline constexpr const char* violet = "#7c3aed";
inline constexpr const char* red = "#dc2626";
inline constexpr const char* pale_red = "#f87171";

std::string disk(const Point& center, double radius, const char* colour = blue,
                 const char* fill = pale_blue);
std::string ring(const Point& center, double radius, const char* colour);
/// A line with round ends.
std::string stroke(const Point& from, const Point& to, const char* colour, double thickness);
std::string capsule(const Point& from, const Point& to, double radius);
std::string line(const Point& from, const Point& to, const char* colour, bool dashed = false);
std::string polyline(const std::vector<Point>& points, const char* colour);
std::string dot(const Point& point, const char* colour, const std::string& label = {});
std::string text(const Point& place, const std::string& words, const char* colour = ink);

/// `inset`, if there is one, is another picture's elements, and goes on the right.
std::string picture(const std::string& elements, const std::string& title,
                    const std::string& inset = {});

}  // namespace segcircle::answers::svg
