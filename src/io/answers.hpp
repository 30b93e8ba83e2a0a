// A case's whole answer, from the library or from anything with the same queries.
#pragma once

#include "columns.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::io {

/// Declares `Name`, whose members are the queries in `space`.
#define SEGCIRCLE_QUERIES(Name, space)                                                     \
  struct Name {                                                                            \
    static auto classify(const auto&... in) { return space::classify(in...); }             \
    static auto find_nearest(const auto&... in) { return space::find_nearest(in...); }     \
    static auto find_crossings(const auto&... in) { return space::find_crossings(in...); } \
    static auto raycast(const auto&... in) { return space::raycast(in...); }               \
  }

SEGCIRCLE_QUERIES(Library, segcircle);

/// Leaves out the parts that are not in `parts`.
template <class Queries, class Shape>
Answer answer_of(const Shape& path, const Circle& circle, Parts parts = {true, true, true}) {
  Answer answer{Queries::classify(path, circle)};
  const Relation& relation = answer.relation;
  if (parts.nearest) answer.nearest = Queries::find_nearest(path, circle.center);
  if (parts.first && relation.crossings > 0) {
    // The cast that reports the first crossing, mirrored.
    const bool heads_out = relation.start == Side::inside || relation.contact == Contact::touch;
    answer.first = Queries::raycast(path, circle, heads_out ? StartInside::exit : StartInside::hit);
  }
  if (parts.second && relation.crossings == 2)
    answer.second = Queries::find_crossings(path, circle)[1];
  return answer;
}

template <class Queries>
Answer answer_of_path(const Path& path, const Circle& circle, Parts parts) {
  return std::visit([&](const auto& own) { return answer_of<Queries>(own, circle, parts); }, path);
}

}  // namespace segcircle::io
