#include "on_paper.hpp"

#include <cstdlib>

#include "colliding.hpp"
#include "meeting_curves.hpp"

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

std::optional<arcs::Curve> curve_on_paper(const WrittenCurve& texts) {
  std::vector<Fraction> n;
  for (const std::string& text : texts) {
    const std::optional<Fraction> value = value_on_paper(text);
    if (!value) return std::nullopt;
    n.push_back(*value);
  }
  const arcs::Xy start{n.at(0), n.at(1)}, next{n.at(2), n.at(3)};
  if (n.size() == 4) return arcs::straight(start, next);
  if (n.size() == 5) return arcs::bulging(start, next, n[4]);
  arcs::Curve curve = arcs::through(start, next, {n.at(4), n.at(5)});
  if (curve.turn == 0 && !curve.holds({next})) return std::nullopt;
  return curve;
}

}  // namespace

std::optional<Sharing> sharing_on_paper(const WrittenCurve& first, const WrittenCurve& second) {
  const std::optional<arcs::Curve> one = curve_on_paper(first), other = curve_on_paper(second);
  if (!one || !other) return std::nullopt;
  const auto [spots, overlaps] = arcs::shared_by(*one, *other);
  return Sharing{static_cast<int>(spots.size()), overlaps};
}

std::optional<Relation> classify_on_paper(const WrittenShape& mover, const WrittenShape& target,
                                          bool is_wall) {
  bool is_read = true;
  const auto number = [&](const std::string& text) {
    const std::optional<Fraction> value = value_on_paper(text);
    is_read = is_read && value;
    return value.value_or(Fraction(0));
  };
  const auto point = [&](const std::array<std::string, 3>& xyz) {
    return geometry::Vec<Fraction>{number(xyz[0]), number(xyz[1]), number(xyz[2])};
  };
  const geometry::Motion<Fraction> motion{point(mover.start),
                                          point(mover.end) - point(mover.start),
                                          number(mover.radius),
                                          point(target.start),
                                          point(target.end) - point(target.start),
                                          number(target.radius),
                                          is_wall};
  if (!is_read) return std::nullopt;
  if (motion.radius.sign() < 0 || motion.other_radius.sign() < 0) return geometry::invalid_relation;
  return motion.relation();
}

}  // namespace segcircle::reference
