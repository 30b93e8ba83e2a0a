// A user's code. It is compiled twice: as `strict_caller`, and with the flags under test.
#include <cstring>

#include "outcome.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/space.hpp"

namespace {

using namespace segcircle;

// Shapes and results are runs of doubles, and are moved as bits.

template <class Shape>
Shape take(const double*& inputs) {
  Shape shape{};
  std::memcpy(static_cast<void*>(&shape), inputs, sizeof shape);
  inputs += sizeof shape / sizeof(double);
  return shape;
}

template <class... Numbers>
void put(double* place, const Numbers&... numbers) {
  ((std::memcpy(place, &numbers, sizeof numbers), place += sizeof numbers / 8), ...);
}

template <class... Numbers>
void mix(std::uint64_t& digest, const Numbers&... numbers) {
  double all[(sizeof(Numbers) + ...) / sizeof(double)];
  put(all, numbers...);
  for (const double& number : all) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    digest = (digest ^ bits ^ (digest >> 29)) * 0x9e3779b97f4a7c15 + 1;
  }
}

Outcome blank(bool hit, bool meets_outline, Problem problem, Relation relation) {
  Outcome outcome{hit, meets_outline, problem, relation, {}, 0};
  std::memset(outcome.numbers, 0xff, sizeof outcome.numbers);
  return outcome;
}

template <class Path, class Ball>
Outcome outcome_of_cast(const double* inputs) {
  const auto path = take<Path>(inputs);
  const auto ball = take<Ball>(inputs);
  const Relation relation = classify(path, ball);
  Outcome outcome =
      blank(intersects(path, ball), intersects_outline(path, ball), validate(path, ball), relation);
  const auto nearest = find_nearest(path, ball.center);
  put(outcome.numbers, nearest.distance, nearest.t, nearest.point);

  double* place = outcome.numbers + at_first;
  for (const auto& crossing : find_crossings(path, ball)) {
    put(place, crossing);
    place = outcome.numbers + at_second;
  }
  const bool heads_out = relation.start == Side::inside || relation.contact == Contact::touch;
  for (const StartInside mode : {StartInside::hit, StartInside::exit, StartInside::ignore}) {
    const auto hit = raycast(path, ball, mode);
    if (!hit) continue;
    mix(outcome.digest, hit->t, hit->point, hit->normal, hit->reflected);
    if (mode != (heads_out ? StartInside::exit : StartInside::hit)) continue;
    put(outcome.numbers + at_normal, hit->normal);
    put(outcome.numbers + at_reflect, hit->reflected);
  }
  if (const std::optional<Path> rest = bounce_off(path, ball)) mix(outcome.digest, *rest);
  return outcome;
}

/// The mover's path as a segment, and as a ray along its end, and how near it comes.
template <class Ray, class Mover, class Capsule>
void mix_casts_and_clearance(std::uint64_t& digest, const Mover& mover, const Capsule& capsule) {
  Ray ray{};
  std::memcpy(static_cast<void*>(&ray), &mover.path, sizeof ray);
  for (const auto& hit : {raycast(mover.path, capsule, StartInside::exit), raycast(ray, capsule)}) {
    if (hit) mix(digest, hit->t, hit->point, hit->normal, hit->reflected);
  }
  const Capsule swept{mover.path, mover.radius};
  const double gap = clearance(swept, capsule);
  mix(digest, gap, std::uint64_t{is_within(swept, capsule, gap)});
}

/// It bounces off a wall or a capsule, or off the target where that starts.
template <class Ray, class Mover, class Target, class Still>
Outcome outcome_of_impact(const double* inputs) {
  const auto mover = take<Mover>(inputs);
  const auto target = take<Target>(inputs);
  const Relation relation = classify(mover, target);
  Outcome outcome =
      blank(collides(mover, target), relation.crossings > 0, validate(mover, target), relation);
  if constexpr (std::is_same_v<Target, Still>) {
    if (outcome.problem == Problem::none)
      mix_casts_and_clearance<Ray>(outcome.digest, mover, target);
  }
  const auto impact = find_impact(mover, target);
  if (!impact) return outcome;
  put(outcome.numbers + at_first, impact->t, impact->center);
  put(outcome.numbers + at_normal, impact->normal);
  put(outcome.numbers + at_reflect, impact->reflected);
  put(outcome.numbers + at_point, impact->point);
  outcome.numbers[at_approaching] = impact->approaching ? 1 : 0;
  std::optional<Mover> rest;
  if constexpr (std::is_same_v<Target, Still>) {
    rest = bounce_off(mover, target);
  } else {
    rest = bounce_off(mover, Still{target.path.start, target.radius});
  }
  if (rest) mix(outcome.digest, *rest);
  return outcome;
}

template <class First, class Second>
Outcome outcome_of_arcs(const double* inputs) {
  const auto first = take<First>(inputs);
  const auto arc = take<Second>(inputs);
  const ArcCrossings crossings = find_crossings(first, arc);
  Outcome outcome =
      blank(intersects(first, arc), crossings.overlaps, validate(first, arc),
            {Contact::invalid, Side::outside, Side::outside, static_cast<int>(crossings.size())});
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    double* const place = outcome.numbers + (i == 0 ? at_first : at_second);
    if constexpr (!std::is_same_v<First, Arc>) put(place, crossings[i].t);
    put(place + 1, crossings[i].point);
  }
  if constexpr (!std::is_same_v<First, Ray>) {
    if (outcome.problem != Problem::none) return outcome;
    const double gap = clearance(first, arc);
    put(outcome.numbers + at_distance, gap);
    mix(outcome.digest, find_nearest(arc, first.start), std::uint64_t{is_within(first, arc, gap)});
  }
  return outcome;
}

}  // namespace

#ifndef CALLER
#define CALLER strict_caller
#endif

Outcome CALLER(Shapes shapes, const double* inputs, bool is_ray) {
  using space::MovingSphere;
  using space::Sphere;
  switch (shapes) {
    case Shapes::circle:
      return is_ray ? outcome_of_cast<Ray, Circle>(inputs)
                    : outcome_of_cast<Segment, Circle>(inputs);
    case Shapes::sphere:
      return is_ray ? outcome_of_cast<space::Ray, Sphere>(inputs)
                    : outcome_of_cast<space::Segment, Sphere>(inputs);
    case Shapes::moving_circle:
      return outcome_of_impact<Ray, MovingCircle, MovingCircle, Circle>(inputs);
    case Shapes::wall: return outcome_of_impact<Ray, MovingCircle, Wall, Wall>(inputs);
    case Shapes::capsule:
      return outcome_of_impact<space::Ray, MovingSphere, space::Capsule, space::Capsule>(inputs);
    case Shapes::arc:
      return is_ray ? outcome_of_arcs<Ray, Arc>(inputs) : outcome_of_arcs<Segment, Arc>(inputs);
    case Shapes::bulge_arc:
      return is_ray ? outcome_of_arcs<Ray, BulgeArc>(inputs)
                    : outcome_of_arcs<Segment, BulgeArc>(inputs);
    case Shapes::arc_pair: return outcome_of_arcs<Arc, Arc>(inputs);
    default: return outcome_of_impact<space::Ray, MovingSphere, MovingSphere, Sphere>(inputs);
  }
}
