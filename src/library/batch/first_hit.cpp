#include <type_traits>

#include "blocks.hpp"

namespace segcircle {
namespace detail {
namespace {

/// `course` cut short at a power of two beyond t, which rounds nothing. A circle that misses it
/// cannot come before a hit at t.
Course shortened(const Course& course, double t) {
  // So far the bound's padding also covers a flushed direction, scaled up.
  constexpr int farthest = 400;
  const int exponent = std::max(static_cast<int>(bits_of(t) >> 52) - 1022, -farthest);
  if (exponent > (course.has_end ? 0 : farthest)) return course;
  const FencedPair d = FencedPair(course.d.x, course.d.y) * FencedPair(power_of_two(exponent));
  return {course.start, {d.x(), d.y()}, true};
}

template <class Piece, class Circles>
std::optional<SceneHit> first_on(const Piece& piece, const Circles& circles,
                                 StartInside start_inside) {
  std::optional<SceneHit> best;
  const auto consider = [&](std::size_t index) {
    const Circle circle = circle_at(circles, index);
    const std::optional<Hit> hit = raycast(piece, circle, start_inside);
    if (!hit) return;
    // Rounding keeps order, so only equal t need the exact comparison.
    const auto is_sooner = [&] {
      const auto query = [&](const Circle& each) {
        return cast_of<Point>(piece, Shapes<Point>::capsule(each));
      };
      return compare_times(query(circle), query(circle_at(circles, best->circle)), start_inside) ==
             Sign::negative;
    };
    if (!best || bits_of(hit->t) < bits_of(best->hit.t) ||
        (bits_of(hit->t) == bits_of(best->hit.t) && is_sooner())) {
      best = {index, 0, *hit};
    }
  };
  const Course course = course_of(piece);
  // Short blocks at first, so that an early hit spares most of the casts.
  for (std::size_t first = 0, count = group_size; first < size_of(circles);
       first += count, count = std::min(2 * count, block_size)) {
    const Circles block = block_of(circles, first, count);
    Screening screening;
    screen(best ? shortened(course, best->hit.t) : course, block, screening);
    for (std::size_t group = 0; group < groups_in(size_of(block)); ++group) {
      any_bit(screening[group].hits | screening[group].undecided, [&](std::size_t i) {
        consider(first + group * group_size + i);
        return false;
      });
    }
    // Nothing comes before a start inside.
    if (best && best->hit.started_inside && start_inside == StartInside::hit) break;
  }
  return best;
}

/// The pieces of a block that may meet any of a few circles; all of them if there are many.
template <class Path, class Circles>
Marks candidates_in(const Path& path, std::size_t first, const Circles& circles) {
  Marks candidates{};
  if constexpr (std::is_same_v<Path, Polyline>) {
    if (goes_along(path, size_of(circles))) {
      const Polyline block = block_of(path, first);
      for (std::size_t i = 0; i < size_of(circles); ++i) {
        Screening screening;
        screen(block, circle_at(circles, i), screening);
        for (std::size_t group = 0; group < groups_in(count_pieces(block)); ++group) {
          candidates[group] |= screening[group].hits | screening[group].undecided;
        }
      }
      return candidates;
    }
  }
  candidates.fill(~std::uint64_t{0});
  return candidates;
}

template <class Path, class Circles>
std::optional<SceneHit> first_along(const Path& path, const Circles& circles,
                                    StartInside start_inside) {
  std::optional<SceneHit> found;
  if (size_of(circles) == 0) return found;
  const auto ends_the_search = [&](std::size_t piece) {
    if (piece >= count_pieces(path)) return true;
    found = first_on(piece_at(path, piece), circles, start_inside);
    if (found) found->segment = piece;
    return found.has_value();
  };
  for (std::size_t first = 0; first < count_pieces(path); first += block_size) {
    const Marks candidates = candidates_in(path, first, circles);
    for (std::size_t group = 0; group < candidates.size(); ++group) {
      const std::size_t base = first + group * group_size;
      if (any_bit(candidates[group], [&](std::size_t i) { return ends_the_search(base + i); }))
        return found;
    }
  }
  return found;
}

}  // namespace
}  // namespace detail

template <detail::PathIn<Point> Path>
std::optional<SceneHit> first_hit(const Path& path, const CircleColumns& circles,
                                  StartInside start_inside) {
  return detail::first_along(path, circles, start_inside);
}

template <detail::PathIn<Point> Path>
std::optional<SceneHit> first_hit(const Path& path, std::span<const Circle> circles,
                                  StartInside start_inside) {
  return detail::first_along(path, circles, start_inside);
}

template std::optional<SceneHit> first_hit(const Segment&, const CircleColumns&, StartInside);
template std::optional<SceneHit> first_hit(const Segment&, std::span<const Circle>, StartInside);
template std::optional<SceneHit> first_hit(const Ray&, const CircleColumns&, StartInside);
template std::optional<SceneHit> first_hit(const Ray&, std::span<const Circle>, StartInside);
template std::optional<SceneHit> first_hit(const Polyline&, const CircleColumns&, StartInside);
template std::optional<SceneHit> first_hit(const Polyline&, std::span<const Circle>, StartInside);

}  // namespace segcircle
