#include "segcircle/reference.hpp"

#include <cmath>

#include "exact/on_paper.hpp"
#include "exact/twin.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_FAMILY(Twin);

TEST_P(Twin, MatchesTheReference) {
  EXPECT_TRUE(always([](const Case& c) {
    const Circle circle = circle_of(c);
    return twin::classify(segment_of(c), circle) == reference::classify(segment_of(c), circle) &&
           twin::classify(finite_ray_of(c), circle) ==
               reference::classify(finite_ray_of(c), circle);
  }));
}

TEST(Gaps, AreFromTheRadiusToThreeDistances) {
  const twin::Gaps gaps = twin::measure_gaps(Segment{{-5, 12}, {16, 12}}, {{0, 0}, 8}, 0.5);
  EXPECT_EQ(gaps.nearest.length, 4);
  EXPECT_EQ(gaps.nearest.ulps, 8);
  EXPECT_EQ(gaps.nearest.radii, 0.5);
  EXPECT_EQ(gaps.start.length, 5);
  EXPECT_EQ(gaps.farther_end.length, 12);
}

TEST(Gaps, SurviveWhereSquaresOverflowOrCancel) {
  const double r = 1e300;
  const double above = std::nextafter(r, HUGE_VAL);
  EXPECT_EQ(
      twin::measure_gaps(Segment{{-r, above}, {r, above}}, {{0, 0}, r}, above - r).nearest.ulps, 1);
}

TEST(OnPaper, TakesDecimalsAsWritten) {
  const auto on_paper = [](const std::vector<std::string>& numbers) {
    return reference::classify_on_paper(numbers);
  };
  constexpr Relation tangent{Contact::touch, Side::outside, Side::outside, 1};
  EXPECT_EQ(on_paper({"-0.2", "1.1", "1.4", "-.1", "0", "+0", "76e-2"}), tangent);
  EXPECT_EQ(on_paper({"-.3", ".1", ".5", ".5", ".3", "-.1", "0", "0", "0", ".3"}), tangent);
  EXPECT_EQ(on_paper({"-9", "0x.Ap3", "9", "005", "0", "0", "0.05E+2"}), tangent);
  EXPECT_EQ(on_paper({"0", "0", "0", "0", "0", "0", "1e-9999999"}), std::nullopt);
}

}  // namespace
}  // namespace segcircle::test
