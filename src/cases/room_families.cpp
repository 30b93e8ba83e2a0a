// A mover in a room. Each is drawn with the corner that matters at the origin and a wall along x,
// about 10 in size, and is then turned and moved.
#include "drafting.hpp"

namespace segcircle::cases::of_rooms {
namespace {

// Parts

constexpr Geometry room = Geometry::room;

struct Figure {
  Point start, end;
  double radius;
  std::array<Point, 4> corners;
};

/// Turned and stretched so that (1, 0) becomes `way`, which is `stretch` long. Any corner may come
/// first, and they may go either way round.
Case placed(Figure figure, Vector way, double stretch, Point origin, Dice& dice) {
  const auto place = [&](Point p) {
    return Point{origin.x + p.x * way.x - p.y * way.y, origin.y + p.x * way.y + p.y * way.x};
  };
  std::ranges::rotate(figure.corners, figure.corners.begin() + dice.between(0, 3));
  std::ranges::transform(figure.corners, figure.corners.begin(), place);
  const auto [a, b, c, d] = figure.corners;
  const Point start = place(figure.start), end = place(figure.end);
  const Case drawn(room, std::array{start.x, start.y, end.x, end.y, figure.radius * stretch, a.x,
                                    a.y, b.x, b.y, c.x, c.y, d.x, d.y});
  const Case turned = dice.one_in(2) ? mirrored(drawn, 0) : drawn;
  return dice.one_in(2) ? with_axes_swapped(turned, 0, 1) : turned;
}

using Drawing = Figure (*)(Dice&);

/// A quarter of them keep their first wall along an axis.
template <Drawing Draw>
Case at_any_angle(Dice& dice, const World& /*world*/) {
  const Figure figure = Draw(dice);
  const Vector way = dice.one_in(4) ? Vector{1, 0} : dice.direction();
  const double size = dice.magnitude(-2, 3);
  const Point origin{size * dice.real(-20, 20), size * dice.real(-20, 20)};
  return placed(figure, {size * way.x, size * way.y}, size, origin, dice);
}

/// For a figure in whole numbers, which stay whole: along the axes, or turned by 3, 4, 5.
template <Drawing Draw>
Case exactly(Dice& dice, const World& /*world*/) {
  const Figure figure = Draw(dice);
  const Point origin{dice.whole(-20, 20), dice.whole(-20, 20)};
  const Case c = dice.one_in(2) ? placed(figure, {1, 0}, 1, origin, dice)
                                : placed(figure, {4, 3}, 5, origin, dice);
  return scaled(c, dice.between(-3, 1));
}

template <Draft One, Draft Other>
Case either(Dice& dice, const World& world) {
  return dice.one_in(2) ? One(dice, world) : Other(dice, world);
}

std::array<Point, 4> rectangle(double width, double height) {
  return {{{0, 0}, {width, 0}, {width, height}, {0, height}}};
}

/// Toward `aim`, and so many times as far.
Figure shot(Figure f, Point aim, double times) {
  f.end = {f.start.x + times * (aim.x - f.start.x), f.start.y + times * (aim.y - f.start.y)};
  return f;
}

/// A kite, with a start in it. `slope` is the tangent of half its angle at the origin, so a
/// negative one makes that corner reflex.
Figure kite(double slope, Dice& dice) {
  const double square = 1 + slope * slope;
  const double first = dice.real(8, 12), second = dice.real(8, 12);
  const double far = std::copysign(dice.real(13, 20), slope) / std::sqrt(square);
  const Point a{first, 0}, tip{far, far * slope};
  const Point b{second * (2 - square) / square, second * 2 * slope / square};
  const Point side = dice.one_in(2) ? a : b;
  const double inward = dice.real(0.15, 0.6), sideways = dice.real(0, 0.35);
  const Point start{inward * tip.x + sideways * side.x, inward * tip.y + sideways * side.y};
  const double radius = dice.real(0.2, 0.9) * std::min(1.0, 2 * std::abs(slope));
  return {start, start, dice.one_in(5) ? 0 : radius, {{{0, 0}, a, tip, b}}};
}

Figure toward_the_corner(const Figure& f, Dice& dice) {
  const Point aim{dice.real(-2, 2), dice.real(-2, 2)};
  return shot(f, aim, dice.real(0.6, 2));
}

// Figures

Figure anywhere(Dice& dice) {
  Figure f = kite(dice.real(0.5, 2), dice);
  f.end = {f.start.x + dice.real(-6, 6), f.start.y + dice.real(-6, 6)};
  return f;
}

Figure sharp(Dice& dice) { return toward_the_corner(kite(dice.magnitude(-5, -1), dice), dice); }
Figure right(Dice& dice) { return toward_the_corner(kite(1, dice), dice); }
Figure blunt(Dice& dice) { return toward_the_corner(kite(dice.magnitude(0, 6), dice), dice); }
Figure reflex(Dice& dice) { return toward_the_corner(kite(-dice.magnitude(-1, 3), dice), dice); }

/// It comes down on a floor of two walls, or rests on it, and goes on over their seam.
Figure over_a_seam(Dice& dice) {
  const double radius = dice.whole(0, 3);
  const Point start{-dice.whole(1, 8), radius + dice.whole(radius == 0 ? 1 : 0, 2)};
  const Point end{dice.whole(1, 8), radius - dice.whole(0, 6)};
  return {start, end, radius, {{{0, 0}, {24, 0}, {dice.whole(-4, 4), 30}, {-24, 0}}}};
}

/// Through the place where it touches both walls, which for a point is the corner itself.
Figure into_a_box_corner(Dice& dice) {
  const double radius = dice.whole(0, 2);
  const Point start{radius + dice.whole(1, 8), radius + dice.whole(1, 8)};
  return shot({start, start, radius, rectangle(16, 14)}, {radius, radius}, dice.whole(5, 8) / 4);
}

Figure into_any_corner(Dice& dice) {
  const double slope = dice.magnitude(-3, 2);
  const Figure f = kite(slope, dice);
  return shot(f, {f.radius / slope, f.radius}, dice.real(1.1, 2));
}

/// It mostly presses into the floor as it goes, and sometimes runs along it or leaves.
Figure on_the_floor(Dice& dice) {
  const double radius = dice.whole(1, 3);
  const Point start{dice.whole(10, 20), radius};
  const Point end{start.x + dice.whole(-6, 6), radius + dice.whole(-5, 1)};
  return {start, end, radius, rectangle(30, 16)};
}

/// Exactly as wide as the mover, or up to a half wider.
Figure in_a_corridor(Dice& dice) {
  const double play = dice.one_in(2) ? 0 : std::ldexp(1, -dice.between(1, 6));
  const Point start{dice.whole(6, 14), 1 + play};
  const Point end{start.x + dice.whole(-8, 8), start.y + dice.whole(-2, 2) / 2};
  return {start, end, 1, rectangle(20, 2 + 2 * play)};
}

// Families

constexpr auto all = [] {
  auto families = std::to_array<Family>({
      {"ordinary", "any way, in a room of four walls", at_any_angle<anywhere>},
      {"sharp_corner", "toward a corner of 4 to 90 degrees", at_any_angle<sharp>},
      {"right_corner", "toward a right angle", at_any_angle<right>},
      {"blunt_corner", "toward a corner of 90 to 179 degrees", at_any_angle<blunt>},
      {"reflex_corner", "toward a corner that juts into the room", at_any_angle<reflex>},
      {"seam", "along two walls in line, exactly or but for rounding",
       either<exactly<over_a_seam>, at_any_angle<over_a_seam>>},
      {"corner_shot", "it meets two walls at once, exactly or but for rounding",
       either<exactly<into_a_box_corner>, at_any_angle<into_any_corner>>},
      {"resting", "it starts just touching a wall", exactly<on_the_floor>},
      {"rounded_resting", "the same at any angle, rounded", at_any_angle<on_the_floor>},
      {"tight_corridor", "a corridor as wide as the mover, or a little wider",
       either<exactly<in_a_corridor>, at_any_angle<in_a_corridor>>},
  });
  for (Family& family : families) std::tie(family.geometry, family.edition) = std::pair(room, 2);
  return families;
}();

// Edge cases

std::vector<EdgeCase> own_edge_cases(Precision /*precision*/) {
  constexpr auto edge = edge_case<room>;
  // clang-format off
  return {
    edge("one_wall", {2, 2, 8, -2, 1, 0, 0, 10, 0, 10, 10, 0, 10}, "Stopping at the impact"),
    edge("two_walls", {5, 3, 14, -4, 1, 0, 0, 10, 0, 10, 10, 0, 10}, "Handling only the first wall"),
    edge("point_at_corner", {5, 5, 12, 12, 0, 0, 0, 10, 0, 10, 10, 0, 10}, "Leaving one wall while still on the other"),
    edge("tunnels", {5, 5, 5, -40, 1, 0, 0, 10, 0, 10, 10, 0, 10}, "Testing only the end"),
    edge("rests", {2, 1, 6, 0, 1, 0, 0, 10, 0, 10, 10, 0, 10}, "Ignoring a wall that it starts on, or sticking to it"),
    edge("leaves", {2, 1, 6, 3, 1, 0, 0, 10, 0, 10, 10, 0, 10}, "Sticking to a wall that it leaves"),
    edge("slope", {1, 1, 5, -3, 0.4, 0, 0, 10, 3, 10, 10, 0, 10}, "Meeting the same wall again, by rounding"),
    edge("seam", {-3, 1, 3, 0, 1, -10, 0, 0, 0, 10, 0, 0, 12}, "Catching on the end of the next wall"),
    edge("corridor", {3, 1, 8, 1, 1, 0, 0, 10, 0, 10, 2, 0, 2}, "Taking a touch on both sides for a block"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_rooms

namespace segcircle::cases {

constinit const Catalogue rooms{of_rooms::all, of_rooms::own_edge_cases};

}  // namespace segcircle::cases
