// How finely a log prints its numbers.
#pragma once

#include <string>

namespace segcircle::audit {

struct Printing {
  int digits = 0;         ///< The most significant digits in any number.
  double last_place = 0;  ///< The coarsest unit that a number may have been rounded to.

  /// Takes in one well-formed number.
  void include(const std::string& number);
};

}  // namespace segcircle::audit
