// The reference's numbers: put t into the path, subtract the centre, mirror. A crossing's t is
// irrational, so each quantity there is a polynomial in h, half the chord.
#pragma once

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "geometry.hpp"
#include "rounding.hpp"

namespace segcircle::reference::geometry {

inline Fraction fraction_of(Fraction value) { return value; }

template <class Q>
Fraction fraction_of(const Q& value) {
  return {Integer(numerator(value)), Integer(denominator(value)), 0};
}

template <class Xyz, class Q>
Xyz rounded(const Vec<Q>& vector) {
  return {nearest_double(fraction_of(vector.x)), nearest_double(fraction_of(vector.y)),
          nearest_double(fraction_of(vector.z))};
}

template <class Q>
InSpace::Nearest nearest_of(const Scene<Q>& scene) {
  const Q t = scene.nearest_t();
  SquareRoot distance(fraction_of(scene.squared_distance_at(t)));
  return {nearest_double(fraction_of(t)), rounded<InSpace::Point>(scene.point_at(t)),
          distance.nearest_double(Fraction(0), Fraction(1))};
}

/// The place t = `middle` + `sign`·h, where the line meets the outline. A point has t = 0.
template <class Q>
class Meeting {
 public:
  Meeting(const Scene<Q>& scene, int sign)
      : scene_(scene),
        sign_(sign),
        middle_(scene.projection()),
        hh_(scene.is_point() ? Q(0) : scene.squared_half_chord()),
        h_(fraction_of(hh_)) {}

  segcircle::space::Crossing crossing() {
    return {round(middle_, sign_),
            round<InSpace::Point>(scene_.point_at(middle_), sign_ * scene_.direction)};
  }

  InSpace::Hit hit() {
    const auto [t, point] = crossing();
    const auto [plain, times_h] = kick();
    const Q per_radius = has_normal() ? Q(1) / scene_.radius : Q(0);
    return {t, point,
            round<InSpace::Vector>(per_radius * to_foot(), per_radius * sign_ * scene_.direction),
            round<InSpace::Vector>(scene_.direction + plain, times_h),
            scene_.side_at(Q(0)) == Side::inside};
  }

  /// P + (1 − t)·reflected, which is B + (1 − t)·kick.
  InSpace::Point mirrored_end() {
    const auto [plain, times_h] = kick();
    const Q rest = Q(1) - middle_;
    return round<InSpace::Point>(scene_.point_at(Q(1)) + rest * plain - sign_ * hh_ * times_h,
                                 rest * times_h - sign_ * plain);
  }

  /// cos² of the angle between the direction and the normal; 1 if either is zero.
  [[nodiscard]] Q squared_cosine() const {
    if (!has_normal() || scene_.is_point()) return Q(1);
    return hh_ * dot(scene_.direction, scene_.direction) / (scene_.radius * scene_.radius);
  }

 private:
  [[nodiscard]] bool has_normal() const { return Q(0) < scene_.radius; }

  [[nodiscard]] Vec<Q> to_foot() const { return scene_.point_at(middle_) - scene_.center; }

  /// −2(d·n)n, as its plain part and its multiple of h. n = (to_foot + sign·h·d) / r, and to_foot
  /// is perpendicular to d.
  [[nodiscard]] std::pair<Vec<Q>, Vec<Q>> kick() const {
    const Vec<Q>& d = scene_.direction;
    const Q factor = has_normal() ? Q(-2) * dot(d, d) / (scene_.radius * scene_.radius) : Q(0);
    return {factor * hh_ * d, factor * sign_ * to_foot()};
  }

  double round(const Q& plain, const Q& times_h) {
    return h_.nearest_double(fraction_of(plain), fraction_of(times_h));
  }

  template <class Xyz>
  Xyz round(const Vec<Q>& plain, const Vec<Q>& times_h) {
    return {round(plain.x, times_h.x), round(plain.y, times_h.y), round(plain.z, times_h.z)};
  }

  Scene<Q> scene_;
  Q sign_, middle_, hh_;
  SquareRoot h_;
};

/// Which roots lie on the path: −1 the first, +1 the second.
template <class Q>
std::vector<int> roots_of(const Scene<Q>& scene) {
  const int count = scene.crossings();
  if (count == 0) return {};
  if (count == 2) return {-1, +1};
  return {scene.is_point() || scene.covers(scene.projection(), -1, scene.squared_half_chord())
              ? -1
              : +1};
}

template <class Q>
InSpace::Crossings crossings_of(const Scene<Q>& scene) {
  const std::vector<int> roots = roots_of(scene);
  if (roots.empty()) return {};
  const segcircle::space::Crossing first = Meeting(scene, roots[0]).crossing();
  return roots.size() == 1 ? InSpace::Crossings(first)
                           : InSpace::Crossings(first, Meeting(scene, roots[1]).crossing());
}

/// What a cast reports.
struct Report {
  int root;  ///< Or 0 for the start, strictly inside.
  bool is_mirrored;
};

/// The table of docs/hits.md, row by row.
template <class Q>
std::optional<Report> report_of(const Scene<Q>& scene, StartInside mode) {
  const std::vector<int> roots = roots_of(scene);
  const auto crossing = [&](std::size_t index) {
    return index < roots.size() ? std::optional(Report{roots[index], true}) : std::nullopt;
  };
  const Side start = scene.side_at(Q(0));
  if (start == Side::outside) return crossing(0);
  if (start == Side::on && dot(scene.direction, scene.start - scene.center) < Q(0)) {
    return crossing(mode == StartInside::exit ? 1 : 0);
  }
  if (mode == StartInside::hit) return Report{start == Side::inside ? 0 : roots.at(0), false};
  return mode == StartInside::exit ? crossing(0) : std::nullopt;
}

/// A time, `middle` + `sign`·√`hh`.
template <class Q>
using Time = std::tuple<Q, int, Q>;

/// The second is a root of (t − middle)² = hh, so the first is put into that.
template <class Q>
bool is_sooner(const Time<Q>& first, const Time<Q>& second) {
  const auto& [middle1, sign1, hh1] = first;
  const auto& [middle2, sign2, hh2] = second;
  const Q lead = middle1 - middle2;
  const bool is_before_middle = !Scene<Q>::is_at_least_zero(lead, sign1, hh1);
  const Q plain = lead * lead + hh1 - hh2;
  const int sign = lead < Q(0) ? -sign1 : sign1;
  const Q square = Q(4) * lead * lead * hh1;
  return sign2 < 0 ? is_before_middle && !Scene<Q>::is_at_least_zero(-plain, -sign, square)
                   : is_before_middle || !Scene<Q>::is_at_least_zero(plain, sign, square);
}

template <class Q>
std::optional<InSpace::Hit> cast(const Scene<Q>& scene, StartInside mode) {
  const std::optional<Report> report = report_of(scene, mode);
  if (!report) return std::nullopt;
  InSpace::Hit hit = report->root == 0
                         ? InSpace::Hit{0, rounded<InSpace::Point>(scene.start), {}, {}, true}
                         : Meeting(scene, report->root).hit();
  if (!report->is_mirrored) hit.reflected = rounded<InSpace::Vector>(scene.direction);
  return hit;
}

}  // namespace segcircle::reference::geometry
