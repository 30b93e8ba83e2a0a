#include <algorithm>
#include <cmath>
#include <utility>

#include "answers/asking.hpp"
#include "answers/either_dimension.hpp"
#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/formulas/surfaces.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF(cast_geometries, Numbers);

TEST_P(Numbers, HaveTheReferencesBitsInEveryFloatMode) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& circle) {
                       const cases::ResultBits truth =
                           SEGCIRCLE_RESULT_BITS(fast_reference, path, circle);
                       return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
                         return truth == in_mode(mode, circle, [&](const auto& pinned) {
                                  return SEGCIRCLE_RESULT_BITS(of_library, path, pinned);
                                });
                       });
                     }),
                     150));
}

TEST_P(Numbers, OfTheFastReferenceAreThePlainOnes) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& circle) {
                       return SEGCIRCLE_RESULT_BITS(fast_reference, path, circle) ==
                              SEGCIRCLE_RESULT_BITS(of_reference, path, circle);
                     }),
                     3));
}

TEST_P(Numbers, AgreeWithTheVerdicts) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& circle) {
    const auto crossings = find_crossings(path, circle);
    return std::cmp_equal(crossings.size(), classify(path, circle).crossings) &&
           std::ranges::is_sorted(crossings, {}, [](const auto& crossing) { return crossing.t; }) &&
           raycast(path, circle).has_value() == intersects(path, circle);
  })));
}

TEST_P(Numbers, AngleIsWithinTwoUlps) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& circle) {
                       for (const StartInside mode : {StartInside::hit, StartInside::exit}) {
                         const double truth =
                             of_reference::incidence_angle(path, circle, mode).value_or(-1);
                         const double angle = incidence_angle(path, circle, mode).value_or(-1);
                         const double ulps =
                             std::abs(angle - truth) / cases::ulp_of(truth, cases::Precision::f64);
                         if (std::isnan(ulps) || ulps > 2) return false;
                       }
                       return true;
                     }),
                     10));
}

TEST(Estimates, SettleNearlyEveryOrdinaryHit) {
  int hits = 0;
  int settled = 0;
  for (unsigned i = 0; i < 2000; ++i) {
    const Case c = cases::make_case(cases::family_named("ordinary"), 1, i);
    if (!intersects(segment_of(c), circle_of(c))) continue;
    ++hits;
    detail::Meeting<Point> meeting{};
    if (estimate(detail::AtCrossing<detail::BallSurface>{detail::Root::entry,
                                                         {true, true, true, false, true}},
                 detail::cast_of<Point>(segment_of(c), circle_of(c)), meeting))
      ++settled;
  }
  EXPECT_GT(hits, 500);
  EXPECT_GE(settled, hits - 1);
}

FOR_EACH_OF(cast_geometries, RaysThroughTwoPoints);

TEST_P(RaysThroughTwoPoints, HaveTheReferencesAnswers) {
  const auto agrees = [](const Case& c) {
    const auto ours = answers::library_answer(c.as_ray(), answers::all_parts);
    const auto exact = answers::fast_reference_answer(c.as_ray(), answers::all_parts);
    return std::ranges::all_of(answers::all_columns(c.geometry()), [&](const auto& column) {
      return column.value_of(ours) == column.value_of(exact);
    });
  };
  EXPECT_TRUE(always(agrees, 40));
}

}  // namespace
}  // namespace segcircle::test
