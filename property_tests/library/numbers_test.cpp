#include <algorithm>
#include <cmath>
#include <utility>

#include "cases/result_bits.hpp"
#include "exact/twin.hpp"
#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/formulas/meeting.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

template <class Check>
Property as_segment_and_ray(Check check) {
  return [check](const Case& c) {
    return check(segment_of(c), circle_of(c)) && check(finite_ray_of(c), circle_of(c));
  };
}

FOR_EACH_FAMILY(Numbers);

TEST_P(Numbers, HaveTheTwinsBitsInEveryFloatMode) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const Circle& circle) {
    const cases::ResultBits truth = SEGCIRCLE_RESULT_BITS(twin, path, circle);
    return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
      return truth == in_mode(mode, circle, [&](const Circle& pinned) {
               return SEGCIRCLE_RESULT_BITS(segcircle, path, pinned);
             });
    });
  })));
}

TEST_P(Numbers, OfTheTwinAreTheReferences) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const Circle& circle) {
                       return SEGCIRCLE_RESULT_BITS(twin, path, circle) ==
                              SEGCIRCLE_RESULT_BITS(reference, path, circle);
                     }),
                     10));
}

TEST_P(Numbers, AgreeWithTheVerdicts) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const Circle& circle) {
    const Crossings crossings = find_crossings(path, circle);
    return std::cmp_equal(crossings.size(), classify(path, circle).crossings) &&
           std::ranges::is_sorted(crossings, {}, &Crossing::t) &&
           raycast(path, circle).has_value() == intersects(path, circle);
  })));
}

TEST_P(Numbers, AngleIsWithinTwoUlps) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const Circle& circle) {
                       for (const StartInside mode : {StartInside::hit, StartInside::exit}) {
                         const double truth =
                             reference::incidence_angle(path, circle, mode).value_or(-1);
                         const double angle = incidence_angle(path, circle, mode).value_or(-1);
                         const double ulps =
                             std::abs(angle - truth) / cases::ulp_of(truth, cases::Precision::f64);
                         if (std::isnan(ulps) || ulps > 2) return false;
                       }
                       return true;
                     }),
                     30));
}

TEST(Estimates, SettleNearlyEveryOrdinaryHit) {
  int hits = 0;
  int settled = 0;
  for (unsigned i = 0; i < 2000; ++i) {
    const Case c = cases::make_case(cases::family_named("ordinary"), 1, i);
    if (!intersects(segment_of(c), circle_of(c))) continue;
    ++hits;
    detail::Meeting<Point> meeting{};
    if (estimate(detail::AtCrossing{detail::Root::entry, detail::Wanted::mirrored_end},
                 detail::shot_of(segment_of(c), circle_of(c)), meeting))
      ++settled;
  }
  EXPECT_GT(hits, 500);
  EXPECT_GE(settled, hits - 1);
}

}  // namespace
}  // namespace segcircle::test
