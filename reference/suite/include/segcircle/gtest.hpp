// segcircle's regression suite, as a GoogleTest assertion on your engine:
//
//   EXPECT_TRUE(segcircle::Suite().allow_ulps(16).passes(my_hit_test));
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "segcircle/detail/suite_rows.hpp"
#include "segcircle/types.hpp"

namespace segcircle {

class Suite {
 public:
  /// What the engine's `true` means, as in `segcircle audit --convention`.
  enum class Convention { disk, open_disk, outline, entry, ray, cast };

  Suite& convention(Convention meaning) {
    convention_ = meaning;
    return *this;
  }

  /// Takes the cases that were built in floats, with gaps in their ulps.
  Suite& in_floats() {
    in_floats_ = true;
    return *this;
  }

  /// Leaves out the cases whose gap is at most this.
  Suite& allow_ulps(double ulps) {
    allowed_ulps_ = ulps;
    return *this;
  }

  /// Leaves out the cases with a nonzero magnitude outside these.
  Suite& range(double min, double max) {
    min_ = min;
    max_ = max;
    return *this;
  }

  /// Leaves out a family, or one case by its id.
  Suite& skip(std::string family_or_id) {
    skipped_.insert(std::move(family_or_id));
    return *this;
  }

  /// `hits` takes (x1, y1, x2, y2, cx, cy, r), or a `Segment` and a `Circle`. For a ray, the second
  /// point is the origin plus the direction.
  template <class Hits>
  [[nodiscard]] testing::AssertionResult passes(Hits&& hits) const {
    return run([&](const std::array<double, 7>& c) {
      if constexpr (std::is_invocable_v<Hits, Segment, Circle>) {
        return static_cast<bool>(
            hits(Segment{{c[0], c[1]}, {c[2], c[3]}}, Circle{{c[4], c[5]}, c[6]}));
      } else {
        return static_cast<bool>(std::apply(hits, c));
      }
    });
  }

 private:
  [[nodiscard]] bool expects_hit(const detail::SuiteRow& row) const {
    if (convention_ == Convention::open_disk) return row.contact == "overlap";
    if (convention_ == Convention::outline) return row.crossings != "0";
    if (convention_ == Convention::cast && row.start == "on") return row.contact == "overlap";
    return row.contact != "apart" && !(must_enter() && row.start == "inside");
  }

  [[nodiscard]] bool must_enter() const {
    return convention_ == Convention::entry || convention_ == Convention::cast;
  }

  [[nodiscard]] double gap_ulps(const detail::SuiteRow& row) const {
    if (must_enter()) return row.entry_gap_ulps;
    return convention_ == Convention::outline ? row.outline_gap_ulps : row.gap_ulps;
  }

  [[nodiscard]] bool takes(const detail::SuiteRow& row) const {
    const auto in_range = [this](double x) {
      return x == 0 || (std::abs(x) >= min_ && std::abs(x) <= max_);
    };
    return (row.shape == "ray") == (convention_ == Convention::ray) &&
           gap_ulps(row) > allowed_ulps_ &&
           std::all_of(row.inputs.begin(), row.inputs.end(), in_range) &&
           skipped_.count(row.family) == 0 && skipped_.count(row.id) == 0;
  }

  [[nodiscard]] testing::AssertionResult run(
      const std::function<bool(const std::array<double, 7>&)>& hits) const {
    constexpr int most_shown = 10;
    int asked = 0;
    int wrong = 0;
    testing::Message shown;
    for (const detail::SuiteRow& row : detail::suite_rows(in_floats_)) {
      if (!takes(row)) continue;
      ++asked;
      if (hits(row.inputs) == expects_hit(row) || ++wrong > most_shown) continue;
      shown << '\n'
            << row.id << (expects_hit(row) ? " should hit" : " should miss") << ", by "
            << gap_ulps(row) << " ulps:";
      for (const std::string_view text : row.input_texts) shown << ' ' << text;
    }
    if (asked == 0) return testing::AssertionFailure() << "every case is left out";
    return testing::AssertionResult(wrong == 0)
           << wrong << " of " << asked << " cases are wrong" << shown;
  }

  Convention convention_ = Convention::disk;
  bool in_floats_ = false;
  double allowed_ulps_ = -1;
  double min_ = 0;
  double max_ = HUGE_VAL;
  std::set<std::string, std::less<>> skipped_;
};

}  // namespace segcircle
