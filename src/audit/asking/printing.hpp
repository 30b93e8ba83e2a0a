// How finely a log prints its numbers.
#pragma once

#include <limits>
#include <string>

#include "audit/options.hpp"

namespace segcircle::audit {

/// The significant digits with which any number reads back.
inline int digits_needed(Precision precision) { return precision == Precision::f32 ? 9 : 17; }

/// Of one number, a row, or a whole file.
struct Printing {
  int digits = 0;  ///< The most significant digits in any number.
  /// After the point, or 0 beside an exponent. In `%f`, the two are equal.
  int least_decimals = std::numeric_limits<int>::max(), most_decimals = 0;
  double last_place = 0;  ///< The coarsest unit that a number may have been rounded to.

  void merge(const Printing& other);

  /// What holds every number short, such as "6 decimals"; empty if nothing does.
  [[nodiscard]] std::string limit(int needed) const;
};

/// Of one well-formed number.
Printing printing_of(const std::string& number, int needed);

}  // namespace segcircle::audit
