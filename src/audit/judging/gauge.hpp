// A number's gap: about how far the inputs would have to move for it to be right. See "Numbers" in
// docs/formats.md.
//
// Near a tangent a small change of the radius moves the hit far along the path. So a number is
// right if it belongs to some time at which the path is on the outline, or all but.
#pragma once

#include <vector>

#include "answers/columns.hpp"
#include "answers/sketch.hpp"
#include "audit/options.hpp"

namespace segcircle::audit {

class Gauge {
 public:
  /// What the numbers of the first hit are held to.
  enum class Root { first, other };

  /// `said_t` is the reply's own first t, if it has one.
  Gauge(const Case& c, const answers::Answer& exact, std::optional<double> said_t,
        const Options& options);

  /// A length, in the case's units. `got` and `expected` are finite.
  [[nodiscard]] answers::Real gap(const answers::Column& column, double got, double expected,
                                  Root root = Root::first) const;

  /// How far inside the start would have to move, to be the hit.
  [[nodiscard]] answers::Real gap_of_the_start() const { return start_cost() / sketch_.scale; }

  /// From the first crossing to the middle between the two.
  [[nodiscard]] answers::Real half_chord() const {
    return std::abs(second_t_ - first_t_) / 2 * length(sketch_.motion()) / sketch_.scale;
  }

  [[nodiscard]] const answers::Sketch& sketch() const { return sketch_; }

 private:
  using Real = answers::Real;

  [[nodiscard]] Real start_cost() const;
  [[nodiscard]] Real cost_of_time(Real t, bool is_second, Root root) const;
  [[nodiscard]] Real value_at(const answers::Column& column, Real t) const;
  [[nodiscard]] Real weight_at(const answers::Column& column, Real t) const;
  [[nodiscard]] Real time_that_gives(const answers::Column& column, Real value, Real near) const;
  [[nodiscard]] Real gap_of_nearest(const answers::Column& column, Real error) const;
  [[nodiscard]] Real gap_of_approaching() const;

  answers::Sketch sketch_;
  bool is_impact_, is_solid_;
  Real negligible_;  ///< A gap that is not worth lessening.
  Real first_t_ = 0, second_t_ = 0;
  std::optional<double> said_t_;
};

}  // namespace segcircle::audit
