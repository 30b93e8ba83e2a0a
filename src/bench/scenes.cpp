// A scene beside other indexes. Some take seconds to build, so each world is timed by itself.
#include <fmt/format.h>
#include <malloc.h>

#include <chrono>
#include <cmath>

#include "cases/dice.hpp"
#include "entries.hpp"
#include "scene_peers.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::bench {
namespace {

/// Each circle has an area of 100 to itself, on average, and a radius from 0.1 to 1.
struct World {
  std::size_t count;
  bool is_clustered;

  [[nodiscard]] double side() const { return 10 * std::sqrt(static_cast<double>(count)); }

  /// A cluster has about 1,000 circles, ten times as dense as that at its middle.
  [[nodiscard]] Point any_place(cases::Dice& dice) const {
    if (!is_clustered) return {dice.real(0, side()), dice.real(0, side())};
    cases::Dice cluster(dice.between<std::uint64_t>(1, count / 1000));
    const auto near = [&] {
      double place = cluster.real(0, side());
      for (int i = 0; i < 3; ++i) place += dice.real(-40, 40);
      return place;
    };
    return {near(), near()};
  }
};

/// The best of some rounds of each, in turns, in nanoseconds.
template <class... Works>
auto best_times(int rounds, const Works&... works) {
  std::array<double, sizeof...(Works)> best{};
  best.fill(HUGE_VAL);
  for (int round = 0; round < rounds; ++round) {
    double* next = best.data();
    const auto time = [&](const auto& work) {
      const auto start = std::chrono::steady_clock::now();
      work();
      *next = std::min(
          *next, std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start)
                     .count());
      ++next;
    };
    (time(works), ...);
  }
  return best;
}

std::size_t bytes_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

std::string building_row(const std::string& name, const std::vector<Circle>& circles) {
  const auto count = static_cast<double>(circles.size());
  const auto [ours, boost] = best_times(
      5, [&] { benchmark::DoNotOptimize(Scene(circles)); },
      [&] { benchmark::DoNotOptimize(build_r_tree(circles)); });
  const std::size_t before = bytes_in_use();
  const Scene scene(circles);
  return fmt::format("| {} | {:.0f} | {:.2f} | {:.1f} |\n", name, ours / count, boost / ours,
                     static_cast<double>(bytes_in_use() - before) / count);
}

void print_casting_rows(const std::string& name, const World& world,
                        const std::vector<Circle>& circles) {
  const Scene scene(circles);
  const FirstCircle embree = embree_scene(circles);
  std::array<std::vector<double>, 3> columns;
  for (const auto& [c, r] : circles)
    columns[0].push_back(c.x), columns[1].push_back(c.y), columns[2].push_back(r);
  const CircleColumns all{columns[0], columns[1], columns[2]};

  for (const auto& [kind, length] :
       {std::pair{"short segments", 10.0}, {"long segments", world.side() / 2}, {"rays", 0.0}}) {
    const bool is_ray = length == 0;
    cases::Dice dice(2);
    std::vector<Ray> paths(20'000);
    for (auto& [origin, direction] : paths) {
      origin = world.any_place(dice);
      direction = dice.direction();
      if (!is_ray) direction = {length * direction.x, length * direction.y};
    }
    const auto over = [&](std::size_t count, const auto& cast) {
      return [&paths, count, cast] {
        for (const Ray& path : std::span(paths).first(count)) benchmark::DoNotOptimize(cast(path));
      };
    };
    const auto exactly = [is_ray](const auto& cast) {
      return [is_ray, cast](const Ray& ray) {
        const auto& [a, d] = ray;
        return is_ray ? cast(ray) : cast(Segment{a, {a.x + d.x, a.y + d.y}});
      };
    };
    const double limit = is_ray ? 2 * world.side() : 1;
    constexpr std::size_t few = 20;
    const auto [ours, of_embree, scan] = best_times(
        7, over(paths.size(), exactly([&](const auto& path) {
                  return scene.first_hit(path, StartInside::ignore);
                })),
        over(paths.size(), [&](const Ray& path) { return embree(path, limit); }),
        over(few,
             exactly([&](const auto& path) { return first_hit(path, all, StartInside::ignore); })));
    const double each = ours / static_cast<double>(paths.size());
    fmt::print("| {}, {} | {:.0f} | {:.2f} | {:.0f} |\n", name, kind, each, of_embree / ours,
               scan / few / each);
  }
}

}  // namespace

void print_scenes() {
  std::string building =
      "| Building | ns a circle | Boost's time over ours | Bytes a circle |\n|---|--:|--:|--:|\n";
  fmt::print(
      "| `first_hit` | ns | Embree's time over ours | The full scan's "
      "|\n|---|--:|--:|--:|\n");
  for (const World world : {World{100'000, false}, {100'000, true}, {1'000'000, false}}) {
    cases::Dice dice(1);
    std::vector<Circle> circles(world.count);
    for (Circle& circle : circles) circle = {world.any_place(dice), dice.real(0.1, 1)};
    const std::string name = fmt::format("{} {}", world.count == 100'000 ? "100,000" : "1,000,000",
                                         world.is_clustered ? "clustered" : "scattered");
    print_casting_rows(name, world, circles);
    building += building_row(name, circles);
  }
  fmt::print("\n{}\n", building);
}

}  // namespace segcircle::bench
