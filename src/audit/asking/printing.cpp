#include "printing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "io/numbers.hpp"

namespace segcircle::audit {

void Printing::include(const std::string& number) {
  if (number.find_first_of("xX") != std::string::npos) {
    digits = std::numeric_limits<double>::max_digits10;
    return;
  }
  int count = 0;
  for (const char letter : number.substr(0, number.find_first_of("eE"))) {
    if (letter >= (count == 0 ? '1' : '0') && letter <= '9') ++count;
  }
  digits = std::max(digits, count);
  // One as short as 2.5 was more likely meant than rounded.
  if (count < 4) return;
  const double first_place = std::floor(std::log10(std::abs(io::read_input(number, 0).value)));
  last_place = std::max(last_place, std::pow(10, first_place + 1 - count));
}

}  // namespace segcircle::audit
