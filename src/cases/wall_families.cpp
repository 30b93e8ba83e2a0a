// A mover and a wall. The ties are drawn in whole numbers beside a level wall, and then turned by a
// Pythagorean triple, which keeps them whole.
#include "drafting.hpp"

namespace segcircle::cases::of_walls {
namespace {

// Parts

constexpr Geometry wall = Geometry::wall;
constexpr Draft in_a_square = ordinary<wall, 25>;

/// The axis runs from the origin to (`length`, 0).
struct Figure {
  Point start, end;
  double length, reach;
};

/// Turned and stretched so that (1, 0) becomes `way`, which is `stretch` long.
Case placed(const Figure& figure, Vector way, double stretch, Point origin, Dice& dice,
            const World& world) {
  const auto place = [&](Point p) {
    return Point{origin.x + p.x * way.x - p.y * way.y, origin.y + p.x * way.y + p.y * way.x};
  };
  const Point a = place(figure.start), b = place(figure.end), d = place({figure.length, 0});
  const auto [r1, r2] = shares_of(rounded(figure.reach * stretch, world.precision), dice, world);
  Case c(wall, std::array{a.x, a.y, b.x, b.y, r1, origin.x, origin.y, d.x, d.y, r2});
  if (dice.one_in(2)) std::swap_ranges(&c[5], &c[7], &c[7]);
  return dice.one_in(2) ? mirrored(c, 1) : c;
}

/// For whole numbers up to 40, which become ones below 2^`bits`.
Case on_lattice(const Figure& figure, int bits, Dice& dice, const World& world) {
  const std::int64_t most = dice.between<std::int64_t>(2, std::int64_t{1} << ((bits - 8) / 2));
  const auto m = static_cast<double>(most);
  const double n = dice.one_in(4) ? 0 : dice.whole(1, most - 1);
  const Point origin{dice.whole(-8 * most * most, 8 * most * most),
                     dice.whole(-8 * most * most, 8 * most * most)};
  const Case c = placed(figure, {m * m - n * n, 2 * m * n}, m * m + n * n, origin, dice, world);
  return dice.one_in(2) ? with_axes_swapped(c, 0, 1) : c;
}

using Drawing = Figure (*)(Dice&);

template <Drawing Draw>
Case exactly(Dice& dice, const World& world) {
  const Figure figure = Draw(dice);
  const int bits = dice.between(10, digits_of(world.precision));
  return at_everyday_size(on_lattice(figure, bits, dice, world), dice);
}

template <Drawing Draw>
Case in_integers(Dice& dice, const World& world) {
  const Figure figure = Draw(dice);
  return on_lattice(figure, 10, dice, world);
}

template <Drawing Draw>
Case at_any_angle(Dice& dice, const World& world) {
  const Figure figure = Draw(dice);
  const Vector way = dice.direction();
  const double size = dice.magnitude(-6, 3);
  const Point origin{size * dice.real(-20, 20), size * dice.real(-20, 20)};
  return placed(figure, {size * way.x, size * way.y}, size, origin, dice, world);
}

// Figures

Figure anywhere(Dice& dice) {
  return {{dice.whole(-12, 24), dice.whole(-12, 12)},
          {dice.whole(-12, 24), dice.whole(-12, 12)},
          dice.whole(2, 12),
          dice.whole(1, 6)};
}

Figure sliding(Dice& dice) {
  Figure f = anywhere(dice);
  f.start = {dice.whole(-12, 1), f.reach};
  f.end = {dice.whole(2, 24), f.reach};
  if (dice.one_in(2)) std::swap(f.start, f.end);
  return f;
}

Figure stopping_on_a_side(Dice& dice) {
  Figure f = anywhere(dice);
  f.start.y = f.reach + dice.whole(1, 12);
  f.end = {dice.whole(0, static_cast<std::int64_t>(f.length)), f.reach};
  return f;
}

Figure starting_in_touch(Dice& dice) {
  Figure f = anywhere(dice);
  f.start = dice.one_in(3) ? Point{-f.reach, 0}
                           : Point{dice.whole(0, static_cast<std::int64_t>(f.length)), f.reach};
  return f;
}

Figure into_a_corner(Dice& dice) {
  Figure f = anywhere(dice);
  const Vector way{dice.whole(-6, 6), dice.whole(1, 6)};
  const double on = dice.whole(0, 4);
  f.start = {way.x, f.reach + way.y};
  f.end = {-on * way.x, f.reach - on * way.y};
  return f;
}

Figure grazing_an_end(Dice& dice) {
  Figure f = anywhere(dice);
  f.reach = 5;
  const std::array<Point, 3> touches{{{-5, 0}, {-4, 3}, {-3, 4}}};
  const Point touch = touches.at(dice.between<std::size_t>(0, 2));
  const double back = dice.whole(1, 4), on = dice.whole(1, 4);
  f.start = {touch.x + back * touch.y, touch.y - back * touch.x};
  f.end = {touch.x - on * touch.y, touch.y + on * touch.x};
  return f;
}

Figure any_tie(Dice& dice) {
  constexpr std::array ties{sliding, stopping_on_a_side, grazing_an_end};
  return ties.at(dice.between<std::size_t>(0, ties.size() - 1))(dice);
}

Figure starting_within(Dice& dice) {
  Figure f = anywhere(dice);
  const auto inside = static_cast<std::int64_t>(f.reach) - 1;
  f.start = dice.one_in(3)
                ? Point{-dice.whole(0, inside), 0}
                : Point{dice.whole(0, static_cast<std::int64_t>(f.length)), dice.whole(0, inside)};
  return f;
}

Figure standing_still(Dice& dice) {
  Figure f = dice.one_in(2) ? starting_in_touch(dice) : anywhere(dice);
  f.end = f.start;
  return f;
}

Figure of_no_length(Dice& dice) {
  Figure f = dice.one_in(2) ? grazing_an_end(dice) : anywhere(dice);
  f.length = 0;
  return f;
}

Figure of_no_reach(Dice& dice) {
  return {{dice.whole(-3, 6), dice.whole(0, 2)},
          {dice.whole(-3, 6), dice.whole(-2, 0)},
          dice.whole(1, 4),
          0};
}

Figure nearly_parallel(Dice& dice) {
  Figure f = sliding(dice);
  f.start.y += dice.magnitude(-40, -4);
  f.end.y -= dice.magnitude(-40, -4);
  return f;
}

// Families

Case thin(Dice& dice, const World& world) {
  Case c = in_a_square(dice, world);
  c[4] += std::exchange(c.back(), 0);
  return c;
}

Case along_axis(Dice& dice, const World& world) {
  Case c = in_a_square(dice, world);
  c[8] = c[6];
  return reoriented(c, dice);
}

/// Along a level wall, each its own radius from y = 0, or one of them an ulp off.
Case unrounded_reach(Dice& dice, const World& world) {
  const double r1 = rounded(dice.magnitude(-4, 3), world.precision);
  const double r2 = rounded(dice.magnitude(-4, 3), world.precision);
  return reoriented(
      {wall, std::array{dice.real(-40, -1), r1, dice.real(1, 40), r1, r1, dice.real(-40, -1), -r2,
                        dice.real(1, 40), -r2, nudged(r2, dice.between(-1, 1), world.precision)}},
      dice);
}

Case small_far_wall(Dice& dice, const World& world) {
  const int distance = spread(dice, world, 10, digits_of(world.precision) - 8);
  const double x = dice.real(-3, 5);
  const Figure f{{x, dice.magnitude(distance, distance)}, {x, -dice.magnitude(1, distance)}, 2, 1};
  const Vector way = dice.direction();
  const double size = dice.magnitude(-5, 3);
  const Case c = placed(f, {size * way.x, size * way.y}, size, {size, size}, dice, world);
  return scaled(c, -dice.between(0, distance / 2));
}

Case far_tangent(Dice& dice, const World& world) {
  constexpr int bits = 10;
  const int distance = spread(dice, world, 6, digits_of(world.precision) - bits - 2);
  const std::int64_t reach = std::int64_t{1} << (bits + distance);
  const std::array shift{dice.whole(reach, 2 * reach), dice.whole(reach, 2 * reach)};
  Case c = in_integers<any_tie>(dice, world);
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (!is_radius(wall, i)) c[i] += shift.at(axis_of(wall, i));
  }
  return scaled(c, -dice.between(0, bits));
}

Case mixed_scales(Dice& dice, const World& world) {
  const auto [a, b, c, d] = any_four_sizes(dice, world);
  if (dice.one_in(2)) {
    const auto near = [&](double scale) { return scale * dice.real(-4, 4); };
    return {wall, std::array{near(a), near(a), near(b), near(b), std::abs(near(c)), near(c),
                             near(c), near(d), near(d), std::abs(near(a))}};
  }
  // It stops on the side of a line through the origin, or all but: a tie that needs every bit.
  const double radius = nudged(5 * c, dice.between(-1, 1), world.precision);
  const double out = std::max(2 * c, d);
  return {wall,
          std::array{4 * out, -3 * out, 4 * c, -3 * c, radius, -3 * a, -4 * a, 3 * b, 4 * b, 0.0}};
}

constexpr auto everyday = std::to_array<Family>({
    {"ordinary", "anywhere in a square; about half hit", in_a_square},
    {"slide", "along a side, at exactly the reach", exactly<sliding>},
    {"stops_on_side", "it ends just touching a side", exactly<stopping_on_a_side>},
    {"tangent", "exact grazes of an end", exactly<grazing_an_end>},
    {"tangent_nudged", "one of those three with an input moved by an ulp",
     with_an_input_nudged<exactly<any_tie>>},
    {"integer_tangent", "those three in small integers", in_integers<any_tie>},
    {"rounded_tangent", "those three at any angle, rounded", at_any_angle<any_tie>},
    {"near_tangent", "the same, off by a few ulps up to a quarter of r2",
     with_the_radius_off<at_any_angle<any_tie>>},
    {"unrounded_reach", "slides, or all but, where r1 + r2 is no number of the format",
     unrounded_reach},
    {"corner", "it hits exactly where a side meets an end", exactly<into_a_corner>},
    {"rounded_corner", "the same at any angle, rounded", at_any_angle<into_a_corner>},
    {"nearly_parallel", "it closes on a side very slowly", at_any_angle<nearly_parallel>},
    {"starts_touching", "it starts just touching, and goes any way", exactly<starting_in_touch>},
    {"starts_overlapping", "it starts overlapping, often on the axis", exactly<starting_within>},
    {"still_mover", "it does not move", exactly<standing_still>},
    {"zero_length", "the wall is a circle", exactly<of_no_length>},
    {"thin", "r2 is zero", thin},
    {"zero_radii", "two bare segments: crossing, touching or in line", exactly<of_no_reach>},
    {"along_axis", "the wall is level or upright", along_axis},
    {"small_far_wall", "it starts over 1,000 reaches away", small_far_wall},
    {"far_tangent", "exact ties far from the origin", far_tangent},
    {"far_near_tangent", "near-ties far from the origin", with_the_radius_off<far_tangent>},
    {"small_integers", "integers up to 8", small_integers<wall>},
    {"decimals", "tenths and hundredths; half are ties on paper",
     decimals<wall, in_integers<any_tie>>},
});

constexpr auto all = with_other_scales<wall, everyday>(
    Family{"mixed_scales", "each point at a scale of its own", mixed_scales},
    Family{"sums_overflow", "so large that r1 + r2 or a difference may overflow",
           at_the_top<small_integers<wall>>},
    resting_family<wall>);

// Edge cases

std::vector<EdgeCase> own_edge_cases(Precision precision) {
  const double below_1 = nudged(1, -1, precision);
  const double most_of_an_ulp = 0.75 * (1 - below_1);
  constexpr auto edge = edge_case<wall>;
  // clang-format off
  return {
    edge("side", {0, 5, 8, -3, 1, -10, 0, 10, 0, 0}, "Testing only the wall's ends"),
    edge("tunnels", {0, 50, 0, -50, 1, -10, 0, 10, 0, 0}, "Testing only the four ends"),
    edge("slides", {-20, 2, 20, 2, 1, -10, 0, 10, 0, 1}, "Dividing by zero where they are parallel"),
    edge("square_end", {-11.5, 1.5, -11.5, 9, 1, -10, 0, 10, 0, 1}, "Squaring off the wall's ends"),
    edge("corner", {-14, 6, -6, -2, 1, -10, 0, 10, 0, 1}, "A crack between a side and an end"),
    edge("sets_off_touching", {0, 0, 50, 0, 61.409549593925476, 93.6333720354234, -120.38576404554442, 307.65250811639123, 200.64294007590735, 83.276132106781}, "Finding the start both outside the wall and past its side"),
    edge("bare_crossing", {0, 1, 1, -1, 0, -10, 0, 10, 0, 0}, "Treating a wall of no thickness as empty"),
    edge("sum_rounds_up", {-1, 1, 1, 1, below_1, -5, 0, 5, 0, most_of_an_ulp}, "Rounding r1 + r2"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_walls

namespace segcircle::cases {

constinit const Catalogue walls{of_walls::all, of_walls::own_edge_cases};

}  // namespace segcircle::cases
