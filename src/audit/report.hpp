// What an audit found.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "audit/asking/source.hpp"
#include "audit/diagnosing/evidence.hpp"
#include "audit/diagnosing/findings.hpp"
#include "audit/diagnosing/safety.hpp"
#include "audit/diagnosing/ulp_map.hpp"
#include "audit/judging/grades.hpp"
#include "counts.hpp"
#include "options.hpp"

namespace segcircle::audit {

/// What became of the cases that truly hit, or of those that truly miss.
struct Coverage {
  std::uint64_t all = 0, skipped = 0, right = 0;
  /// Of the right ones, those that start outside, and those of them that came with numbers.
  std::uint64_t from_outside = 0, with_numbers = 0;

  Coverage& operator+=(const Coverage& other);
};

struct FamilyResult {
  std::string name;
  Counts counts{};
  Coverage hits{}, misses{};
  cases::Range sizes{HUGE_VAL, 0};  ///< Of each case's largest magnitude.
  std::optional<Failure>
      widest{};                    ///< The wrong verdict of the widest gap in ulps, as first asked.
  double widest_gross_length = 0;  ///< Of a gap that is not allowed.
  double worst_number_gap_ulps = 0;
  double seconds = 0;                  ///< Spent asking and judging, summed over the jobs.
  std::map<Kind, Failure> failures{};  ///< The worst of each kind.
  std::string unrepeated_text{};
  std::vector<std::string> objections{};  ///< Why the family fails the audit; empty if it passes.

  /// Takes in the result of the family's next cases.
  void merge(const FamilyResult& later);

  /// Keeps `failure` if it is the worst of its kind so far, or the widest.
  void offer(const Failure& failure);

  [[nodiscard]] double worst_gap_ulps() const { return widest ? widest->fault.gap.ulps : 0; }
};

/// What is gathered across the families.
struct Observations {
  Grades grades{};
  Evidence evidence{};
  Examples examples{};
  Safety safety{};

  void merge(const Observations& later);
};

struct Report : Observations {
  std::string engine{};
  std::vector<std::string> engine_arguments{};  ///< None for recorded answers.
  Options options{};
  std::vector<FamilyResult> families{};
  std::vector<std::string> objections{};  ///< Those that concern no one family.
  std::vector<Finding> findings{};        ///< The one that matters most comes first.
  std::vector<std::string> notes{};
  std::string safe_zone{};  ///< Each of these two is a sentence, or empty.
  std::string way_to_pass{};
  std::string baseline{};  ///< Its path.
  bool gates_numbers = false;
  FileFacts file{};
  Leeway leeway{};
  std::optional<UlpMap> map{};

  [[nodiscard]] Counts totals() const;
  [[nodiscard]] bool passed() const;

  /// The families with a failure, the worst first.
  [[nodiscard]] std::vector<const FamilyResult*> faulty_families() const;
};

}  // namespace segcircle::audit
