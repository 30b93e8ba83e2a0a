#include "printing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/numbers.hpp"

namespace segcircle::audit {

void Printing::merge(const Printing& other) {
  digits = std::max(digits, other.digits);
  least_decimals = std::min(least_decimals, other.least_decimals);
  most_decimals = std::max(most_decimals, other.most_decimals);
  last_place = std::max(last_place, other.last_place);
}

std::string Printing::limit(int needed) const {
  if (most_decimals > 0 && least_decimals == most_decimals)
    return fmt::format("{} decimals", most_decimals);
  return digits < needed ? fmt::format("at most {} digits", digits) : "";
}

Printing printing_of(const std::string& number, int needed) {
  if (number.find_first_of("xX") != std::string::npos) return {needed, 0, 0};
  const std::size_t exponent = number.find_first_of("eE"), point = number.find('.');
  int digits = 0;
  for (const char letter : number.substr(0, exponent)) {
    if (letter >= (digits == 0 ? '1' : '0') && letter <= '9') ++digits;
  }
  const bool has_decimals = point != std::string::npos && exponent == std::string::npos;
  const int decimals = has_decimals ? static_cast<int>(number.size() - point - 1) : 0;
  Printing printing{digits, decimals, decimals};
  // One as short as 2.5 was more likely meant than rounded.
  if (std::max(digits, decimals) < 4 || digits >= needed) return printing;
  const double first_place = std::floor(std::log10(std::abs(io::read_input(number).value)));
  printing.last_place = std::pow(10, has_decimals ? -decimals : first_place + 1 - digits);
  return printing;
}

}  // namespace segcircle::audit
