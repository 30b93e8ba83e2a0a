// Holds the batch queries to the scalar ones, and their order to the reference's. The properties
// and the fuzzer share it.
#pragma once

#include <hwy/targets.h>

#include <algorithm>
#include <vector>

#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/batch.hpp"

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

inline std::vector<Segment> pieces_of(const Segment& segment) { return {segment}; }
inline std::vector<Ray> pieces_of(const Ray& ray) { return {ray}; }

inline std::vector<Segment> pieces_of(const Polyline& path) {
  if (path.points.size() == 1) return {{path.points[0], path.points[0]}};
  std::vector<Segment> pieces;
  for (std::size_t i = 1; i < path.points.size(); ++i)
    pieces.push_back({path.points[i - 1], path.points[i]});
  return pieces;
}

template <class Path>
std::optional<SceneHit> first_by_scalars(const Path& path, std::span<const Circle> circles,
                                         StartInside mode) {
  std::optional<SceneHit> best;
  const auto pieces = pieces_of(path);
  for (std::size_t piece = 0; piece < pieces.size() && !best; ++piece) {
    for (std::size_t i = 0; i < circles.size(); ++i) {
      const std::optional<Hit> hit = raycast(pieces[piece], circles[i], mode);
      if (!hit || (best && hit->t > best->hit.t)) continue;
      if (!best || hit->t < best->hit.t ||
          fast_reference::hits_sooner(pieces[piece], circles[i], circles[best->circle], mode)) {
        best = {i, piece, *hit};
      }
    }
  }
  return best;
}

inline bool is_same(const std::optional<SceneHit>& a, const std::optional<SceneHit>& b) {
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
