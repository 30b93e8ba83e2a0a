#include "rounding.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

namespace segcircle::reference {
namespace {

/// Within 1 of log₂ |value|.
int exponent_of(const Fraction& value) {
  return static_cast<int>(msb(abs(value.numerator))) - static_cast<int>(msb(value.denominator)) +
         value.exponent;
}

struct Division {
  Integer whole;
  bool is_exact;
};

/// |value| / 2^`unit`, rounded down.
Division in_units(const Fraction& value, int unit) {
  const int shift = value.exponent - unit;
  Integer whole;
  Integer rest;
  divide_qr(abs(value.numerator) << std::max(shift, 0), value.denominator << std::max(-shift, 0),
            whole, rest);
  return {whole, rest == 0};
}

/// Newton's method, from above. Boost's own finds one bit at a time.
Integer floor_of_root(const Integer& square) {
  Integer root = Integer(1) << (msb(square) / 2 + 1);
  for (Integer next = (root + square / root) / 2; next < root; next = (root + square / root) / 2)
    root = next;
  return root;
}

/// Below and above the root of a positive fraction, to about so many bits.
std::pair<Fraction, Fraction> around_root(const Fraction& square, int bits) {
  const int unit = exponent_of(square) / 2 - bits;
  const Integer root = floor_of_root(in_units(square, 2 * unit).whole);
  return {{root, 1, unit}, {root + 1, 1, unit}};
}

std::optional<Fraction> rational_root(const Fraction& square) {
  const int odd = square.exponent & 1;
  const Fraction root(floor_of_root(square.numerator * square.denominator << odd),
                      square.denominator, (square.exponent - odd) / 2);
  return root * root == square ? std::optional(root) : std::nullopt;
}

}  // namespace

double nearest_double(const Fraction& value) {
  if (value.sign() == 0) return 0;
  // Count in half ulps: 54 bits, or fewer among the subnormals.
  int half_ulp = std::max(exponent_of(value) - 54, -1075);
  Division halves = in_units(value, half_ulp);
  if (halves.whole >> 54 != 0) halves = in_units(value, ++half_ulp);
  auto ulps = static_cast<std::uint64_t>(halves.whole >> 1);
  if (bit_test(halves.whole, 0) && (!halves.is_exact || ulps % 2 == 1)) ++ulps;
  return ulps == 0 ? 0 : value.sign() * std::ldexp(static_cast<double>(ulps), half_ulp + 1);
}

SquareRoot::SquareRoot(Fraction square) : square_(std::move(square)) {
  if (square_.sign() > 0) enclose(100);
}

void SquareRoot::enclose(int bits) {
  std::tie(lower_, upper_) = around_root(square_, bits);
  bits_ = bits;
}

void SquareRoot::close_if_rational() {
  if (const std::optional<Fraction> root = rational_root(square_)) lower_ = upper_ = *root;
}

double SquareRoot::nearest_double(const Fraction& u, const Fraction& v) {
  // With an irrational root the sum is no midpoint, so the two ends come to round alike.
  for (bool may_be_rational = true;; may_be_rational = false) {
    const double one_end = reference::nearest_double(u + v * lower_);
    if (one_end == reference::nearest_double(u + v * upper_)) return one_end;
    enclose(4 * bits_);
    if (may_be_rational) close_if_rational();
  }
}

RootSum RootSum::root(const Fraction& v, const Fraction& square) {
  RootSum sum(Fraction(0));
  if (v.sign() != 0 && square.sign() != 0) sum.terms_.push_back({v, square});
  return sum;
}

RootSum operator+(RootSum a, const RootSum& b) {
  a.rational_ = a.rational_ + b.rational_;
  a.terms_.insert(a.terms_.end(), b.terms_.begin(), b.terms_.end());
  return a;
}

RootSum operator*(const Fraction& k, RootSum a) {
  a.rational_ = k * a.rational_;
  for (RootSum::Term& term : a.terms_) term.v = k * term.v;
  return a;
}

/// The same number, with no root that is rational, or a rational multiple of another. Such roots
/// are linearly independent (Besicovitch, 1940), so the sum is rational only if each v is zero.
RootSum RootSum::reduced() const {
  RootSum sum(rational_);
  const auto merge = [&sum](const Term& term) {
    if (const std::optional<Fraction> root = rational_root(term.square)) {
      sum.rational_ = sum.rational_ + term.v * *root;
      return true;
    }
    for (Term& kept : sum.terms_) {
      if (const std::optional<Fraction> ratio = rational_root(term.square / kept.square)) {
        kept.v = kept.v + term.v * *ratio;
        return true;
      }
    }
    return false;
  };
  for (const Term& term : terms_) {
    if (!merge(term)) sum.terms_.push_back(term);
  }
  return sum;
}

/// Encloses the number ever more tightly, until `read` gives the same for both ends. It must be
/// monotonic, and change only at rational numbers.
template <class Read>
auto RootSum::read_when_sure(Read read) const {
  RootSum sum = *this;
  for (int bits = 128;; bits *= 4) {
    Fraction lower = sum.rational_, upper = sum.rational_;
    for (const auto& [v, square] : sum.terms_) {
      const auto [below, above] = around_root(square, bits);
      lower = lower + v * (v.sign() > 0 ? below : above);
      upper = upper + v * (v.sign() > 0 ? above : below);
    }
    if (const auto result = read(lower); result == read(upper)) return result;
    if (bits == 128) sum = reduced();
  }
}

int RootSum::sign() const {
  return read_when_sure([](const Fraction& end) { return end.sign(); });
}

double RootSum::nearest_double() const {
  return read_when_sure([](const Fraction& end) { return reference::nearest_double(end); });
}

}  // namespace segcircle::reference
