// Rooms in which a move is hard to get right, and a player who tries to get out. They are the same
// on every platform, and need only the standard library.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "cases/dice.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::test {

template <class In>
struct Room {
  using Point = typename In::Point;
  using Scene = detail::Pick<Point, segcircle::Scene, space::Scene>;

  std::vector<typename In::Ball> balls{};
  std::vector<typename In::Capsule> capsules{};
  Point start{};
  double radius = 0;
  double unit = 1;  ///< The room is about twenty of these across.
  bool can_jam_a_bounce = false, can_jam_a_slide = false;

  [[nodiscard]] Scene scene() const { return Scene(balls, capsules); }

  [[nodiscard]] std::size_t size() const { return balls.size() + capsules.size(); }

  [[nodiscard]] typename In::Capsule obstacle(std::size_t number) const {
    return number < balls.size() ? detail::Shapes<Point>::capsule(balls[number])
                                 : capsules[number - balls.size()];
  }
};

using FlatRoom = Room<detail::InPlane>;
using SolidRoom = Room<detail::InSpace>;

/// a + k·(b − c).
template <class Point>
Point along(const Point& a, double k, const Point& b, const Point& c = {}) {
  return detail::each_axis<Point>([k](double x, double y, double z) { return x + k * (y - z); }, a,
                                  b, c);
}

inline void add_outline(FlatRoom& room, const std::vector<Point>& corners, int pieces = 1,
                        double thickness = 0) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point a = corners[i], b = corners[(i + 1) % corners.size()];
    const auto joint = [&](int k) { return k == pieces ? b : along(a, 1.0 * k / pieces, b, a); };
    for (int k = 0; k < pieces; ++k) room.capsules.push_back({{joint(k), joint(k + 1)}, thickness});
  }
}

