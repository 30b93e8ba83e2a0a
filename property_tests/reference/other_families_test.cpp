// The families of the other geometries are what their names say, in doubles, in floats and in a
// range.
#include <algorithm>
#include <bit>

#include "answers/asking.hpp"
#include "answers/sketch.hpp"
#include "segcircle/arc_reference.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

using answers::Answer;
using cases::Precision;

struct Trait {
  std::string_view family;
  bool (*holds)(const Case&, const Answer&);
  double least_share = 1, greatest_share = 1;
};

constexpr auto is_a_hit = [](const Case&, const Answer& a) { return answers::is_hit(a.relation); };
constexpr auto is_a_tie = [](const Case&, const Answer& a) {
  return a.relation.contact == Contact::touch;
};
constexpr auto has_no_reach = [](const Case& c, const Answer&) { return cases::reach_of(c) == 0; };

template <Side Which>
bool has_an_end(const Case& /*c*/, const Answer& a) {
  return a.relation.start == Which || a.relation.end == Which;
}

/// Each holds for every geometry that has the family.
constexpr auto traits = std::to_array<Trait>({
    {"ordinary", is_a_hit, 0.35, 0.65},
    {"tangent", is_a_tie},
    {"integer_tangent", is_a_tie},
    {"far_tangent", is_a_tie},
    {"cap_tangent", is_a_tie},
    {"seam_tangent", is_a_tie},
    {"slide", is_a_tie},
    {"stops_on_side", is_a_tie},
    {"stops_on_side", has_an_end<Side::on>},
    {"tangent_nudged", is_a_tie, 0, 0.5},
    {"rounded_tangent", is_a_hit, 0.3, 0.8},
    {"near_tangent", is_a_hit, 0.3, 0.7},
    {"unrounded_reach", is_a_tie, 0.2, 0.5},
    {"end_on_outline", has_an_end<Side::on>},
    {"end_touching", has_an_end<Side::on>},
    {"starts_touching", has_an_end<Side::on>},
    {"end_inside", has_an_end<Side::inside>},
    {"end_overlapping", has_an_end<Side::inside>},
    {"starts_overlapping", has_an_end<Side::inside>},
    {"same_center",
     [](const Case&, const Answer& a) { return a.first && a.first->normal == space::Vector{}; }},
    {"same_motion", [](const Case&, const Answer& a) { return !a.first || !a.first->approaching; }},
    {"corner", [](const Case&, const Answer& a) { return a.first && a.first->approaching; }},
    {"stops_short", is_a_hit, 0, 0},
    {"tangent_line", is_a_hit, 0, 0},
    {"box_corner", is_a_hit, 0, 0},
    {"zero_radius", has_no_reach},
    {"zero_radii", has_no_reach},
    {"zero_radii", is_a_hit, 0.15, 0.7},
    {"crossing", has_no_reach},
    {"crossing", is_a_tie},
    {"crossing_nudged", has_no_reach},
    {"crossing_nudged", is_a_hit, 0, 0.3},
    {"end_on", [](const Case&, const Answer& a) { return a.first && a.first->t > 0; }},
});

FOR_EACH_OF((std::array{Geometry::sphere, Geometry::moving_circle, Geometry::wall,
                        Geometry::moving_sphere, Geometry::capsule}),
            OtherFamilies);

TEST_P(OtherFamilies, AreWhatTheirNamesSay) {
  constexpr unsigned count = 300;
  for (const cases::Family& family : cases::families(GetParam())) {
    for (const cases::World& world :
         {cases::World{}, {Precision::f32}, {Precision::f64, cases::Range{1e-6, 1e6}}}) {
      std::vector<std::pair<Case, Answer>> seen;
      for (unsigned i = 0; i < count; ++i) {
        const Case c = cases::make_case(family, 1, i, world).value_or(Case());
        ASSERT_EQ(c.geometry(), GetParam()) << family.name;
        seen.emplace_back(c, answers::library_answer(c, {.first = true}));
      }
      for (const Trait& trait : traits) {
        if (trait.family != family.name) continue;
        const auto held = std::ranges::count_if(
            seen, [&](const auto& one) { return trait.holds(one.first, one.second); });
        EXPECT_GE(held, trait.least_share * count) << family.name;
        EXPECT_LE(held, trait.greatest_share * count) << family.name;
      }
    }
  }
}

