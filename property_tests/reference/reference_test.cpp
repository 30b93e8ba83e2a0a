#include "segcircle/reference.hpp"

#include <cmath>

#include "answers/asking.hpp"
#include "exact/fast_reference.hpp"
#include "exact/on_paper.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF(pair_geometries, FastReference);

TEST_P(FastReference, MatchesTheReference) {
  EXPECT_TRUE(always(
      [](const Case& c) {
        return std::ranges::all_of(std::array{false, true}, [&](bool is_ray) {
          return answers::fast_reference_answer(c.as_ray(is_ray), {}).relation ==
                 answers::reference_answer(c.as_ray(is_ray), {}).relation;
        });
      },
      20));
}

TEST(Gaps, AreFromTheRadiusToThreeDistances) {
  const fast_reference::Gaps gaps =
      fast_reference::measure_gaps(Segment{{-5, 12}, {16, 12}}, {{0, 0}, 8}, 0.5);
  EXPECT_EQ(gaps.nearest.length, 4);
  EXPECT_EQ(gaps.nearest.ulps, 8);
  EXPECT_EQ(gaps.nearest.radii, 0.5);
  EXPECT_EQ(gaps.start.length, 5);
  EXPECT_EQ(gaps.farther_end.length, 12);
}

TEST(Gaps, SurviveWhereSquaresOverflowOrCancel) {
  const double r = 1e300;
  const double above = std::nextafter(r, HUGE_VAL);
  EXPECT_EQ(fast_reference::measure_gaps(Segment{{-r, above}, {r, above}}, {{0, 0}, r}, above - r)
                .nearest.ulps,
            1);
}

TEST(OnPaper, TakesDecimalsAsWritten) {
  using Xyz = std::array<std::string, 3>;
  const auto on_paper = [](const Xyz& start, const Xyz& end, const std::string& radius) {
    const Xyz center{"0", "+0", "-0.0"};
    return reference::classify_on_paper({start, end}, {center, center, radius}, false);
  };
  constexpr Relation tangent{Contact::touch, Side::outside, Side::outside, 1};
  EXPECT_EQ(on_paper({"-0.2", "1.1", "0"}, {"1.4", "-.1", "0"}, "76e-2"), tangent);
  EXPECT_EQ(on_paper({"-.3", ".1", ".5"}, {".5", ".3", "-.1"}, ".3"), tangent);
  EXPECT_EQ(on_paper({"-9", "0x.Ap3", "0"}, {"9", "005", "0"}, "0.05E+2"), tangent);
  EXPECT_EQ(on_paper({"0", "0", "0"}, {"0", "0", "0"}, "1e-9999999"), std::nullopt);
}

}  // namespace
}  // namespace segcircle::test
