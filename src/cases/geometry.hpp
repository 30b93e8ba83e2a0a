// Each geometry, described once, and the case that holds the inputs of any of them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "exact/shapes.hpp"

namespace segcircle::cases {

enum class Geometry { circle, sphere, moving_circle, wall, moving_sphere };

inline constexpr std::array geometries{Geometry::circle, Geometry::sphere, Geometry::moving_circle,
                                       Geometry::wall, Geometry::moving_sphere};

inline constexpr std::size_t most_inputs = 14;

struct Description {
  std::string_view name;
  std::size_t dimension;
  /// Their names, then blanks. The moving point's start and end come first, and the target's
  /// radius last. A radius's name starts with r, and a coordinate's has the letter of its axis.
  std::array<std::string_view, most_inputs> inputs;
};

inline constexpr std::array<Description, geometries.size()> descriptions{{
    {"circle", 2, {"x1", "y1", "x2", "y2", "cx", "cy", "r"}},
    {"sphere", 3, {"x1", "y1", "z1", "x2", "y2", "z2", "cx", "cy", "cz", "r"}},
    {"moving_circle", 2, {"x1", "y1", "x2", "y2", "r1", "x3", "y3", "x4", "y4", "r2"}},
    {"wall", 2, {"x1", "y1", "x2", "y2", "r1", "x3", "y3", "x4", "y4", "r2"}},
    {"moving_sphere",
     3,
     {"x1", "y1", "z1", "x2", "y2", "z2", "r1", "x3", "y3", "z3", "x4", "y4", "z4", "r2"}},
}};

constexpr const Description& description_of(Geometry geometry) {
  return descriptions.at(static_cast<std::size_t>(geometry));
}

constexpr std::string_view name_of(Geometry geometry) { return description_of(geometry).name; }

constexpr std::size_t dimension_of(Geometry geometry) { return description_of(geometry).dimension; }

constexpr std::span<const std::string_view> input_names_of(Geometry geometry) {
  const auto& names = description_of(geometry).inputs;
  return {names.begin(), std::ranges::find_if(names, &std::string_view::empty)};
}

constexpr bool is_radius(Geometry geometry, std::size_t input) {
  return description_of(geometry).inputs.at(input)[0] == 'r';
}

/// Whether what moves has a radius too. The target's inputs then follow the mover's, and are alike.
constexpr bool is_impact(Geometry geometry) {
  return is_radius(geometry, 2 * dimension_of(geometry));
}

inline std::vector<std::size_t> radii_of(Geometry geometry) {
  const std::size_t n = dimension_of(geometry);
  return is_impact(geometry) ? std::vector{2 * n, 4 * n + 1} : std::vector{3 * n};
}

/// 0, 1 or 2, for an input that is no radius.
constexpr std::size_t axis_of(Geometry geometry, std::size_t input) {
  const std::string_view name = description_of(geometry).inputs.at(input);
  return static_cast<std::size_t>((name[0] == 'c' ? name[1] : name[0]) - 'x');
}

constexpr std::optional<Geometry> geometry_named(std::string_view name) {
  for (const Geometry geometry : geometries) {
    if (name_of(geometry) == name) return geometry;
  }
  return std::nullopt;
}

/// A geometry's inputs, in order: a contiguous range of doubles.
class Case {
 public:
  using value_type = double;
  using iterator = double*;
  using const_iterator = const double*;

  constexpr Case() : Case(Geometry::circle) {}

  /// All zeros.
  constexpr explicit Case(Geometry geometry)
      : geometry_(geometry),
        size_(is_impact(geometry) ? 4 * dimension_of(geometry) + 2
                                  : 3 * dimension_of(geometry) + 1) {}

  constexpr Case(Geometry geometry, std::span<const double> inputs) : Case(geometry) {
    if (inputs.size() != size_) throw std::length_error("the inputs do not fit the geometry");
    std::ranges::copy(inputs, begin());
  }

  constexpr Case(double x1, double y1, double x2, double y2, double cx, double cy, double r)
      : geometry_(Geometry::circle), size_(7), inputs_{x1, y1, x2, y2, cx, cy, r} {}

  [[nodiscard]] constexpr Geometry geometry() const { return geometry_; }
  [[nodiscard]] constexpr std::size_t dimension() const { return dimension_of(geometry_); }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }

  [[nodiscard]] constexpr iterator begin() { return inputs_.data(); }
  [[nodiscard]] constexpr iterator end() { return begin() + size_; }
  [[nodiscard]] constexpr const_iterator begin() const { return inputs_.data(); }
  [[nodiscard]] constexpr const_iterator end() const { return begin() + size_; }

