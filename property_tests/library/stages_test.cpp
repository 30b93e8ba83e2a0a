#include "support/stages.hpp"

#include "exact/twin.hpp"
#include "segcircle/segcircle.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

template <class Path>
bool each_is_right_or_undecided(const Path& path, const Circle& circle) {
  const auto truth = static_cast<detail::Sign>(twin::classify(path, circle).contact);
  return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
    return in_mode(mode, detail::shot_of(path, circle),
                   [&](const auto& shot) { return stages_agree(answers_of_stages(shot), truth); });
  });
}

Stage stage_of(const Case& c) {
  return deciding_stage(answers_of_stages(detail::shot_of(segment_of(c), circle_of(c))));
}

FOR_EACH_FAMILY(Stages);

TEST_P(Stages, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(always([](const Case& c) {
    return each_is_right_or_undecided(segment_of(c), circle_of(c)) &&
           each_is_right_or_undecided(finite_ray_of(c), circle_of(c));
  }));
}

TEST(DecidingStage, FirstFilterTakesAClearCase) {
  EXPECT_EQ(stage_of({-10, 3, 10, 3, 0, 0, 5}), first_filter);
}

TEST(DecidingStage, SecondFilterTakesASmallCircleFarAway) {
  EXPECT_EQ(stage_of({-1e9, 0.5, 1e9, 0.5, 0, 0, 1}), second_filter);
}

TEST(DecidingStage, GridTakesATieAtOneScale) {
  EXPECT_EQ(stage_of({-10, 5, 10, 5, 0, 0, 5}), grid);
}

TEST(DecidingStage, IntervalTakesAClearCaseAtMixedScales) {
  EXPECT_EQ(stage_of({-1e200, 3, 1e-200, 3, 0, 0, 5}), interval);
}

TEST(DecidingStage, ExactTakesATieAtMixedScales) {
  EXPECT_EQ(stage_of({-1e200, 0.1, 1e-200, 0.1, 0, 0, 0.1}), exact);
}

TEST(DecidingStage, EachIsReachedByTheFamilies) {
  std::array<int, stage_names.size()> decided{};
  for (const cases::Family& family : cases::families()) {
    for (unsigned i = 0; i < 300; ++i) ++decided.at(stage_of(cases::make_case(family, 1, i)));
  }
  for (const int count : decided) EXPECT_GT(count, 100);
}

}  // namespace
}  // namespace segcircle::test
