// A wrong reply, and how wrong.
#pragma once

#include <string_view>

#include "answers/columns.hpp"
#include "exact/fast_reference.hpp"

namespace segcircle::audit {

inline constexpr double gross_ulps = 16;

enum class Kind { false_hit, false_miss, crashed, timed_out, error, wrong_number };
enum class Severity { rounding, below_resolution, gross };

/// The mistake that would account for a reply's wrong numbers.
enum class Slip {
  unknown,
  unreadable,
  not_finite,
  flipped_normal,
  long_normal,
  wrong_root,
  t_as_distance,
  t_scaled,
  few_digits,
  // What is wrong with an end in a room. A stop is a snag at the first contact.
  leak,
  sunk,
  snag,
  stop
};

inline constexpr std::size_t slip_count = 13;

inline bool is_of_an_end(Slip slip) { return slip >= Slip::leak; }
inline bool is_a_snag(Slip slip) { return slip == Slip::snag || slip == Slip::stop; }

std::string_view name_of(Kind kind);
std::string_view name_of(Severity severity);

/// The worst number of a reply.
struct WrongNumber {
  const answers::Column* column = nullptr;  ///< Null if it is unreadable.
  double got = 0, expected = 0;
  Slip slip = Slip::unknown;
};

struct Fault {
  Kind kind;
  fast_reference::Gap gap{};            ///< Zero if there was no verdict.
  Severity severity = Severity::gross;  ///< Gross if there was no verdict.
  WrongNumber number{};
  bool falls_through = false;  ///< A miss of a mover that `presses_on_its_target`.

  [[nodiscard]] bool is_wrong_verdict() const {
    return kind == Kind::false_hit || kind == Kind::false_miss;
  }
  /// "leak", "sunk" or "snag". Empty unless it is of an end in a room.
  [[nodiscard]] std::string_view end_name() const {
    if (!is_of_an_end(number.slip)) return {};
    if (is_a_snag(number.slip)) return "snag";
    return number.slip == Slip::leak ? "leak" : "sunk";
  }
  [[nodiscard]] bool is_breakdown() const {
    return !is_wrong_verdict() && kind != Kind::wrong_number;
  }
  [[nodiscard]] bool is_worse_than(const Fault& other) const {
    return severity != other.severity ? severity > other.severity : gap.ulps > other.gap.ulps;
  }
};

}  // namespace segcircle::audit
