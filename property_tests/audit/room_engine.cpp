// A loop in a room, built on the library, with one flaw or none.
// Usage: room_engine slide|bounce right|first_wall|stops|skin|falls
#include <fmt/format.h>

#include <cstdio>

#include "cases/room.hpp"
#include "segcircle/scene.hpp"

namespace {

using namespace segcircle;

Point end_of(const cases::Case& room, bool bounces, std::string_view flaw) {
  MovingCircle mover = cases::mover_of(room);
  const std::array<Wall, 4> walls = cases::walls_of(room);
  const Scene scene({}, walls);
  if (flaw == "skin") mover.radius += 1e-3;
  std::vector<Turn> turns;
  const Point end = (bounces ? scene.bounce(mover, turns) : scene.slide(mover, turns)).end;
  if (turns.empty()) return end;
  if (flaw == "stops") return turns.front().center;
  if (flaw == "falls" && turns.front().center == mover.path.start) return mover.path.end;
  if (flaw != "first_wall") return end;
  const Scene alone({}, std::span(&walls.at(turns.front().obstacle), 1));
  return (bounces ? alone.bounce(mover) : alone.slide(mover)).end;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  for (cases::Case room(cases::Geometry::room);;) {
    for (double& input : room) {
      if (std::scanf("%lf", &input) != 1) return 0;
    }
    const bool hit =
        Scene({}, cases::walls_of(room)).first_impact(cases::mover_of(room)).has_value();
    const Point end = end_of(room, argv[1] == std::string_view("bounce"), argv[2]);
    fmt::print("{:d} end_x={} end_y={}\n", hit, end.x, end.y);
  }
} catch (const std::exception&) {
  return 2;
}
