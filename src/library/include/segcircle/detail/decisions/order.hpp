// Which of two hits on one path comes first: see "Ordering hits" in docs/error-analysis.md.
#pragma once

#include "segcircle/detail/arithmetic/surd.hpp"
#include "segcircle/detail/decisions/first_touch.hpp"
#include "segcircle/detail/decisions/outcome.hpp"
#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

/// `use` of the exact t of a cast that hits.
template <class Point, class Use>
bool with_exact_time(const Shot<Point>& shot, StartInside start_inside, Use use) noexcept {
  const Outcome outcome = outcome_of(shot, contact_of(shot), side_of_start(shot), start_inside);
  // A hit at the start is the crossing of a circle of no radius there.
  const Shot<Point> timed =
      is_crossing(outcome) ? shot : Shot<Point>{shot.start, Point{1, 0}, shot.start, 0, true};
  const auto line = line_of(timed.in(AsExact()));
  const auto L = squared_length(line.d);
  const auto delta = discriminant(line, L);
  return use(AtCrossing::time_at(line, L, square_root(delta, outcome == Outcome::entry)));
}

template <class Point>
bool hits_sooner(const Shot<Point>& first, const Shot<Point>& second,
                 StartInside start_inside) noexcept {
  return with_exact_time(first, start_inside, [&](const auto& t1) {
    return with_exact_time(second, start_inside, [&](const auto& t2) {
      return sign_of_difference(t1, t2) == Sign::negative;
    });
  });
}

/// `use` of the exact t of a touch that is not at the start.
template <class Point, class Use>
bool with_exact_time(const FirstTouch<Point>& touch, Use use) noexcept {
  const auto in = touch.sweep.in(AsExact());
  if (touch.is_side) {
    const auto E = squared_length(in.other());
    return use(AtSide<false>::time_at(in, square_root(E, false), descent(in)));
  }
  const auto line = line_of(in);
  const auto L = squared_length(line.d);
  const auto delta = discriminant(line, L);
  return use(AtCrossing::time_at(line, L, square_root(delta, true)));
}

template <class Point>
SEGCIRCLE_NOINLINE FirstTouch<Point> touch_on(const Sweep<Point>& sweep, Target kind) noexcept {
  return kind == Target::wall ? first_touch<Target::wall>(sweep, Contact::touch)
                              : first_touch<Target::ball>(sweep, Contact::touch);
}

template <class Point>
bool impacts_sooner(const Sweep<Point>& first, Target first_kind, const Sweep<Point>& second,
                    Target second_kind) noexcept {
  const FirstTouch<Point> one = touch_on(first, first_kind);
  const FirstTouch<Point> other = touch_on(second, second_kind);
  if (one.start != Side::outside || other.start != Side::outside)
    return other.start == Side::outside;
  return with_exact_time(one, [&](const auto& t1) {
    return with_exact_time(
        other, [&](const auto& t2) { return sign_of_difference(t1, t2) == Sign::negative; });
  });
}

}  // namespace segcircle::detail
