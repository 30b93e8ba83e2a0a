// segcircle's answers, computed in exact rationals by another route. Slow, and meant for tests.
// The names and meanings are the library's: `segcircle::reference` has those of the plane, and
// `segcircle::reference::space` those of space.
#pragma once

#include <optional>
#include <type_traits>

#include "segcircle/detail/worlds.hpp"

namespace segcircle::reference {

/// `Result`, if `Type` is one of `Types`. It keeps the queries of one world from taking the
/// other's.
template <class Result, class Type, class... Types>
using IfOneOf = std::enable_if_t<(std::is_same_v<Type, Types> || ...), Result>;

#include "segcircle/reference_queries.inc"

namespace space {

using segcircle::space::Capsule;
using segcircle::space::Crossings;
using segcircle::space::Hit;
using segcircle::space::Impact;
using segcircle::space::MovingSphere;
using segcircle::space::Nearest;
using segcircle::space::Point;
using segcircle::space::Ray;
using segcircle::space::Segment;
using segcircle::space::Sphere;

#include "segcircle/reference_queries.inc"  // NOLINT(readability-duplicate-include)

}  // namespace space
}  // namespace segcircle::reference
