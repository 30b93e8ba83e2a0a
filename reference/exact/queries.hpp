// Each query for any input, valid or not, in the plane or in space, over the rationals `Q`.
#pragma once

#include <cmath>
#include <optional>

#include "bouncing.hpp"
#include "casting_at_walls.hpp"

namespace segcircle::reference {

template <class Q, class Path>
struct Queries {
  using In = WorldOfPath<Path>;
  using Ball = typename In::Ball;
  using Capsule = typename In::Capsule;

  static bool is_valid(const Path& path, const Ball& ball) {
    return geometry::problem_of(path, ball) == Problem::none;
  }

  static Relation classify(const Path& path, const Ball& ball) {
    return is_valid(path, ball) ? geometry::scene_of<Q>(path, ball).relation()
                                : geometry::invalid_relation;
  }

  static Relation classify(const Path& path, const Capsule& capsule) {
    return geometry::relation_of<Q>(encounter_of(path, capsule));
  }

  static typename In::Nearest find_nearest(const Path& path, typename In::Point point) {
    const Ball dot{point, 0};
    return lowered_for<Path>(is_valid(path, dot) ? nearest_of(geometry::scene_of<Q>(path, dot))
                                                 : InSpace::Nearest{NAN, {NAN, NAN, NAN}, NAN});
  }

  static typename In::Crossings find_crossings(const Path& path, const Ball& ball) {
    if (!is_valid(path, ball)) return {};
    return lowered_for<Path>(crossings_of(geometry::scene_of<Q>(path, ball)));
  }

  static std::optional<typename In::Hit> raycast(const Path& path, const Ball& ball,
                                                 StartInside mode) {
    if (!is_valid(path, ball)) return std::nullopt;
    return lowered_for<Path>(cast(geometry::scene_of<Q>(path, ball), mode));
  }

  static std::optional<typename In::Hit> raycast(const Path& path, const Capsule& capsule,
                                                 StartInside mode) {
    return lowered_for<Path>(geometry::hit_of<Q>(encounter_of(path, capsule), mode));
  }

  static std::optional<Path> bounce_off(const Path& path, const Ball& ball) {
    if (!is_valid(path, ball)) return std::nullopt;
    return lowered_for<Path>(geometry::bounce<Q>(lifted(path), lifted(ball)));
  }
};

}  // namespace segcircle::reference
