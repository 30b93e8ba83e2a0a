#include "on_paper.hpp"

#include <cstdlib>
#include <vector>

#include "colliding.hpp"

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

std::optional<Relation> classify_on_paper(std::span<const std::string> numbers,
                                          cases::Geometry kind) {
  std::vector<Fraction> values;
  for (const std::string& text : numbers) {
    const std::optional<Fraction> value = value_on_paper(text);
    if (!value) return std::nullopt;
    values.push_back(*value);
  }
  for (const std::size_t radius : cases::radii_of(kind)) {
    if (values.at(radius).sign() < 0) return geometry::invalid_relation;
  }
  const std::size_t n = cases::dimension_of(kind);
  const auto point = [&](std::size_t x) {
    return geometry::Vec<Fraction>{values.at(x), values.at(x + 1),
                                   n == 3 ? values.at(x + 2) : Fraction(0)};
  };
  const auto way = [&](std::size_t x) { return point(x + n) - point(x); };
  if (!cases::is_impact(kind)) {
    return geometry::Scene<Fraction>{point(0), way(0), false, point(2 * n), values.back()}
        .relation();
  }
  return geometry::Motion<Fraction>{point(0),
                                    way(0),
                                    values.at(2 * n),
                                    point(2 * n + 1),
                                    way(2 * n + 1),
                                    values.back(),
                                    kind == cases::Geometry::wall}
      .relation();
}

}  // namespace segcircle::reference
