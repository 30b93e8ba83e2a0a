// Two movers. Seen from the target, the mover's path is a segment and the two radii are one, so
// most of these are a circle's or a sphere's hard cases, set in motion without rounding.
#include "drafting.hpp"

namespace segcircle::cases::of_pairs {
namespace {

// Parts

constexpr Geometry at_rest(Geometry pair) {
  return dimension_of(pair) == 2 ? Geometry::circle : Geometry::sphere;
}

bool adds_exactly(double a, double b, Precision precision) {
  const double sum = rounded(a + b, precision);
  return sum - a == b && sum - b == a;
}

/// The pair that looks like `cast` from the target, which moves by up to `speed` times its size.
Case set_moving(Geometry pair, const Case& cast, double speed, Dice& dice, const World& world) {
  const std::size_t n = cast.dimension();
  const double size = magnitudes_of(cast).max;
  const double step = size == 0 ? 1 : std::ldexp(1, std::ilogb(size) - 3);
  const double unit = size >= 1 ? std::max(step, 1.0) : step;
  Case c(pair);
  for (std::size_t axis = 0; axis < n; ++axis) {
    const double end = cast[n + axis];
    const double center = cast[2 * n + axis];
    double way = 0;
    for (int attempt = 0; attempt < 8 && way == 0; ++attempt) {
      way = unit * std::round(speed * dice.real(-8, 8));
      if (!adds_exactly(end, way, world.precision) || !adds_exactly(center, way, world.precision)) {
        way = 0;
      }
    }
    c[axis] = cast[axis];
    c[n + axis] = end + way;
    c[2 * n + 1 + axis] = center;
    c[3 * n + 1 + axis] = center + way;
  }
  std::tie(c[2 * n], c.back()) = shares_of(cast.back(), dice, world);
  return c;
}

template <Geometry Pair>
Case cast_of(std::string_view family, Dice& dice, const World& world) {
  return rounded(family_named(family, at_rest(Pair)).draft(dice, world), world.precision);
}

/// The name of a circle's family, as a template's argument.
struct Name {
  template <std::size_t Size>
  constexpr Name(const char (&name)[Size]) {
    std::ranges::copy(name, letters.begin());
  }
  std::array<char, 24> letters{};
};

// Families

template <Geometry Pair>
constexpr Draft anywhere = ordinary < Pair,
                dimension_of(Pair) == 2 ? 60 : 90 > ;

template <Geometry Pair, Name Cast, int Speed = 1>
Case moving(Dice& dice, const World& world) {
  return set_moving(Pair, cast_of<Pair>(Cast.letters.data(), dice, world), Speed, dice, world);
}

template <Geometry Pair>
Case small_far_target(Dice& dice, const World& world) {
  const char* const family = dimension_of(Pair) == 2 ? "small_far_circle" : "small_far_sphere";
  return set_moving(Pair, cast_of<Pair>(family, dice, world), 0.5, dice, world);
}

template <Geometry Pair>
Case fast_together(Dice& dice, const World& world) {
  Case c = moving<Pair, "near_tangent">(dice, world);
  const std::size_t n = c.dimension();
  const int lead = spread(dice, world, 4, digits_of(world.precision) - 8);
  for (std::size_t axis = 0; axis < n; ++axis) {
    const double way = std::ldexp(reach_of(c) * dice.real(-1, 1), lead);
    c[n + axis] += way;
    c[3 * n + 1 + axis] += way;
  }
  return c;
}

template <Geometry Pair>
Case same_center(Dice& dice, const World& world) {
  Case c = anywhere<Pair>(dice, world);
  std::copy_n(c.begin(), c.dimension(), &c[2 * c.dimension() + 1]);
  return c;
}

template <Geometry Pair>
Case head_on(Dice& dice, const World& world) {
  Case c = anywhere<Pair>(dice, world);
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (!is_radius(Pair, i) && axis_of(Pair, i) > 0) c[i] = c[axis_of(Pair, i)];
  }
  return reoriented(c, dice);
}

/// They pass along x, each its own radius from the axis, or one of them an ulp off.
template <Geometry Pair>
Case unrounded_reach(Dice& dice, const World& world) {
  constexpr std::size_t n = dimension_of(Pair);
  Case c(Pair);
  for (const std::size_t first : {std::size_t{0}, 2 * n + 1}) {
    const double side = first == 0 ? 1 : -1;
    const double r = rounded(dice.magnitude(-4, 3), world.precision);
    c[first] = side * dice.real(1, 40);
    c[first + n] = -side * dice.real(1, 40);
    c[first + 1] = c[first + n + 1] = side * r;
    c[first + 2 * n] = first == 0 ? r : nudged(r, dice.between(-1, 1), world.precision);
  }
  return reoriented(c, dice);
}

template <Geometry Pair>
Case mixed_scales(Dice& dice, const World& world) {
  Case c(Pair);
  if (dice.one_in(2))
    return set_moving(Pair, cast_of<Pair>("mixed_scales", dice, world), 1, dice, world);
  const std::array sizes = any_four_sizes(dice, world);
  std::size_t point = 0;
  for (std::size_t i = 0; i < c.size(); ++i) {
    c[i] = is_radius(Pair, i) ? sizes.at(dice.between<std::size_t>(0, 3))
                              : sizes.at(point++ / c.dimension());
    c[i] *= dice.real(is_radius(Pair, i) ? 1 : -4, 4);
  }
  return c;
}

template <Geometry Pair>
constexpr auto everyday = std::to_array<Family>({
    {"ordinary", "anywhere; about half hit", anywhere<Pair>},
    {"tangent", "exact grazes", moving<Pair, "tangent">},
    {"tangent_nudged", "an exact graze with one input moved by an ulp",
     with_an_input_nudged<moving<Pair, "tangent">>},
    {"integer_tangent", "exact grazes in small integers", moving<Pair, "integer_tangent">},
    {"rounded_tangent", "grazes at any angle, rounded", moving<Pair, "rounded_tangent">},
    {"near_tangent", "off a graze by a few ulps up to a quarter of the reach",
     moving<Pair, "near_tangent">},
    {"unrounded_reach", "grazes, or all but, where r1 + r2 is no number of the format",
     unrounded_reach<Pair>},
    {"still_target", "only the mover moves", moving<Pair, "ordinary", 0>},
    {"same_motion", "neither gains on the other", moving<Pair, "zero_length">},
    {"nearly_same_motion", "one gains under 1/500 of the reach",
     moving<Pair, "nearly_zero_length">},
    {"fast_together", "near-grazes of two that travel far side by side", fast_together<Pair>},
    {"head_on", "both on one line along an axis", head_on<Pair>},
    {"end_touching", "they just touch at the start or the end", moving<Pair, "end_on_outline">},
    {"end_overlapping", "they overlap at the start or the end", moving<Pair, "end_inside">},
    {"same_center", "they start with one centre", same_center<Pair>},
    {"stops_short", "they would hit, sooner or later than the step", moving<Pair, "stops_short">},
    {"zero_radii", "two points, which meet or just fail to", moving<Pair, "zero_radius">},
    {"small_far_target", "they are over 1,000 reaches apart at the start or the end",
     small_far_target<Pair>},
    {"far_tangent", "exact grazes far from the origin", moving<Pair, "far_tangent", 0>},
    {"far_near_tangent", "near-grazes far from the origin", moving<Pair, "far_near_tangent", 0>},
    {"small_integers", "integers up to 8", small_integers<Pair>},
    {"decimals", "tenths and hundredths; half are grazes on paper",
     decimals<Pair, moving<Pair, "integer_tangent">>},
});

template <Geometry Pair>
constexpr auto all = with_other_scales<Pair, everyday<Pair>>(
    Family{"mixed_scales", "each point and radius at a scale of its own", mixed_scales<Pair>},
    Family{"sums_overflow", "so large that r1 + r2 or the relative motion may overflow",
           at_the_top<small_integers<Pair>>},
    resting_family<Pair>);

// Edge cases

std::vector<EdgeCase> edge_cases_in_plane(Precision precision) {
  const double most = nudged(HUGE_VAL, -1, precision);
  const double below_1 = nudged(1, -1, precision);
  const double most_of_an_ulp = 0.75 * (1 - below_1);
  constexpr auto edge = edge_case<Geometry::moving_circle>;
  // clang-format off
  return {
    edge("head_on", {0, 0, 10, 0, 1, 10, 0, 0, 0, 1}, "Testing only the ends, or taking the target as still"),
    edge("paths_cross", {-10, 0, 10, 0, 1, 0, -1, 0, 19, 1}, "Taking the paths for walls"),
    edge("side_by_side", {0, 0, 10, 0, 1, 0, 2, 10, 2, 1}, "Dividing by a zero relative motion"),
    edge("sum_rounds_up", {-1, 1, 1, 1, below_1, 0, 0, 0, 0, most_of_an_ulp}, "Rounding r1 + r2"),
    edge("sum_overflows", {-most, -most, -most, -most, most, most, most, most, most, most}, "Overflow in r1 + r2"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_pairs

namespace segcircle::cases {

constinit const Catalogue moving_circles{of_pairs::all<Geometry::moving_circle>,
                                         of_pairs::edge_cases_in_plane};
constinit const Catalogue moving_spheres{of_pairs::all<Geometry::moving_sphere>};

}  // namespace segcircle::cases
