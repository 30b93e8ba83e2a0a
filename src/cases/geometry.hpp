// The table of geometries, and the case that holds the inputs of any of them.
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
#include <tuple>
#include <vector>

#include "description.hpp"

namespace segcircle::cases {

enum class Geometry {
  circle,
  sphere,
  moving_circle,
  wall,
  moving_sphere,
  capsule,
  room,
  arc,
  bulge_arc,
  arc_pair
};

/// A row for each `Geometry`, in order: its two shapes, its name, and the names of its inputs.
inline constexpr std::tuple geometry_table{
    describe<Segment, Circle>("circle", "x1 y1 x2 y2 cx cy r"),
    describe<space::Segment, space::Sphere>("sphere", "x1 y1 z1 x2 y2 z2 cx cy cz r"),
    describe<MovingCircle, MovingCircle>("moving_circle", "x1 y1 x2 y2 r1 x3 y3 x4 y4 r2"),
    describe<MovingCircle, Wall>("wall", "x1 y1 x2 y2 r1 x3 y3 x4 y4 r2"),
    describe<space::MovingSphere, space::MovingSphere>("moving_sphere",
                                                       "x1 y1 z1 x2 y2 z2 r1 x3 y3 z3 x4 y4 z4 r2"),
    describe<space::MovingSphere, space::Capsule>("capsule",
                                                  "x1 y1 z1 x2 y2 z2 r1 x3 y3 z3 x4 y4 z4 r2"),
    describe<MovingCircle, Room>("room", "x1 y1 x2 y2 r1 ax ay bx by cx cy dx dy"),
    describe<Segment, Arc>("arc", "x1 y1 x2 y2 ax ay mx my bx by"),
    describe<Segment, BulgeArc>("bulge_arc", "x1 y1 x2 y2 ax ay bx by bulge"),
    describe<Arc, Arc>("arc_pair", "ax ay mx my bx by ax2 ay2 mx2 my2 bx2 by2"),
};

inline constexpr auto descriptions =
    std::apply([](const auto&... row) { return std::array<Description, sizeof...(row)>{row...}; },
               geometry_table);

inline constexpr auto geometries = [] {
  std::array<Geometry, descriptions.size()> all{};
  for (std::size_t row = 0; row < all.size(); ++row) all.at(row) = static_cast<Geometry>(row);
  return all;
}();

constexpr const Description& description_of(Geometry geometry) {
  return descriptions.at(static_cast<std::size_t>(geometry));
}

constexpr std::string_view name_of(Geometry geometry) { return description_of(geometry).name; }

constexpr std::size_t dimension_of(Geometry geometry) { return description_of(geometry).dimension; }

constexpr std::span<const std::string_view> input_names_of(Geometry geometry) {
  return std::span(description_of(geometry).input_names).first(description_of(geometry).size);
}

constexpr bool is_radius(Geometry geometry, std::size_t input) {
  return description_of(geometry).inputs.at(input).is_radius;
}

constexpr bool is_bulge(Geometry geometry, std::size_t input) {
  return description_of(geometry).inputs.at(input).is_bulge;
}

constexpr bool is_coordinate(Geometry geometry, std::size_t input) {
  return !is_radius(geometry, input) && !is_bulge(geometry, input);
}

/// 0, 1 or 2, for a coordinate.
constexpr std::size_t axis_of(Geometry geometry, std::size_t input) {
  return description_of(geometry).inputs.at(input).axis;
}

/// Whether what moves has a radius too.
constexpr bool is_impact(Geometry geometry) { return description_of(geometry).is_impact; }

/// Whether the target's two points are the ends of an axis, as a wall's are.
constexpr bool has_axis(Geometry geometry) { return description_of(geometry).has_axis; }

/// Whether they are the start and end of its own path.
constexpr bool has_moving_target(Geometry geometry) {
  return description_of(geometry).has_moving_target;
}

constexpr bool has_arc(Geometry geometry) { return description_of(geometry).has_arc; }

/// Whether its target is a ball, a wall, a capsule or a mover, and so has a radius.
constexpr bool has_solid_target(Geometry geometry) {
  return geometry != Geometry::room && !has_arc(geometry);
}

/// Whether its first shape is a segment, which a case may take as a ray.
constexpr bool takes_rays(Geometry geometry) {
  return !is_impact(geometry) && geometry != Geometry::arc_pair;
}

inline std::vector<std::size_t> radii_of(Geometry geometry) {
  std::vector<std::size_t> radii;
  for (std::size_t input = 0; input < description_of(geometry).size; ++input) {
    if (is_radius(geometry, input)) radii.push_back(input);
  }
  return radii;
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
      : geometry_(geometry), size_(description_of(geometry).size) {}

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

  /// The target's radius, if it is solid.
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

/// The shape whose fields are the inputs from `first` on.
template <class Shape>
Shape shape_at(const Case& c, std::size_t first) {
  std::array<double, inputs_in<Shape>> numbers{};
  std::copy_n(c.begin() + first, numbers.size(), numbers.begin());
  return std::bit_cast<Shape>(numbers);
}

template <class In>
typename In::Point point_at(const Case& c, std::size_t input) {
  return shape_at<typename In::Point>(c, input);
}

template <class In = InPlane>
typename In::Segment segment_of(const Case& c) {
  return shape_at<typename In::Segment>(c, 0);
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
  return shape_at<typename In::Ray>(c, 0);
}

template <class In>
typename In::Ball ball_of(const Case& c) {
  return shape_at<typename In::Ball>(c, inputs_in<typename In::Segment>);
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
  return shape_at<typename In::Mover>(c, 0);
}

/// A mover's target, of that type.
template <class Target, class In = InPlane>
Target target_of(const Case& c) {
  return shape_at<Target>(c, inputs_in<typename In::Mover>);
}

/// `visit(mover, target)`, for an impact that is not in a room. It looks for the case's geometry
/// from the table's `Row` on.
template <std::size_t Row = 0, class Visit>
auto with_mover(const Case& c, Visit visit)
    -> std::decay_t<std::invoke_result_t<Visit&, MovingCircle, MovingCircle>> {
  if constexpr (Row == geometries.size()) {
    throw std::logic_error("the case has no mover");
  } else {
    using Shapes = std::tuple_element_t<Row, decltype(geometry_table)>;
    if constexpr (is_mover<typename Shapes::Path> &&
                  !std::is_same_v<typename Shapes::Target, Room>) {
      if (c.geometry() == geometries[Row]) {
        return visit(shape_at<typename Shapes::Path>(c, 0),
                     shape_at<typename Shapes::Target>(c, inputs_in<typename Shapes::Path>));
      }
    }
    return with_mover<Row + 1>(c, visit);
  }
}

/// `visit(first, second)`, for a case of arcs. A ray is taken as its segment.
template <class Visit>
auto with_arcs(const Case& c, Visit visit) {
  constexpr std::size_t target = inputs_in<Segment>;
  if (c.geometry() == Geometry::arc) return visit(segment_of(c), shape_at<Arc>(c, target));
  if (c.geometry() == Geometry::bulge_arc)
    return visit(segment_of(c), shape_at<BulgeArc>(c, target));
  return visit(shape_at<Arc>(c, 0), shape_at<Arc>(c, inputs_in<Arc>));
}

/// The same, where a ray stays one.
template <class Visit>
auto with_curves(const Case& c, Visit visit) {
  return with_arcs(c, [&](const auto& first, const auto& second) {
    return c.is_ray() ? visit(RayThrough<Point>{first.start, first.end}, second)
                      : visit(first, second);
  });
}

/// The radius, or the sum of the two, rounded.
inline double reach_of(const Case& c) {
  if (c.geometry() == Geometry::room) return mover_of(c).radius;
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
