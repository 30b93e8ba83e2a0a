// A scene's queries for many paths at once, a block at a time. They give what a loop would.
#include "asking.hpp"

namespace segcircle::detail {
namespace {

/// `ask(courses, first, size)` for each block.
template <class Point, class Ask>
SEGCIRCLE_INLINE void each_block(const Traveller<Point>* travellers, std::size_t count,
                                 Ask ask) noexcept {
  std::array<Course<Point>, paths_in_a_block> courses;
  for (std::size_t first = 0; first < count; first += courses.size()) {
    const std::size_t size = smaller(count - first, courses.size());
    for (std::size_t i = 0; i < size; ++i) new (&courses[i]) Course<Point>(travellers[first + i]);
    ask(courses.data(), first, size);
  }
}

/// Finds the first hit of each course of a block. They are all segments, or all rays.
template <class Point>
struct FirstHits {
  using Hit = typename WorldOf<Point>::Hit;

  Course<Point>* courses;
  StartInside start_inside;
  Soonest<Point, Hit>* soonest;
  std::optional<Found<Hit>>* firsts;
  std::optional<Hit>* hits;  ///< Room for a block of casts.

  template <class Shape>
  [[nodiscard]] SEGCIRCLE_INLINE auto cast_at(std::size_t path, const Shape& shape) const noexcept {
    return Shapes<Point>::cast(courses[path].traveller().path, shape);
  }

  template <class Shape>
  void operator()(std::size_t path, const Shape& shape, std::size_t number) const noexcept {
    soonest[path].offer(courses[path], shape, number, start_inside, firsts[path],
                        hit_of(cast_at(path, shape), start_inside));
  }

  void operator()(const Candidate<Point>* balls, std::size_t count) const noexcept {
    if (count == 0) return;
    std::array<Shot<Point>, casts_in_a_block> shots;
    for (std::size_t i = 0; i < count; ++i) shots[i] = cast_at(balls[i].path, *balls[i].ball);
    cast_each(shots.data(), count, start_inside, hits);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [path, ball, number] = balls[i];
      soonest[path].offer(courses[path], *ball, number, start_inside, firsts[path], hits[i]);
    }
  }
};

/// Ranges of a trail are halved from this many segments.
constexpr std::size_t longest_stretch = 512;

/// A ball that holds all of the points. It is invalid if one of them is, or if it is too large.
template <class Point>
Traveller<Point> ball_around(const Point* points, std::size_t count) noexcept {
  const Point& center = points[count / 2];
  Word radius = 0;
  for (std::size_t i = 0; i < count; ++i) {
    double taxi_distance = 0;
    for (std::size_t axis = 0; axis < WorldOf<Point>::dimension; ++axis)
      taxi_distance += std::abs(coordinates_of(points[i])[axis] - coordinates_of(center)[axis]);
    radius = larger(radius, magnitude_bits(taxi_distance));
  }
  // Rounding toward zero would turn an overflow into the largest double.
  if (!(from_bits(radius) < Padding<double>::tame_limit)) radius = infinity_bits;
  return {{center, center, Form::segment},
          from_bits(radius) + Padding<double>::around(from_bits(radius))};
}

/// For two points or more. `scene` has `unmet` as its mask.
template <class Point>
void hide_along(const SceneView& scene, const Point* points, std::size_t count,
                std::uint8_t* unmet) noexcept {
  if (count == 2) {
    const Traveller<Point> segment{{points[0], points[1], Form::segment}, 0};
    Course<Point> course(segment);
    return search_along(scene, &course, 1, Copies::all,
                        [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
                          if (is_met(segment, shape)) unmet[number] = 0;
                        });
  }
  const Traveller<Point> ball = ball_around(points, count);
  if (is_valid(ball) && !any_hit_in(scene, ball)) return;
  hide_along(scene, points, count / 2 + 1, unmet);
  hide_along(scene, points + count / 2, count - count / 2, unmet);
}

}  // namespace

