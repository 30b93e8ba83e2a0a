// A mover and a capsule. The ties are drawn in whole numbers above a level capsule, and then turned
// by a frame of whole numbers, which keeps them whole and leaves them in no plane of the axes.
#include "drafting.hpp"
#include "frames.hpp"

namespace segcircle::cases::of_capsules {
namespace {

// Parts

constexpr Geometry capsule = Geometry::capsule;
constexpr Draft in_a_cube = ordinary<capsule, 52>;

// Where the inputs are.
constexpr std::size_t mover_radius = 6, axis_start = 7, axis_end = 10;

Case case_from(const Xyz& a, const Xyz& b, double r1, const Xyz& c, const Xyz& d, double r2) {
  return {capsule, std::array{a.x, a.y, a.z, b.x, b.y, b.z, r1, c.x, c.y, c.z, d.x, d.y, d.z, r2}};
}

/// The axis runs from the origin for `steps` times `step`, whose y is 0 and whose length is mostly
/// irrational. No point is more than 64 from the origin.
struct Figure {
  Xyz start, end, step;
  std::int64_t steps;
  double reach;

  /// The point of the surface that is straight above so many steps along the axis.
  [[nodiscard]] Xyz above(double along) const { return along * step + Xyz{0, reach, 0}; }

  /// Level, and at a right angle to the axis.
  [[nodiscard]] Xyz across() const { return {-step.z, 0, step.x}; }
};

Case placed(const Figure& figure, const Frame& frame, const Xyz& origin, Dice& dice,
            const World& world) {
  Xyz c = origin, d = origin + frame.at(static_cast<double>(figure.steps) * figure.step);
  if (dice.one_in(2)) std::swap(c, d);
  const auto [r1, r2] =
      shares_of(rounded(figure.reach * frame.length, world.precision), dice, world);
  return case_from(origin + frame.at(figure.start), origin + frame.at(figure.end), r1, c, d, r2);
}

/// In whole numbers below 2^`bits`.
Case on_lattice(const Figure& figure, int bits, Dice& dice, const World& world) {
  const std::int64_t most = std::int64_t{1} << ((bits - 9) / 2);
  const Frame frame = lattice_frame(dice, most);
  const Xyz origin = wholes(dice, 16 * most * most);
  const Case c = placed(figure, frame, origin, dice, world);
  return with_axes_swapped(c, 1, dice.between<std::size_t>(0, 2));
}

using Drawing = Figure (*)(Dice&);

template <Drawing Draw>
Case exactly(Dice& dice, const World& world) {
  const Figure figure = Draw(dice);
  const int bits = dice.between(11, digits_of(world.precision));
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
  const Frame frame = any_frame(dice);
  const Xyz origin = frame.length * reals(dice, 20);
  return at_everyday_size(placed(figure, frame, origin, dice, world), dice);
}

// Figures

Figure anywhere(Dice& dice) {
  return {Xyz{6, 0, 0} + wholes(dice, 12), Xyz{6, 0, 0} + wholes(dice, 12),
          Xyz{dice.whole(1, 3), 0, dice.whole(0, 2)}, dice.between<std::int64_t>(2, 6),
          dice.whole(1, 6)};
}

/// `f` with a path that goes along `way`, and has `point` between its ends.
Figure passing(Figure f, const Xyz& point, const Xyz& way, Dice& dice) {
  f.start = point + -dice.whole(1, 3) * way;
  f.end = point + dice.whole(1, 3) * way;
  return f;
}

/// Level, and never parallel to the axis.
Xyz skew_way(const Figure& f, Dice& dice) {
  const double along = dice.whole(-1, 1), side = dice.sign();
  return along * f.step + side * dice.whole(1, 2) * f.across();
}

Figure grazing_the_side(Dice& dice) {
  const Figure f = anywhere(dice);
  const Xyz touch = f.above(dice.whole(1, f.steps - 1)), way = skew_way(f, dice);
  return passing(f, touch, way, dice);
}

Figure grazing_the_seam(Dice& dice) {
  const Figure f = anywhere(dice);
  const Xyz way = skew_way(f, dice);
  return passing(f, f.above(0), way, dice);
}

Figure grazing_a_cap(Dice& dice) {
  Figure f = anywhere(dice);
  f.reach = 7;
  constexpr std::array<Xyz, 4> touches{{{-2, 3, -6}, {-6, 2, -3}, {-3, 6, -2}, {-7, 0, 0}}};
  const Xyz touch = touches.at(dice.between<std::size_t>(0, touches.size() - 1));
  // The cross product of the touching point and (p, 1, q) is a tangent there.
  const double p = dice.whole(-1, 1), q = dice.whole(-1, 1);
  const Xyz way{touch.y * q - touch.z, touch.z * p - touch.x * q, touch.x - touch.y * p};
  return passing(f, touch, way, dice);
}

Figure sliding(Dice& dice) {
  Figure f = anywhere(dice);
  f.start = f.above(dice.whole(-4, 1));
  f.end = f.above(dice.whole(2, f.steps + 4));
  if (dice.one_in(2)) std::swap(f.start, f.end);
  return f;
}

Figure stopping_on_the_side(Dice& dice) {
  Figure f = anywhere(dice);
  f.start.y = f.reach + dice.whole(1, 12);
  f.end = f.above(dice.whole(0, f.steps));
  return f;
}

Figure any_tie(Dice& dice) {
  constexpr std::array ties{grazing_the_side, grazing_the_seam, grazing_a_cap, sliding,
                            stopping_on_the_side};
  return ties.at(dice.between<std::size_t>(0, ties.size() - 1))(dice);
}

Figure into_the_seam(Dice& dice) {
  const Figure f = anywhere(dice);
  const Xyz way{dice.whole(-6, 6), -dice.whole(1, 6), dice.whole(-6, 6)};
  return passing(f, f.above(0), way, dice);
}

/// Parallel to the axis, and within reach of its line, so that only a cap can be hit.
Figure end_on(Dice& dice) {
  Figure f = anywhere(dice);
  const Xyz height{0, dice.whole(0, static_cast<std::int64_t>(f.reach) - 1), 0};
  f.start = height + -dice.whole(7, 12) * f.step;
  f.end = height + dice.whole(0, f.steps + 4) * f.step;
  return f;
}

Figure nearly_parallel(Dice& dice) {
  Figure f = sliding(dice);
  const Xyz tilt = (dice.one_in(2) ? Xyz{0, 1, 0} : Xyz{}) + f.across();
  f.start = f.start + dice.magnitude(-40, -4) * tilt;
  f.end = f.end + -dice.magnitude(-40, -4) * tilt;
  return f;
}

Figure starting_in_touch(Dice& dice) {
  Figure f = anywhere(dice);
  f.start = dice.one_in(3) ? Xyz{-f.reach, 0, 0} : f.above(dice.whole(0, f.steps));
  return f;
}

Figure starting_within(Dice& dice) {
  Figure f = anywhere(dice);
  const double out = dice.whole(0, static_cast<std::int64_t>(f.reach) - 1);
  f.start = dice.one_in(3) ? Xyz{-out, 0, 0} : dice.whole(0, f.steps) * f.step + Xyz{0, out, 0};
  return f;
}

Figure standing_still(Dice& dice) {
  Figure f = dice.one_in(2) ? starting_in_touch(dice) : anywhere(dice);
  f.end = f.start;
  return f;
}

Figure of_no_length(Dice& dice) {
  Figure f = dice.one_in(2) ? grazing_a_cap(dice) : anywhere(dice);
  f.steps = 0;
  return f;
}

/// With no reach, the path crosses the axis, or an end of it.
Figure crossing_the_axis(Dice& dice) {
  Figure f = anywhere(dice);
  f.reach = 0;
  const Xyz point = f.above(dice.whole(0, f.steps));
  const Xyz way{dice.whole(-4, 4), dice.whole(1, 4), dice.whole(-4, 4)};
  return passing(f, point, way, dice);
}

/// The path meets the axis's line or lies along it, beyond an end or not; or it is a step off.
Figure of_no_reach(Dice& dice) {
  Figure f = anywhere(dice);
  f.reach = 0;
  const Xyz off{0, dice.one_in(4) ? 1.0 : 0.0, 0};
  const Xyz point = f.above(dice.whole(-2, f.steps + 2)) + off;
  const Xyz way = dice.one_in(3) ? f.step : wholes(dice, 3);
  f = passing(f, point, way, dice);
  if (dice.one_in(4)) (dice.one_in(2) ? f.start : f.end) = point;
  return f;
}

// Families

Case thin(Dice& dice, const World& world) {
  Case c = in_a_cube(dice, world);
  c[mover_radius] += std::exchange(c.back(), 0);
  return c;
}

Case along_axis(Dice& dice, const World& world) {
  Case c = in_a_cube(dice, world);
  std::copy_n(&c[axis_start], 2, &c[axis_end]);
  return reoriented(c, dice);
}

Case crossing_nudged(Dice& dice, const World& world) {
  Case c = exactly<crossing_the_axis>(dice, world);
  const std::size_t shape = dice.one_in(2) ? 0 : axis_start;
  double& coordinate = c.at(shape + dice.between<std::size_t>(0, 5));
  coordinate = nudged(coordinate, dice.one_in(2) ? 1 : -1, world.precision);
  return c;
}

/// Across a level capsule, each its own radius from y = 0, or one of them an ulp off.
Case unrounded_reach(Dice& dice, const World& world) {
  const double r1 = rounded(dice.magnitude(-4, 3), world.precision);
  const double r2 = rounded(dice.magnitude(-4, 3), world.precision);
  const Xyz a{dice.real(-1, 1), r1, dice.real(-40, -2)}, b{dice.real(-1, 1), r1, dice.real(2, 40)};
  const Xyz c{dice.real(-40, -2), -r2, dice.real(-1, 1)};
  const Xyz d{dice.real(2, 40), -r2, dice.real(-1, 1)};
  const Case level = case_from(a, b, r1, c, d, nudged(r2, dice.between(-1, 1), world.precision));
  return reoriented(level, dice);
}

Case small_far_capsule(Dice& dice, const World& world) {
  const int distance = spread(dice, world, 10, digits_of(world.precision) - 8);
  const Xyz start{dice.real(-2, 4), dice.magnitude(distance, distance), dice.real(-1.5, 1.5)};
  const Figure f{start, {start.x, -dice.magnitude(1, distance), start.z}, {1, 0, 0}, 2, 1};
  const Frame frame = any_frame(dice);
  const Xyz origin = frame.length * reals(dice, 2);
  const Case c = placed(f, frame, origin, dice, world);
  return scaled(c, -dice.between(0, distance / 2));
}

Case far_tangent(Dice& dice, const World& world) {
  constexpr int bits = 10;
  const int distance = spread(dice, world, 6, digits_of(world.precision) - bits - 2);
  const std::int64_t reach = std::int64_t{1} << (bits + distance);
  const auto far = [&] { return dice.whole(reach, 2 * reach); };
  const std::array shift{far(), far(), far()};
  Case c = in_integers<any_tie>(dice, world);
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (!is_radius(capsule, i)) c[i] += shift.at(axis_of(capsule, i));
  }
  return scaled(c, -dice.between(0, bits));
}

Case mixed_scales(Dice& dice, const World& world) {
  const auto [a, b, c, d] = any_four_sizes(dice, world);
  if (dice.one_in(2)) {
    const std::array places{a * reals(dice, 4), b * reals(dice, 4), c * reals(dice, 4),
                            d * reals(dice, 4)};
    const std::array radii{c * dice.real(0, 4), a * dice.real(0, 4)};
    return case_from(places[0], places[1], radii[0], places[2], places[3], radii[1]);
  }
  // The axis passes through the origin, and the path grazes it from (1, 2, 2)·c, or all but: a tie
  // that needs every bit.
  const Xyz axis{4, 1, -3}, touch = c * Xyz{1, 2, 2}, way = c * Xyz{0, 1, -1};
  const double radius = nudged(3 * c, dice.between(-1, 1), world.precision);
  return reoriented(case_from(touch + -1 * way, touch + way, radius, -a * axis, b * axis, 0), dice);
}

/// As for a wall, but the mover goes sideways too.
Case resting_on_the_side(Dice& dice, const World& world) {
  const double reach = dice.whole(1, 8);
  const Xyz shift = wholes(dice, 8);
  const Xyz start = shift + Xyz{0, reach, 0};
  const Xyz motion{dice.whole(-8, 8), dice.whole(-12, 3), dice.whole(-8, 8)};
  const Xyz back{-dice.whole(1, 20), 0, 0}, on{dice.whole(1, 20), 0, 0};
  const auto [r1, r2] = shares_of(reach, dice, world);
  Case c = case_from(start, start + motion, r1, shift + back, shift + on, r2);
  if (dice.one_in(2)) c = mirrored(c, 1);
  c = with_axes_swapped(c, 0, dice.between<std::size_t>(0, 2));
  c = with_axes_swapped(c, 1, dice.between<std::size_t>(1, 2));
  return scaled(c, dice.between(-3, 1));
}

constexpr auto everyday = std::to_array<Family>({
    {"ordinary", "anywhere in a cube; about half hit", in_a_cube},
    {"tangent", "exact grazes of the side, skew to the axis", exactly<grazing_the_side>},
    {"cap_tangent", "exact grazes of a cap", exactly<grazing_a_cap>},
    {"seam_tangent", "exact grazes where the side meets a cap", exactly<grazing_the_seam>},
    {"slide", "along the side, at exactly the reach", exactly<sliding>},
    {"stops_on_side", "it ends just touching the side", exactly<stopping_on_the_side>},
    {"tangent_nudged", "one of those five with an input moved by an ulp",
     with_an_input_nudged<exactly<any_tie>>},
    {"integer_tangent", "those five in small integers", in_integers<any_tie>},
    {"rounded_tangent", "those five at any angle, rounded", at_any_angle<any_tie>},
    {"near_tangent", "the same, off by a few ulps up to a quarter of r2",
     with_the_radius_off<at_any_angle<any_tie>>},
    {"unrounded_reach", "skew grazes, or all but, where r1 + r2 is no number of the format",
     unrounded_reach},
    {"corner", "it hits exactly where the side meets a cap", exactly<into_the_seam>},
    {"rounded_corner", "the same at any angle, rounded", at_any_angle<into_the_seam>},
    {"end_on", "parallel to the axis, into a cap", exactly<end_on>},
    {"nearly_parallel", "it closes on the side, or crosses it, very slowly",
     at_any_angle<nearly_parallel>},
    {"starts_touching", "it starts just touching, and goes any way", exactly<starting_in_touch>},
    {"starts_overlapping", "it starts overlapping, often on the axis", exactly<starting_within>},
    {"still_mover", "it does not move", exactly<standing_still>},
    {"zero_length", "the capsule is a sphere", exactly<of_no_length>},
    {"thin", "r2 is zero", thin},
    {"zero_radii", "two bare segments: crossing, touching, in line or skew", exactly<of_no_reach>},
    {"crossing", "two bare segments that cross exactly", exactly<crossing_the_axis>},
    {"crossing_nudged", "the same with a coordinate moved by an ulp", crossing_nudged},
    {"along_axis", "the capsule lies along x, y or z, as a hitbox does", along_axis},
    {"small_far_capsule", "it starts over 1,000 reaches away", small_far_capsule},
    {"far_tangent", "exact ties far from the origin", far_tangent},
    {"far_near_tangent", "near-ties far from the origin", with_the_radius_off<far_tangent>},
    {"small_integers", "integers up to 8", small_integers<capsule>},
    {"decimals", "tenths and hundredths; half are ties on paper",
     decimals<capsule, in_integers<any_tie>>},
});

constexpr auto all = with_other_scales<capsule, everyday, 2>(
    Family{"mixed_scales", "each point at a scale of its own", mixed_scales},
    Family{"sums_overflow", "so large that r1 + r2 or a difference may overflow",
           at_the_top<small_integers<capsule>>},
    Family{"resting", resting_family<capsule>.description, resting_on_the_side});

// Edge cases

std::vector<EdgeCase> own_edge_cases(Precision precision) {
  const double below_1 = nudged(1, -1, precision);
  const double most_of_an_ulp = 0.75 * (1 - below_1);
  constexpr auto edge = edge_case<capsule>;
  // clang-format off
  return {
    edge("side", {0, 6, 8, 8, -6, -8, 2, -10, 0, 0, 10, 0, 0, 3}, "Testing only the caps"),
    edge("tunnels", {0, 50, 0.5, 0, -50, 0.5, 1, -10, 0, 0, 10, 0, 0, 0}, "Testing only the four ends"),
    edge("passes_above", {0, 50, 3, 0, -50, 3, 1, -10, 0, 0, 10, 0, 0, 1}, "Leaving out z"),
    edge("tangent_skew", {-3, 1, 5, 5, 3, -1, 1, 0, -2, 2, 0, 2, -2, 2}, "A wrong term in the cross product"),
    edge("slides", {-20, 3, 4, 20, 3, 4, 2, -10, 0, 0, 10, 0, 0, 3}, "Dividing by zero where they are parallel"),
    edge("end_on", {-20, 0, 0, 20, 0, 0, 1, -10, 0, 0, 10, 0, 0, 1}, "Giving up where the path is parallel to the axis"),
    edge("flat_end", {-11.5, 1.5, -9, -11.5, 1.5, 9, 1, -10, 0, 0, 10, 0, 0, 1}, "Taking the capsule for a cylinder"),
    edge("cap_after_cylinder", {-30, 9, 0, -10, 0, 0, 2, -10, 0, 0, 10, 0, 0, 3}, "Stopping at the side's root, which lies beyond an end"),
    edge("corner", {-14, 6, 8, -6, 0, 0, 2, -10, 0, 0, 10, 0, 0, 3}, "A crack between the side and a cap"),
    edge("clamped_once", {0, 0, 1, 10, 0, 1, 1, 0, 4, 0, 6, 1, 0, 0.5}, "Clamping each nearest point without finding the other again"),
    edge("bare_crossing", {1, 2, 3, -1, -2, -3, 0, -4, 1, 1, 8, -2, -2, 0}, "Treating a capsule of no thickness as empty"),
    edge("bare_ulp_apart", {0, 0, 0, 2, 2, 2, 0, 0, 2, 1, 2, 0, below_1, 0}, "A tolerance on whether two lines lie in one plane"),
    edge("sum_rounds_up", {0, 1, -1, 0, 1, 1, below_1, -5, 0, 0, 5, 0, 0, most_of_an_ulp}, "Rounding r1 + r2"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_capsules

namespace segcircle::cases {

constinit const Catalogue capsules{of_capsules::all, of_capsules::own_edge_cases};

}  // namespace segcircle::cases
