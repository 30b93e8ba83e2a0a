// Stored baselines count on every bit of these: see `generator_version`.
#include "drafting.hpp"

namespace segcircle::cases::of_circles {
namespace {

// Parts

/// A place relative to a circle, in radii, along two perpendicular axes.
struct Offset {
  double along, across;
};

/// A circle of everyday size, and a segment between two offsets from it.
Case around_circle(Dice& dice, Offset start, Offset end, Vector axis) {
  const double r = dice.magnitude(-5, 6);
  const Point center{r * dice.real(-4, 4), r * dice.real(-4, 4)};
  const auto place = [&](Offset offset) {
    return Point{center.x + r * (offset.along * axis.x - offset.across * axis.y),
                 center.y + r * (offset.along * axis.y + offset.across * axis.x)};
  };
  if (dice.one_in(2)) std::swap(start, end);
  return case_of({place(start), place(end)}, {center, r});
}

Case around_circle(Dice& dice, Offset start, Offset end) {
  return around_circle(dice, start, end, dice.direction());
}

Offset at_distance(Dice& dice, double low, double high) {
  const Vector way = dice.direction();
  const double distance = dice.real(low, high);
  return {distance * way.x, distance * way.y};
}

/// Passes the centre at `distance` radii.
Case passing_at(Dice& dice, double distance) {
  const Offset start{-dice.real(0.5, 4), distance};
  return around_circle(dice, start, {dice.real(0.5, 4), distance});
}

/// Integers from a Pythagorean triple (m² − n², 2mn, m² + n²), with no magnitude above
/// 4·`most_m`²·`most_steps`. The segment touches the circle.
Case lattice_tangent(Dice& dice, std::int64_t most_m, std::int64_t most_steps) {
  const std::int64_t larger = dice.between<std::int64_t>(2, most_m);
  const auto m = static_cast<double>(larger);
  const double n = dice.one_in(4) ? 0 : dice.whole(1, larger - 1);
  const Vector normal{m * m - n * n, 2 * m * n};
  const double out = dice.whole(1, most_steps);
  const double back = dice.whole(1, most_steps);
  const double on = dice.whole(1, most_steps);
  const std::int64_t reach = larger * larger * most_steps;
  const Point center{dice.whole(-reach, reach), dice.whole(-reach, reach)};
  const Point touch{center.x + out * normal.x, center.y + out * normal.y};
  return case_of({{touch.x + back * normal.y, touch.y - back * normal.x},
                  {touch.x - on * normal.y, touch.y + on * normal.x}},
                 {center, out * (m * m + n * n)});
}

/// The same, with every number below 2^`bits`.
Case lattice_tangent(Dice& dice, int bits) {
  const int m_bits = dice.between(1, (bits - 3) / 2);
  return lattice_tangent(dice, std::int64_t{1} << m_bits,
                         std::int64_t{1} << (bits - 2 - 2 * m_bits));
}

// Families

Case tangent(Dice& dice, const World& world) {
  const Case c = lattice_tangent(dice, dice.between(8, digits_of(world.precision)));
  return reoriented(at_everyday_size(c, dice), dice);
}

Case integer_tangent(Dice& dice, const World& /*world*/) {
  return reoriented(lattice_tangent(dice, 4, 4), dice);
}

Case rounded_tangent(Dice& dice, const World& /*world*/) { return passing_at(dice, 1); }

Case near_tangent(Dice& dice, const World& world) {
  return passing_at(dice, nearly_one(dice, world));
}

Case end_on_outline(Dice& dice, const World& world) {
  // The touching point of a tangent, and from there along it, or anywhere.
  const int bits = dice.between(8, digits_of(world.precision) - 2);
  const double m = dice.whole(1, std::int64_t{1} << (bits / 2 - 1));
  const double n = dice.whole(0, std::int64_t{1} << (bits / 2 - 1));
  const double r = m * m + n * n;
  const auto step = [&] { return std::round(r * dice.real(-3, 3)); };
  const Point center{step(), step()};
  const Point on{center.x + (m * m - n * n), center.y + 2 * m * n};
  const Point other = dice.one_in(4) ? Point{on.x - 2 * m * n, on.y + (m * m - n * n)}
                                     : Point{center.x + step(), center.y + step()};
  return reoriented(at_everyday_size(case_of({on, other}, {center, r}), dice), dice);
}

Case zero_length(Dice& dice, const World& world) {
  const Offset place = at_distance(dice, 0, 2);
  Case c = dice.one_in(3) ? end_on_outline(dice, world) : around_circle(dice, place, place);
  c[2] = c[0];
  c[3] = c[1];
  return c;
}

Case nearly_zero_length(Dice& dice, const World& world) {
  // Half of them lie about the outline, where their length and direction matter.
  const double length = dice.magnitude(6 - digits_of(world.precision), -11);
  const double distance = dice.one_in(2) ? 1 + length * dice.real(-1, 1) : dice.real(0, 2);
  const Vector way = dice.direction();
  return around_circle(dice, {distance - length * way.x, -length * way.y},
                       {distance + length * way.x, length * way.y});
}

Case along_axis(Dice& dice, Vector axis) {
  const double across = dice.real(-1.5, 1.5);
  const Offset start{dice.real(-3, 3), across};
  return around_circle(dice, start, {dice.real(-3, 3), across}, axis);
}

Case horizontal(Dice& dice, const World& /*world*/) { return along_axis(dice, {1, 0}); }

Case vertical(Dice& dice, const World& /*world*/) { return along_axis(dice, {0, 1}); }

Case box_corner(Dice& dice, const World& /*world*/) {
  const Offset corner{dice.real(0.72, 0.99), dice.real(0.72, 0.99)};
  const Offset away{corner.along + dice.real(0.1, 3), corner.across};
  return reoriented(around_circle(dice, corner, away, {1, 0}), dice);
}

Case end_inside(Dice& dice, const World& /*world*/) {
  const Offset inside = at_distance(dice, 0, 0.99);
  return around_circle(dice, inside, at_distance(dice, 1.01, 4));
}

Case both_inside(Dice& dice, const World& /*world*/) {
  const Offset start = at_distance(dice, 0, 0.99);
  return around_circle(dice, start, at_distance(dice, 0, 0.99));
}

Case stops_short(Dice& dice, const World& /*world*/) {
  const double across = dice.real(-0.95, 0.95);
  const double stop = std::sqrt(1 - across * across) + dice.magnitude(-10, 0);
  return around_circle(dice, {stop + dice.real(0.1, 4), across}, {stop, across});
}

Case zero_radius(Dice& dice, const World& world) {
  // The centre is on the line, between the ends or not; or one step off it.
  const std::int64_t reach = std::int64_t{1} << dice.between(2, digits_of(world.precision) - 5);
  const Point start{dice.whole(-reach, reach), dice.whole(-reach, reach)};
  const Vector step{dice.whole(-reach, reach), dice.whole(-reach, reach)};
  const double end = dice.whole(1, 7);
  const double center = dice.whole(-1, 8);
  const double off = dice.one_in(3) ? 1 : 0;
  const Case c = case_of(
      {start, {start.x + end * step.x, start.y + end * step.y}},
      {{start.x + center * step.x + off, start.y + center * step.y}, dice.one_in(8) ? -0.0 : 0.0});
  return reoriented(at_everyday_size(c, dice), dice);
}

Case small_far_circle(Dice& dice, const World& world) {
  const int distance = spread(dice, world, 10, digits_of(world.precision) - 8);
  const double across = dice.real(-3, 3);
  const Offset start{-dice.magnitude(distance, distance), across};
  const Offset end{dice.magnitude(1, distance), across};
  const Case c =
      dice.one_in(4) ? around_circle(dice, start, end, {1, 0}) : around_circle(dice, start, end);
  return scaled(c, -dice.between(0, distance / 2));
}

Case far_tangent(Dice& dice, const World& world) {
  constexpr int bits = 8;
  const int distance = spread(dice, world, 8, digits_of(world.precision) - bits - 2);
  const std::int64_t reach = std::int64_t{1} << (bits + distance);
  const Vector shift{dice.whole(reach, 2 * reach), dice.whole(reach, 2 * reach)};
  Case c = lattice_tangent(dice, bits);
  for (std::size_t i = 0; i < 6; ++i) c.at(i) += i % 2 == 0 ? shift.x : shift.y;
  return reoriented(scaled(c, -dice.between(0, bits)), dice);
}

Case mixed_scales(Dice& dice, const World& world) {
  const auto [a, b, c, r] = any_four_sizes(dice, world);
  if (dice.one_in(2)) {
    const auto near = [&](double scale) { return scale * dice.real(-4, 4); };
    return {near(a), near(a), near(b), near(b), near(c), near(c), r * dice.real(1, 4)};
  }
  // A line through the origin that touches there, or all but: a tie that needs every bit.
  const double radius = nudged(5 * c, dice.between(-1, 1), world.precision);
  return reoriented({-3 * a, -4 * a, 3 * b, 4 * b, 4 * c, -3 * c, radius}, dice);
}

constexpr Geometry circle = Geometry::circle;

constexpr auto everyday = std::to_array<Family>({
    {"ordinary", "anywhere in a square; about half hit", ordinary<circle, 130>},
    {"tangent", "exact tangents, slanted or along an axis", tangent},
    {"tangent_nudged", "an exact tangent with one input moved by an ulp",
     with_an_input_nudged<tangent>},
    {"integer_tangent", "exact tangents in small integers", integer_tangent},
    {"rounded_tangent", "tangents at any angle, rounded", rounded_tangent},
    {"near_tangent", "off a tangent by a few ulps up to a quarter radius", near_tangent},
    {"zero_length", "both ends the same point", zero_length},
    {"nearly_zero_length", "under 1/500 of the radius long", nearly_zero_length},
    {"horizontal", "leftward or rightward", horizontal},
    {"vertical", "upward or downward", vertical},
    {"box_corner", "along an axis, meets the bounding box and misses the circle", box_corner},
    {"end_inside", "one end inside, one outside", end_inside},
    {"both_inside", "both ends inside", both_inside},
    {"end_on_outline", "an end exactly on the outline", end_on_outline},
    {"stops_short", "the line hits, the segment does not", stops_short},
    {"zero_radius", "the circle is a point, on the line or just off it", zero_radius},
    {"small_far_circle", "an end is over 1,000 radii away", small_far_circle},
    {"far_tangent", "exact tangents far from the origin", far_tangent},
    {"far_near_tangent", "near-tangents far from the origin", with_the_radius_off<far_tangent>},
    {"small_integers", "integers up to 10", small_integers<circle>},
    {"decimals", "tenths and hundredths; half are tangents on paper",
     decimals<circle, integer_tangent>},
});

constexpr auto all = with_other_scales<circle, everyday>(
    Family{"mixed_scales", "each end and the circle at a scale of its own", mixed_scales});

}  // namespace
}  // namespace segcircle::cases::of_circles

namespace segcircle::cases {

constinit const Catalogue circles{of_circles::all};

}  // namespace segcircle::cases