template <class Point>
void any_hits_in(const SceneView& scene, const Traveller<Point>* travellers, std::size_t count,
                 bool* hits) noexcept {
  std::fill_n(hits, count, false);
  each_block(travellers, count, [&](Course<Point>* courses, std::size_t first, std::size_t size) {
    find_any_hits(scene, courses, size, hits + first);
  });
}

template <class Point>
void first_hits_in(const SceneView& scene, const Traveller<Point>* paths, std::size_t count,
                   StartInside start_inside,
                   std::optional<Found<typename WorldOf<Point>::Hit>>* hits) noexcept {
  for (std::size_t i = 0; i < count; ++i) hits[i].reset();
  std::array<Soonest<Point, typename WorldOf<Point>::Hit>, paths_in_a_block> soonest;
  std::array<std::optional<typename WorldOf<Point>::Hit>, casts_in_a_block> room;
  each_block(paths, count, [&](Course<Point>* courses, std::size_t first, std::size_t size) {
    search_along(
        scene, courses, size, Copies::first,
        FirstHits<Point>{courses, start_inside, soonest.data(), hits + first, room.data()});
  });
}

template <class Point>
std::size_t find_all_hits_in(const SceneView& scene, const Traveller<Point>* travellers,
                             std::size_t count, std::size_t* counts, std::size_t* obstacles,
                             std::size_t room) noexcept {
  // The paths of a block find their hits in turns. One that has more than a few is asked again.
  constexpr std::size_t few = 8;
  std::array<std::array<std::size_t, few + 1>, paths_in_a_block> found{};
  std::size_t total = 0;
  std::fill_n(counts, count, 0);
  each_block(travellers, count, [&](Course<Point>* courses, std::size_t first, std::size_t size) {
    std::size_t* const sizes = counts + first;
    search_along(scene, courses, size, Copies::all,
                 [&](std::size_t path, const auto& shape, std::size_t number) {
                   found[path][smaller(sizes[path], few)] = number;
                   sizes[path] += is_met(courses[path].traveller(), shape);
                   if (sizes[path] > few) courses[path].stop();
                 });
    for (std::size_t path = 0; path < size; ++path) {
      std::size_t* const list = obstacles + smaller(total, room);
      const std::size_t left = room - smaller(total, room);
      if (sizes[path] > few || left < few) {
        sizes[path] = find_hits_in(scene, travellers[first + path], list, left);
      } else {
        if (sizes[path] > 1) sort_numbers(found[path].data(), sizes[path]);
        std::memcpy(list, found[path].data(), few * sizeof *list);
      }
      total += sizes[path];
    }
  });
  return total;
}

template <class Point>
void hide_what_a_trail_meets(const SceneView& scene, const Point* points, std::size_t count,
                             std::uint8_t* unmet, std::size_t size) noexcept {
  const SceneView rest{scene.layers, scene.layer_count, unmet, size};
  for (std::size_t first = 0; first + 1 < count; first += longest_stretch)
    hide_along(rest, points + first, smaller(count - first, longest_stretch + 1), unmet);
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define SEGCIRCLE_ARRAY_QUERIES(Point)                                                             \
  template void any_hits_in(const SceneView&, const Traveller<Point>*, std::size_t,                \
                            bool*) noexcept;                                                       \
  template void first_hits_in(const SceneView&, const Traveller<Point>*, std::size_t, StartInside, \
                              std::optional<Found<WorldOf<Point>::Hit>>*) noexcept;                \
  template std::size_t find_all_hits_in(const SceneView&, const Traveller<Point>*, std::size_t,    \
                                        std::size_t*, std::size_t*, std::size_t) noexcept;         \
  template void hide_what_a_trail_meets(const SceneView&, const Point*, std::size_t,               \
                                        std::uint8_t*, std::size_t) noexcept
// NOLINTEND(bugprone-macro-parentheses)

SEGCIRCLE_ARRAY_QUERIES(Point);
SEGCIRCLE_ARRAY_QUERIES(space::Point);

}  // namespace segcircle::detail
