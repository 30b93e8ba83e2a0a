#include "shrink.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "cases/simpler.hpp"
#include "trait.hpp"

namespace segcircle::audit {
namespace {

constexpr int rounds = 30;
constexpr int rounds_for_a_crash = 4;

// A counterexample keeps these two, so that it does not turn into another family's.

auto shape_of(const Case& c, const Options& options) {
  // A point that fails at an everyday size as well is best shown there.
  return std::pair(c[6] == 0,
                   cases::is_point(c) ? Trait::zero_length : profile_of(c, options).trait);
}

auto ends_inside(const Relation& truth) {
  return std::pair(truth.start == Side::inside, truth.end == Side::inside);
}

bool is_as_bad(const Fault& fault, const Fault& original) {
  return fault.kind == original.kind && fault.severity == original.severity &&
         (fault.severity != Severity::gross ||
          (fault.gap.ulps >= original.gap.ulps / 4 &&
           fault.gap.radii >= std::min(original.gap.radii / 4, 1.0)));
}

/// One failure on its way down.
struct Descent {
  Failure* failure;
  Fault original;
  std::vector<Case> candidates{};

  /// Takes the first candidate that will do. False if there is no use in going on.
  [[nodiscard]] bool step(std::span<const Reply> replies, const Options& options) const {
    const Case& start = failure->original;
    const auto ends = ends_inside(truth_of(start, options));
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      // Another failure's candidate broke the engine before these were asked.
      if (replies[i].status == Status::abandoned) return i == 0;
      const bool can_match =
          original.is_wrong_verdict()
              ? replies[i].status == verdict(original.kind == Kind::false_hit).status
              : !replies[i].is_verdict();
      if (!can_match) continue;
      const Relation truth = truth_of(candidates[i], options);
      if (ends_inside(truth) != ends) continue;
      const std::optional<Fault> fault = judge(candidates[i], truth, replies[i], options);
      if (!fault || !is_as_bad(*fault, original)) continue;
      *failure = {failure->id, start, candidates[i], *fault, replies[i].text};
      return true;
    }
    return false;
  }
};

/// All of `descents` share each run of the engine, which may be slow to start.
void descend(std::vector<Descent> descents, int most_rounds, Engine& engine,
             const Options& options) {
  for (int round = 0; round < most_rounds && !descents.empty(); ++round) {
    std::vector<Case> asked;
    for (Descent& descent : descents) {
      const auto shape = shape_of(descent.failure->original, options);
      descent.candidates = cases::simpler_cases(descent.failure->shrunk, options.world());
      std::erase_if(descent.candidates,
                    [&](const Case& c) { return shape_of(c, options) != shape; });
      asked.insert(asked.end(), descent.candidates.begin(), descent.candidates.end());
    }
    const Replies replies = engine.ask(asked, 1);
    std::span<const Reply> rest = replies.each;
    for (const Descent& descent : std::exchange(descents, {})) {
      if (descent.step(rest, options)) descents.push_back(descent);
      rest = rest.subspan(descent.candidates.size());
    }
    if (!replies.unrepeated.empty()) return;
    if (std::ranges::count(replies.each, Status::timed_out, &Reply::status) > 0) return;
  }
}

}  // namespace

void shrink_failures(Report& report, Engine& engine) {
  if (!engine.has_replied()) return;
  std::vector<Descent> wrong_verdicts;
  for (FamilyResult& family : report.families) {
    for (auto& [kind, failure] : family.failures) {
      const Descent descent{&failure, failure.fault};
      if (failure.fault.is_wrong_verdict()) {
        wrong_verdicts.push_back(descent);
      } else if (kind != Kind::timed_out) {
        descend({descent}, rounds_for_a_crash, engine, report.options);
      }
    }
  }
  descend(wrong_verdicts, rounds, engine, report.options);
}

}  // namespace segcircle::audit
