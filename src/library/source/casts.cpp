#include "segcircle/detail/casts.hpp"

#include <algorithm>
#include <cmath>

#include "cast_rule.hpp"
#include "numbers.hpp"

namespace segcircle::detail {
namespace {

inline bool is_point(const Ray& ray) noexcept { return is_zero(ray.direction); }

inline bool is_point(const Segment& segment) noexcept {
  const auto same = [](double a, double b) {
    return bits_of(as_result(a)) == bits_of(as_result(b));
  };
  return same(segment.start.x, segment.end.x) && same(segment.start.y, segment.end.y);
}

}  // namespace

Nearest nearest_to(const Query& query) noexcept {
  Nearest nearest = estimate_nearest(query);
  if (!any_unknown(nearest.t, nearest.point.x, nearest.point.y, nearest.distance)) return nearest;
  if (find_problem(query) != Problem::none) {
    const double nan = from_bits(infinity_bits | std::uint64_t{1} << 51);
    return {nan, {nan, nan}, nan};
  }
  complete_nearest(query, nearest);
  return nearest;
}

template <class Path>
Crossings crossings_within(const Path& path, const Circle& circle, Contact contact) noexcept {
  const auto crossing_at = [query = query_of(path, circle)](Root root) {
    const Meeting meeting = meeting_at<Wanted::point>(query, root);
    return Crossing{meeting.t, meeting.point};
  };
  const Side start = side_of(start_of(path), circle);
  const bool leaves = contact == Contact::overlap && side_of_end(path, circle) != Side::inside;
  if (start == Side::inside) return leaves ? Crossings(crossing_at(Root::exit)) : Crossings();
  const Crossing first =
      start == Side::on ? Crossing{0, as_result(start_of(path))} : crossing_at(Root::entry);
  return leaves ? Crossings(first, crossing_at(Root::exit)) : Crossings(first);
}

template <class Path>
std::optional<Hit> cast_within(const Path& path, const Circle& circle, Contact contact,
                               StartInside start_inside) noexcept {
  const Side start = side_of(start_of(path), circle);
  const Outcome outcome = outcome_of(path, circle, contact, start, start_inside);
  if (outcome == Outcome::nothing) return std::nullopt;
  const Query query = query_of(path, circle);
  if (outcome == Outcome::entry || (outcome == Outcome::exit && !is_point(path))) {
    const Meeting meeting = meeting_at<Wanted::reflection>(query, root_of(outcome));
    return Hit{meeting.t, meeting.point, meeting.normal, meeting.reflected, start == Side::inside};
  }
  const Vector normal = outcome == Outcome::inside ? Vector{0, 0} : normal_at_start(query);
  return Hit{0, as_result(start_of(path)), normal, rounded_direction(query), start == Side::inside};
}

std::optional<double> angle_of_cast(const Query& query, const Relation& relation,
                                    StartInside start_inside) noexcept {
  if (!is_meeting(relation.contact)) return std::nullopt;
  const Outcome outcome = outcome_of(
      relation.contact, relation.start, [&] { return relation.end == Side::inside; }, start_inside);
  if (outcome == Outcome::nothing) return std::nullopt;
  if (outcome == Outcome::inside) return 0;
  // The arctangent of a tiny number is that number, which flush-to-zero must not see; that of a
  // huge one is π/2, where -ffast-math must not see an infinity.
  const double tangent = tangent_of_incidence(query);
  if (bits_of(tangent) < bits_of(0x1p-30)) return tangent;
  return std::atan(from_bits(std::min(bits_of(tangent), bits_of(0x1p60))));
}

template Crossings crossings_within(const Segment&, const Circle&, Contact) noexcept;
template Crossings crossings_within(const Ray&, const Circle&, Contact) noexcept;
template std::optional<Hit> cast_within(const Segment&, const Circle&, Contact,
                                        StartInside) noexcept;
template std::optional<Hit> cast_within(const Ray&, const Circle&, Contact, StartInside) noexcept;

}  // namespace segcircle::detail