inline Point turned(const Point& point, const Vector& by) {
  return {point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

/// Sharp, blunt and reflex corners.
inline FlatRoom star(cases::Dice& dice) {
  FlatRoom room;
  const Vector by = dice.one_in(4) ? Vector{1, 0} : dice.direction();
  std::vector<Point> corners;
  for (const Point& spoke :
       {Point{1, 0}, {.7, .7}, {0, 1}, {-.7, .7}, {-1, 0}, {-.7, -.7}, {0, -1}, {.7, -.7}})
    corners.push_back(turned(along({}, dice.one_in(3) ? 1.5 : dice.real(2, 12), spoke), by));
  add_outline(room, corners, 1, dice.one_in(4) ? 0.1 : 0);
  return room;
}

/// Each side is many pieces in line, exactly or to rounding.
inline FlatRoom seams(cases::Dice& dice) {
  FlatRoom room;
  const Vector by = std::array{Vector{1, 0}, Vector{0.75, 0.5}, dice.direction()}[dice.bits() % 3];
  add_outline(room,
              {turned({-8, -2}, by), turned({8, -2}, by), turned({8, 4}, by), turned({-8, 4}, by)},
              dice.one_in(2) ? 16 : 23);
  return room;
}

/// Pegs that touch each other and the walls.
inline FlatRoom pegs(cases::Dice& dice) {
  FlatRoom room;
  add_outline(room, {{-4.5, -4.5}, {4.5, -4.5}, {4.5, 4.5}, {-4.5, 4.5}});
  while (room.balls.size() < 30) {
    const Point center{dice.whole(-4, 4), dice.whole(-4, 4)};
    if (center != Point{}) room.balls.push_back({center, dice.one_in(8) ? 0 : 0.5});
  }
  // Beside a peg of no radius, a gap is as wide as some movers.
  room.can_jam_a_bounce = true;
  return room;
}

/// A wedge that closes, at an angle from 1 to a thousandth.
inline FlatRoom wedge(cases::Dice& dice) {
  FlatRoom room;
  const Vector by = dice.one_in(4) ? Vector{1, 0} : dice.direction();
  const double length = dice.magnitude(1, 10);
  add_outline(room, {turned({-1, -1}, by), turned({length, -1}, by), turned({-1, 2}, by)});
  return room;
}

/// Two halls, and between them a corridor as wide as a mover of radius 0.375, or an ulp narrower.
inline FlatRoom corridor(cases::Dice& dice) {
  FlatRoom room;
  const double top = dice.one_in(2) ? 0.375 : std::nextafter(0.375, 0);
  add_outline(room,
              {{-8, -.375}, {8, -.375}, {8, 3}, {4, 3}, {3, top}, {-3, top}, {-3, 3}, {-8, 3}}, 2);
  room.start = {dice.one_in(2) ? 0.0 : -5.0, 0};
  room.radius = 0.375;
  room.can_jam_a_slide = top < room.radius;
  room.can_jam_a_bounce = true;
  return room;
}

/// Spheres and capsules that overlap, around a hollow: creases of two, and pits of three.
inline SolidRoom creases(cases::Dice& dice) {
  SolidRoom room;
  const bool is_on_a_grid = dice.one_in(3);
  const auto number = [&](double most) {
    const double any = dice.real(-most, most);
    return is_on_a_grid ? std::round(any) : any;
  };
  for (std::size_t side = 0; side < 18; ++side) {
    const auto place = [&](double spread) {
      std::array point{number(spread), number(spread), number(spread)};
      point[side % 3] = (side % 2 == 0 ? 6 : -6) + number(1);
      return space::Point{point[0], point[1], point[2]};
    };
    if (side < 6) room.balls.push_back({place(1), 3});
    room.capsules.push_back({{place(9), place(9)}, dice.one_in(6) ? 0.0 : 3.0});
  }
  room.can_jam_a_bounce = is_on_a_grid;
  return room;
}

/// Gives the mover its radius, and perhaps takes the room far away, or makes it tiny.
template <class In>
Room<In> placed(Room<In> room, cases::Dice& dice) {
  using Point = typename In::Point;
  const auto [origin, unit] = std::array<std::pair<double, double>, 4>{
      {{0, 1}, {10, 1}, {1e7, 1}, {0, 1e-9}}}[dice.bits() % 4];
  const Point shift = detail::repeated<Point>(origin);
  const auto move = [&, scale = unit](Point& point) { point = along(shift, scale, point); };
  for (auto& [center, radius] : room.balls) move(center), radius *= unit;
  for (auto& [axis, radius] : room.capsules) move(axis.start), move(axis.end), radius *= unit;
  move(room.start);
  room.radius = room.radius > 0 ? room.radius * unit
                                : std::array{0.0, 1e-300, 0.4 * unit, 0.4 * unit}[dice.bits() % 4];
  room.unit = unit;
  return room;
}

inline constexpr std::array<std::string_view, 6> room_families{"star",  "seams",    "pegs",
                                                               "wedge", "corridor", "creases"};

/// `use` of a room of that family.
auto with_room(std::size_t family, cases::Dice& dice, const auto& use) {
  constexpr std::array flat{star, seams, pegs, wedge, corridor};
  return family < flat.size() ? use(placed(flat[family](dice), dice))
                              : use(placed(creases(dice), dice));
}

/// A motion from `place`: at a corner or through it, along a wall, along an axis, or anywhere.
template <class In>
typename In::Point any_motion(const Room<In>& room, const typename In::Point& place,
                              cases::Dice& dice) {
  using Point = typename In::Point;
  const auto [a, b] = room.obstacle(dice.bits() % room.size()).axis;
  const double speed = dice.magnitude(-6, 3) * room.unit;
  const auto any = [&](auto number) { return detail::each_axis<Point>(number, Point{}); };
  switch (dice.between(0, 5)) {
    case 0: return along({}, dice.whole(2, 4) / 2, a, place);
    case 1: return along({}, dice.real(-2, 2), b, a);
    case 2: return any([&](double) { return speed * dice.whole(-1, 1); });
    default: return any([&](double) { return dice.real(-speed, speed); });
  }
}

/// Plays for some frames, bouncing or sliding. `move(mover)` returns each frame's `Move`.
template <class In>
void play(const Room<In>& room, bool bounces, int frames, cases::Dice& dice, const auto& move) {
  using Point = typename In::Point;
  Point place = room.start, motion{};
  for (int frame = 0; frame < frames; ++frame) {
    if (frame == 0 || dice.one_in(6)) motion = any_motion(room, place, dice);
    const auto result = move(typename In::Mover{{place, along(place, 1, motion)}, room.radius});
    // A room in space has gaps. Outside there is nothing to try.
    const bool is_out = In::dimension == 3 && !is_within(result.end, room.start, 9 * room.unit);
    place = is_out ? room.start : result.end;
    if (bounces) motion = detail::as<Point>(result.motion);
  }
}

}  // namespace segcircle::test
