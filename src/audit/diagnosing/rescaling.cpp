#include "rescaling.hpp"

#include <cmath>
#include <vector>

#include "audit/judging/judge.hpp"
#include "audit/judging/numbers.hpp"
#include "trait.hpp"

namespace segcircle::audit {

std::optional<Case> everyday_twin_of(const Case& c, const Fault& fault, const Options& options) {
  if (fault.is_breakdown() || fault.severity != Severity::gross ||
      !profile_of(c, options).is_extreme())
    return {};
  const Case twin =
      cases::scaled(c, 3 - std::ilogb(cases::magnitudes_of(c).max), options.precision);
  if (!cases::belongs(twin, {options.precision})) return {};
  // What rounds to nothing there would make it another case.
  const Profile before = profile_of(c, options), after = profile_of(twin, options);
  const bool is_alike =
      (before.length == 0) == (after.length == 0) && (before.radius == 0) == (after.radius == 0);
  return is_alike && !after.is_extreme() ? std::optional(twin) : std::nullopt;
}

std::optional<Fault> same_fault_in(const Case& twin, const Reply& reply, const Fault& fault,
                                   const Options& options) {
  if (!reply.is_verdict()) return {};
  std::optional<Fault> again = judge(twin, truth_of(twin, options.convention), reply, options);
  if (fault.kind == Kind::wrong_number && (!again || twin.geometry() == Geometry::room))
    again = judge_numbers(twin, reply, options).fault;
  const bool is_the_same = again && again->kind == fault.kind &&
                           again->severity == Severity::gross && !is_allowed(*again, options) &&
                           again->number.slip == fault.number.slip;
  return is_the_same ? again : std::nullopt;
}

void prefer_everyday_twins(std::span<Failure* const> failures, Engine& engine,
                           const Options& options) {
  std::vector<Failure*> suspects;
  std::vector<Case> twins;
  for (Failure* failure : failures) {
    if (const auto twin = everyday_twin_of(failure->shrunk, failure->fault, options)) {
      suspects.push_back(failure);
      twins.push_back(*twin);
    }
  }
  if (twins.empty()) return;
  const Replies replies = engine.ask(twins, 1);
  for (std::size_t i = 0; i < twins.size(); ++i) {
    Failure& failure = *suspects[i];
    if (const auto fault = same_fault_in(twins[i], replies.each[i], failure.fault, options))
      std::tie(failure.shrunk, failure.fault, failure.reply) =
          std::tie(twins[i], *fault, replies.each[i]);
  }
}

}  // namespace segcircle::audit
