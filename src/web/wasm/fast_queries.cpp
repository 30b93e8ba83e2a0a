// The drop-in and the batch queries, which take their arguments directly and are compiled for
// speed.
#include <wasm_simd128.h>

#include <cfloat>

#include "blocks.hpp"
#include "numbers.hpp"

namespace {

using namespace segcircle;

/// `points` holds a polyline of `count` points, or, with a count of −1, a ray.
template <class Ask>
auto with_path(const Point* points, int count, Ask ask) {
  return count < 0 ? ask(Ray{points[0], {points[1].x, points[1].y}})
                   : ask(Polyline{{points, static_cast<std::size_t>(count)}});
}

/// The three columns lie one after another.
CircleColumns circles_at(const double* columns, std::size_t count) {
  return {{columns, count}, {columns + count, count}, {columns + 2 * count, count}};
}

}  // namespace

// One count serves for all the arrays, so none is refused.
void segcircle::detail::refuse(const char* /*why*/) { __builtin_trap(); }

extern "C" {

bool meets_disk(double x1, double y1, double x2, double y2, double cx, double cy, double r) {
  return intersects(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r});
}

/// Whether each number is finite and at least `least`.
bool all_from(double least, const double* numbers, std::size_t count) {
  const v128_t low = wasm_f64x2_splat(least);
  const v128_t high = wasm_f64x2_splat(DBL_MAX);
  const auto in_range = [&](v128_t pair) {
    return wasm_f64x2_ge(pair, low) & wasm_f64x2_le(pair, high);
  };
  v128_t all = in_range(count % 2 == 0 ? low : wasm_f64x2_splat(numbers[0]));
#pragma unroll 8
  for (std::size_t i = count % 2; i < count; i += 2) all &= in_range(wasm_v128_load(numbers + i));
  return wasm_i64x2_all_true(all);
}

std::size_t batch_mark_hits(const Point* points, int point_count, const double* columns,
                            std::size_t count, std::uint8_t* hits) {
  return with_path(points, point_count, [&](const auto& path) {
    return mark_hits(path, circles_at(columns, count), {hits, count});
  });
}

bool batch_any_hit(const Point* points, int point_count, const double* columns, std::size_t count) {
  return with_path(points, point_count,
                   [&](const auto& path) { return any_hit(path, circles_at(columns, count)); });
}

/// Returns the number of the segment, or −1. The result is left as a scene's `first_hit` leaves it.
int batch_first_hit(const Point* points, int point_count, const double* columns, std::size_t count,
                    StartInside start_inside) {
  const std::optional<SceneHit> first = with_path(points, point_count, [&](const auto& path) {
    return first_hit(path, circles_at(columns, count), start_inside);
  });
  if (!first) return -1;
  web::write_result(std::optional(detail::Found<Hit>{first->circle, first->hit}));
  return static_cast<int>(first->segment);
}
}
