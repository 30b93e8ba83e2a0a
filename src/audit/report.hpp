// What an audit found.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "evidence.hpp"
#include "grades.hpp"
#include "judge.hpp"
#include "options.hpp"
#include "source.hpp"
#include "ulp_map.hpp"

namespace segcircle::audit {

/// docs/formats.md defines each.
struct Counts {
  std::uint64_t cases = 0, wrong = 0, false_hit = 0, false_miss = 0;
  std::uint64_t gross = 0, gross_false_hit = 0, below_resolution = 0, rounding = 0, disallowed = 0;
  std::uint64_t crashed = 0, timed_out = 0, errors = 0, skipped = 0, abandoned = 0, unrepeated = 0;

  Counts& operator+=(const Counts& other);

  /// How often the engine broke, as opposed to answering wrongly.
  [[nodiscard]] std::uint64_t breakdowns() const {
    return crashed + timed_out + errors + abandoned + unrepeated;
  }
};

struct NamedCount {
  std::string_view name;
  std::uint64_t Counts::* member;
};

inline constexpr std::array named_counts{
    NamedCount{"cases", &Counts::cases},
    NamedCount{"wrong", &Counts::wrong},
    NamedCount{"false_hit", &Counts::false_hit},
    NamedCount{"false_miss", &Counts::false_miss},
    NamedCount{"gross", &Counts::gross},
    NamedCount{"gross_false_hit", &Counts::gross_false_hit},
    NamedCount{"below_resolution", &Counts::below_resolution},
    NamedCount{"rounding", &Counts::rounding},
    NamedCount{"disallowed", &Counts::disallowed},
    NamedCount{"crashed", &Counts::crashed},
    NamedCount{"timed_out", &Counts::timed_out},
    NamedCount{"errors", &Counts::errors},
    NamedCount{"skipped", &Counts::skipped},
    NamedCount{"abandoned", &Counts::abandoned},
    NamedCount{"unrepeated", &Counts::unrepeated},
};

/// What became of the cases that truly hit, or of those that truly miss.
struct Coverage {
  std::uint64_t skipped = 0, right = 0;

  Coverage& operator+=(const Coverage& other);
};

struct Failure {
  std::string id;
  Case original;
  Case shrunk;
  Fault fault;       ///< Of `shrunk`.
  std::string text;  ///< The engine's own account, if it gave no verdict.
  std::string cause{};
};

struct FamilyResult {
  std::string name;
  Counts counts{};
  Coverage hits{}, misses{};
  double worst_gap_ulps = 0;
  double seconds = 0;                  ///< Spent asking and judging, summed over the jobs.
  std::map<Kind, Failure> failures{};  ///< The worst of each kind.
  std::string unrepeated_text{};
  std::vector<std::string> objections{};  ///< Why the family fails the audit; empty if it passes.

  /// Takes in the result of the family's next cases.
  void merge(const FamilyResult& later);

  /// Keeps `failure` if it is the worst of its kind so far.
  void offer(const Failure& failure);

  /// Null if there is none.
  [[nodiscard]] const Failure* worst_failure() const;
};

struct Report {
  std::string engine;
  std::string engine_arguments;  ///< Empty for recorded answers.
  Options options;
  std::vector<FamilyResult> families{};
  std::vector<std::string> objections{};  ///< Those that concern no one family.
  Grades grades{};
  Evidence evidence{};
  std::vector<std::string> causes{};
  std::vector<std::string> notes{};
  std::string baseline{};  ///< Its path.
  FileFacts file{};
  Leeway leeway{};
  std::optional<UlpMap> map{};

  [[nodiscard]] Counts totals() const;
  [[nodiscard]] bool passed() const;

  /// The families with a failure, the worst first.
  [[nodiscard]] std::vector<const FamilyResult*> faulty_families() const;

  /// A shell command that repeats the failure.
  [[nodiscard]] std::string replay_of(const Failure& failure) const;
};

/// The seven numbers, as briefly as `precision` can read them back.
std::string case_text(const Case& c, Precision precision);

}  // namespace segcircle::audit
