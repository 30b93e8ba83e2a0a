#include "shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "cases/simpler.hpp"
#include "rescaling.hpp"

namespace segcircle::audit {
namespace {

constexpr int rounds_for_a_crash = 4;

bool is_as_bad(const Fault& fault, const Fault& original) {
  return fault.kind == original.kind && fault.severity == original.severity &&
         fault.number.slip == original.number.slip &&
         (fault.severity != Severity::gross ||
          (fault.gap.ulps >= original.gap.ulps / 4 &&
           fault.gap.radii >= std::min(original.gap.radii / 4, 1.0)));
}

/// One failure on its way down.
class Descent {
 public:
  Descent(Failure& failure, const Evidence& evidence, const Options& options)
      : failure_(&failure),
        original_(failure.fault),
        first_(failure.shrunk),
        profile_(profile_of(first_, options)),
        evidence_(&evidence),
        options_(&options) {}

  /// Simpler cases that could show the same fault, and have not been tried. Any everyday twins of
  /// theirs follow, so that a fault of scale does not shrink into one that any size has.
  std::vector<Case> propose() {
    const auto shape = shape_of(first_, profile_);
    candidates_ = cases::simpler_cases(failure_->shrunk, options_->world());
    std::erase_if(candidates_, [&](const Case& c) {
      const Profile profile = profile_of(c, *options_);
      const bool is_too_near = original_.is_wrong_verdict() &&
                               original_.severity == Severity::gross &&
                               profile.gap_ulps < original_.gap.ulps / 5;
      const bool is_too_far = original_.is_wrong_verdict() &&
                              original_.severity != Severity::gross &&
                              profile.gap_ulps > 2 * gross_ulps;
      return is_too_near || is_too_far || shape_of(c, profile) != shape || tried_.contains(c);
    });
    std::vector<Case> asked = candidates_;
    twins_.clear();
    for (std::size_t i = 0; i < candidates_.size() && profile_.is_extreme(); ++i) {
      if (const auto twin = everyday_twin_of(candidates_[i], original_, *options_)) {
        twins_.emplace(i, std::pair(*twin, asked.size()));
        asked.push_back(*twin);
      }
    }
    return asked;
  }

  /// Takes the first candidate that will do, and drops the replies to all. False if there is no use
  /// in going on.
  bool step(std::span<const Reply>& all) {
    const std::span<const Reply> replies = all.first(candidates_.size() + twins_.size());
    all = all.subspan(replies.size());
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      // Another failure's candidate broke the engine before these were asked.
      if (replies[i].status == Status::abandoned) return i == 0;
      tried_.insert(candidates_[i]);
      const std::optional<Fault> fault = fault_in(candidates_[i], replies[i]);
      if (!fault || !will_do(candidates_[i], *fault)) continue;
      if (const auto twin = twins_.find(i); twin != twins_.end()) {
        const auto& [c, place] = twin->second;
        if (same_fault_in(c, replies[place], *fault, *options_)) continue;
      }
      failure_->shrunk = candidates_[i];
      failure_->fault = *fault;
      failure_->reply = replies[i];
      return true;
    }
    return false;
  }

 private:
  /// A counterexample keeps these, so that it does not turn into another's. A point that fails at
  /// an everyday size as well is best shown there.
  [[nodiscard]] std::tuple<bool, bool, bool, Trait, bool, bool, bool> shape_of(
      const Case& c, const Profile& profile) const {
    const Truth relation = library_truth_of(c);
    const std::vector<std::size_t> radii = cases::radii_of(c.geometry());
    return {!radii.empty() && c[radii.front()] == 0,
            !radii.empty() && c[radii.back()] == 0,
            profile.lacks_its_axis,
            profile.length == 0 ? Trait::zero_length : profile.trait,
            relation.start == Side::inside,
            relation.end == Side::inside,
            !original_.is_breakdown() && hits_under(options_->convention, relation)};
  }

  [[nodiscard]] std::optional<Fault> fault_in(const Case& c, const Reply& reply) const {
    if (original_.is_breakdown() ? reply.is_verdict() : reply.status != failure_->reply.status)
      return {};
    if (original_.kind == Kind::wrong_number) return judge_numbers(c, reply, *options_).fault;
    return judge(c, truth_of(c, options_->convention), reply, *options_);
  }

  [[nodiscard]] bool will_do(const Case& c, const Fault& fault) const {
    return is_as_bad(fault, original_) &&
           is_allowed(fault, *options_) == is_allowed(original_, *options_) &&
           (fault.severity != Severity::gross ||
            appeal_of(profile_of(c, *options_), fault) >= appeal_of(profile_, original_) - 3) &&
           evidence_->cause_of(c, fault, *options_).name == failure_->cause;
  }

  Failure* failure_;
  Fault original_;
  Case first_;
  Profile profile_;
  const Evidence* evidence_;
  const Options* options_;
  std::vector<Case> candidates_;
  std::map<std::size_t, std::pair<Case, std::size_t>>
      twins_;  ///< With their places among the replies.
  std::set<Case> tried_;
};

/// All of `descents` share each run of the engine, which may be slow to start.
void descend(std::vector<Descent> descents, int most_rounds, Engine& engine,
             const Progress& progress) {
  for (int round = 1; round <= most_rounds && !descents.empty(); ++round) {
    progress(fmt::format("shrinking, round {} of at most {}", round, most_rounds));
    std::vector<Case> asked;
    for (Descent& descent : descents) {
      const std::vector<Case> candidates = descent.propose();
      asked.insert(asked.end(), candidates.begin(), candidates.end());
    }
    const Replies replies = engine.ask(asked, 1);
    std::span<const Reply> rest = replies.each;
    for (Descent& descent : std::exchange(descents, {})) {
      if (descent.step(rest)) descents.push_back(std::move(descent));
    }
    if (!replies.unrepeated.empty()) return;
    if (std::ranges::count(replies.each, Status::timed_out, &Reply::status) > 0) return;
  }
}

}  // namespace

void shrink(std::span<Failure* const> failures, Engine& engine, const Evidence& evidence,
            const Options& options, const Progress& progress) {
  if (!engine.has_replied()) return;
  // A finding's example may be a family's too.
  std::map<std::pair<Case, Kind>, Failure*> distinct;
  for (Failure* failure : failures)
    distinct.try_emplace({failure->original, failure->fault.kind}, failure);

  std::vector<Descent> together;
  for (const auto& [key, failure] : distinct) {
    if (!failure->fault.is_breakdown()) {
      together.emplace_back(*failure, evidence, options);
    } else if (failure->fault.kind != Kind::timed_out) {
      descend({Descent(*failure, evidence, options)}, rounds_for_a_crash, engine, progress);
    }
  }
  // Each round starts the engine, and takes one step, which may simplify just one input.
  const auto inputs = static_cast<int>(cases::input_names_of(options.geometry).size());
  descend(std::move(together), 2 * inputs - 2, engine, progress);

  for (Failure* failure : failures) {
    const Failure done = *distinct.at({failure->original, failure->fault.kind});
    std::tie(failure->shrunk, failure->fault, failure->reply) =
        std::tie(done.shrunk, done.fault, done.reply);
  }
}

}  // namespace segcircle::audit
