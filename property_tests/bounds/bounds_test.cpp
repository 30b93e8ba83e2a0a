#include <algorithm>
#include <bit>

#include "io/numbers.hpp"
#include "ratios.hpp"
#include "segcircle/detail/arithmetic/twofold.hpp"
#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/formulas/meeting.hpp"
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
    Lifted c{};
    for (std::size_t i = 0; i < c.size(); ++i) {
      c[i] = io::read_number(row->at(std::string(lifted_names[i]))).value_or(NAN);
    }
    ASSERT_TRUE(is_valid(c)) << bound.name;
    const double ratio = bound.ratio(c, float_modes.at(std::stoul(row->at("mode"))));
    EXPECT_LE(ratio, 1) << bound.name;
    // A case that no longer tries the bound, or is out of its range, would pass that.
    EXPECT_NEAR(ratio / std::stod(row->at("ratio")), 1, 0.01) << bound.name;
  }
}

TEST(Bounds, TheEstimateOfACrossingHasTheIndexThatTheDocsWorkOut) {
  using detail::Unfused;
  const detail::Shot<Point> shot{{-10, 3}, {10, 3}, {}, 5, false};
  const auto line = line_of(shot.in(detail::AsTwofold<Unfused>()));
  const auto L = squared_length(line.d);
  const auto t = detail::AtCrossing::time_at(line, L, square_root(discriminant(line, L), true));
  testing::StaticAssertTypeEq<decltype(t), const detail::Twofold<Unfused, 39>>();
  EXPECT_EQ(detail::rounded(t).x(), 0.3);
}

FOR_EACH_FAMILY(EveryBound);

TEST_P(EveryBound, Holds) {
  EXPECT_TRUE(always(
      [](const Case& c) {
        cases::Dice dice(std::bit_cast<std::uint64_t>(c[0]) ^ std::bit_cast<std::uint64_t>(c[6]));
        const Lifted in_space = tilted(c, dice);
        const FloatMode& mode = float_modes.at(dice.bits() % float_modes.size());
        return std::ranges::all_of(bounds(), [&](const Bound& bound) {
          return bound.ratio(bound.name.starts_with("sphere") ? in_space : level(c), mode) <= 1;
        });
      },
      100));
}

}  // namespace
}  // namespace segcircle::test
