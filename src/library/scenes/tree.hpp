// How a layer lies in memory: see "Scenes" in docs/error-analysis.md. It has a tree of boxes for
// its balls, and one for its capsules.
//
// A tree is packed full, so it needs no links. Node j of a level bounds the nodes 8j to 8j + 7 of
// the level below, and at level 0 those items.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <type_traits>

#include "segcircle/detail/scenes/view.hpp"

namespace segcircle::detail {

inline constexpr std::size_t node_bits = 3;
inline constexpr std::size_t node_width = std::size_t{1} << node_bits;
inline constexpr std::size_t most_levels = 8 * sizeof(std::size_t) / node_bits + 1;

template <class Shape>
struct Item {
  Shape shape;
  std::size_t number;  ///< Or `many_copies`, plus the place of their count and their numbers.
};

/// Many copies of one obstacle share an item. Their numbers are in ascending order.
inline constexpr std::size_t many_copies = ~(SIZE_MAX >> 1);

/// Which copies a search needs. A query whose ties go to the lower number needs only the first.
enum class Copies : bool { first, all };

template <class Point>
using Coordinates = std::array<double, WorldOf<Point>::dimension>;

/// A long slanted capsule fills little of its box. So slabs along its axis bound it too.
template <class Point, class Shape>
inline constexpr std::size_t slant_count =
    std::is_same_v<Shape, BallOf<Point>> ? 0 : WorldOf<Point>::dimension - 1;

template <class Real>
using Column = std::array<Real, node_width>;

/// Each child lies from `faces[0]` to `faces[1]`.
template <class Real>
struct Slabs {
  std::array<Column<Real>, 2> faces;
};

template <class Real, std::size_t Dimension>
struct SlantedSlabs : Slabs<Real> {
  std::array<Column<Real>, Dimension> normal;  ///< Each child's own, of length 1 up to rounding.
};

/// The bounds of its children, as columns, measured from the tree's origin. Each is a little larger
/// than what it holds.
template <class RealType, std::size_t Dimension, std::size_t Slants>
struct Node {
  using Real = RealType;
  static constexpr std::size_t dimension = Dimension, slants = Slants;
  std::array<Slabs<Real>, Dimension> along;
  std::array<SlantedSlabs<Real, Dimension>, Slants> across;
};

template <class RealType, std::size_t Dimension>
struct Node<RealType, Dimension, 0> {
  using Real = RealType;
  static constexpr std::size_t dimension = Dimension, slants = 0;
  std::array<Slabs<Real>, Dimension> along;
};

template <class Real, class Point, class Shape>
using NodeFor = Node<Real, WorldOf<Point>::dimension, slant_count<Point, Shape>>;

/// Places in memory are bytes from the start of the layer.
struct Tree {
  std::size_t items_at;
  std::size_t count;          ///< Of the items in the tree.
  std::size_t outlier_count;  ///< Of those after them, which are too large for any box.
  std::size_t levels;
  std::array<std::size_t, most_levels> level_at;
  std::array<double, 3> origin;
  double extent;      ///< No box reaches further from the origin, along any axis.
  double grain;       ///< About the geometric mean of the lowest nodes' widths.
  bool is_in_floats;  ///< Floats fit twice as many boxes in a vector, but blur a wide scene.
};

struct Layer {
  Tree balls, capsules;

  template <class Type>
  [[nodiscard]] const Type* at(std::size_t place) const noexcept {
    return reinterpret_cast<const Type*>(reinterpret_cast<const char*>(this) + place);
  }
};

/// What keeps a box test in this type from losing a hit.
template <class Real>
struct Padding {
  static constexpr bool is_float = std::is_same_v<Real, float>;

  /// With no length beyond this, nothing in the test overflows.
  static constexpr double tame_limit = is_float ? 0x1p60 : 0x1p900L;

  /// What stands for a slower motion along an axis, beside 1 along the fastest.
  static constexpr double least_speed = is_float ? 0x1p-40 : 0x1p-70;

  /// 32ε of a size, and all that underflow can lose.
  static double around(double size) noexcept {
    return size * (32 * double{std::numeric_limits<Real>::epsilon()}) + 1 / tame_limit;
  }
};

template <class Point>
Coordinates<Point> from_origin(const Point& point, const Tree& tree) noexcept {
  Coordinates<Point> offset = coordinates_of(point);
  for (std::size_t i = 0; i < offset.size(); ++i) offset[i] -= tree.origin[i];
  return offset;
}

template <std::size_t Dimension>
double largest_of(const std::array<double, Dimension>& vector) noexcept {
  double largest = 0;
  for (const double each : vector) largest = larger(largest, std::abs(each));
  return largest;
}

template <std::size_t Dimension>
double dot_of(const std::array<double, Dimension>& a,
              const std::array<double, Dimension>& b) noexcept {
  double sum = 0;
  for (std::size_t i = 0; i < Dimension; ++i) sum += a[i] * b[i];
  return sum;
}

/// Of length 1. For a vector that is all but zero, any will do.
template <std::size_t Dimension>
std::array<double, Dimension> unit_along(std::array<double, Dimension> vector) noexcept {
  const double largest = largest_of(vector);
  if (largest < 1 / Padding<double>::tame_limit) return {1};
  for (double& each : vector) each /= largest;
  const double length = std::sqrt(dot_of(vector, vector));
  for (double& each : vector) each /= length;
  return vector;
}

/// `visit(layer, tree, items)` for each tree that has any.
template <class Point, class Visit>
SEGCIRCLE_INLINE void each_tree(const SceneView& scene, Visit visit) noexcept {
  const auto visit_one = [&](const Layer& layer, const Tree& tree, auto shape) {
    if (tree.count + tree.outlier_count > 0)
      visit(layer, tree, layer.at<Item<decltype(shape)>>(tree.items_at));
  };
  for (std::size_t i = 0; i < scene.layer_count; ++i) {
    const Layer& layer = *scene.layers[i];
    visit_one(layer, layer.balls, BallOf<Point>{});
    visit_one(layer, layer.capsules, CapsuleOf<Point>{});
  }
}

/// In ascending order. A heap is far less code to download than `std::sort`.
inline void sort_numbers(std::size_t* numbers, std::size_t count) noexcept {
  std::partial_sort(numbers, numbers + count, numbers + count);
}

/// `visit(number)` for the obstacles of an item that the scene sees.
template <class Visit>
SEGCIRCLE_INLINE void each_number(const SceneView& scene, const Layer& layer,
                                  const std::size_t& number, Copies copies, Visit visit) noexcept {
  const std::size_t* next = &number;
  const std::size_t* last = next;
  if (!SEGCIRCLE_LIKELY(number < many_copies)) {
    const auto* const count = layer.at<std::size_t>(number - many_copies);
    next = count + 1;
    last = count + *count;
  }
  for (; next <= last; ++next) {
    if (!sees(scene, *next)) continue;
    visit(*next);
    if (copies == Copies::first) return;
  }
}

/// `use` of a null pointer to the type of this tree's nodes.
template <class Point, class Shape, class Use>
SEGCIRCLE_INLINE auto with_node_type(const Tree& tree, Use use) noexcept {
  if (tree.is_in_floats) return use(static_cast<const NodeFor<float, Point, Shape>*>(nullptr));
  return use(static_cast<const NodeFor<double, Point, Shape>*>(nullptr));
}

}  // namespace segcircle::detail
