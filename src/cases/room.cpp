#include "room.hpp"

#include <utility>

#include "segcircle/motion.hpp"

namespace segcircle::cases {

std::array<Wall, 4> walls_of(const Case& room) {
  const auto [a, b, c, d] = target_of<Room>(room).corners;
  return {{{{a, b}, 0}, {{b, c}, 0}, {{c, d}, 0}, {{d, a}, 0}}};
}

std::array<Case, 4> wall_cases_of(const Case& room) {
  std::array<Case, 4> all;
  std::ranges::transform(walls_of(room), all.begin(), [&](const Wall& wall) {
    const auto& [a, b] = wall.axis;
    return Case(Geometry::wall,
                std::array{room[0], room[1], room[2], room[3], room[4], a.x, a.y, b.x, b.y, 0.0});
  });
  return all;
}

bool is_in_room(const Point& point, const Case& room) {
  // A ray from inside crosses an odd number of walls. A corner at its height counts as below it.
  const auto is_crossed = [&](const Wall& wall) {
    return (wall.axis.start.y > point.y) != (wall.axis.end.y > point.y) &&
           intersects(Ray{point, {1, 0}}, wall);
  };
  return std::ranges::count_if(walls_of(room), is_crossed) % 2 == 1;
}

std::string_view objection_to_room(const Case& c) {
  if (c.geometry() != Geometry::room) return {};
  const std::array<Wall, 4> sides = walls_of(c);
  if (intersects(sides[0].axis, sides[2]) || intersects(sides[1].axis, sides[3]))
    return "opposite walls meet; give four different corners, in order around the room";
  const auto [path, radius] = mover_of(c);
  for (const Wall& wall : sides) {
    const Contact contact = classify(MovingCircle{{path.start, path.start}, radius}, wall).contact;
    if (contact == Contact::overlap) return "the mover starts overlapping a wall";
    if (contact == Contact::touch && radius == 0) return "the point starts on a wall";
  }
  return is_in_room(path.start, c) ? "" : "the mover starts outside the room";
}

std::size_t decisive_wall_of(const Case& room) {
  const MovingCircle mover = mover_of(room);
  const std::array<Wall, 4> sides = walls_of(room);
  std::array<std::pair<double, double>, 4> ranks;
  std::ranges::transform(sides, ranks.begin(), [&](const Wall& wall) {
    const std::optional<Impact> impact = find_impact(mover, wall);
    return std::pair(impact && impact->approaching ? impact->t : 2, clearance(mover.path, wall));
  });
  return static_cast<std::size_t>(std::ranges::min_element(ranks) - ranks.begin());
}

Case as_pair(const Case& c) {
  return c.geometry() == Geometry::room ? wall_cases_of(c).at(decisive_wall_of(c)) : c;
}

}  // namespace segcircle::cases
