#include "families.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace segcircle::cases {
namespace {

// Parts

/// Mirrors, transposes and reverses at random, none of which rounds.
Case reoriented(Case c, Dice& dice) {
  if (dice.one_in(2)) c = {0 - c[0], c[1], 0 - c[2], c[3], 0 - c[4], c[5], c[6]};
  if (dice.one_in(2)) c = {c[0], 0 - c[1], c[2], 0 - c[3], c[4], 0 - c[5], c[6]};
  if (dice.one_in(2)) c = {c[1], c[0], c[3], c[2], c[5], c[4], c[6]};
  if (dice.one_in(2)) c = {c[2], c[3], c[0], c[1], c[4], c[5], c[6]};
  return c;
}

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

/// `c` with its largest magnitude between 2^`exponent` and twice that.
Case sized(const Case& c, int exponent) {
  const double largest = magnitudes_of(c).max;
  return largest == 0 ? c : scaled(c, exponent - std::ilogb(largest));
}

Case at_everyday_size(const Case& c, Dice& dice) { return sized(c, dice.between(-3, 9)); }

/// The exponents of the magnitudes that the world holds.
std::pair<int, int> exponents_of(const World& world) {
  if (world.range) return {std::ilogb(world.range->min), std::ilogb(world.range->max)};
  const int limit = exponent_limit_of(world.precision);
  return {1 - limit, limit - 1};
}

/// How many powers of two may part two lengths of a case: from `least` to `most`, or as many as
/// the world has room for.
int spread(Dice& dice, const World& world, int least, int most) {
  const auto [low, high] = exponents_of(world);
  most = std::clamp(high - low - 1, 1, most);
  return dice.between(std::min(least, most), most);
}

/// A little more or less than 1: by up to a quarter, down to a few ulps.
double nearly_one(Dice& dice, const World& world) {
  const double sign = dice.sign();
  return 1 + sign * dice.magnitude(3 - digits_of(world.precision), -3);
}

// Families

Case ordinary(Dice& dice, const World& /*world*/) {
  Case c{};
  for (double& number : c) number = dice.real(-100, 100);
  c[6] = dice.real(1, 130);
  return c;
}

Case tangent(Dice& dice, const World& world) {
  const Case c = lattice_tangent(dice, dice.between(8, digits_of(world.precision)));
  return reoriented(at_everyday_size(c, dice), dice);
}

Case tangent_nudged(Dice& dice, const World& world) {
  Case c = tangent(dice, world);
  double& input = c.at(dice.between<std::size_t>(0, 6));
  input = nudged(input, dice.one_in(2) ? 1 : -1, world.precision);
  return c;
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

Case far_near_tangent(Dice& dice, const World& world) {
  Case c = far_tangent(dice, world);
  c[6] *= nearly_one(dice, world);
  return c;
}

Case small_integers(Dice& dice, const World& /*world*/) {
  Case c{};
  for (double& number : c) number = dice.whole(-8, 8);
  c[6] = dice.whole(0, 10);
  return c;
}

Case decimals(Dice& dice, const World& world) {
  // Half of them are tangents on paper.
  Case c = dice.one_in(2) ? integer_tangent(dice, world) : small_integers(dice, world);
  const double divisor = dice.one_in(3) ? 100 : 10;
  for (double& number : c) number /= divisor;
  return c;
}

Case mixed_scales(Dice& dice, const World& world) {
  const auto size = [&] {
    const auto [low, high] = exponents_of(world);
    return std::ldexp(1, dice.between(low, std::max(low, high - 3)));
  };
  const std::array<double, 4> sizes{size(), size(), size(), size()};
  const auto [a, b, c, r] = sizes;
  if (dice.one_in(2)) {
    const auto near = [&](double scale) { return scale * dice.real(-4, 4); };
    return {near(a), near(a), near(b), near(b), near(c), near(c), r * dice.real(1, 4)};
  }
  // A line through the origin that touches there, or all but: a tie that needs every bit.
  const double radius = nudged(5 * c, dice.between(-1, 1), world.precision);
  return reoriented({-3 * a, -4 * a, 3 * b, 4 * b, 4 * c, -3 * c, radius}, dice);
}

Case arbitrary_bits(Dice& dice, const World& world) {
  const auto [low, high] = exponents_of(world);
  Case c{};
  for (double& number : c) {
    number = dice.magnitude(low, high);
    if (world.range) number = std::clamp(number, world.range->min, world.range->max);
    number *= dice.sign();
  }
  c[6] = std::abs(c[6]);
  return c;
}

constexpr std::array everyday_families{
    Family{"ordinary", "anywhere in a square; about half hit", ordinary},
    Family{"tangent", "exact tangents, slanted or along an axis", tangent},
    Family{"tangent_nudged", "an exact tangent with one input moved by an ulp", tangent_nudged},
    Family{"integer_tangent", "exact tangents in small integers", integer_tangent},
    Family{"rounded_tangent", "tangents at any angle, rounded", rounded_tangent},
    Family{"near_tangent", "off a tangent by a few ulps up to a quarter radius", near_tangent},
    Family{"zero_length", "both ends the same point", zero_length},
    Family{"nearly_zero_length", "under 1/500 of the radius long", nearly_zero_length},
    Family{"horizontal", "leftward or rightward", horizontal},
    Family{"vertical", "upward or downward", vertical},
    Family{"box_corner", "along an axis, meets the bounding box and misses the circle", box_corner},
    Family{"end_inside", "one end inside, one outside", end_inside},
    Family{"both_inside", "both ends inside", both_inside},
    Family{"end_on_outline", "an end exactly on the outline", end_on_outline},
    Family{"stops_short", "the line hits, the segment does not", stops_short},
    Family{"zero_radius", "the circle is a point, on the line or just off it", zero_radius},
    Family{"small_far_circle", "an end is over 1,000 radii away", small_far_circle},
    Family{"far_tangent", "exact tangents far from the origin", far_tangent},
    Family{"far_near_tangent", "near-tangents far from the origin", far_near_tangent},
    Family{"small_integers", "integers up to 10", small_integers},
    Family{"decimals", "tenths and hundredths; half are tangents on paper", decimals},
};

/// A case of any everyday family, with its largest magnitude at 2^`exponent`.
Case everyday_case_at(Dice& dice, const World& world, int exponent) {
  const auto pick = dice.between<std::size_t>(0, everyday_families.size() - 1);
  return sized(rounded(everyday_families.at(pick).draft(dice, world), world.precision), exponent);
}

/// The same, with the exponent between two quarters of the format's limit.
template <int FromQuarter, int ToQuarter>
Case rescaled(Dice& dice, const World& world) {
  const int quarter = exponent_limit_of(world.precision) / 4;
  const int top = ToQuarter * quarter - 1;
  // At the very top of the format even differences overflow.
  const int exponent = dice.one_in(16) ? top : dice.between(FromQuarter * quarter, top);
  return everyday_case_at(dice, world, exponent);
}

Case subnormal(Dice& dice, const World& world) {
  const int top = 1 - exponent_limit_of(world.precision);
  return everyday_case_at(dice, world, top - dice.between(1, digits_of(world.precision) - 6));
}

constexpr std::array scaled_families{
    Family{"rescaled", "the above at any size where fourth powers fit", rescaled<-1, 1>},
    Family{"fourth_powers_overflow", "the above, too large for fourth powers", rescaled<1, 2>},
    Family{"squares_overflow", "the above, too large for squares", rescaled<2, 4>},
    Family{"fourth_powers_underflow", "the above, too small for fourth powers", rescaled<-2, -1>},
    Family{"squares_underflow", "the above, too small for squares", rescaled<-4, -2>},
    Family{"subnormal", "the above, rounded to subnormal numbers", subnormal},
    Family{"mixed_scales", "each end and the circle at a scale of its own", mixed_scales},
    Family{"arbitrary_bits", "any finite numbers", arbitrary_bits},
};

}  // namespace

std::span<const Family> families() {
  static constexpr auto all = [] {
    std::array<Family, everyday_families.size() + scaled_families.size()> joined{};
    std::ranges::copy(scaled_families, std::ranges::copy(everyday_families, joined.begin()).out);
    return joined;
  }();
  return all;
}

}  // namespace segcircle::cases
