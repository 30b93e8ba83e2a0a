// Finds a tolerance: a size below which nearly every answer is wrong, and above which few
// are.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "trait.hpp"

namespace segcircle::audit {

struct Rate {
  std::uint64_t cases = 0, wrong = 0;

  void add(bool is_wrong) { *this += {1, is_wrong ? 1U : 0U}; }
  Rate& operator+=(const Rate& other) {
    cases += other.cases;
    wrong += other.wrong;
    return *this;
  }
  [[nodiscard]] double share() const {
    return cases == 0 ? 0 : static_cast<double>(wrong) / static_cast<double>(cases);
  }
};

/// What engines compare with an epsilon.
enum class Quantity { gap, gap_in_squares, discriminant, length, gap_in_radii };

inline constexpr std::size_t quantity_count = 5;

struct Tolerance {
  Quantity quantity;
  double size;
  Rate above;

  [[nodiscard]] bool covers(const Profile& profile) const;

  [[nodiscard]] std::string name() const {
    return quantity == Quantity::gap_in_radii ? "a relative tolerance" : "a fixed tolerance";
  }

  /// Such as "the gap is below about 1e-06".
  [[nodiscard]] std::string condition() const;
};

class ToleranceFinder {
 public:
  void observe(const Profile& profile, bool is_wrong);
  void merge(const ToleranceFinder& other);
  [[nodiscard]] std::optional<Tolerance> find() const;

 private:
  /// A polygon in place of a circle is wrong less and less often, up to the depth of its sides.
  [[nodiscard]] Tolerance with_its_tail(Tolerance found) const;

  struct Bin {
    Rate rate;
    double greatest_wrong = 0;
  };

  std::array<std::map<int, Bin>, quantity_count> bins_;  // By quantity, and its exponent.
};

}  // namespace segcircle::audit
