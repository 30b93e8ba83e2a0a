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
  // The maintainer of a wall's formula wants to see a wall.
  if (profile.lacks_its_axis) appeal -= 10'000;
  if (profile.largest > 0) appeal -= strangeness_of(profile.largest);
  if (profile.radius == 0) return 2 * appeal - 60;
  appeal -= strangeness_of(profile.radius) +
            std::log2(std::clamp(profile.largest / profile.radius, 1.0, 1e300)) / 4;
  if (fault.is_breakdown() || fault.severity == Severity::rounding) return appeal;
  return appeal + std::log2(std::clamp(fault.gap.radii, 0x1p-60, 1.0));
}

void Examples::keep(const Sort& sort, const Example& example) {
  const auto [place, is_new] = best_.try_emplace(sort, example);
  if (is_new) return;
  Example& kept = place->second;
  const std::uint64_t count = kept.count + example.count;
  if (example.appeal > kept.appeal) kept = example;
  kept.count = count;
}

void Examples::offer(const Failure& failure, const Profile& profile) {
  const Fault& fault = failure.fault;
  std::array<int, 3> exponents{};
  if (fault.is_wrong_verdict() && fault.severity == Severity::gross) {
    const auto exponent_of = [](double size) { return std::clamp(std::ilogb(size), -48, 0); };
    exponents = {exponent_of(profile.gap), exponent_of(profile.length),
                 exponent_of(fault.gap.radii)};
  }
  keep({failure.family, fault.kind, fault.severity, profile.trait, fault.number.slip,
        profile.features.to_ulong(), exponents},
       {appeal_of(profile, fault), failure, 1});
}

void Examples::merge(const Examples& later) {
  for (const auto& [sort, example] : later.best_) keep(sort, example);
}

std::vector<Finding> Examples::findings(const Evidence& evidence,
                                        const std::set<std::string>& pressing,
                                        const Options& options) const {
  std::vector<const Example*> ranked;
  ranked.reserve(best_.size());
  for (const auto& [sort, example] : best_) ranked.push_back(&example);
  std::ranges::stable_sort(ranked, std::greater{}, [&](const Example* example) {
    const Fault& fault = example->failure.fault;
    // In a room, where the mover ends matters more than the verdict.
    return std::tuple(pressing.contains(example->failure.family), fault.is_breakdown(),
                      fault.severity == Severity::gross, fault.number.slip == Slip::leak,
                      is_of_an_end(fault.number.slip), fault.is_wrong_verdict(), example->appeal);
  });

  std::vector<Finding> found;
  for (const Example* example : ranked) {
    const Failure& failure = example->failure;
    const Cause cause = evidence.cause_of(failure.shrunk, failure.fault, options);
    // With no cause, gross false hits and gross false misses are told apart.
    const auto is_alike = [&](const Finding& finding) {
      const Fault& fault = finding.example.fault;
      const bool is_any_verdict = !cause.name.empty() || fault.severity != Severity::gross;
      return finding.cause == cause && fault.severity == failure.fault.severity &&
             fault.end_name() == failure.fault.end_name() &&
             (fault.kind == failure.fault.kind ||
              (is_any_verdict && fault.is_wrong_verdict() && failure.fault.is_wrong_verdict()));
    };
    const auto alike = std::ranges::find_if(found, is_alike);
    if (alike != found.end()) {
      alike->families.insert(failure.family);
      alike->count += example->count;
    } else {
      found.push_back({cause, failure, {failure.family}, example->count});
      found.back().example.cause = cause.name;
      if (!failure.fault.is_breakdown() && failure.fault.severity == Severity::gross)
        found.back().cure = cure_for(cause, options.geometry);
    }
  }
  return found;
}

bool Examples::has_gross_fault_in(const cases::World& world, double slop) const {
  return std::ranges::any_of(best_, [&](const auto& entry) {
    const Failure& failure = entry.second.failure;
    return failure.fault.is_wrong_verdict() && failure.fault.severity == Severity::gross &&
           failure.fault.gap.length > slop && cases::belongs(failure.shrunk, world);
  });
}

}  // namespace segcircle::audit
