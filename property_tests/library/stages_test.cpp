#include "support/stages.hpp"

#include "answers/either_dimension.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/detail/formulas/side_predicates.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

using enum bench::Stage;

template <class Predicate, class Query, class Answer>
bool each_is_right_or_undecided(const Query& query, Answer truth) {
  return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
    return in_mode(mode, query,
                   [&](const Query& pinned) { return stages_agree<Predicate>(pinned, truth); });
  });
}

template <class... Predicates>
bool each_follows_the_exact_stage(const auto& query) {
  return (each_is_right_or_undecided<Predicates>(query, detail::exact_stage<Predicates>(query)) &&
          ...);
}

bench::Stage stage_of(const Case& c) {
  return bench::deciding_stage(
      bench::answers_of_stages(detail::cast_of<Point>(segment_of(c), circle_of(c))));
}

FOR_EACH_OF(cast_geometries, Stages);

TEST_P(Stages, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(always(as_segment_and_ray([]<class Path>(const Path& path, const auto& ball) {
    return each_is_right_or_undecided<detail::Margin>(
        detail::cast_of<PointFor<Path>>(path, ball),
        static_cast<detail::Sign>(fast_reference::classify(path, ball).contact));
  })));
}

FOR_EACH_OF(impact_geometries, StagesOfSweeps);

TEST_P(StagesOfSweeps, EachAloneIsRightOrUndecided) {
  EXPECT_TRUE(
      always(as_mover([]<class Mover, class Target>(const Mover& mover, const Target& target) {
        const auto sweep = detail::Shapes<PointFor<Mover>>::impact(mover, target);
        if constexpr (!is_mover<Target>) {
          using namespace detail;
          return each_follows_the_exact_stage<NearestBetweenEnds, EntryPart, HeadingToAxis>(sweep);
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
  std::array<int, bench::stage_names.size()> decided{};
  for (const cases::Family& family : cases::families()) {
    for (unsigned i = 0; i < 300; ++i) ++decided.at(stage_of(cases::make_case(family, 1, i)));
  }
  for (const int count : decided) EXPECT_GT(count, 100);
}

}  // namespace
}  // namespace segcircle::test
