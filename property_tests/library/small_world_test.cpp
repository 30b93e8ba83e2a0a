// Every case on a small grid of integers, where ties are the rule.
#include <utility>

#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/segcircle.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

/// With coordinates from `low` to `high`, and every radius up to beyond the diagonal.
std::vector<Case> every_case(int low, int high) {
  std::vector<Case> all{Case{}};
  for (std::size_t i = 0; i < Case().size(); ++i) {
    for (Case c : std::exchange(all, {})) {
      for (int value = i < 6 ? low : 0; value <= (i < 6 ? high : (high - low) * 3 / 2); ++value) {
        c[i] = value;
        all.push_back(c);
      }
    }
  }
  return all;
}

TEST(SmallWorld, EveryVerdictIsRightAtEveryScale) {
  for (const Case& c : every_case(-2, 3)) {
    const Relation of_segment = fast_reference::classify(segment_of(c), circle_of(c));
    const Relation of_ray = fast_reference::classify(cases::ray_of(c), circle_of(c));
    for (const int exponent : {-1074, -540, -270, -125, 0, 247, 510, 1021}) {
      const Case scaled = cases::scaled(c, exponent);
      ASSERT_EQ(classify(segment_of(scaled), circle_of(scaled)), of_segment) << text_of(scaled);
      ASSERT_EQ(classify(cases::ray_of(scaled), circle_of(scaled)), of_ray) << text_of(scaled);
    }
  }
}

TEST(SmallWorld, EveryNumberIsRightAtEveryScale) {
  for (const Case& c : every_case(-1, 2)) {
    for (const int exponent : {-1074, 0, 1021}) {
      const Segment segment = segment_of(cases::scaled(c, exponent));
      const Circle circle = circle_of(cases::scaled(c, exponent));
      ASSERT_TRUE(SEGCIRCLE_RESULT_BITS(segcircle, segment, circle) ==
                  SEGCIRCLE_RESULT_BITS(fast_reference, segment, circle))
          << text_of(cases::case_of(segment, circle));
    }
  }
}

}  // namespace
}  // namespace segcircle::test
