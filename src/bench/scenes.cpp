// A scene beside other indexes. Some take seconds to build, so each world is timed by itself.
#include <fmt/format.h>

#include "cases/dice.hpp"
#include "entries.hpp"
#include "exact/plane.hpp"
#include "scene_peers.hpp"
#include "segcircle/scene.hpp"
#include "timing.hpp"

namespace segcircle::bench {
namespace {

/// Each ball has a radius from 0.1 to 1, and on average an area or a volume of 100 to itself.
template <class In>
struct World {
  using Point = typename In::Point;
  using Vector = typename In::Vector;

  const char* name;
  std::size_t count;
  bool is_clustered = false;

  [[nodiscard]] double side() const {
    return std::pow(100 * static_cast<double>(count), 1.0 / In::dimension);
  }

  /// A cluster has about 1,000 circles, ten times as dense as that at its middle.
  [[nodiscard]] Point any_place(cases::Dice& dice) const {
    cases::Dice cluster(is_clustered ? dice.between<std::uint64_t>(1, count / 1000) : dice.bits());
    const auto coordinate = [&](double /*zero*/) {
      double place = cluster.real(0, side());
      for (int i = 0; i < 3 && is_clustered; ++i) place += dice.real(-40, 40);
      return place;
    };
    return detail::each_axis<Point>(coordinate, Point{});
  }

  static Vector any_direction(cases::Dice& dice) {
    const auto [x, y] = dice.direction();
    if constexpr (In::dimension == 2) {
      return {x, y};
    } else {
      const double z = dice.real(-1, 1), across = std::sqrt(1 - z * z);
      return {across * x, across * y, z};
    }
  }

  [[nodiscard]] std::vector<typename In::Ball> balls() const {
    cases::Dice dice(1);
    std::vector<typename In::Ball> all(count);
    for (auto& ball : all) ball = {any_place(dice), dice.real(0.1, 1)};
    return all;
  }
};

std::string building_row(const World<detail::InPlane>& world) {
  const std::vector<Circle> circles = world.balls();
  const auto count = static_cast<double>(circles.size());
  const auto [ours, boost] = best_times(
      5, [&] { benchmark::DoNotOptimize(Scene(circles)); },
      [&] { benchmark::DoNotOptimize(build_r_tree(circles)); });
  const std::size_t before = bytes_in_use();
  const Scene scene(circles);
  return fmt::format("| {} | {:.0f} | {:.2f} | {:.1f} |\n", world.name, ours / count, boost / ours,
                     static_cast<double>(bytes_in_use() - before) / count);
}

template <class In>
void print_casting_rows(const World<In>& world) {
  using Point = typename In::Point;
  const auto balls = world.balls();
  const detail::Pick<Point, Scene, space::Scene> scene(balls);
  std::vector<space::Sphere> spheres;
  spheres.reserve(balls.size());
  for (const auto& ball : balls) spheres.push_back(reference::lifted(ball));
  const FirstSphere embree = embree_scene(spheres);

  const auto print_row = [&](const char* kind, double length, auto path_along) {
    cases::Dice dice(2);
    std::vector<space::Ray> courses;
    std::vector<decltype(path_along({}))> paths;
    while (paths.size() < 20'000) {
      const typename In::Ray ray{
          world.any_place(dice),
          detail::each_axis<typename In::Vector>([&](double each) { return length * each; },
                                                 world.any_direction(dice))};
      courses.push_back(reference::lifted(ray));
      paths.push_back(path_along(ray));
    }
    const double limit = length == 1 ? 2 * world.side() : 1;
    std::vector<decltype(scene.first_hit(paths[0]))> hits(paths.size());
    const auto [ours, of_embree, at_once] = best_times(
        9,
        [&] {
          for (std::size_t i = 0; i < paths.size(); ++i)
            hits[i] = scene.first_hit(paths[i], StartInside::ignore);
        },
        [&] {
          for (const space::Ray& ray : courses) benchmark::DoNotOptimize(embree(ray, limit));
        },
        [&] { scene.first_hits(paths, hits, StartInside::ignore); });
    fmt::print("| {}, {} | {:.0f} | {:.2f} | {:.2f} |\n", world.name, kind,
               ours / static_cast<double>(paths.size()), of_embree / ours, ours / at_once);
  };
  const auto segment = [](const typename In::Ray& ray) {
    return typename In::Segment{
        ray.origin, detail::each_axis<Point>(std::plus<double>(), ray.origin, ray.direction)};
  };
  print_row("short segments", 10, segment);
  print_row("long segments", world.side() / 2, segment);
  print_row("rays", 1, [](const typename In::Ray& ray) { return ray; });
}

}  // namespace

void print_scenes() {
  const std::array<World<detail::InPlane>, 3> flat{{{"100,000 circles", 100'000},
                                                    {"100,000 in clusters", 100'000, true},
                                                    {"1,000,000 circles", 1'000'000}}};
  fmt::print(
      "| `first_hit` | ns | Embree {}'s time over ours | Ours over an array's "
      "|\n|---|--:|--:|--:|\n",
      embree_version());
  for (const auto& world : flat) print_casting_rows(world);
  print_casting_rows(World<detail::InSpace>{"100,000 spheres", 100'000});
  print_casting_rows(World<detail::InSpace>{"1,000,000 spheres", 1'000'000});
  fmt::print(
      "\n| Building | ns a circle | Boost's time over ours | Bytes a circle "
      "|\n|---|--:|--:|--:|\n");
  for (const auto& world : flat) fmt::print("{}", building_row(world));
  fmt::print("\n");
  print_hard_scenes();
}

}  // namespace segcircle::bench
