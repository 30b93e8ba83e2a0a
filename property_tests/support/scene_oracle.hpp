// Holds a scene to the full scan, and the order of its impacts to the reference's. The properties
// and the fuzzer share it.
#pragma once

#include "batch_oracle.hpp"
#include "cases/families.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::test {

struct Obstacles {
  std::vector<Circle> circles;
  std::vector<Wall> walls;

  /// `visit(shape, number)` for each.
  void each(const auto& visit) const {
    for (std::size_t i = 0; i < circles.size(); ++i) visit(circles[i], i);
    for (std::size_t i = 0; i < walls.size(); ++i) visit(walls[i], circles.size() + i);
  }
};

inline bool meets(const MovingCircle& mover, const auto& shape) { return collides(mover, shape); }
inline bool meets(const Segment& segment, const auto& shape) {
  return collides({segment, 0}, shape);
}
inline bool meets(const Ray& ray, const Circle& circle) { return intersects(ray, circle); }
inline bool meets(const Ray& ray, const Wall& wall) { return fast_reference::intersects(ray, wall); }

inline std::vector<MovingCircle> pieces_of(const MovingCircle& mover) { return {mover}; }

inline bool has_the_first_impact(const Scene& scene, const Obstacles& obstacles,
                                 const MovingCircle& mover) {
  std::optional<SceneImpact> best;
  reference::Encounter best_encounter{};
  obstacles.each([&](const auto& shape, std::size_t number) {
    const std::optional<Impact> impact = find_impact(mover, shape);
    if (!impact || !impact->approaching || (best && impact->t > best->impact.t)) return;
    const reference::Encounter encounter = reference::encounter_of(mover, shape);
    if (best && impact->t == best->impact.t && !fast_reference::impacts_sooner(encounter, best_encounter))
      return;
    best = {number, *impact};
    best_encounter = encounter;
  });
  const std::optional<SceneImpact> found = scene.first_impact(mover);
  if (!found || !best) return !found && !best;
  return found->obstacle == best->obstacle &&
         cases::ResultBits().add(found->impact) == cases::ResultBits().add(best->impact);
}

template <class Path>
bool scene_agrees(const Scene& scene, const Obstacles& obstacles, const Path& path) {
  std::vector<std::size_t> expected;
  const auto pieces = pieces_of(path);
  obstacles.each([&](const auto& shape, std::size_t number) {
    if (std::ranges::any_of(pieces, [&](const auto& piece) { return meets(piece, shape); }))
      expected.push_back(number);
  });
  std::vector<std::size_t> found{7};
  scene.find_hits(path, found);
  if (found != expected || scene.any_hit(path) == expected.empty()) return false;
  if constexpr (std::is_same_v<Path, MovingCircle>) {
    return has_the_first_impact(scene, obstacles, path);
  } else {
    return std::ranges::all_of(std::array{StartInside::hit, StartInside::exit, StartInside::ignore},
                               [&](StartInside mode) {
                                 return is_same(scene.first_hit(path, mode),
                                                first_by_scalars(path, obstacles.circles, mode));
                               });
  }
}

/// The mover, and its path as a segment, a ray and a polyline that comes back.
inline bool scene_agrees_on_each_path(const Scene& scene, const Obstacles& obstacles,
                                      const MovingCircle& mover) {
  const auto& [a, b] = mover.path;
  const std::array points{a, b, Point{a.x, b.y}};
  return scene_agrees(scene, obstacles, mover) && scene_agrees(scene, obstacles, mover.path) &&
         scene_agrees(scene, obstacles, Ray{a, {b.x - a.x, b.y - a.y}}) &&
         scene_agrees(scene, obstacles, Polyline{points});
}

/// A wall's case, among `count` obstacles that are its copies, its neighbours by ulps, or far from
/// it. A circle's case is a wall's with no length.
inline Obstacles obstacles_around(const cases::Case& c, std::size_t count, cases::Dice& dice) {
  Obstacles obstacles;
  for (std::size_t i = 0; i < count; ++i) {
    cases::Case moved = c;
    for (std::size_t input = 5; i > 0 && input < moved.size(); ++input) {
      if (dice.one_in(6))
        moved[input] = cases::nudged(moved[input], dice.between(-1, 1), cases::Precision::f64);
      if (dice.one_in(3)) moved[input] *= dice.real(0, 9);
    }
    const auto wall = cases::target_of<Wall>(moved);
    obstacles.circles.push_back({i % 2 == 0 ? wall.axis.start : wall.axis.end, wall.radius});
    if (i % 3 == 0) obstacles.walls.push_back(wall);
  }
  return obstacles;
}

}  // namespace segcircle::test
