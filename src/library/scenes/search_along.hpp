// Finds the obstacles of a scene that a path may meet.
#pragma once

#include "walks.hpp"

namespace segcircle::detail {

/// `visit(shape, number)` for every obstacle that the course may meet, while it returns true. It
/// may also cut the course short. Returns whether it came to the end.
template <class Point, class Visit>
SEGCIRCLE_INLINE bool search_along(const SceneView& scene, Course<Point>& course,
                                   Visit visit) noexcept {
  return each_tree<Point>(scene, [&](const Layer& layer, const Tree& tree, const auto* items) {
    const auto visit_item = [&](std::size_t i) {
      return !sees(scene, items[i].number) || visit(items[i].shape, items[i].number);
    };
    bool goes_on = true;
    const auto walk_the_tree = [&](const auto* node) {
      using Node = std::decay_t<decltype(*node)>;
      Probe<typename Node::Real, Node::dimension> probe;
      const Reach reach = course.aim_at(tree, probe);
      if (reach != Reach::some) return reach;
      auto visit_and_limit = [&](std::size_t i) -> double {
        goes_on = visit_item(i);
        return goes_on ? course.template latest<typename Node::Real>() : never;
      };
      const auto call = [](void* context, std::size_t i) {
        return (*static_cast<decltype(visit_and_limit)*>(context))(i);
      };
      walk<Node>(layer, tree, probe, sizeof *items, {call, &visit_and_limit});
      return reach;
    };
    const bool needs_a_scan = tree.count > 0 && with_node_type<Point, decltype(items->shape)>(
                                                    tree, walk_the_tree) == Reach::everything;
    for (std::size_t i = needs_a_scan ? 0 : tree.count;
         goes_on && i < tree.count + tree.outlier_count; ++i)
      goes_on = visit_item(i);
    return goes_on;
  });
}

}  // namespace segcircle::detail
