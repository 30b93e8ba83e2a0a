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

/// Moved so that the point whose x is the input `origin` is at the origin.
Case moved_to(const Case& c, std::size_t origin) {
  Case moved = c;
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (is_coordinate(c.geometry(), i)) moved[i] -= c[origin + axis_of(c.geometry(), i)];
  }
  return moved;
}

/// With the target's last point at the origin.
Case centred(const Case& c) {
  const std::size_t others = is_coordinate(c.geometry(), c.size() - 1) ? 0 : 1;
  return moved_to(c, c.size() - others - c.dimension());
}

double length_of(double x, double y, double z) { return std::hypot(std::hypot(x, y), z); }

Case divided(Case c, double divisor) {
  for (double& number : c) number /= divisor;
  return c;
}

/// Turned about z, until the direction (`dx`, `dy`) has no y.
Case turned(Case c, double dx, double dy) {
  const double length = std::hypot(dx, dy);
  for (std::size_t x = 0; length > 0 && x < c.size(); ++x) {
    if (!is_coordinate(c.geometry(), x) || axis_of(c.geometry(), x) != 0) continue;
    const double across = c[x + 1] * (dx / length) - c[x] * (dy / length);
    c[x] = c[x] * (dx / length) + c[x + 1] * (dy / length);
    c[x + 1] = across;
  }
  return c;
}

/// Turned about the centre, then at the origin, until the segment is along x and has z = 0.
Case levelled(const Case& c) {
  if (is_impact(c.geometry()) || has_arc(c.geometry())) {
    const Case moved = centred(c);
    return turned(moved, moved[c.dimension()] - moved[0], moved[c.dimension() + 1] - moved[1]);
  }
  const auto [a, b] = segment_of<InSpace>(in_space(centred(c)));
  const auto level = [&c](double from, double to, double height) {
    Case figure(c.geometry());
    figure[0] = from;
    figure[c.dimension()] = to;
    figure[1] = figure[c.dimension() + 1] = height;
    figure.back() = c.back();
    return figure;
  };
  const double length = length_of(b.x - a.x, b.y - a.y, b.z - a.z);
  if (length == 0) return level(length_of(a.x, a.y, a.z), length_of(a.x, a.y, a.z), 0);
  const space::Vector way{(b.x - a.x) / length, (b.y - a.y) / length, (b.z - a.z) / length};
  return level(
      a.x * way.x + a.y * way.y + a.z * way.z, b.x * way.x + b.y * way.y + b.z * way.z,
      length_of(a.y * way.z - a.z * way.y, a.z * way.x - a.x * way.z, a.x * way.y - a.y * way.x));
}

/// `c` with the radius at which it roughly touches.
Case retied(Case c) {
  if (is_impact(c.geometry())) return with_reach_at(c, &fast_reference::Gaps::nearest);
  const auto [a, b] = segment_of<InSpace>(in_space(levelled(c)));
  c.back() = std::hypot(std::clamp(0.0, std::min(a.x, b.x), std::max(a.x, b.x)), a.y);
  return c;
}

/// The same figure, in other places, sizes and directions.
std::vector<Case> similar_figures(const Case& c) {
  std::vector<Case> figures{c, centred(c), levelled(c), moved_to(c, 0)};
  for (std::size_t axis = 0; axis < c.dimension(); ++axis) figures.push_back(mirrored(c, axis));
  const double largest = magnitudes_of(c).max;
  if (largest == 0) return figures;
  for (const int part : {1, 2, 4, 8}) figures.push_back(scaled(c, -std::ilogb(largest) / part));
  for (const int exponent : {-2, -1, 1, 2, 4, 8}) figures.push_back(scaled(c, exponent));
  if (has_arc(c.geometry())) return figures;
  for (const Case& figure : {c, centred(c), levelled(c)})
    figures.push_back(divided(figure, reach_of(c)));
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

/// A near-tie rarely survives losing digits, unless the radius is fitted again.
void add_plainer_ties(const Case& c, Precision precision, std::vector<Case>& candidates) {
  for (const Case& figure : {c, centred(c)}) {
    for (const int digits : {1, 2, 3}) {
      const Case tie = rounded(retied(with_digits(figure, digits)), precision);
      for (int steps = -2; steps <= 2; ++steps) {
        candidates.emplace_back(tie).back() = nudged(tie.back(), steps, precision);
      }
    }
  }
}

/// With each wall in turn along x from the origin, and in whole numbers or nearly.
void add_levelled_rooms(const Case& c, std::vector<Case>& candidates) {
  constexpr std::size_t first = inputs_in<MovingCircle>;
  for (std::size_t corner = first; corner < c.size(); corner += 2) {
    const Case moved = moved_to(c, corner);
    const std::size_t next = corner + 2 < c.size() ? corner + 2 : first;
    const Case level = turned(moved, moved[next], moved[next + 1]);
    for (const Case& figure : {moved, level}) {
      for (const double parts : {1, 10}) {
        for (double& number : candidates.emplace_back(figure))
          number = std::round(number * parts) / parts + 0.0;
      }
    }
  }
}

}  // namespace

Case with_reach_at(Case c, fast_reference::Gap fast_reference::Gaps::* distance) {
  if (!belongs(bare(c), {})) return c;
  const auto gaps = [](const auto&... shapes) {
    return fast_reference::measure_gaps(shapes..., 1);
  };
  c.back() = (with_shapes(bare(c), gaps).*distance).length;
  if (is_impact(c.geometry())) {
    double& first = c[2 * c.dimension()];
    first = first < c.back() ? first : 0;
    c.back() -= first;
  }
  return c;
}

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
  if (c.geometry() == Geometry::room) {
    add_levelled_rooms(c, candidates);
  } else if (!has_arc(c.geometry())) {
    add_plainer_ties(c, world.precision, candidates);
  }
  add_plainer_numbers(c, candidates);

  const int limit = complexity_of(c, world.precision);
  std::set<std::pair<int, Case>> ranked;
  for (const Case& candidate : candidates) {
    const Case representable = rounded(candidate, world.precision).as_ray(c.is_ray());
    if (!belongs(representable, world)) continue;
    const int complexity = complexity_of(representable, world.precision);
    if (complexity < limit) ranked.emplace(complexity, representable);
  }
  candidates.clear();
  for (const auto& [complexity, candidate] : ranked) candidates.push_back(candidate);
  return candidates;
}

}  // namespace segcircle::cases
