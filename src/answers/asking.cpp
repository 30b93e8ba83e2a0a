#include "asking.hpp"

#include "either_dimension.hpp"
#include "exact/fast_reference.hpp"
#include "room.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/arc_reference.hpp"

namespace segcircle::answers {
namespace {

using reference::lifted;

/// Declares `Name`, whose members are the queries in the namespace `home`.
#define SEGCIRCLE_QUERIES(Name, home)                                                     \
  struct Name {                                                                           \
    static auto classify(const auto&... in) { return home::classify(in...); }             \
    static auto find_nearest(const auto&... in) { return home::find_nearest(in...); }     \
    static auto find_crossings(const auto&... in) { return home::find_crossings(in...); } \
    static auto raycast(const auto&... in) { return home::raycast(in...); }               \
    static auto find_impact(const auto&... in) { return home::find_impact(in...); }       \
  }

SEGCIRCLE_QUERIES(Library, of_library);
SEGCIRCLE_QUERIES(Reference, of_reference);
SEGCIRCLE_QUERIES(FastReference, fast_reference);

template <class Queries, class Path>
Answer answer_for_path(const Path& path, const BallFor<Path>& ball, Parts parts) {
  Answer answer{Queries::classify(path, ball)};
  const Relation& relation = answer.relation;
  if (parts.nearest) {
    const auto nearest = Queries::find_nearest(path, ball.center);
    answer.nearest = {nearest.t, lifted(nearest.point), nearest.distance};
  }
  if (parts.first && relation.crossings > 0) {
    // The cast that reports the first crossing, mirrored.
    const bool heads_out = relation.start == Side::inside || relation.contact == Contact::touch;
    if (const auto hit =
            Queries::raycast(path, ball, heads_out ? StartInside::exit : StartInside::hit)) {
      answer.first = {hit->t,
                      lifted(hit->point),
                      lifted(hit->point),
                      lifted(hit->normal),
                      lifted(hit->reflected),
                      !heads_out,
                      hit->started_inside};
    }
  }
  if (parts.second && relation.crossings == 2) {
    const auto second = Queries::find_crossings(path, ball)[1];
    answer.second = {second.t, lifted(second.point)};
  }
  return answer;
}

template <class Queries>
Answer answer_for_mover(const auto& mover, const auto& target, Parts parts) {
  Answer answer{Queries::classify(mover, target)};
  if (!parts.first) return answer;
  if (const auto impact = Queries::find_impact(mover, target)) {
    answer.first = {impact->t,
                    lifted(impact->center),
                    lifted(impact->point),
                    lifted(impact->normal),
                    lifted(impact->reflected),
                    impact->approaching,
                    impact->started_inside};
  }
  return answer;
}

/// That of the wall which the mover first heads into, if any. Only the library has moves.
template <class Queries>
Answer answer_for_room(const cases::Case& room, Parts parts) {
  Answer answer{{Contact::apart, Side::outside, Side::outside, 0}};
  for (const Wall& wall : cases::walls_of(room)) {
    const Answer next = answer_for_mover<Queries>(cases::mover_of(room), wall, {.first = true});
    if (next.first && next.first->approaching && (!answer.first || next.first->t < answer.first->t))
      answer = next;
  }
  if (parts.ends) {
    answer.ends = {way_through(room, cases::Response::slide).back(),
                   way_through(room, cases::Response::bounce).back()};
  }
  return answer;
}

/// A ray has no distance, since no clearance takes one.
template <class Queries>
Answer answer_for_arcs(const cases::Case& c, Parts parts) {
  constexpr bool is_library = std::is_same_v<Queries, Library>;
  const ArcCrossings crossings = cases::with_curves(c, [](const auto&... shapes) {
    return is_library ? find_crossings(shapes...) : reference::arcs::find_crossings(shapes...);
  });
  const bool is_hit = crossings.overlaps || !crossings.empty();
  Answer answer{.relation = {is_hit ? Contact::overlap : Contact::apart, Side::outside,
                             Side::outside, static_cast<int>(crossings.size())},
                .overlaps = crossings.overlaps};
  if (!crossings.empty())
    answer.first = {crossings[0].t, lifted(crossings[0].point), {}, {}, {}, false, false};
  if (crossings.size() == 2) answer.second = {crossings[1].t, lifted(crossings[1].point)};
  if (parts.nearest && !c.is_ray()) {
    answer.nearest = {0, {}, cases::with_arcs(c, [](const auto&... shapes) {
                        return is_library ? clearance(shapes...)
                                          : reference::arcs::clearance(shapes...);
                      })};
  }
  return answer;
}

template <class Queries>
Answer answer_of(const cases::Case& c, Parts parts) {
  if (c.geometry() == cases::Geometry::room) return answer_for_room<Queries>(c, parts);
  if (cases::has_arc(c.geometry())) return answer_for_arcs<Queries>(c, parts);
  return cases::with_shapes(c, [parts]<class Path>(const Path& path, const auto& target) {
    if constexpr (is_mover<Path>) {
      return answer_for_mover<Queries>(path, target, parts);
    } else {
      return answer_for_path<Queries>(path, target, parts);
    }
  });
}

}  // namespace

Answer library_answer(const cases::Case& c, Parts parts) { return answer_of<Library>(c, parts); }

Answer reference_answer(const cases::Case& c, Parts parts) {
  return answer_of<Reference>(c, parts);
}

Answer fast_reference_answer(const cases::Case& c, Parts parts) {
  return answer_of<FastReference>(c, parts);
}

}  // namespace segcircle::answers
