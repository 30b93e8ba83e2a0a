// Walks a character along a slope, into a corner, and out through a door.
#include <cstdio>
#include <segcircle/scene.hpp>

using segcircle::Point, segcircle::Vector;

/// Holds one direction for a second, at sixty frames.
Point walk(const segcircle::Scene& scene, Point place, Vector velocity) {
  for (int frame = 0; frame < 60; ++frame) {
    const Point wanted{place.x + velocity.x / 60, place.y + velocity.y / 60};
    place = scene.slide({{place, wanted}, 0.5}).end;
  }
  std::printf("%.3f %.3f\n", place.x, place.y);
  return place;
}

int main() {
  const std::vector<segcircle::Wall> walls{{{{0, 3}, {4, 0}}, 0},     // a slope
                                           {{{4, 0}, {20, 0}}, 0},    // the floor
                                           {{{10, 0}, {10, 9}}, 0}};  // a door
  const segcircle::Scene level({}, walls);
  const segcircle::Scene door_open = level.only(std::vector<std::uint8_t>{1, 1, 0});

  Point place{1, 5};
  place = walk(level, place, {12, -12});    // 9.500 0.500: down the slope, and up to the door
  place = walk(level, place, {12, -12});    // 9.500 0.500: pressing on moves it no more
  place = walk(door_open, place, {6, -6});  // 15.500 0.500
  return place.x > 15.49 && place.y == 0.5 ? 0 : 1;
}
