// A scene's queries: the scalar ones, asked of whatever the search finds.
#include "asking.hpp"
#include "search_around.hpp"

namespace segcircle::detail {

template <class Point>
bool any_hit_in(const SceneView& scene, const Traveller<Point>& traveller) noexcept {
  if (!is_valid(traveller)) return false;
  Course<Point> course(traveller);
  return !search_along(scene, course, [&](const auto& shape, std::size_t /*number*/) {
    return !is_met(traveller, shape);
  });
}

template <class Point>
std::size_t find_hits_in(const SceneView& scene, const Traveller<Point>& traveller,
                         std::size_t* obstacles, std::size_t room) noexcept {
  if (!is_valid(traveller)) return 0;
  std::size_t count = 0;
  Course<Point> course(traveller);
  search_along(scene, course, [&](const auto& shape, std::size_t number) {
    if (count < room) obstacles[count] = number;
    count += is_met(traveller, shape);
    return true;
  });
  // A heap is far less code to download than std::sort.
  if (count > 1 && count <= room)
    std::partial_sort(obstacles, obstacles + count, obstacles + count);
  return count;
}

template <class Point>
std::optional<Found<typename WorldOf<Point>::Hit>> first_hit_in(const SceneView& scene,
                                                                const Traveller<Point>& path,
                                                                StartInside start_inside) noexcept {
  return first_along(scene, path, start_inside, [&](const auto& shape) {
    return hit_of(Shapes<Point>::cast(path.path, shape), start_inside);
  });
}

template <class Point>
std::optional<Found<typename WorldOf<Point>::Impact>> first_impact_in(
    const SceneView& scene, const Traveller<Point>& mover) noexcept {
  return first_along(scene, mover, StartInside::hit, [&](const auto& shape) {
    const auto impact = impact_of(Shapes<Point>::impact(mover_of(mover), shape));
    return impact && impact->approaching ? impact : std::nullopt;
  });
}

template <class Point>
std::optional<Found<double>> nearest_in(const SceneView& scene,
                                        const CapsuleOf<Point>& shape) noexcept {
  std::optional<Found<double>> best;
  if (find_problem(Shapes<Point>::outline(shape)) != Problem::none) return best;
  AtCapsule<Point> best_pair{};
  double limit = HUGE_VAL;
  search_around<Point>(
      scene, shape, limit, [&](const CapsuleOf<Point>& obstacle, std::size_t number) {
        const AtCapsule<Point> pair = Shapes<Point>::pair(shape, obstacle);
        const double clearance = clearance_of(pair);
        const auto compare_exactly = [&] { return compare_clearances(pair, best_pair); };
        if (best && !wins(clearance, number, best->result, best->obstacle, compare_exactly)) return;
        best = {number, clearance};
        best_pair = pair;
        limit = clearance;
      });
  return best;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define SEGCIRCLE_SCENE_QUERIES(Point)                                                       \
  template bool any_hit_in(const SceneView&, const Traveller<Point>&) noexcept;              \
  template std::size_t find_hits_in(const SceneView&, const Traveller<Point>&, std::size_t*, \
                                    std::size_t) noexcept;                                   \
  template std::optional<Found<WorldOf<Point>::Hit>> first_hit_in(                           \
      const SceneView&, const Traveller<Point>&, StartInside) noexcept;                      \
  template std::optional<Found<WorldOf<Point>::Impact>> first_impact_in(                     \
      const SceneView&, const Traveller<Point>&) noexcept;                                   \
  template std::optional<Found<double>> nearest_in<Point>(const SceneView&,                  \
                                                          const CapsuleOf<Point>&) noexcept
// NOLINTEND(bugprone-macro-parentheses)

SEGCIRCLE_SCENE_QUERIES(Point);
SEGCIRCLE_SCENE_QUERIES(space::Point);

}  // namespace segcircle::detail
