// A scene's queries: the scalar ones, asked of whatever the search finds.
#include "asking.hpp"
#include "search_around.hpp"

namespace segcircle::detail {

template <class Point>
bool any_hit_in(const SceneView& scene, const Traveller<Point>& traveller) noexcept {
  Course<Point> course(traveller);
  bool is_hit = false;
  find_any_hits(scene, &course, 1, &is_hit);
  return is_hit;
}

template <class Point>
std::size_t find_hits_in(const SceneView& scene, const Traveller<Point>& traveller,
                         std::size_t* obstacles, std::size_t room) noexcept {
  std::size_t count = 0;
  Course<Point> course(traveller);
  search_along(scene, &course, 1, Copies::all,
               [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
                 if (count < room) obstacles[count] = number;
                 count += is_met(traveller, shape);
               });
  if (count > 1 && count <= room) sort_numbers(obstacles, count);
  return count;
}

template <class Point>
std::optional<Found<typename WorldOf<Point>::Hit>> first_hit_in(const SceneView& scene,
                                                                const Traveller<Point>& path,
                                                                StartInside start_inside) noexcept {
  using Hit = typename WorldOf<Point>::Hit;
  Course<Point> course(path);
  Soonest<Point, Hit> soonest;
  std::optional<Found<Hit>> first;
  search_along(scene, &course, 1, Copies::first,
               [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
                 soonest.offer(course, shape, number, start_inside, first,
                               hit_of(Shapes<Point>::cast(path.path, shape), start_inside));
               });
  return first;
}

template <class Point>
std::optional<Found<typename WorldOf<Point>::Impact>> first_impact_in(
    const SceneView& scene, const Traveller<Point>& mover) noexcept {
  using Impact = typename WorldOf<Point>::Impact;
  Course<Point> course(mover);
  Soonest<Point, Impact> soonest;
  std::optional<Found<Impact>> first;
  search_along(scene, &course, 1, Copies::first,
               [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
                 const auto impact = impact_of(Shapes<Point>::impact(mover_of(mover), shape));
                 if (impact && impact->approaching)
                   soonest.offer(course, shape, number, StartInside::hit, first, impact);
               });
  return first;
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