TEST(ArcFamilies, AreWhatTheirNamesSay) {
  const auto share = [](const char* family, Geometry geometry, auto holds) {
    int held = 0;
    for (unsigned i = 0; i < 100; ++i) {
      const Case c = cases::make_case(cases::family_named(family, geometry), 1, i);
      held += holds(c, answers::library_answer(c, {})) ? 1 : 0;
    }
    return held;
  };
  const auto just_meets = [](const Case& c, const Answer& a) {
    return is_a_hit(c, a) && cases::with_arcs(c, [](const auto&... in) {
                               return reference::arcs::gap_between(in..., 1);
                             }) == 0;
  };
  const auto overlaps = [](const Case&, const Answer& a) { return a.overlaps; };
  for (const Geometry geometry : arc_geometries) {
    SCOPED_TRACE(cases::name_of(geometry));
    for (const char* family : {"shared_end", "smooth_joint"})
      EXPECT_EQ(share(family, geometry, is_a_hit), 100);
    for (const char* family : {"tangent", "smooth_joint", "through_end"})
      EXPECT_GT(share(family, geometry, just_meets), 35) << family;
    for (const char* family : {"ordinary", "rounded_tangent", "near_tangent", "flat",
                               "centre_overflows", "survey", "tiny", "huge"})
      EXPECT_THAT(share(family, geometry, is_a_hit),
                  testing::AllOf(testing::Gt(10), testing::Lt(90)))
          << family;
    EXPECT_GT(share("straight", geometry, overlaps), 10);
  }
  EXPECT_GT(share("one_circle", Geometry::arc_pair, overlaps), 50);
}

// A tie that lay in a plane of the axes would leave most products of a cross product untested.
TEST(CapsuleFamilies, MostTangentsAreSkewAndInNoPlaneOfTheAxes) {
  int in_general_position = 0;
  for (unsigned i = 0; i < 100; ++i) {
    const Case c = cases::make_case(cases::family_named("tangent", Geometry::capsule), 1, i);
    const answers::Sketch sketch(c);
    const answers::Xyz normal = cross(sketch.own, sketch.other);
    if (normal.x != 0 && normal.y != 0 && normal.z != 0) ++in_general_position;
  }
  EXPECT_GE(in_general_position, 60);
}

constexpr auto geometries_with_radii = std::span(cases::geometries).first<7>();

FOR_EACH_OF(geometries_with_radii, RangeOfRadii);

TEST_P(RangeOfRadii, IsKeptByEveryFamily) {
  for (const cases::Range radii : {cases::Range{0.125, 8}, {0.5, 0.5}, {0, 1}}) {
    for (const cases::Family& family : cases::families(GetParam())) {
      for (unsigned i = 0; i < 10; ++i) {
        const auto c =
            cases::make_case(family, 1, i, {Precision::f32, cases::Range{1e-4, 1e5}, false, radii});
        ASSERT_TRUE(c.has_value()) << family.name;
        for (const std::size_t radius : cases::radii_of(GetParam())) {
          const double r = c.value_or(Case())[radius];
          EXPECT_TRUE(r >= radii.min && r <= radii.max) << family.name;
        }
      }
    }
  }
}

/// Of the families that came with that edition of the audit.
std::uint64_t digest_of(std::span<const Geometry> geometries, int edition) {
  std::uint64_t digest = 0;
  for (const Geometry geometry : geometries) {
    const auto radii =
        cases::has_arc(geometry) ? std::nullopt : std::optional(cases::Range{0.5, 2});
    for (const cases::World& world :
         {cases::World{}, {Precision::f32, cases::Range{1e-3, 1e4}, false, radii}}) {
      for (const cases::Family& family : cases::families(geometry)) {
        for (unsigned i = 0; i < 40 && family.edition == edition; ++i) {
          for (const double number : cases::make_case(family, 1, i, world).value_or(Case{})) {
            digest = cases::Dice(digest ^ std::bit_cast<std::uint64_t>(number)).bits();
          }
        }
      }
    }
  }
  return digest;
}

// Stored baselines count on this, as on the circle's.
TEST(Generator, Version1GivesTheSameCasesOfTheOtherGeometries) {
  EXPECT_EQ(digest_of(cases::geometries, 1), 3659848462449907504U);
  EXPECT_EQ(digest_of(geometries_with_radii, 2), 346790313405026476U);
  EXPECT_EQ(digest_of(arc_geometries, 2), 6561366811545488263U);
}

}  // namespace
}  // namespace segcircle::test
