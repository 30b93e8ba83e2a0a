// Each number as (α + β√γ) / δ: the table under "Exact rounding" in docs/derivation.md.
#include "exact_line.hpp"
#include "numbers.hpp"
#include "surd.hpp"

namespace segcircle::detail {
namespace {

inline Exact<1> one() noexcept { return Exact<1>(1); }

template <class Number>
double round_root(const Number& square) noexcept {
  return round_surd(Exact<1>(0), radical(one(), square), one());
}

template <class Compute>
SEGCIRCLE_INLINE void fill(double& number, Compute compute) noexcept {
  if (any_unknown(number)) number = compute();
}

/// One coordinate of the numbers at a crossing, and of the vectors that they are made of.
struct Axis {
  double &point, &normal, &reflected, &mirrored_end;
  const Exact<1>&center, &end, &d;
  const Exact<1>& across;  ///< Of d turned a quarter to the left.
};

/// With c = a × d and s = ±√Δ at the root, P − C = (c·across + s·d) / L.
inline void complete_axis(const Axis& axis, const ExactLine& line, const Exact<2>& c,
                          const Exact<2>& dd, const Exact<4>& discriminant, Root root) noexcept {
  const auto times_s = [&](const auto& beta) {
    return radical(beta.negated_if(root == Root::entry), discriminant);
  };
  if (!any_unknown(axis.point, axis.normal, axis.reflected, axis.mirrored_end)) return;
  const Exact<3> to_foot = c * axis.across;
  fill(axis.point, [&] { return round_surd(axis.center * dd + to_foot, times_s(axis.d), dd); });
  fill(axis.normal, [&] { return round_surd(to_foot, times_s(axis.d), line.r * dd); });
  fill(axis.reflected, [&] {
    return round_surd((c * c - discriminant) * axis.d, times_s(-(to_foot + to_foot)),
                      line.r * line.r * dd);
  });
  fill(axis.mirrored_end, [&] {
    const Exact<2> rest = dd - dot(line.a, line.d);
    const Exact<7> alpha = discriminant * (to_foot - rest * axis.d);
    const Exact<5> beta = discriminant * axis.d - rest * to_foot;
    const Exact<6> delta = line.r * line.r * dd * dd;
    return round_surd(axis.end * delta + alpha + alpha, times_s(beta + beta), delta);
  });
}

}  // namespace

void complete_meeting(const Query& query, Root root, Meeting& meeting) noexcept {
  auto& [t, point, normal, reflected, mirrored_end] = meeting;
  const ExactLine line(query);
  const Exact<2> c = cross(line.a, line.d);
  // With no normal, nothing is mirrored. Through the centre, the way back is −d, which is a
  // midpoint between doubles too often to leave to a search.
  if (line.r.sign() == Sign::zero) {
    normal = {0, 0};
    if (any_unknown(reflected.x)) reflected = rounded_direction(query);
    if (any_unknown(mirrored_end.x))
      mirrored_end = as_result(Point{query.inputs[2], query.inputs[3]});
  } else if (c.sign() == Sign::zero && any_unknown(reflected.x, reflected.y)) {
    const Vector d = rounded_direction(query);
    reflected = {negated(d.x), negated(d.y)};
    if (meeting.is_known()) return;
  }

  const Exact<2> dd = dot(line.d, line.d);
  const Exact<4> discriminant = line.r * line.r * dd - c * c;
  fill(t, [&] {
    return round_surd(dot(line.a, line.d),
                      radical(one().negated_if(root == Root::entry), discriminant), dd);
  });
  complete_axis({point.x, normal.x, reflected.x, mirrored_end.x, line.center.x, line.end.x,
                 line.d.x, -line.d.y},
                line, c, dd, discriminant, root);
  complete_axis({point.y, normal.y, reflected.y, mirrored_end.y, line.center.y, line.end.y,
                 line.d.y, line.d.x},
                line, c, dd, discriminant, root);
}

void complete_nearest(const Query& query, Nearest& nearest) noexcept {
  const ExactLine line(query);
  const Exact<2> p = dot(line.a, line.d);
  const Exact<2> dd = dot(line.d, line.d);
  const bool is_start = p.sign() != Sign::positive;
  if (is_start || (!query.is_ray && (p - dd).sign() != Sign::negative)) {
    const std::size_t x = is_start ? 0 : 2;
    const Pair<Exact<1>> offset = line.center - (is_start ? line.start : line.end);
    nearest = {is_start ? 0.0 : 1.0, as_result(Point{query.inputs[x], query.inputs[x + 1]}),
               round_root(dot(offset, offset))};
    return;
  }
  fill(nearest.t, [&] { return round_ratio(p, dd); });
  fill(nearest.point.x, [&] { return round_ratio(line.start.x * dd + p * line.d.x, dd); });
  fill(nearest.point.y, [&] { return round_ratio(line.start.y * dd + p * line.d.y, dd); });
  fill(nearest.distance, [&] {
    const Exact<2> c = cross(line.a, line.d);
    return round_surd(Exact<1>(0), radical(c.negated_if(c.sign() == Sign::negative), dd), dd);
  });
}

double exact_difference(double a, double b) noexcept {
  return round_ratio(Exact<1>(a) - Exact<1>(b), one());
}

double exact_inverse(double a) noexcept { return round_ratio(one(), Exact<1>(a)); }

double exact_root(double a) noexcept { return round_root(Exact<1>(a)); }

Vector normal_at_start(const Query& query) noexcept {
  const ExactLine line(query);
  if (line.r.sign() == Sign::zero) return {0, 0};
  return {round_ratio(-line.a.x, line.r), round_ratio(-line.a.y, line.r)};
}

double tangent_of_incidence(const Query& query) noexcept {
  const ExactLine line(query);
  const Exact<2> c = cross(line.a, line.d);
  if (c.sign() == Sign::zero) return 0;
  const Exact<4> discriminant = line.r * line.r * dot(line.d, line.d) - c * c;
  if (discriminant.sign() == Sign::zero) return from_bits(infinity_bits);
  return round_surd(Exact<1>(0), radical(c.negated_if(c.sign() == Sign::negative), discriminant),
                    discriminant);
}

}  // namespace segcircle::detail
