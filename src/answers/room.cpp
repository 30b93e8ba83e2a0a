#include "room.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plan.hpp"
#include "segcircle/scene.hpp"
#include "svg.hpp"

namespace segcircle::answers {

std::vector<Point> way_through(const cases::Case& room, cases::Response response) {
  const Scene scene({}, cases::walls_of(room));
  const MovingCircle mover = cases::mover_of(room);
  std::vector<Turn> turns;
  const Move move =
      response == cases::Response::slide ? scene.slide(mover, turns) : scene.bounce(mover, turns);
  std::vector<Point> way{mover.path.start};
  for (const Turn& turn : turns) way.push_back(turn.center);
  way.push_back(move.end);
  return way;
}

std::string draw_room(const cases::Case& room, cases::Response response,
                      std::optional<Point> claimed_end) {
  const auto [path, radius] = cases::mover_of(room);
  const auto [a, b, c, d] = cases::target_of<cases::Room>(room).corners;
  const Plan plan(cases::magnitudes_of(room).max,
                  {a, b, c, d, path.end, claimed_end.value_or(path.end)});
  const double size = plan.pixels(radius);
  const Point start = plan.place(path.start), asked = plan.place(path.end);

  std::string all;
  for (const Wall& wall : cases::walls_of(room)) {
    const Point corner = plan.place(wall.axis.start);
    all += svg::line(corner, plan.place(wall.axis.end), svg::blue) + svg::dot(corner, svg::blue);
  }
  all += svg::line(start, asked, svg::ink, true) + svg::ring(start, size, svg::ink);
  constexpr std::size_t most_legs = 200;
  const std::vector<Point> way = way_through(room, response);
  for (std::size_t i = 1; i < way.size() && i <= most_legs; ++i)
    all += svg::line(plan.place(way[i - 1]), plan.place(way[i]), svg::green);
  all += svg::disk(plan.place(way.back()), std::max(size, 3.0), svg::green, "none");
  all += svg::dot(start, svg::ink, "A") + svg::dot(asked, svg::ink, "B");

  std::string caption = fmt::format(R"(<tspan fill="{}">the right {}</tspan>)", svg::green,
                                    cases::response_names.at(static_cast<std::size_t>(response)));
  if (claimed_end) {
    const Point end = plan.place(*claimed_end);
    all += svg::ring(end, std::max(size, 5.0), svg::red) + svg::dot(end, svg::red);
    caption += fmt::format(R"(, <tspan fill="{}">the engine's end</tspan>)", svg::red);
  }
  return all + svg::text({6, svg::height - 6}, caption);
}

}  // namespace segcircle::answers
