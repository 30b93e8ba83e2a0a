// A user's code. It is compiled twice: as `strict_caller`, and with the flags under test.
#include <cstring>
#include <initializer_list>

#include "outcome.hpp"
#include "segcircle/segcircle.hpp"

namespace {

using namespace segcircle;

void mix(std::uint64_t& digest, std::initializer_list<double> numbers) {
  for (const double& number : numbers) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    digest = (digest ^ bits ^ (digest >> 29)) * 0x9e3779b97f4a7c15 + 1;
  }
}

void put(double* place, std::initializer_list<double> numbers) {
  std::memcpy(place, numbers.begin(), numbers.size() * sizeof(double));
}

template <class Path>
Outcome outcome_of(const Path& path, const Circle& circle) {
  const Relation relation = classify(path, circle);
  Outcome outcome{intersects(path, circle),
                  intersects_outline(path, circle),
                  validate(path, circle),
                  relation,
                  {},
                  0};
  std::memset(outcome.numbers, 0xff, sizeof outcome.numbers);
  const Nearest nearest = find_nearest(path, circle.center);
  put(outcome.numbers, {nearest.distance, nearest.t, nearest.point.x, nearest.point.y});

  double* place = outcome.numbers + 4;
  for (const auto& [t, point] : find_crossings(path, circle)) {
    put(place, {t, point.x, point.y});
    place = outcome.numbers + 11;
  }
  const bool heads_out = relation.start == Side::inside || relation.contact == Contact::touch;
  for (const StartInside mode : {StartInside::hit, StartInside::exit, StartInside::ignore}) {
    const std::optional<Hit> hit = raycast(path, circle, mode);
    if (!hit) continue;
    const auto& [t, point, normal, reflected, started_inside] = *hit;
    mix(outcome.digest, {t, point.x, point.y, normal.x, normal.y, reflected.x, reflected.y});
    if (mode == (heads_out ? StartInside::exit : StartInside::hit)) {
      put(outcome.numbers + 7, {normal.x, normal.y, reflected.x, reflected.y});
    }
  }
  if (const std::optional<Path> rest = bounce_off(path, circle)) {
    const auto& [from, onward] = *rest;
    mix(outcome.digest, {from.x, from.y, onward.x, onward.y});
  }
  return outcome;
}

}  // namespace

#ifndef CALLER
#define CALLER strict_caller
#endif

Outcome CALLER(const double* inputs, bool is_ray) {
  const Point start{inputs[0], inputs[1]};
  const Circle circle{{inputs[4], inputs[5]}, inputs[6]};
  return is_ray ? outcome_of(Ray{start, {inputs[2], inputs[3]}}, circle)
                : outcome_of(Segment{start, {inputs[2], inputs[3]}}, circle);
}
