// What a mover does at an obstacle: it bounces, or it slides. Each only proposes the end of the
// next leg, in rounded arithmetic: see "It loses only rounding" in docs/why-moves-hold.md.
#pragma once

#include "legs.hpp"

namespace segcircle::detail {

enum class Progress { goes_on, is_over, is_jammed };

/// What is left of a move.
template <class Point>
struct Rest {
  Point end;     ///< Where the next leg is aimed.
  Point motion;  ///< The asked motion, as the turns have left it.
};

/// How a landing follows those before it.
struct Stalling {
  std::size_t count;  ///< Of the landings in a row that did not move the mover, this one included.
  bool is_at_the_same_obstacle;
};

/// Rounding can aim a leg into the obstacle that it should leave, or run along. So its end is moved
/// out along `normal`: by two ulps of `size`, and twice as far for each further stall.
template <class Point>
Point lifted(const Point& end, const Point& normal, double size, std::size_t stalls) noexcept {
  using namespace plain;
  const double ulps = power_of_two(static_cast<int>(std::clamp<std::size_t>(stalls, 1, 24)));
  return plus(end, multiple(product(ulps, ulp_of(size)), normal));
}

template <class Point>
class Bouncing {
 public:
  static constexpr bool enters_gaps = false;

  explicit Bouncing(const Rest<Point>& /*asked*/) noexcept {}

  Progress turn(const Landing<Point>& landing, Stalling stalling, Rest<Point>& rest) noexcept {
    using namespace plain;
    const Point& normal = landing.normal;
    const Point beyond = minus(rest.end, landing.center);
    rest.motion = minus(rest.motion, multiple(2, part_against(rest.motion, normal)));
    const auto is_within_ulps = [&](double ulps, const Point& offset) {
      return !is_less(product(ulps, ulp_of(landing.size)), size_of(offset));
    };
    const bool ends_here = is_within_ulps(few_ulps, beyond);
    const bool is_stuck = is_jammed(stalling.count, std::exchange(last_normal_, normal), normal);
    // A sharp corner keeps the mover many ulps from an end that lies in it. That is still rounding.
    if ((ends_here || is_stuck) && is_within_ulps(4096, minus(rest.end, landing.place)))
      return Progress::is_over;
    if (is_stuck) return Progress::is_jammed;

    rest.end = minus(rest.end, multiple(2, part_against(beyond, normal)));
    // An obstacle is convex, so only rounding can bring a mover straight back to it.
    lifts_ = stalling.is_at_the_same_obstacle || ends_here ? lifts_ + 1 : 0;
    if (lifts_ > 0)
      rest.end = lifted(rest.end, normal, most(landing.size, size_of(rest.end)), lifts_);
    return Progress::goes_on;
  }

  static bool is_a_turn(Stalling stalling) noexcept {
    return stalling.count == 0 || !stalling.is_at_the_same_obstacle;
  }

 private:
  /// A corner of angle θ lets a mover out after π / θ turns on the spot, and the sum of its normals
  /// is about θ long. One that is sharper than 2⁻¹⁸ would take about a million.
  static bool is_jammed(std::size_t stalls, const Point& normal, const Point& other) noexcept {
    using namespace plain;
    if (stalls == 0 || is_zero(size_of(normal))) return false;
    const double angle = size_of(plus(normal, other));
    return are_opposite(normal, other) ||
           (stalls > 1024 && is_less(8, product(static_cast<double>(stalls), angle)));
  }

  Point last_normal_{};
  std::size_t lifts_ = 0;
};

template <class Point>
class Sliding {
 public:
  static constexpr bool enters_gaps = true;

  explicit Sliding(const Rest<Point>& asked) noexcept
      : asked_(asked.motion), goal_(asked.end), glide_{asked.motion, {}, 0} {}

  Progress turn(const Landing<Point>& landing, Stalling stalling, Rest<Point>& rest) noexcept {
    using namespace plain;
    if (stalling.count == 0) forget_the_contacts(Phase::has_moved);
    if (landing.is_in_a_gap && contact_count_ > 0)
      straighten_the_last_contact(multiple(-1, landing.normal));
    if (contact_count_ == contacts_.size()) return Progress::is_jammed;
    add_contact(landing.normal);
    time_left_ = product(time_left_, difference(1, landing.share));

    // More is taken for noise until the mover has moved. So the rounding of the next frame's motion
    // cannot wake one that came to rest in this.
    const double size = most(landing.size, size_of(asked_));
    const double noise = product(phase_ == Phase::at_start ? 2 * few_ulps : few_ulps, ulp_of(size));
    const auto without_noise = [&](double speed, double asked) -> double {
      return is_less(noise, from_bits(magnitude_bits(speed))) || is_same(speed, asked) ? speed : 0;
    };
    const Point before =
        std::exchange(rest.motion, each_axis<Point>(without_noise, glide_.motion, asked_));
    if (is_zero(size_of(rest.motion))) return come_to_rest(landing, noise, rest);
    if (!is_less(noise, product(time_left_, size_of(rest.motion)))) return Progress::is_over;

    // A coordinate whose speed has not changed keeps its goal, to the bit.
    const auto aim = [&](double place, double speed, double speed_before, double goal) {
      if (is_zero(speed)) return place;
      return is_same(speed, speed_before) ? goal : sum(place, product(time_left_, speed));
    };
    goal_ = each_axis<Point>(aim, landing.place, rest.motion, before, goal_);

    // Along the axes nothing was rounded, and a corridor there may have no room for a lift.
    const bool is_exact = !stalling.is_at_the_same_obstacle && all_contacts([&](const Point& each) {
      return shares_no_axis(rest.motion, each);
    });
    rest.end = is_exact ? goal_ : lifted(goal_, glide_.out, size, stalling.count);
    return Progress::goes_on;
  }

