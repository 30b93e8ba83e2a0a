// Most of these lie in no plane of the axes, so that every product of a × d counts.
#include "drafting.hpp"
#include "frames.hpp"

namespace segcircle::cases::of_spheres {
namespace {

// Parts

Case case_from(const Xyz& a, const Xyz& b, const Xyz& center, double r) {
  return sphere_case({{a.x, a.y, a.z}, {b.x, b.y, b.z}}, {{center.x, center.y, center.z}, r});
}

/// A sphere of everyday size, and a segment between two places in `frame`, counted in radii.
Case around_sphere(Dice& dice, Xyz start, Xyz end, const Frame& frame) {
  const double r = dice.magnitude(-5, 6);
  const Xyz center = r * reals(dice, 4);
  if (dice.one_in(2)) std::swap(start, end);
  const double unit = r / frame.length;
  return case_from(center + unit * frame.at(start), center + unit * frame.at(end), center, r);
}

Case around_sphere(Dice& dice, const Xyz& start, const Xyz& end) {
  return around_sphere(dice, start, end, any_frame(dice));
}

Xyz at_distance(Dice& dice, double low, double high) {
  const Frame frame = any_frame(dice);
  return dice.real(low, high) / frame.length * frame.u;
}

/// Passes the centre at `distance` radii.
Case passing_at(Dice& dice, double distance) {
  const Xyz start{-dice.real(0.5, 4), distance, 0};
  return around_sphere(dice, start, {dice.real(0.5, 4), distance, 0});
}

/// Integers, with no magnitude above 18·`most`²·`most_steps`. The segment touches the sphere.
Case lattice_tangent(Dice& dice, std::int64_t most, std::int64_t most_steps) {
  const Frame frame = lattice_frame(dice, most);
  // With a part of `w`, the segment's length is irrational.
  const Xyz way = frame.v + dice.whole(0, 2) * frame.w;
  const double out = dice.whole(1, most_steps);
  const double back = dice.whole(1, most_steps);
  const double on = dice.whole(1, most_steps);
  const Xyz center = wholes(dice, 4 * most * most * most_steps);
  const Xyz touch = center + out * frame.u;
  return case_from(touch + -back * way, touch + on * way, center, out * frame.length);
}

/// The same, with every number below 2^`bits`.
Case lattice_tangent(Dice& dice, int bits) {
  const int frame_bits = dice.between(1, (bits - 5) / 2);
  return lattice_tangent(dice, std::int64_t{1} << frame_bits,
                         std::int64_t{1} << (bits - 5 - 2 * frame_bits));
}

// Families

Case tangent(Dice& dice, const World& world) {
  const Case c = lattice_tangent(dice, dice.between(8, digits_of(world.precision)));
  return reoriented(at_everyday_size(c, dice), dice);
}

Case integer_tangent(Dice& dice, const World& /*world*/) {
  return reoriented(lattice_tangent(dice, 2, 3), dice);
}

Case rounded_tangent(Dice& dice, const World& /*world*/) { return passing_at(dice, 1); }

Case near_tangent(Dice& dice, const World& world) {
  return passing_at(dice, nearly_one(dice, world));
}

Case end_on_outline(Dice& dice, const World& world) {
  // The touching point of a tangent, and from there along it, or anywhere.
  const int bits = dice.between(8, digits_of(world.precision) - 2);
  const Frame frame = lattice_frame(dice, std::int64_t{1} << (bits / 2 - 2));
  const auto reach = static_cast<std::int64_t>(3 * frame.length);
  const Xyz center = wholes(dice, reach);
  const Xyz on = center + frame.u;
  const Xyz other = dice.one_in(4) ? on + frame.v + frame.w : center + wholes(dice, reach);
  return reoriented(at_everyday_size(case_from(on, other, center, frame.length), dice), dice);
}

Case zero_length(Dice& dice, const World& world) {
  const Xyz place = at_distance(dice, 0, 2);
  Case c = dice.one_in(3) ? end_on_outline(dice, world) : around_sphere(dice, place, place);
  std::copy_n(c.begin(), 3, c.begin() + 3);
  return c;
}

Case nearly_zero_length(Dice& dice, const World& world) {
  // Half of them lie about the surface, where their length and direction matter.
  const double length = dice.magnitude(6 - digits_of(world.precision), -11);
  const Xyz middle{dice.one_in(2) ? 1 + length * dice.real(-1, 1) : dice.real(0, 2), 0, 0};
  const Xyz way = at_distance(dice, 1, 1);
  return around_sphere(dice, middle + -length * way, middle + length * way);
}

Case along_axis(Dice& dice, const World& /*world*/) {
  const Xyz start{dice.real(-3, 3), dice.real(-1.2, 1.2), dice.real(-1.2, 1.2)};
  const Xyz end{dice.real(-3, 3), start.y, start.z};
  return reoriented(around_sphere(dice, start, end, upright_frame()), dice);
}

Case level(Dice& dice, const World& /*world*/) {
  // A third of them are level with the centre too, and so are cases of a circle.
  const double height = dice.one_in(3) ? 0 : dice.real(-1.2, 1.2);
  const Xyz start{dice.real(-2, 2), dice.real(-2, 2), height};
  const Xyz end{dice.real(-2, 2), dice.real(-2, 2), height};
  return reoriented(around_sphere(dice, start, end, upright_frame()), dice);
}

Case box_corner(Dice& dice, const World& /*world*/) {
  // Its shadow on each plane of the axes may meet the sphere's.
  const Xyz corner{dice.real(0.58, 0.99), dice.real(0.58, 0.99), dice.real(0.58, 0.99)};
  const Xyz away = corner + Xyz{dice.real(0.1, 3), 0, 0};
  return reoriented(around_sphere(dice, corner, away, upright_frame()), dice);
}

Case end_inside(Dice& dice, const World& /*world*/) {
  const Xyz inside = at_distance(dice, 0, 0.99);
  return around_sphere(dice, inside, at_distance(dice, 1.01, 4));
}

Case both_inside(Dice& dice, const World& /*world*/) {
  const Xyz start = at_distance(dice, 0, 0.99);
  return around_sphere(dice, start, at_distance(dice, 0, 0.99));
}

Case stops_short(Dice& dice, const World& /*world*/) {
  const double across = dice.real(-0.95, 0.95);
  const double stop = std::sqrt(1 - across * across) + dice.magnitude(-10, 0);
  return around_sphere(dice, {stop + dice.real(0.1, 4), across, 0}, {stop, across, 0});
}

Case through_center(Dice& dice, const World& /*world*/) { return passing_at(dice, 0); }

Case zero_radius(Dice& dice, const World& world) {
  // The centre is on the line, between the ends or not; or one step off it.
  const std::int64_t reach = std::int64_t{1} << dice.between(2, digits_of(world.precision) - 5);
  const Xyz start = wholes(dice, reach);
  const Xyz step = wholes(dice, reach);
  const Xyz end = start + dice.whole(1, 7) * step;
  const Xyz off{dice.one_in(3) ? 1.0 : 0.0, 0, 0};
  const Xyz center = start + dice.whole(-1, 8) * step + off;
  const Case c = case_from(start, end, center, dice.one_in(8) ? -0.0 : 0.0);
  return reoriented(at_everyday_size(c, dice), dice);
}

Case small_far_sphere(Dice& dice, const World& world) {
  const int distance = spread(dice, world, 10, digits_of(world.precision) - 8);
  const Xyz start{-dice.magnitude(distance, distance), dice.real(-1.5, 1.5), dice.real(-1.5, 1.5)};
  const Xyz end{dice.magnitude(1, distance), start.y, start.z};
  const Case c =
      around_sphere(dice, start, end, dice.one_in(4) ? upright_frame() : any_frame(dice));
  return scaled(c, -dice.between(0, distance / 2));
}

Case far_tangent(Dice& dice, const World& world) {
  constexpr int bits = 8;
  const int distance = spread(dice, world, 8, digits_of(world.precision) - bits - 2);
  const std::int64_t reach = std::int64_t{1} << (bits + distance);
  const auto far = [&] { return dice.whole(reach, 2 * reach); };
  const std::array shift{far(), far(), far()};
  Case c = lattice_tangent(dice, bits);
  for (std::size_t i = 0; i < 9; ++i) c.at(i) += shift.at(i % 3);
  return reoriented(scaled(c, -dice.between(0, bits)), dice);
}

Case mixed_scales(Dice& dice, const World& world) {
  const auto [a, b, c, r] = any_four_sizes(dice, world);
  if (dice.one_in(2)) {
    const std::array places{a * reals(dice, 4), b * reals(dice, 4), c * reals(dice, 4)};
    return case_from(places[0], places[1], places[2], r * dice.real(1, 4));
  }
  // A line through the origin that touches there, or all but: a tie that needs every bit.
  const Xyz way{4, 1, -3};
  const double radius = nudged(3 * c, dice.between(-1, 1), world.precision);
  return reoriented(case_from(-a * way, b * way, c * Xyz{1, 2, 2}, radius), dice);
}

constexpr Geometry sphere = Geometry::sphere;

constexpr auto everyday = std::to_array<Family>({
    {"ordinary", "anywhere in a cube; about half hit", ordinary<sphere, 190>},
    {"tangent", "exact tangents, slanted or along an axis", tangent},
    {"tangent_nudged", "an exact tangent with one input moved by an ulp",
     with_an_input_nudged<tangent>},
    {"integer_tangent", "exact tangents in small integers", integer_tangent},
    {"rounded_tangent", "tangents at any angle, rounded", rounded_tangent},
    {"near_tangent", "off a tangent by a few ulps up to a quarter radius", near_tangent},
    {"zero_length", "both ends the same point", zero_length},
    {"nearly_zero_length", "under 1/500 of the radius long", nearly_zero_length},
    {"along_axis", "either way along x, y or z", along_axis},
    {"level", "both ends with the same x, y or z", level},
    {"box_corner", "along an axis, meets the bounding box and misses the sphere", box_corner},
    {"end_inside", "one end inside, one outside", end_inside},
    {"both_inside", "both ends inside", both_inside},
    {"end_on_outline", "an end exactly on the surface", end_on_outline},
    {"stops_short", "the line hits, the segment does not", stops_short},
    {"through_center", "through the centre, but for rounding", through_center},
    {"zero_radius", "the sphere is a point, on the line or just off it", zero_radius},
    {"small_far_sphere", "an end is over 1,000 radii away", small_far_sphere},
    {"far_tangent", "exact tangents far from the origin", far_tangent},
    {"far_near_tangent", "near-tangents far from the origin", with_the_radius_off<far_tangent>},
    {"small_integers", "integers up to 10", small_integers<sphere>},
    {"decimals", "tenths and hundredths; half are tangents on paper",
     decimals<sphere, integer_tangent>},
});

constexpr auto all = with_other_scales<sphere, everyday>(
    Family{"mixed_scales", "each end and the sphere at a scale of its own", mixed_scales});

// Edge cases

std::vector<EdgeCase> own_edge_cases(Precision /*precision*/) {
  constexpr auto edge = edge_case<sphere>;
  // clang-format off
  return {
    edge("passes_above", {-10, 0, 6, 10, 0, 6, 0, 0, 0, 5}, "Leaving out z"),
    edge("tangent_skew", {-3, 1, 5, 5, 3, -1, 0, 0, 0, 3}, "A wrong term in the cross product"),
    edge("cube_corner", {3, 3, 3, 9, 3, 3, 0, 0, 0, 5}, "Testing three shadows"),
    edge("slow_graze", {16.93F, -36.28F, 2.164F, 21.41F, 66.2F, 38.77F, 0, 0, 0, 23.17F}, "Taking the last step of an iteration for a hit"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_spheres

namespace segcircle::cases {

constinit const Catalogue spheres{of_spheres::all, of_spheres::own_edge_cases};

}  // namespace segcircle::cases
