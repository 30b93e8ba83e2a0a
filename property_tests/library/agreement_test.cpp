#include <algorithm>

#include "answers/either_dimension.hpp"
#include "exact/fast_reference.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF(cast_geometries, Agreement);

TEST_P(Agreement, VerdictsAreTheReferencesInEveryFloatMode) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& ball) {
    const Relation truth = fast_reference::classify(path, ball);
    return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
      return in_mode(mode, ball, [&](const auto& pinned) {
        return classify(path, pinned) == truth &&
               intersects(path, pinned) == answers::is_hit(truth) &&
               intersects_outline(path, pinned) == (truth.crossings > 0) &&
               validate(path, pinned) == Problem::none;
      });
    });
  })));
}

TEST(Counterexample, ShrinksAndPrintsExactly) {
  const testing::AssertionResult result =
      for_all(cases::family_named("ordinary"),
              [](const Case& c) { return c[6] <= 0.1 + 0.2 || c[0] == 0; });
  ASSERT_FALSE(result);
  EXPECT_NE(std::string(result.message()).find("./run query --geometry circle 1 0 0 0 0 0 1\n"),
            std::string::npos)
      << result.message();
}

TEST(ForAll, EachCallHasItsOwnCount) {
  if (std::getenv("RC_PARAMS") != nullptr) GTEST_SKIP() << "RC_PARAMS may set the count";
  for (const int count : {7, 20}) {
    int tried = 0;
    EXPECT_TRUE(
        for_all(cases::families()[0], [&](const Case& /*c*/) { return ++tried > 0; }, count));
    EXPECT_EQ(tried, count);
  }
}

}  // namespace
}  // namespace segcircle::test
