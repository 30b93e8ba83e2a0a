// Ordinary scenes that defeat a plain tree of boxes, each at one size and at ten times that.
#include <fmt/format.h>

#include <cfloat>

#include "cases/dice.hpp"
#include "entries.hpp"
#include "segcircle/scene.hpp"
#include "timing.hpp"

namespace segcircle::bench {
namespace {

/// In nanoseconds: what one query takes, and what asking every obstacle would.
struct Cost {
  double query, scan;
};

template <class Shape>
std::vector<Shape> many(std::size_t count, const auto& make) {
  std::vector<Shape> shapes(count);
  std::ranges::generate(shapes, make);
  return shapes;
}

/// Of `first_hit`, and of only `intersects` on each obstacle.
template <class Shape>
Cost cost_of(const std::vector<Shape>& shapes, const std::vector<Segment>& paths) {
  Scene scene({}, {});
  if constexpr (std::is_same_v<Shape, Circle>) {
    scene = Scene(shapes);
  } else {
    scene = Scene({}, shapes);
  }
  const auto [query, scan] = best_times(
      3,
      [&] {
        for (const Segment& path : paths) benchmark::DoNotOptimize(scene.first_hit(path));
      },
      [&] {
        for (const Shape& shape : shapes) benchmark::DoNotOptimize(intersects(paths[0], shape));
      });
  return {query / static_cast<double>(paths.size()), scan};
}

Point any_place(cases::Dice& dice, double side) { return {dice.real(0, side), dice.real(0, side)}; }

Point toward(const Point& from, const Vector& way, double length) {
  return {from.x + length * way.x, from.y + length * way.y};
}

/// Thin walls across a square whose side is their number. The paths are 1 long.
Cost among_walls(std::size_t count, Segment (*any_axis)(cases::Dice&, double side)) {
  cases::Dice dice(1);
  const auto side = static_cast<double>(count);
  const auto walls = many<Wall>(count, [&] { return Wall{any_axis(dice, side), 0}; });
  return cost_of(walls, many<Segment>(1000, [&] {
                   const Point start = any_place(dice, side);
                   return Segment{start, toward(start, dice.direction(), 1)};
                 }));
}

Segment diagonal(cases::Dice& dice, double side) {
  const double x = dice.real(-side, side);
  return {{x, 0}, {x + side, side}};
}

Segment chord(cases::Dice& dice, double side) {
  return {any_place(dice, side), any_place(dice, side)};
}

Segment spoke(cases::Dice& dice, double side) {
  const Point hub{side / 2, side / 2};
  return {hub, toward(hub, dice.direction(), side / 2)};
}

Cost among_copies(std::size_t count) {
  cases::Dice dice(1);
  return cost_of(std::vector(count, Circle{{0, 0}, 1}), many<Segment>(1000, [&] {
                   return Segment{toward({}, dice.direction(), 5), any_place(dice, 0.5)};
                 }));
}

Cost with_ends_at(double reach, std::size_t count) {
  cases::Dice dice(1);
  const double side = 10 * std::sqrt(static_cast<double>(count));
  const auto circles =
      many<Circle>(count, [&] { return Circle{any_place(dice, side), dice.real(0.1, 1)}; });
  return cost_of(circles, many<Segment>(1000, [&] {
                   return Segment{any_place(dice, side), toward({}, dice.direction(), reach)};
                 }));
}

/// `find_hits` for a random walk of so many points among 200 zones that overlap, and `mark_hits`.
Cost of_a_trail(std::size_t count) {
  cases::Dice dice(1);
  const auto zones =
      many<Circle>(200, [&] { return Circle{any_place(dice, 100), dice.real(10, 200)}; });
  Point place{50, 50};
  const auto points =
      many<Point>(count, [&] { return place = toward(place, dice.direction(), 0.02); });
  const Scene scene(zones);
  std::vector<std::size_t> hits;
  std::vector<std::uint8_t> marks(zones.size());
  const auto [query, scan] = best_times(
      3, [&] { scene.find_hits(Polyline{points}, hits); },
      [&] { mark_hits(Polyline{points}, zones, marks); });
  return {query, scan};
}

}  // namespace

void print_hard_scenes() {
  fmt::print(
      "| Scene | µs | The scan's time over that | At ten times the size, µs "
      "|\n|---|--:|--:|--:|\n");
  const auto print_row = [](const char* name, std::size_t size, const auto& cost_at) {
    const Cost small = cost_at(size), large = cost_at(10 * size);
    fmt::print("| {} | {:.1f} | {:.0f} | {:.1f} |\n", name, small.query / 1000,
               small.scan / small.query, large.query / 1000);
  };
  using Size = std::size_t;
  print_row("100,000 parallel diagonals", 100'000, [](Size n) { return among_walls(n, diagonal); });
  print_row("100,000 random long walls", 100'000, [](Size n) { return among_walls(n, chord); });
  print_row("100,000 spokes", 100'000, [](Size n) { return among_walls(n, spoke); });
  print_row("100,000 identical circles", 100'000, among_copies);
  print_row("100,000 circles; the path ends at 1e100", 100'000,
            [](Size n) { return with_ends_at(1e100, n); });
  print_row("the same, at the largest double", 100'000,
            [](Size n) { return with_ends_at(DBL_MAX, n); });
  print_row("`find_hits`, a trail of a million points in 200 zones", 1'000'000, of_a_trail);
  fmt::print("\n");
}

}  // namespace segcircle::bench
