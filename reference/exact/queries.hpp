// Each query for any input, valid or not, over the rationals `Q`.
#pragma once

#include <cmath>
#include <optional>

#include "bouncing.hpp"
#include "casting.hpp"
#include "segcircle/reference.hpp"

namespace segcircle::reference {

template <class Q, class Path>
struct Queries {
  static bool is_valid(const Path& path, const Circle& circle) {
    return reference::validate(path, circle) == Problem::none;
  }

  static Relation classify(const Path& path, const Circle& circle) {
    return is_valid(path, circle) ? geometry::scene_of<Q>(path, circle).relation()
                                  : geometry::invalid_relation;
  }

  static bool intersects(const Path& path, const Circle& circle) {
    return is_valid(path, circle) &&
           geometry::scene_of<Q>(path, circle).contact() != Contact::apart;
  }

  static Nearest find_nearest(const Path& path, Point point) {
    if (!is_valid(path, {point, 0})) return {NAN, {NAN, NAN}, NAN};
    return nearest_of(geometry::scene_of<Q>(path, {point, 0}));
  }

  static Crossings find_crossings(const Path& path, const Circle& circle) {
    return is_valid(path, circle) ? crossings_of(geometry::scene_of<Q>(path, circle)) : Crossings();
  }

  static std::optional<Hit> raycast(const Path& path, const Circle& circle, StartInside mode) {
    return is_valid(path, circle) ? cast(geometry::scene_of<Q>(path, circle), mode) : std::nullopt;
  }

  static std::optional<Path> bounce_off(const Path& path, const Circle& circle) {
    return is_valid(path, circle) ? geometry::bounce<Q>(path, circle) : std::nullopt;
  }
};

}  // namespace segcircle::reference
