// The part of each query that the library holds, so that a caller compiles only the first filter.
// Those that take a `contact` are for a path or a mover that meets its target.
#pragma once

#include <optional>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/decisions/verdicts.hpp"
#include "segcircle/detail/formulas/curves.hpp"
#include "segcircle/detail/worlds.hpp"

namespace segcircle::detail {

template <class Query>
using WorldFor = WorldOf<PointOf<Query>>;

// In casts.hpp.
template <class Query>
std::optional<typename WorldFor<Query>::Hit> cast_within(const Query& query, Contact contact,
                                                         StartInside start_inside) noexcept;
template <class Point>
typename WorldOf<Point>::Nearest nearest_to(const Shot<Point>& shot) noexcept;
template <class Point>
typename WorldOf<Point>::Crossings crossings_within(const Shot<Point>& shot,
                                                    Contact contact) noexcept;
template <class Point>
std::optional<double> angle_within(const Shot<Point>& shot, Contact contact,
                                   StartInside start_inside) noexcept;

// In source/cast_arrays.cpp, which the single header lacks. For up to a block of shots,
// all of one form.
inline constexpr std::size_t casts_in_a_block = 128;
template <class Point>
void cast_each(const Shot<Point>* shots, std::size_t count, StartInside start_inside,
               std::optional<typename WorldOf<Point>::Hit>* hits) noexcept;

// In impacts.hpp.
template <class Query>
std::optional<typename WorldFor<Query>::Impact> impact_within(const Query& query,
                                                              Contact contact) noexcept;

// In bounces.hpp. Each returns the same query for the rest of the way.
template <class Point>
std::optional<Shot<Point>> bounce_within(const Shot<Point>& shot, Contact contact) noexcept;
template <class Query>
std::optional<Query> rebound_within(const Query& query, Contact contact) noexcept;

// In stops.hpp.
template <class Point>
struct Stop {
  double t;  ///< Negative, if the estimate could not round it.
  Point center, normal;
};
template <class Query>
std::optional<Stop<PointOf<Query>>> stop_within(const Query& query, Contact contact) noexcept;

// In order.hpp. For two queries that hit, each a `Sweep` or an `AtCapsule`: the sign of the first
// exact t less the second. An impact goes as a cast with `StartInside::hit`.
template <class First, class Second>
Sign compare_times(const First& first, const Second& second, StartInside start_inside) noexcept;

// In clearances.hpp. Here each shape is taken as a capsule: the first is the query's mover.
template <class Point>
double clearance_of(const AtCapsule<Point>& shapes) noexcept;
template <class Point>
bool is_clearance_within(const AtCapsule<Point>& shapes, double distance) noexcept;
template <class Point>
Sign compare_clearances(const AtCapsule<Point>& first, const AtCapsule<Point>& second) noexcept;

// In curve_crossings.hpp and curve_clearances.hpp.
template <class Point>
Problem problem_in(const Curves<Point>& given) noexcept;
template <class Point>
bool curves_meet(const Curves<Point>& given) noexcept;
template <class Point>
ArcCrossings crossings_of(const Curves<Point>& given) noexcept;
template <class Point>
ArcNearest nearest_on(const Curves<Point>& given) noexcept;
template <class Point>
double clearance_of(const Curves<Point>& given) noexcept;
template <class Point>
bool is_clearance_within(const Curves<Point>& given, double distance) noexcept;

// In boxes.hpp. The box holds the path, grown by the shot's radius; the centre plays no part.
template <class Point>
typename WorldOf<Point>::Box box_around(const Shot<Point>& shot) noexcept;

}  // namespace segcircle::detail
