#include "on_paper.hpp"

#include <cstdlib>
#include <vector>

#include "fraction.hpp"
#include "geometry.hpp"

namespace segcircle::reference {
namespace {

constexpr long limit = 5000;

std::optional<Fraction> value_on_paper(const std::string& text) {
  const std::size_t x = text.find_first_of("xX");
  const bool is_hex = x != std::string::npos;
  const int base = is_hex ? 16 : 10;
  const std::size_t marker = std::min(text.find_first_of(is_hex ? "pP" : "eE"), text.size());
  const long exponent = marker < text.size() ? std::strtol(&text[marker + 1], nullptr, 10) : 0;
  if (text.size() > limit || exponent < -limit || exponent > limit) return std::nullopt;

  Fraction value(0);
  bool past_point = false;
  for (std::size_t i = is_hex ? x + 1 : text.find_first_not_of("+-"); i < marker; ++i) {
    if (text[i] == '.') {
      past_point = true;
      continue;
    }
    value.numerator = value.numerator * base + std::stoi(text.substr(i, 1), nullptr, base);
    if (past_point) value.denominator *= base;
  }
  (exponent < 0 ? value.denominator : value.numerator) *=
      pow(Integer(is_hex ? 2 : 10), static_cast<unsigned>(std::labs(exponent)));
  return text.front() == '-' ? -value : value;
}

}  // namespace

std::optional<Relation> classify_on_paper(std::span<const std::string> numbers) {
  std::vector<Fraction> values;
  for (const std::string& text : numbers) {
    const std::optional<Fraction> value = value_on_paper(text);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  if (values.back().sign() < 0) return geometry::invalid_relation;
  const std::size_t dimension = values.size() / 3;
  const auto point = [&](std::size_t index) {
    const Fraction* const xyz = &values.at(index * dimension);
    return geometry::Vec<Fraction>{xyz[0], xyz[1], dimension == 3 ? xyz[2] : Fraction(0)};
  };
  return geometry::Scene<Fraction>{point(0), point(1) - point(0), false, point(2), values.back()}
      .relation();
}

}  // namespace segcircle::reference
