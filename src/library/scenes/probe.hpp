// A path as one tree's box tests take it: see "Scenes" in docs/error-analysis.md.
//
// Its time is not t, but the distance gone along its fastest axis. So a segment that ends at 1e300
// is no harder than a ray.
#pragma once

#include "segcircle/detail/queries/compiled.hpp"
#include "tree.hpp"

namespace segcircle::detail {

template <class Real, std::size_t Dimension>
struct Probe {
  struct Axis {
    Real start, speed, per_speed;
    /// A face at x is reached at x·`per_speed` less one of these.
    Real near_offset, far_offset;
    std::size_t near_face;
  };
  std::array<Axis, Dimension> axes;
  Real radius;  ///< Padded.
  Real earliest, latest;
};

enum class Reach { nothing, some, everything };

template <class Point>
SEGCIRCLE_INLINE bool is_valid(const Traveller<Point>& traveller) noexcept {
  return find_problem(Shapes<Point>::cast(traveller.path, BallOf<Point>{{}, traveller.radius})) ==
         Problem::none;
}

/// What a path is for every tree.
template <class Point>
class Course {
 public:
  Course() noexcept = default;

  /// That of an invalid traveller is over at once.
  SEGCIRCLE_INLINE explicit Course(const Traveller<Point>& traveller) noexcept
      : traveller_(traveller),
        is_over_(!is_valid(traveller)),
        has_end_(traveller.path.form == Form::segment),
        end_(as<Point>(traveller.path.aim)) {
    if (is_over_) return;
    const auto& [start, aim, form] = traveller.path;
    // By eighths, the difference cannot overflow.
    Coordinates<Point> direction = coordinates_of(aim);
    const Coordinates<Point> from = coordinates_of(form == Form::ray_along ? Point{} : start);
    for (std::size_t i = 0; i < from.size(); ++i) direction[i] = direction[i] / 8 - from[i] / 8;
    const double speed = largest_of(direction);
    if (!SEGCIRCLE_LIKELY(speed >= 1 / Padding<double>::tame_limit / 16)) {
      // So short a segment lies within the padding of its start.
      has_end_ = form == Form::segment || is_point(Shot<Point>{start, aim, {}, 0, form});
      is_too_slow_ = !has_end_;
      direction_ = {1};
      end_ = start;
      return;
    }
    // Which axis is the fastest is a coin toss, so it is not branched on. A quotient of equals
    // is 1.
    for (std::size_t i = 1; i < from.size(); ++i)
      fastest_ = larger(fastest_, i * std::size_t{std::abs(direction[i]) == speed});
    for (std::size_t i = 0; i < from.size(); ++i) direction_[i] = direction[i] / speed;
  }

  /// Sets the probe, if the tree's boxes can tell which obstacles to ask.
  template <class Real, std::size_t Dimension>
  SEGCIRCLE_INLINE Reach aim_at(const Tree& tree, Probe<Real, Dimension>& probe) noexcept {
    using Pad = Padding<Real>;
    if (is_too_slow_ || !(traveller_.radius < Pad::tame_limit)) return Reach::everything;
    Point base = traveller_.path.start;
    Coordinates<Point> start = from_origin(base, tree);
    const double reach = 2 * (tree.extent + traveller_.radius) + 1 / Pad::tame_limit;
    double radius = traveller_.radius;
    // From afar, the rounding of the start would blur the whole tree. Any other point will do.
    const bool is_far = !(largest_of(start) < smaller(32 * reach, 4 * Pad::tame_limit));
    if (is_far) {
      if (stays_away(tree, reach)) return Reach::nothing;
      base = nearest_point_to(tree);
      start = from_origin(base, tree);
      const double slack = Padding<double>::around(largest_of(coordinates_of(base)));
      if (!(largest_of(start) < 2 * reach + slack)) return Reach::nothing;
      if (!(slack < Pad::tame_limit)) return Reach::everything;
      radius += slack;
    }
    radius += Pad::around(largest_of(start) + radius);
    for (std::size_t i = 0; i < Dimension; ++i) {
      const double speed =
          std::copysign(larger(std::abs(direction_[i]), Pad::least_speed), direction_[i]);
      const double per_speed = 1 / speed, ahead = std::copysign(radius, speed);
      probe.axes[i] = {static_cast<Real>(start[i]),
                       static_cast<Real>(speed),
                       static_cast<Real>(per_speed),
                       static_cast<Real>((start[i] + ahead) * per_speed),
                       static_cast<Real>((start[i] - ahead) * per_speed),
                       speed < 0};
    }
    base_ = coordinates_of(base)[fastest_];
    probe.radius = static_cast<Real>(radius);
    earliest_ = is_far ? time_at<Real>(traveller_.path.start, 0) : 0;
    probe.earliest = static_cast<Real>(earliest_);
    probe.latest = latest<Real>();
    return Reach::some;
  }

  [[nodiscard]] const Traveller<Point>& traveller() const noexcept { return traveller_; }

  /// Whether nothing more matters.
  [[nodiscard]] bool is_over() const noexcept { return is_over_; }
  void stop() noexcept { is_over_ = true; }

  /// From now on, nothing matters that is met after this rounded place on the path.
  void stop_at(const Point& place) noexcept {
    const double size = largest_of(coordinates_of(place));
    if (is_too_slow_ || !is_finite(size)) return;
    end_ = place;
    has_end_ = true;
    end_slack_ = size * 0x1p-51;
  }

  /// For the tree that it was last aimed at.
  template <class Real>
  [[nodiscard]] Real latest() const noexcept {
    return static_cast<Real>(has_end_ ? larger(time_at<Real>(end_, end_slack_), earliest_)
                                      : horizon<Real>);
  }

 private:
  /// No box is reached later than this, nor earlier than its negative.
  template <class Real>
  static constexpr double horizon = 12 * Padding<Real>::tame_limit;

  template <class Real>
  [[nodiscard]] double time_at(const Point& place, double slack) const noexcept {
    const double time = (coordinates_of(place)[fastest_] - base_) * direction_[fastest_] + slack;
    return larger(-horizon<Real>, smaller(time, horizon<Real>));
  }

  /// Whether both ends lie beyond one face of the tree's box. It only spares the work below.
  [[nodiscard]] SEGCIRCLE_NOINLINE bool stays_away(const Tree& tree, double reach) const noexcept {
    const Coordinates<Point> a = from_origin(traveller_.path.start, tree);
    const Coordinates<Point> b = from_origin(traveller_.path.aim, tree);
    for (std::size_t i = 0; i < a.size() && traveller_.path.form == Form::segment; ++i) {
      if (smaller(a[i], b[i]) > reach || larger(a[i], b[i]) < -reach) return true;
    }
    return false;
  }

  [[nodiscard]] SEGCIRCLE_NOINLINE Point nearest_point_to(const Tree& tree) const noexcept {
    const auto& [start, aim, form] = traveller_.path;
    const auto origin = as<Point>(space::Point{tree.origin[0], tree.origin[1], tree.origin[2]});
    return nearest_to(Shot<Point>{start, aim, origin, 0, form}).point;
  }

  Traveller<Point> traveller_;
  Coordinates<Point> direction_;  ///< ±1 along the fastest axis.
  std::size_t fastest_ = 0;
  bool is_over_ = true;
  bool is_too_slow_ = false;  ///< A ray whose direction may be flushed to zero.
  bool has_end_ = false;
  Point end_;
  double end_slack_ = 0;
  double base_ = 0;  ///< Where time is 0, along the fastest axis.
  double earliest_ = 0;
};

}  // namespace segcircle::detail
