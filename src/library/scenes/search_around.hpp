// Finds the obstacles of a scene that may be near a shape: see "Scenes" in docs/error-analysis.md.
#pragma once

#include <algorithm>

#include "segcircle/detail/queries/compiled.hpp"
#include "tree.hpp"

namespace segcircle::detail {

/// Lower bounds on a shape's clearance from what a tree's nodes hold. Along any unit vector, the
/// clearance is at least the gap between the two.
template <class Point>
class Nearness {
  static constexpr std::size_t dimension = WorldOf<Point>::dimension;

 public:
  Nearness(const CapsuleOf<Point>& shape, const Tree& tree) noexcept
      : start_(from_origin(shape.axis.start, tree)), end_(from_origin(shape.axis.end, tree)) {
    const bool is_far = !(larger(largest_of(start_), largest_of(end_)) < 1024 * tree.extent);
    const double radius = shape.radius + (is_far ? cut_down_to(tree, shape.axis) : 0);
    const double size = larger(largest_of(start_), largest_of(end_)) + radius;
    is_tame_ = size < Padding<double>::tame_limit;
    radius_ = radius + Padding<double>::around(size);
    size_ = size;
    for (std::size_t i = 0; i < dimension && is_tame_; ++i) way_[i] = end_[i] - start_[i];
    way_ = unit_along(way_);
    length_ = dot_of(end_, way_) - dot_of(start_, way_);
  }

  [[nodiscard]] bool is_tame() const noexcept { return is_tame_; }

  /// Infinite for a lane that has no child.
  template <class Node>
  [[nodiscard]] double bound_for(const Node& node, std::size_t lane) const noexcept {
    Coordinates<Point> middle{}, half{}, to_the_box{};
    for (std::size_t i = 0; i < dimension; ++i) {
      const double low = node.along[i].faces[0][lane], high = node.along[i].faces[1][lane];
      if (low > high) return HUGE_VAL;
      middle[i] = (low + high) / 2;
      half[i] = (high - low) / 2;
    }
    // From the shape's point that is nearest the box's middle, to the box, or if that point is
    // inside, to the middle.
    const double along =
        std::clamp(dot_of(middle, way_) - dot_of(start_, way_), 0.0, larger(length_, 0.0));
    Coordinates<Point> to_the_middle{};
    for (std::size_t i = 0; i < dimension; ++i) {
      to_the_middle[i] = middle[i] - (start_[i] + along * way_[i]);
      to_the_box[i] = to_the_middle[i] - std::clamp(to_the_middle[i], -half[i], half[i]);
    }
    double gap = std::numeric_limits<double>::lowest();
    for (const Coordinates<Point>& toward : {unit_along(to_the_box), unit_along(to_the_middle)}) {
      double width = 0;
      for (std::size_t i = 0; i < dimension; ++i) width += std::abs(toward[i]) * half[i];
      gap = larger(gap,
                   gap_to(toward, dot_of(middle, toward) - width, dot_of(middle, toward) + width));
    }
    if constexpr (Node::slants > 0) {
      // The normals are as coarse as the node's numbers.
      const double slack = Padding<typename Node::Real>::around(size_);
      for (const auto& slabs : node.across) {
        Coordinates<Point> normal{};
        for (std::size_t i = 0; i < dimension; ++i) normal[i] = slabs.normal[i][lane];
        gap = larger(gap, gap_to(normal, slabs.faces[0][lane], slabs.faces[1][lane]) - slack);
      }
    }
    return gap - radius_;
  }

 private:
  /// The rounding of a far end would blur the whole tree. So this keeps only the part of the axis
  /// that can be nearest to an obstacle, and returns how far rounding may have moved it.
  SEGCIRCLE_NOINLINE double cut_down_to(const Tree& tree,
                                        const typename WorldOf<Point>::Segment& axis) noexcept {
    if (coincide(axis.start, axis.end)) return 0;
    const auto origin = as<Point>(space::Point{tree.origin[0], tree.origin[1], tree.origin[2]});
    const Point foot =
        nearest_to(Shot<Point>{axis.start, axis.end, origin, 0, Form::segment}).point;
    const double reach = 2 * tree.extent;
    const auto cut = [&](const Point& end, Coordinates<Point>& kept) {
      // By eighths, the difference cannot overflow.
      Coordinates<Point> way{};
      for (std::size_t i = 0; i < dimension; ++i)
        way[i] = coordinates_of(end)[i] / 8 - coordinates_of(foot)[i] / 8;
      const double size = largest_of(way);
      if (size <= reach) return;
      kept = from_origin(foot, tree);
      for (std::size_t i = 0; i < dimension; ++i) kept[i] += way[i] / size * reach;
    };
    cut(axis.start, start_);
    cut(axis.end, end_);
    return Padding<double>::around(largest_of(coordinates_of(foot)) + reach);
  }

  /// From the shape's axis to a slab. It is negative by how deep the axis is in.
  [[nodiscard]] double gap_to(const Coordinates<Point>& normal, double low,
                              double high) const noexcept {
    const double a = dot_of(start_, normal), b = dot_of(end_, normal);
    return larger(low - larger(a, b), smaller(a, b) - high);
  }

  Coordinates<Point> start_, end_, way_{};
  double length_ = 0, radius_ = 0, size_ = 0;
  bool is_tame_ = false;
};

template <class Point, class Node, class Visit>
void search_below(const Layer& layer, const Tree& tree, std::size_t level, std::size_t place,
                  const Nearness<Point>& nearness, const double& limit, Visit& visit) noexcept {
  const Node& node = layer.at<Node>(tree.level_at[level])[place];
  Column<double> bounds{};
  for (std::size_t lane = 0; lane < node_width; ++lane)
    bounds[lane] = nearness.bound_for(node, lane);
  while (true) {
    const auto nearest = std::min_element(bounds.begin(), bounds.end());
    if (*nearest > limit || !is_finite(*nearest)) return;
    *nearest = HUGE_VAL;
    const std::size_t child =
        place * node_width + static_cast<std::size_t>(nearest - bounds.begin());
    if (level == 0) {
      visit(child);
    } else {
      search_below<Point, Node>(layer, tree, level - 1, child, nearness, limit, visit);
    }
  }
}

/// `visit(shape, number)` for every obstacle whose clearance from `shape` may be at most `limit`,
/// the nearer mostly first. It may lower the limit.
template <class Point, class Visit>
void search_around(const SceneView& scene, const CapsuleOf<Point>& shape, const double& limit,
                   Visit visit) noexcept {
  each_tree<Point>(scene, [&](const Layer& layer, const Tree& tree, const auto* items) {
    auto visit_item = [&](std::size_t i) {
      each_number(scene, layer, items[i].number, Copies::first, [&](std::size_t number) {
        visit(Shapes<Point>::capsule(items[i].shape), number);
      });
    };
    const Nearness<Point> nearness(shape, tree);
    if (tree.count > 0 && nearness.is_tame()) {
      with_node_type<Point, decltype(items->shape)>(tree, [&](const auto* node) {
        search_below<Point, std::decay_t<decltype(*node)>>(layer, tree, tree.levels - 1, 0,
                                                           nearness, limit, visit_item);
      });
    }
    for (std::size_t i = nearness.is_tame() ? tree.count : 0; i < tree.count + tree.outlier_count;
         ++i)
      visit_item(i);
  });
}

}  // namespace segcircle::detail
