#include "simpler.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

namespace segcircle::cases {
namespace {

using Buffer = std::array<char, 32>;

constexpr std::array digit_counts{1, 2, 3, 4, 6, 8, 11, 14};

double with_digits(double value, int digits) {
  Buffer text{};
  const char* end = std::to_chars(text.data(), text.data() + text.size(), value,
                                  std::chars_format::scientific, digits - 1)
                        .ptr;
  std::from_chars(text.data(), end, value);
  return value;
}

Case with_digits(Case c, int digits) {
  for (double& number : c) number = with_digits(number, digits);
  return c;
}

Case centred(const Case& c) {
  const auto [x1, y1, x2, y2, cx, cy, r] = c.first<7>();
  return {x1 - cx, y1 - cy, x2 - cx, y2 - cy, 0, 0, r};
}

Case divided(Case c, double divisor) {
  for (double& number : c) number /= divisor;
  return c;
}

/// Turned about the centre, then at the origin, until the segment is horizontal.
Case levelled(const Case& c) {
  const auto [x1, y1, x2, y2, cx, cy, r] = centred(c).first<7>();
  const double length = std::hypot(x2 - x1, y2 - y1);
  if (length == 0) return {std::hypot(x1, y1), 0, std::hypot(x1, y1), 0, 0, 0, r};
  const Vector way{(x2 - x1) / length, (y2 - y1) / length};
  const double height = std::abs(x1 * way.y - y1 * way.x);
  return {x1 * way.x + y1 * way.y, height, x2 * way.x + y2 * way.y, height, 0, 0, r};
}

/// `c` with the radius at which it roughly touches.
Case retied(Case c) {
  const auto [x1, y1, x2, y2, cx, cy, r] = levelled(c).first<7>();
  c[6] = std::hypot(std::clamp(0.0, std::min(x1, x2), std::max(x1, x2)), y1);
  return c;
}

/// The same figure, in other places, sizes and directions.
std::vector<Case> similar_figures(const Case& c) {
  const auto [x1, y1, x2, y2, cx, cy, r] = c.first<7>();
  std::vector<Case> figures{c,
                            centred(c),
                            levelled(c),
                            {0, 0, x2 - x1, y2 - y1, cx - x1, cy - y1, r},
                            {0 - x1, y1, 0 - x2, y2, 0 - cx, cy, r},
                            {x1, 0 - y1, x2, 0 - y2, cx, 0 - cy, r}};
  const double largest = magnitudes_of(c).max;
  if (largest == 0) return figures;
  for (const int part : {1, 2, 4, 8}) figures.push_back(scaled(c, -std::ilogb(largest) / part));
  for (const int exponent : {-2, -1, 1, 2, 4, 8}) figures.push_back(scaled(c, exponent));
  for (const Case& figure : {c, centred(c), levelled(c)}) figures.push_back(divided(figure, r));
  return figures;
}

/// `c` with one number, and any that equal it, replaced by a plainer one.
void add_plainer_numbers(const Case& c, std::vector<Case>& candidates) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    std::vector<double> plainer{0, std::copysign(1, c[i]), std::round(c[i]), std::abs(c[i])};
    for (const int digits : digit_counts) plainer.push_back(with_digits(c[i], digits));
    plainer.push_back(with_digits(c[i] / 2, 1));
    for (const double number : plainer) {
      candidates.emplace_back(c)[i] = number;
      std::ranges::replace(candidates.emplace_back(c), c[i], number);
    }
  }
}

}  // namespace

int complexity_of(const Case& c, Precision precision) {
  int complexity = 0;
  for (const double number : c) {
    Buffer text{};
    char* const limit = text.data() + text.size();
    const char* end = precision == Precision::f32
                          ? std::to_chars(text.data(), limit, to_float(number)).ptr
                          : std::to_chars(text.data(), limit, number).ptr;
    for (const char* letter = text.data(); letter != end; ++letter) {
      complexity += 20 + std::max(*letter - '0', 0) % 10;
    }
  }
  return complexity;
}

std::vector<Case> simpler_cases(const Case& c, const World& world) {
  std::vector<Case> candidates;
  for (const Case& figure : similar_figures(c)) {
    candidates.push_back(figure);
    for (const int digits : digit_counts) candidates.push_back(with_digits(figure, digits));
  }
  // A near-tie rarely survives losing digits, unless the radius is fitted again.
  for (const Case& figure : {c, centred(c)}) {
    for (const int digits : {1, 2, 3}) {
      const Case tie = rounded(retied(with_digits(figure, digits)), world.precision);
      for (int steps = -2; steps <= 2; ++steps) {
        candidates.emplace_back(tie)[6] = nudged(tie[6], steps, world.precision);
      }
    }
  }
  add_plainer_numbers(c, candidates);

  const int limit = complexity_of(c, world.precision);
  std::set<std::pair<int, Case>> ranked;
  for (const Case& candidate : candidates) {
    const Case representable = rounded(candidate, world.precision);
    if (!belongs(representable, world)) continue;
    const int complexity = complexity_of(representable, world.precision);
    if (complexity < limit) ranked.emplace(complexity, representable);
  }
  candidates.clear();
  for (const auto& [complexity, candidate] : ranked) candidates.push_back(candidate);
  return candidates;
}

}  // namespace segcircle::cases
