#include "findings.hpp"

#include <algorithm>
#include <cmath>

namespace segcircle::audit {
namespace {

/// In powers of two, from between about 0.01 and 1,000.
double strangeness_of(double size) {
  const double exponent = std::log2(std::min(size, 0x1p1023));
  return std::max({-7 - exponent, exponent - 10, 0.0});
}

}  // namespace

double appeal_of(const Profile& profile, const Fault& fault) {
  double appeal = profile.length == 0 ? -6 : -strangeness_of(profile.length);
  if (profile.largest > 0) appeal -= strangeness_of(profile.largest);
  if (profile.radius == 0) return 2 * appeal - 60;
  appeal -= strangeness_of(profile.radius) +
            std::log2(std::clamp(profile.largest / profile.radius, 1.0, 1e300)) / 4;
  if (fault.is_breakdown() || fault.severity == Severity::rounding) return appeal;
  return appeal + std::log2(std::clamp(fault.gap.radii, 0x1p-60, 1.0));
}

void Examples::keep(const Sort& sort, double appeal, const Failure& failure) {
  const auto kept = best_.find(sort);
  if (kept == best_.end() || appeal > kept->second.appeal)
    best_.insert_or_assign(sort, Example{appeal, failure});
}

void Examples::offer(const Failure& failure, const Profile& profile) {
  const Fault& fault = failure.fault;
  keep({failure.family, fault.kind, fault.severity, profile.trait, fault.number.slip,
        fault.gap.radii < 1e-3},
       appeal_of(profile, fault), failure);
}

void Examples::merge(const Examples& later) {
  for (const auto& [sort, example] : later.best_) keep(sort, example.appeal, example.failure);
}

std::vector<Finding> Examples::findings(const Evidence& evidence,
                                        const std::set<std::string>& pressing,
                                        const Options& options) const {
  std::vector<const Example*> ranked;
  ranked.reserve(best_.size());
  for (const auto& [sort, example] : best_) ranked.push_back(&example);
  std::ranges::stable_sort(ranked, std::greater{}, [&](const Example* example) {
    const Fault& fault = example->failure.fault;
    return std::tuple(pressing.contains(example->failure.family), fault.is_breakdown(),
                      fault.severity == Severity::gross, fault.is_wrong_verdict(), example->appeal);
  });

  std::vector<Finding> found;
  for (const Example* example : ranked) {
    const Failure& failure = example->failure;
    const Cause cause = evidence.cause_of(failure.original, failure.fault, options);
    // With no cause, gross false hits and gross false misses are told apart.
    const auto is_alike = [&](const Finding& finding) {
      const Fault& fault = finding.example.fault;
      const bool is_any_verdict = !cause.name.empty() || fault.severity != Severity::gross;
      return finding.cause.account == cause.account && fault.severity == failure.fault.severity &&
             (fault.kind == failure.fault.kind ||
              (is_any_verdict && fault.is_wrong_verdict() && failure.fault.is_wrong_verdict()));
    };
    const auto alike = std::ranges::find_if(found, is_alike);
    if (alike != found.end()) {
      alike->families.insert(failure.family);
    } else {
      found.push_back({cause, failure, {failure.family}});
      found.back().example.cause = cause.name;
    }
  }
  return found;
}

bool Examples::has_gross_fault_in(const cases::World& world, double slop) const {
  return std::ranges::any_of(best_, [&](const auto& entry) {
    const Failure& failure = entry.second.failure;
    return failure.fault.is_wrong_verdict() && failure.fault.severity == Severity::gross &&
           failure.fault.gap.length > slop && cases::belongs(failure.original, world);
  });
}

}  // namespace segcircle::audit
