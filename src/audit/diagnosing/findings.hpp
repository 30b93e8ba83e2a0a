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
};

/// Higher for a fault that is plain to the eye, at everyday sizes.
double appeal_of(const Profile& profile, const Fault& fault);

/// Causes are known only at the end. Until then, this keeps the best few failures of each sort.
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
  };

  // The last is whether the gap is under a thousandth of the radius, as a tolerance's often is.
  using Sort = std::tuple<std::string, Kind, Severity, Trait, Slip, bool>;

  void keep(const Sort& sort, double appeal, const Failure& failure);

  std::map<Sort, Example> best_;
};

}  // namespace segcircle::audit
