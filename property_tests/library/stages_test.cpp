#include "stages.hpp"

#include <array>

#include "exact/twin.hpp"
#include "segcircle/detail/filter.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

using detail::Sign;

enum Stage { filter, grid, ball, exact };

template <class Path>
std::array<Sign, 4> signs_of(const Path& path, const Circle& circle) {
  const detail::Estimate margin = detail::estimate_margin(path, circle);
  const Sign estimated = detail::is_positive(margin) ? Sign::positive : Sign::negative;
  const detail::Query query = detail::query_of(path, circle);
  return {detail::is_certain(margin) ? estimated : Sign::undecided, detail::grid_stage(query),
          detail::ball_stage(query), detail::exact_stage(query)};
}

template <class Path>
bool each_is_right_or_undecided(const Path& path, const Circle& circle) {
  const Contact contact = twin::classify(path, circle).contact;
  const Sign apart_or_overlap = contact == Contact::apart ? Sign::negative : Sign::positive;
  const Sign truth = contact == Contact::touch ? Sign::zero : apart_or_overlap;
  const std::array<Sign, 4> signs = signs_of(path, circle);
  for (const Sign sign : signs) {
    if (sign != truth && sign != Sign::undecided) return false;
  }
  return signs[exact] == truth;
}

Stage deciding_stage(const Case& c) {
  const std::array<Sign, 4> signs = signs_of(segment_of(c), circle_of(c));
  for (const Stage stage : {filter, grid, ball}) {
    if (signs.at(stage) != Sign::undecided) return stage;
  }
  return exact;
}

FOR_EACH_FAMILY(Stages);

TEST_P(Stages, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(always([](const Case& c) {
    return each_is_right_or_undecided(segment_of(c), circle_of(c)) &&
           each_is_right_or_undecided(finite_ray_of(c), circle_of(c));
  }));
}

TEST(DecidingStage, FilterTakesAClearCase) {
  EXPECT_EQ(deciding_stage({-10, 3, 10, 3, 0, 0, 5}), filter);
}

TEST(DecidingStage, GridTakesATieAtOneScale) {
  EXPECT_EQ(deciding_stage({-10, 5, 10, 5, 0, 0, 5}), grid);
}

TEST(DecidingStage, BallTakesAClearCaseAtMixedScales) {
  EXPECT_EQ(deciding_stage({-1e200, 3, 1e-200, 3, 0, 0, 5}), ball);
}

TEST(DecidingStage, ExactTakesATieAtMixedScales) {
  EXPECT_EQ(deciding_stage({-1e200, 0.1, 1e-200, 0.1, 0, 0, 0.1}), exact);
}

TEST(DecidingStage, EachIsReachedByTheFamilies) {
  std::array<int, 4> decided{};
  for (const cases::Family& family : cases::families()) {
    for (unsigned i = 0; i < 300; ++i) ++decided.at(deciding_stage(cases::make_case(family, 1, i)));
  }
  for (const int count : decided) EXPECT_GT(count, 100);
}

}  // namespace
}  // namespace segcircle::test
