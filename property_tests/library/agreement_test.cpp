#include <algorithm>

#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

template <class Path>
bool agrees(const Path& path, const Circle& circle) {
  const Relation truth = reference::classify(path, circle);
  return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
    return in_mode(mode, circle, [&](const Circle& pinned) {
      return classify(path, pinned) == truth && intersects(path, pinned) == io::is_hit(truth) &&
             intersects_outline(path, pinned) == (truth.crossings > 0) &&
             validate(path, pinned) == Problem::none;
    });
  });
}

FOR_EACH_FAMILY(Agreement);

TEST_P(Agreement, SegmentsMatchTheReferenceInEveryFloatMode) {
  EXPECT_TRUE(always([](const Case& c) { return agrees(segment_of(c), circle_of(c)); }));
}

TEST_P(Agreement, RaysMatchTheReferenceInEveryFloatMode) {
  EXPECT_TRUE(always([](const Case& c) { return agrees(finite_ray_of(c), circle_of(c)); }));
}

TEST(Counterexample, ShrinksAndPrintsExactly) {
  const testing::AssertionResult result =
      for_all(cases::family_named("ordinary"),
              [](const Case& c) { return c[6] <= 0.1 + 0.2 || c[0] == 0; });
  ASSERT_FALSE(result);
  EXPECT_NE(std::string(result.message()).find("./run query 1 0 0 0 0 0 1\n"), std::string::npos)
      << result.message();
}

}  // namespace
}  // namespace segcircle::test
