// What the page needs and the package lacks: the program's textbook formulas and loop, and the
// program's ray, which runs exactly through a second point.
#include <tuple>

#include "engines/textbook.hpp"
#include "engines/textbook_arcs.hpp"
#include "engines/textbook_in_general.hpp"
#include "engines/textbook_loop.hpp"
#include "numbers.hpp"

namespace segcircle::web {
namespace {

/// `use` of the shapes that lie in `numbers`, one after another.
template <class... Shapes>
auto with(auto use) {
  const double* place = numbers.data();
  // Braces read them in order.
  return std::apply(use, std::tuple<Shapes...>{read_from<Shapes>(place)...});
}

template <class... Shapes>
bool textbook_hits() {
  return with<Shapes...>([](auto... shapes) { return engines::textbook_intersects(shapes...); });
}

template <class AnArc>
bool textbook_crosses() {
  return with<Segment, AnArc>([](auto... shapes) { return engines::textbook_meets(shapes...); });
}

/// Leaves the result in `numbers`.
template <class... More>
void ask_of_ray(auto query) {
  with<Segment, Circle, More...>([=](Segment path, Circle circle, More... more) {
    write_result(query(detail::RayThrough<Point>{path.start, path.end}, circle, more...));
  });
}

constexpr std::size_t most_obstacles = 64;
std::array<Wall, most_obstacles> walls;
std::array<Circle, most_obstacles> pegs;
std::size_t wall_count = 0, peg_count = 0;

}  // namespace

extern "C" {

[[clang::import_name("turn")]] void report_turn(double x, double y, double normal_x,
                                                double normal_y);

// By the names of the program's geometries.
bool textbook_circle() { return textbook_hits<Segment, Circle>(); }
bool textbook_moving_circle() { return textbook_hits<MovingCircle, MovingCircle>(); }
bool textbook_wall() { return textbook_hits<MovingCircle, Wall>(); }
bool textbook_arc() { return textbook_crosses<Arc>(); }
bool textbook_bulge_arc() { return textbook_crosses<BulgeArc>(); }

void add_wall() {
  if (wall_count == most_obstacles) __builtin_trap();
  with<Wall>([](Wall wall) { walls[wall_count++] = wall; });
}

void add_peg() {
  if (peg_count == most_obstacles) __builtin_trap();
  with<Circle>([](Circle peg) { pegs[peg_count++] = peg; });
}

void textbook_move() {
  with<MovingCircle, double, double>([](MovingCircle mover, double skin, double bounces) {
    const engines::TextbookLevel level{{walls.data(), wall_count}, {pegs.data(), peg_count}, skin};
    const Point end = engines::textbook_move(
        mover, level, bounces != 0, [](Point at, Vector n) { report_turn(at.x, at.y, n.x, n.y); });
    numbers[0] = end.x;
    numbers[1] = end.y;
  });
}

void classify_ray() {
  ask_of_ray([](auto... in) { return classify(in...); });
}
void nearest_on_ray() {
  ask_of_ray([](auto ray, Circle circle) { return find_nearest(ray, circle.center); });
}
void crossings_of_ray() {
  ask_of_ray([](auto... in) { return find_crossings(in...); });
}
void cast_ray() {
  ask_of_ray<StartInside>([](auto... in) { return raycast(in...); });
}
void angle_of_ray() {
  ask_of_ray<StartInside>([](auto... in) { return incidence_angle(in...); });
}
}

}  // namespace segcircle::web