  constexpr double& operator[](std::size_t input) { return inputs_[input]; }
  constexpr const double& operator[](std::size_t input) const { return inputs_[input]; }
  [[nodiscard]] constexpr double& at(std::size_t input) { return inputs_.at(input); }
  [[nodiscard]] constexpr const double& at(std::size_t input) const { return inputs_.at(input); }

  /// Whether the path goes on through B without end.
  [[nodiscard]] constexpr bool is_ray() const { return is_ray_; }
  [[nodiscard]] constexpr Case as_ray(bool is_ray = true) const {
    Case c = *this;
    c.is_ray_ = is_ray;
    return c;
  }

  /// The target's radius.
  [[nodiscard]] constexpr double& back() { return inputs_.at(size_ - 1); }
  [[nodiscard]] constexpr double back() const { return inputs_.at(size_ - 1); }

  /// For structured bindings.
  template <std::size_t Count>
  [[nodiscard]] constexpr std::array<double, Count> first() const {
    std::array<double, Count> numbers{};
    static_assert(Count <= most_inputs);
    std::copy_n(begin(), Count, numbers.begin());
    return numbers;
  }

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in what the compiler writes.
  auto operator<=>(const Case&) const = default;

 private:
  Geometry geometry_;
  std::size_t size_;
  std::array<double, most_inputs> inputs_{};
  bool is_ray_ = false;
};

// From a case to its shapes, `InPlane` or `InSpace`, and back.

template <class In>
typename In::Point point_at(const Case& c, std::size_t input) {
  if constexpr (In::dimension == 2) {
    return {c[input], c[input + 1]};
  } else {
    return {c[input], c[input + 1], c[input + 2]};
  }
}

template <class In = InPlane>
typename In::Segment segment_of(const Case& c) {
  return {point_at<In>(c, 0), point_at<In>(c, In::dimension)};
}

/// From A, along B − A as doubles subtract it.
template <class In = InPlane>
typename In::Ray ray_of(const Case& c) {
  if constexpr (In::dimension == 2) {
    return {point_at<In>(c, 0), {c[2] - c[0], c[3] - c[1]}};
  } else {
    return {point_at<In>(c, 0), {c[3] - c[0], c[4] - c[1], c[5] - c[2]}};
  }
}

/// From A, along B itself.
template <class In = InPlane>
typename In::Ray ray_along_end_of(const Case& c) {
  return {point_at<In>(c, 0), std::bit_cast<typename In::Vector>(point_at<In>(c, In::dimension))};
}

template <class In>
typename In::Ball ball_of(const Case& c) {
  return {point_at<In>(c, 2 * In::dimension), c[3 * In::dimension]};
}

inline Circle circle_of(const Case& c) { return ball_of<InPlane>(c); }
inline space::Sphere sphere_of(const Case& c) { return ball_of<InSpace>(c); }

/// `visit(InPlane())` or `visit(InSpace())`.
template <class Visit>
auto in_dimension_of(Geometry geometry, Visit visit) {
  return dimension_of(geometry) == 2 ? visit(InPlane()) : visit(InSpace());
}

template <class In = InPlane>
typename In::Mover mover_of(const Case& c) {
  return {segment_of<In>(c), c[2 * In::dimension]};
}

/// A mover's target: a `Wall`, or another mover.
template <class Target, class In = InPlane>
Target target_of(const Case& c) {
  constexpr std::size_t first = 2 * In::dimension + 1;
  return {{point_at<In>(c, first), point_at<In>(c, first + In::dimension)}, c.back()};
}

/// `visit(mover, target)`, for an impact.
template <class Visit>
auto with_mover(const Case& c, Visit visit) {
  if (c.geometry() == Geometry::wall) return visit(mover_of(c), target_of<Wall>(c));
  return in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    return visit(mover_of<In>(c), target_of<typename In::Mover, In>(c));
  });
}

/// The radius, or the sum of the two, rounded.
inline double reach_of(const Case& c) {
  return is_impact(c.geometry()) ? c[2 * c.dimension()] + c.back() : c.back();
}

inline bool is_point(const Case& c) {
  const double* const end = c.begin() + c.dimension();
  return std::equal(c.begin(), end, end);
}

inline Case case_of(const Segment& segment, const Circle& circle) {
  return {segment.start.x, segment.start.y, segment.end.x, segment.end.y,
          circle.center.x, circle.center.y, circle.radius};
}

inline Case sphere_case(const space::Segment& segment, const space::Sphere& sphere) {
  const auto& [a, b] = segment;
  const auto& [c, r] = sphere;
  return {Geometry::sphere, std::array{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, r}};
}

}  // namespace segcircle::cases
