#include "support/stages.hpp"

#include "answers/either_dimension.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/detail/formulas/wall_predicates.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

template <class Predicate, class Query, class Answer>
bool each_is_right_or_undecided(const Query& query, Answer truth) {
  return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
    return in_mode(mode, query, [&](const Query& pinned) {
      return stages_agree(answers_of_stages<Predicate>(pinned), truth);
    });
  });
}

Stage stage_of(const Case& c) {
  return deciding_stage(answers_of_stages(detail::shot_of(segment_of(c), circle_of(c))));
}

FOR_EACH_OF(cast_geometries, Stages);

TEST_P(Stages, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(always(as_segment_and_ray([](const auto& path, const auto& ball) {
    return each_is_right_or_undecided<detail::Margin>(
        detail::shot_of(path, ball), static_cast<detail::Sign>(fast_reference::classify(path, ball).contact));
  })));
}

FOR_EACH_OF(impact_geometries, StagesOfSweeps);

TEST_P(StagesOfSweeps, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(always(as_mover([]<class Target>(const auto& mover, const Target& target) {
    const auto sweep = detail::sweep_of(mover, target);
    if constexpr (std::is_same_v<Target, Wall>) {
      return each_is_right_or_undecided<detail::PathsCross>(
                 sweep, detail::exact_stage<detail::PathsCross>(sweep)) &&
             each_is_right_or_undecided<detail::FirstPart>(
                 sweep, detail::exact_stage<detail::FirstPart>(sweep));
    } else {
      return each_is_right_or_undecided<detail::Margin>(
          sweep, static_cast<detail::Sign>(fast_reference::classify(mover, target).contact));
    }
  })));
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
