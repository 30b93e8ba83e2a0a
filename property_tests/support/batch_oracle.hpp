// Holds the batch queries to the scalar ones, and their order to the reference's. The properties
// and the fuzzer share it.
#pragma once

#include <hwy/targets.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::test {

/// Whether `holds()` on each SIMD target of this CPU. The next test gets the usual one again.
bool on_each_simd_target(const auto& holds) {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  const bool always = std::ranges::all_of(targets, [&](std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    return holds();
  });
  hwy::SetSupportedTargetsForTest(0);
  return always && !targets.empty();
}

template <class Path>
auto pieces_of(const Path& path) {
  if constexpr (detail::HasPoints<Path>) {
    using Piece = typename detail::WorldOf<typename decltype(path.points)::value_type>::Segment;
    if (path.points.size() == 1) return std::vector<Piece>{{path.points[0], path.points[0]}};
    std::vector<Piece> pieces;
    for (std::size_t i = 1; i < path.points.size(); ++i)
      pieces.push_back({path.points[i - 1], path.points[i]});
    return pieces;
  } else {
    return std::vector{path};
  }
}

/// Keeps the least of the values that it is offered, and in a true tie the first. Where two round
/// alike, `is_less` of their encounters decides.
template <class Result>
struct Least {
  std::function<bool(const reference::Encounter&, const reference::Encounter&)> is_less;
  std::optional<Result> result{};
  double value = 0;
  reference::Encounter encounter{};

  void offer(const Result& next, double next_value, const reference::Encounter& next_encounter) {
    if (result && (next_value == value ? !is_less(next_encounter, encounter) : next_value > value))
      return;
    result = next;
    value = next_value;
    encounter = next_encounter;
  }
};

template <class Result>
Least<Result> soonest(StartInside mode) {
  return {[mode](const auto& a, const auto& b) { return fast_reference::is_sooner(a, b, mode); }};
}

/// `each(visit)` calls `visit(obstacle, number)` for every obstacle.
template <class FirstHit>
std::optional<FirstHit> first_among(const auto& path, const auto& each, StartInside mode) {
  Least<FirstHit> first = soonest<FirstHit>(mode);
  const auto pieces = pieces_of(path);
  for (std::size_t i = 0; i < pieces.size() && !first.result; ++i) {
    each([&](const auto& obstacle, std::size_t number) {
      if (const auto hit = raycast(pieces[i], obstacle, mode))
        first.offer({number, i, *hit}, hit->t, reference::encounter_of(pieces[i], obstacle));
    });
  }
  return first.result;
}

std::optional<SceneHit> first_by_scalars(const auto& path, std::span<const Circle> circles,
                                         StartInside mode) {
  const auto each = [&](const auto& visit) {
    for (std::size_t i = 0; i < circles.size(); ++i) visit(circles[i], i);
  };
  return first_among<SceneHit>(path, each, mode);
}

template <class FirstHit>
bool is_same(const std::optional<FirstHit>& a, const std::optional<FirstHit>& b) {
  if (!a || !b) return !a && !b;
  return a->circle == b->circle && a->segment == b->segment &&
         cases::ResultBits().add(a->hit) == cases::ResultBits().add(b->hit);
}

/// On each SIMD target, in both layouts. The columns start `offset` doubles into their storage,
/// and end with it, where a sanitizer sees any overrun. `around(work)` runs each check.
template <class Path>
bool batch_agrees(const Path& path, std::span<const Circle> circles, std::size_t offset,
                  auto around) {
  std::vector<double> x(offset + circles.size());
  std::vector<double> y = x;
  std::vector<double> radius = x;
  std::vector<std::uint8_t> expected;
  const auto pieces = pieces_of(path);
  for (const Circle& circle : circles) {
    x[offset + expected.size()] = circle.center.x;
    y[offset + expected.size()] = circle.center.y;
    radius[offset + expected.size()] = circle.radius;
    expected.push_back(
        std::ranges::any_of(pieces, [&](const auto& piece) { return intersects(piece, circle); }));
  }
  const auto count = static_cast<std::size_t>(std::ranges::count(expected, 1));
  const std::array firsts{first_by_scalars(path, circles, StartInside::hit),
                          first_by_scalars(path, circles, StartInside::exit),
                          first_by_scalars(path, circles, StartInside::ignore)};

  const auto agrees = [&](const auto& layout) {
    std::vector<std::uint8_t> hits(circles.size(), 7);
    bool same = mark_hits(path, layout, hits) == count && hits == expected &&
                any_hit(path, layout) == (count > 0);
    for (std::size_t mode = 0; mode < firsts.size(); ++mode) {
      same = same && is_same(first_hit(path, layout, static_cast<StartInside>(mode)), firsts[mode]);
    }
    return same;
  };
  const CircleColumns columns{std::span(x).subspan(offset), std::span(y).subspan(offset),
                              std::span(radius).subspan(offset)};
  return on_each_simd_target(
      [&] { return around([&] { return agrees(columns) && agrees(circles); }); });
}

template <class Path>
bool batch_agrees(const Path& path, std::span<const Circle> circles, std::size_t offset = 0) {
  return batch_agrees(path, circles, offset, [](const auto& work) { return work(); });
}

}  // namespace segcircle::test
