// Holds a scene to the full scan, and its order to the reference's. The properties and the fuzzer
// share it.
#pragma once

#include "batch_oracle.hpp"
#include "cases/families.hpp"

namespace segcircle::test {

template <class In>
struct ObstaclesIn {
  using Point = typename In::Point;
  using Mover = typename In::Mover;
  using Scene = detail::Pick<Point, segcircle::Scene, space::Scene>;

  std::vector<typename In::Ball> balls;
  std::vector<typename In::Capsule> capsules;

  [[nodiscard]] Scene scene() const { return Scene(balls, capsules); }

  /// `visit(shape, number)` for each.
  void each(const auto& visit) const {
    for (std::size_t i = 0; i < balls.size(); ++i) visit(balls[i], i);
    for (std::size_t i = 0; i < capsules.size(); ++i) visit(capsules[i], balls.size() + i);
  }

  /// The mover, and its path as a segment, a ray and a polyline that comes back.
  [[nodiscard]] bool agree_with(const Scene& scene, const Mover& mover) const {
    const auto& [a, b] = mover.path;
    std::array points{a, b, b};
    points[2].x = a.x;
    const typename In::Ray ray{a,
                               detail::each_axis<typename In::Vector>(std::minus<double>(), b, a)};
    return has_the_hits(scene, mover) && has_the_first_impact(scene, mover) &&
           has_the_first_hits(scene, mover.path) && has_the_first_hits(scene, ray) &&
           has_the_first_hits(scene, detail::Pick<Point, Polyline, space::Polyline>{points}) &&
           has_the_nearest(scene, typename In::Capsule{mover.path, mover.radius}) &&
           has_the_nearest(scene, typename In::Capsule{{a, a}, 0});
  }

 private:
  template <class Path>
  [[nodiscard]] bool has_the_hits(const Scene& scene, const Path& path) const {
    std::vector<std::size_t> expected;
    const auto pieces = pieces_of(path);
    each([&](const auto& shape, std::size_t number) {
      const auto meets = [&](const auto& piece) {
        if constexpr (is_mover<Path>) {
          return collides(piece, shape);
        } else {
          return intersects(piece, shape);
        }
      };
      if (std::ranges::any_of(pieces, meets)) expected.push_back(number);
    });
    std::vector<std::size_t> found{7};
    scene.find_hits(path, found);
    return found == expected && scene.any_hit(path) != expected.empty();
  }

  [[nodiscard]] bool has_the_first_hits(const Scene& scene, const auto& path) const {
    using enum StartInside;
    using FirstHit = detail::Pick<Point, SceneHit, space::SceneHit>;
    const auto visit_each = [this](const auto& visit) { this->each(visit); };
    return has_the_hits(scene, path) &&
           std::ranges::all_of(std::array{hit, exit, ignore}, [&](StartInside mode) {
             return is_same(scene.first_hit(path, mode),
                            first_among<FirstHit>(path, visit_each, mode));
           });
  }

  [[nodiscard]] bool has_the_first_impact(const Scene& scene, const Mover& mover) const {
    auto first = soonest<detail::Found<typename In::Impact>>(StartInside::hit);
    each([&](const auto& shape, std::size_t number) {
      const auto impact = find_impact(mover, shape);
      if (impact && impact->approaching)
        first.offer({number, *impact}, impact->t, reference::encounter_of(mover, shape));
    });
    const auto found = scene.first_impact(mover);
    if (!found || !first.result) return !found && !first.result;
    return found->obstacle == first.result->obstacle &&
           cases::ResultBits().add(found->impact) == cases::ResultBits().add(first.result->result);
  }

  [[nodiscard]] bool has_the_nearest(const Scene& scene, const typename In::Capsule& shape) const {
    Least<std::size_t> nearest{fast_reference::is_nearer};
    each([&](const auto& obstacle, std::size_t number) {
      const double gap = clearance(shape, obstacle);
      if (!std::isnan(gap)) nearest.offer(number, gap, reference::pair_of(shape, obstacle));
    });
    const std::optional<SceneClearance> found = scene.nearest(shape);
    if (!found || !nearest.result) return !found && !nearest.result;
    return found->obstacle == *nearest.result && found->clearance == nearest.value;
  }
};

using Obstacles = ObstaclesIn<InPlane>;

/// The case of a wall or a capsule, among `count` obstacles that are its copies, its neighbours by
/// ulps, or far from it.
template <class In>
ObstaclesIn<In> obstacles_around(const cases::Case& c, std::size_t count, cases::Dice& dice) {
  ObstaclesIn<In> obstacles;
  for (std::size_t i = 0; i < count; ++i) {
    cases::Case moved = c;
    for (std::size_t input = c.size() / 2; i > 0 && input < moved.size(); ++input) {
      if (dice.one_in(6))
        moved[input] = cases::nudged(moved[input], dice.between(-1, 1), cases::Precision::f64);
      if (dice.one_in(3)) moved[input] *= dice.real(0, 9);
    }
    const auto capsule = cases::target_of<typename In::Capsule, In>(moved);
    obstacles.balls.push_back({i % 2 == 0 ? capsule.axis.start : capsule.axis.end, capsule.radius});
    if (i % 3 == 0) obstacles.capsules.push_back(capsule);
  }
  return obstacles;
}

}  // namespace segcircle::test
