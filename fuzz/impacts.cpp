// Impacts and their bounces, and casts at capsules and their clearances, against the reference's,
// on ties and on raw bits.
#include "../property_tests/support/capsule_oracle.hpp"
#include "answers/either_dimension.hpp"
#include "cases/result_bits.hpp"
#include "exact/bounce_rules.hpp"
#include "tie_builder.hpp"

namespace segcircle::fuzz {
namespace {

template <class Mover, class Target>
void check_impact(const Mover& mover, const Target& target, const Case& c) {
  const Relation truth = fast_reference::classify(mover, target);
  require(validate(mover, target) == of_reference::validate(mover, target), "validate agrees", c);
  require(classify(mover, target) == truth, "classify agrees", c);
  require(collides(mover, target) == answers::is_hit(truth), "collides agrees", c);
  require(cases::ResultBits().add(find_impact(mover, target)) ==
              cases::ResultBits().add(fast_reference::find_impact(mover, target)),
          "every number agrees", c);
  if constexpr (is_mover<Target>) {
    check_impact(mover, BallFor<Mover>{target.path.start, target.radius}, c);
  } else {
    const auto rest = bounce_off(mover, target);
    const std::string broken(fast_reference::broken_bounce_rule(
        reference::encounter_of(mover, target),
        rest ? std::optional(reference::lifted(*rest)) : std::nullopt));
    require(broken.empty(), broken.c_str(), c);
  }
  if constexpr (std::is_same_v<Target, typename WorldOfPath<Mover>::Capsule>) {
    require(test::casts_agree(mover, target, test::directly), "each cast agrees", c);
    require(test::clearances_agree(mover, target, test::directly), "each clearance agrees", c);
  }
}

}  // namespace
}  // namespace segcircle::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  using enum cases::Geometry;
  fuzz::Bytes bytes(data, size);
  const auto kind = bytes.take<std::uint8_t>();
  const cases::Geometry geometry =
      std::array{moving_circle, wall, moving_sphere, capsule}.at(kind % 4U);
  const cases::Case c = kind < 64 ? bytes.take_case(geometry) : fuzz::build_tie(bytes, {geometry});
  cases::with_mover(
      c, [&](const auto& mover, const auto& target) { fuzz::check_impact(mover, target, c); });
  return 0;
}
