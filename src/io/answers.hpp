// A case's whole answer, from the library or from anything with the same queries.
#pragma once

#include <optional>

#include "columns.hpp"
#include "segcircle/segcircle.hpp"
#include "segcircle/space.hpp"

namespace segcircle::io {

/// Declares `Name`, whose members are the queries in the namespace `home`.
#define SEGCIRCLE_QUERIES(Name, home)                                                     \
  struct Name {                                                                           \
    static auto classify(const auto&... in) { return home::classify(in...); }             \
    static auto find_nearest(const auto&... in) { return home::find_nearest(in...); }     \
    static auto find_crossings(const auto&... in) { return home::find_crossings(in...); } \
    static auto raycast(const auto&... in) { return home::raycast(in...); }               \
  }

SEGCIRCLE_QUERIES(Library, segcircle);
SEGCIRCLE_QUERIES(LibraryInSpace, space);

inline space::Point in_space(const Point& point) { return {point.x, point.y, 0}; }
inline space::Vector in_space(const Vector& vector) { return {vector.x, vector.y, 0}; }
inline space::Point in_space(const space::Point& point) { return point; }
inline space::Vector in_space(const space::Vector& vector) { return vector; }

/// Leaves out the parts that are not in `parts`.
template <class Queries, class Path>
Answer answer_of(const Path& path, const BallFor<Path>& ball, Parts parts = all_parts) {
  Answer answer{Queries::classify(path, ball)};
  const Relation& relation = answer.relation;
  if (parts.nearest) {
    const auto nearest = Queries::find_nearest(path, ball.center);
    answer.nearest = {nearest.t, in_space(nearest.point), nearest.distance};
  }
  if (parts.first && relation.crossings > 0) {
    // The cast that reports the first crossing, mirrored.
    const bool heads_out = relation.start == Side::inside || relation.contact == Contact::touch;
    if (const auto hit =
            Queries::raycast(path, ball, heads_out ? StartInside::exit : StartInside::hit)) {
      answer.first = {hit->t, in_space(hit->point), in_space(hit->normal), in_space(hit->reflected),
                      hit->started_inside};
    }
  }
  if (parts.second && relation.crossings == 2) {
    const auto second = Queries::find_crossings(path, ball)[1];
    answer.second = {second.t, in_space(second.point)};
  }
  return answer;
}

/// Of a case of any geometry, from the queries of its dimension.
template <class InPlaneQueries, class InSpaceQueries>
Answer answer_of_case(const cases::Case& c, bool is_ray, Parts parts) {
  const auto at_ball = [&]<class In, class Queries>(In /*dimension*/, Queries /*queries*/) {
    const auto ball = cases::ball_of<In>(c);
    return is_ray ? answer_of<Queries>(cases::ray_of<In>(c), ball, parts)
                  : answer_of<Queries>(cases::segment_of<In>(c), ball, parts);
  };
  switch (c.geometry()) {
    case cases::Geometry::circle: return at_ball(InPlane(), InPlaneQueries());
    case cases::Geometry::sphere: return at_ball(InSpace(), InSpaceQueries());
  }
  return {};
}

inline Answer library_answer(const cases::Case& c, bool is_ray, Parts parts) {
  return answer_of_case<Library, LibraryInSpace>(c, is_ray, parts);
}

}  // namespace segcircle::io
