#include <algorithm>
#include <bit>
#include <sstream>

#include "io/numbers.hpp"
#include "ratios.hpp"
#include "segcircle/detail/arithmetic/twofold.hpp"
#include "segcircle/detail/formulas/surfaces.hpp"
#include "support/for_all.hpp"
#include "support/sandbox.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

TEST(Bounds, HoldOnTheWorstCasesFound) {
  const Table table = table_of(contents_of(SOURCE_DIR "/property_tests/data/worst-cases.csv"));
  for (const Bound& bound : bounds()) {
    const auto row =
        std::ranges::find(table, bound.name, [](const auto& r) { return r.at("bound"); });
    ASSERT_NE(row, table.end()) << bound.name;
    Case c(bound.geometry);
    std::istringstream inputs(row->at("inputs"));
    for (double& input : c) {
      std::string text;
      inputs >> text;
      input = io::read_number(text).value_or(NAN);
    }
    ASSERT_TRUE(cases::belongs(c, {})) << bound.name;
    const double ratio = bound.ratio(c, float_modes.at(std::stoul(row->at("mode"))));
    EXPECT_LE(ratio, 1) << bound.name;
    // A case that no longer tries the bound, or is out of its range, would pass that.
    EXPECT_NEAR(ratio / std::stod(row->at("ratio")), 1, 0.01) << bound.name;
  }
}

TEST(Bounds, TheEstimateOfACrossingHasTheIndexThatTheDocsWorkOut) {
  using detail::Unfused;
  const detail::Shot<Point> shot{{-10, 3}, {10, 3}, {}, 5, detail::Form::segment};
  const auto [L, p, delta] =
      detail::BallSurface::quadratic_of(shot.in(detail::AsTwofold<Unfused>()));
  const auto t = (p + square_root(delta, true)) * reciprocal(L);
  testing::StaticAssertTypeEq<decltype(t), const detail::Twofold<Unfused, 39>>();
  EXPECT_EQ(detail::rounded(t).x(), 0.3);
}

// Their differences are far below 2⁻⁸⁰, so products of a high degree would underflow.
TEST(Bounds, HoldOnPointsThatCrowdAtTheEstimatesLeastInput) {
  cases::Dice dice(1);
  for (const Bound& bound : bounds()) {
    for (int shared_bits = 0; shared_bits <= 52; ++shared_bits) {
      Case c(bound.geometry);
      for (double& input : c) input = 0x1p-80 * (1 + std::ldexp(dice.real(0, 1), -shared_bits));
      EXPECT_LE(bound.ratio(c, float_modes.front()), 1) << bound.name << ": " << text_of(c);
      c = cases::bare(c);
      EXPECT_LE(bound.ratio(c, float_modes.front()), 1) << bound.name << ": " << text_of(c);
    }
  }
}

constexpr std::array geometries_with_bounds{Geometry::circle, Geometry::sphere, Geometry::wall,
                                            Geometry::capsule};

FOR_EACH_OF(geometries_with_bounds, EveryBound);

TEST_P(EveryBound, Holds) {
  for (const Bound& bound : bounds()) {
    if (bound.geometry != GetParam()) continue;
    const auto holds = [&](const Case& c) {
      cases::Dice dice(std::bit_cast<std::uint64_t>(c[0]) ^ std::bit_cast<std::uint64_t>(c.back()));
      return bound.ratio(c, float_modes.at(dice.bits() % float_modes.size())) <= 1;
    };
    EXPECT_TRUE(always(holds, 30)) << bound.name;
  }
}

}  // namespace
}  // namespace segcircle::test