  [[nodiscard]] bool is_a_turn(Stalling stalling) const noexcept {
    return stalling.count == 0 || !(stalling.is_at_the_same_obstacle || phase_ == Phase::settling);
  }

 private:
  enum class Phase { at_start, has_moved, settling };

  void forget_the_contacts(Phase phase) noexcept {
    contact_count_ = 0;
    glide_ = {asked_, {}, 0};
    phase_ = phase;
  }

  /// It was with the other lip of a gap, and takes the gap's own normal.
  void straighten_the_last_contact(const Point& normal) noexcept {
    const std::size_t others = contact_count_ - 1;
    forget_the_contacts(phase_);
    for (std::size_t i = 0; i < others; ++i) add_contact(contacts_[i]);
    add_contact(normal);
  }

  /// A mover that has just arrived presses once more, as the next frame will. It rests only if that
  /// leaves it where it is. From a rounded place, it would most often miss a pinpoint.
  Progress come_to_rest(const Landing<Point>& landing, double noise, Rest<Point>& rest) noexcept {
    using namespace plain;
    const Point onward = multiple(time_left_, asked_);
    if (phase_ != Phase::has_moved || landing.is_on_a_pinpoint ||
        !is_less(noise, size_of(onward)) || ++settlings_ > 16)
      return Progress::is_over;
    forget_the_contacts(Phase::settling);
    goal_ = plus(landing.place, onward);
    rest = {goal_, asked_};
    return Progress::goes_on;
  }

  /// The motion nearest to the asked one that goes into no contact.
  struct Glide {
    Point motion;
    Point out;    ///< Away from the contacts that it runs along.
    double rise;  ///< How much of `out` is along their normals.
  };

  static Glide between(const Point& motion, const Point& out, const Point& normal) noexcept {
    const Point halfway = plain::rescaled(plain::plus(out, normal));
    return {motion, halfway, plain::dot_product(halfway, normal)};
  }

  /// If the glide goes into the new contact, then the next one runs along that: freely, or in a
  /// crease with another, or not at all.
  void add_contact(const Point& normal) noexcept {
    using namespace plain;
    if (is_allowed_by(glide_.motion, normal)) {
      // Only rounding stopped it. The lift must now clear this contact about as well as the rest.
      if (!is_less(product(glide_.rise, 0.5), dot_product(glide_.out, normal)))
        glide_ = between(glide_.motion, glide_.out, normal);
    } else {
      const Point freely = minus(asked_, part_against(asked_, normal));
      glide_ = is_allowed(freely) ? Glide{freely, normal, 1} : best_crease_with(normal);
    }
    contacts_[contact_count_++] = normal;
  }

  [[nodiscard]] Glide best_crease_with([[maybe_unused]] const Point& normal) const noexcept {
    using namespace plain;
    Glide best{};
    if constexpr (dimension_of<Point> == 3) {
      const auto gain = [&](const Point& motion) { return dot_product(motion, rescaled(asked_)); };
      for (std::size_t i = 0; i < contact_count_; ++i) {
        // Where the normals are nearly in line, once would leave mostly rounding.
        const Point across = rescaled(without(without(contacts_[i], normal), normal));
        if (is_zero(size_of(across))) continue;
        const Point motion = without(without(asked_, normal), across);
        if (is_allowed(motion) && is_less(gain(best.motion), gain(motion)))
          best = between(motion, contacts_[i], normal);
      }
    }
    return best;
  }

  /// A motion that runs along a contact may seem to go into it, by the rounding of its projection.
  [[nodiscard]] bool is_allowed_by(const Point& motion, const Point& normal) const noexcept {
    using namespace plain;
    return !is_less(dot_product(motion, normal), product(-16, ulp_of(size_of(asked_))));
  }

  [[nodiscard]] bool is_allowed(const Point& motion) const noexcept {
    return all_contacts([&](const Point& normal) { return is_allowed_by(motion, normal); });
  }

  template <class Test>
  [[nodiscard]] bool all_contacts(Test test) const noexcept {
    return std::all_of(contacts_.data(), contacts_.data() + contact_count_, test);
  }

  static bool is_same(double a, double b) noexcept { return rank_of(a) == rank_of(b); }

  static bool shares_no_axis(const Point& a, const Point& b) noexcept {
    const auto shared = [](double x, double y) { return is_zero(x) ? x : y; };
    return is_zero(plain::size_of(each_axis<Point>(shared, a, b)));
  }

  Point asked_;
  Point goal_;  ///< The end of the leg, before it is lifted.
  Glide glide_;
  double time_left_ = 1;
  Phase phase_ = Phase::at_start;
  int settlings_ = 0;
  std::array<Point, 24> contacts_;  ///< The normals met since the mover last moved.
  std::size_t contact_count_ = 0;
};

}  // namespace segcircle::detail
