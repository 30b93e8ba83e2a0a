// The faults by cause, each once, and with the example that a maintainer would most want to see.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "audit/judging/failure.hpp"
#include "evidence.hpp"

namespace segcircle::audit {

struct Finding {
  Cause cause;
  Failure example;
  std::set<std::string> families;  ///< Where it was seen.
  std::uint64_t count;             ///< Each fault that is not allowed counts in one finding.
  std::string_view cure{};  ///< A heading of docs/recipes.md. Empty unless the fault is gross.
};

/// Higher for a fault that is plain to the eye, at everyday sizes.
double appeal_of(const Profile& profile, const Fault& fault);

/// Causes are known only at the end. Until then, this counts the failures of each sort, and keeps
/// the best one. Those of one sort are so alike that they have one cause.
class Examples {
 public:
  void offer(const Failure& failure, const Profile& profile);
  void merge(const Examples& later);

  /// Those of the `pressing` families come first, then breakdowns, gross faults and the rest.
  [[nodiscard]] std::vector<Finding> findings(const Evidence& evidence,
                                              const std::set<std::string>& pressing,
                                              const Options& options) const;

  /// Whether a gross wrong verdict that was kept lies in `world`, with a gap over `slop`.
  [[nodiscard]] bool has_gross_fault_in(const cases::World& world, double slop) const;

 private:
  struct Example {
    double appeal;
    Failure failure;
    std::uint64_t count;
  };

  // The last are the exponents of the lengths that a tolerance may be about.
  using Sort =
      std::tuple<std::string, Kind, Severity, Trait, Slip, unsigned long, std::array<int, 3>>;

  void keep(const Sort& sort, const Example& example);

  std::map<Sort, Example> best_;
};

}  // namespace segcircle::audit
