// See "Bounces" in docs/derivation.md. Doubles are compared by their bits, for any mode.
#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "cast_rule.hpp"
#include "numbers.hpp"
#include "segcircle/detail/casts.hpp"
#include "words.hpp"

namespace segcircle::detail {
namespace {

/// `value` moved by an ulp of itself or of `floor`, whichever is larger, toward the sign of `way`.
inline double stepped(double value, std::int64_t way, double floor) noexcept {
  if (way == 0 || !is_finite(value)) return value;
  const int exponent =
      parts_of_bits(std::max(magnitude_bits(value), magnitude_bits(floor))).exponent;
  const Word ulp =
      exponent < -1022 ? Word{1} << (exponent + 1074) : bits_of(power_of_two(exponent));
  return rounded_difference(value, from_bits(way > 0 ? ulp | sign_bit : ulp));
}

/// Past the tangent line.
template <class Xy>
Xy outward(const Xy& from, const Vector& normal, double floor) noexcept {
  return {stepped(from.x, rank_of(normal.x), floor), stepped(from.y, rank_of(normal.y), floor)};
}

inline double toward_center(double value, double center, double radius) noexcept {
  const bool is_above = rank_of(value) > rank_of(center);
  const double moved = stepped(value, is_above ? -1 : 1, radius);
  return is_above == (rank_of(moved) > rank_of(center)) ? moved : as_result(center);
}

inline Point inward(const Point& from, const Circle& circle) noexcept {
  return {toward_center(from.x, circle.center.x, circle.radius),
          toward_center(from.y, circle.center.y, circle.radius)};
}

inline Segment onward(const Segment& /*kind*/, const Point& from, const Meeting& meeting) noexcept {
  return {from, meeting.mirrored_end};
}

inline Ray onward(const Ray& /*kind*/, const Point& from, const Meeting& meeting) noexcept {
  return {from, meeting.reflected};
}

}  // namespace

template <class Path>
std::optional<Path> bounce_within(const Path& path, const Circle& circle,
                                  Contact contact) noexcept {
  const Side start = side_of(start_of(path), circle);
  const Outcome outcome =
      outcome_of(path, circle, contact, start,
                 start == Side::inside ? StartInside::exit : StartInside::ignore);
  if (outcome == Outcome::nothing) return std::nullopt;
  constexpr Wanted wanted = std::is_same_v<Path, Ray> ? Wanted::reflection : Wanted::mirrored_end;
  Meeting meeting = meeting_at<wanted>(query_of(path, circle), root_of(outcome));

  if (start == Side::inside) {
    if constexpr (wanted == Wanted::mirrored_end) {
      // An end left on the outline would bounce for ever, or start the next frame outside.
      if (side_of(meeting.mirrored_end, circle) != Side::inside) {
        meeting.mirrored_end = inward(meeting.mirrored_end, circle);
      }
    }
    return onward(path, inward(meeting.point, circle), meeting);
  }
  const double r = circle.radius;
  const Point origin = outward(meeting.point, meeting.normal, r);
  const Path rest = onward(path, origin, meeting);
  if (!meets_disk(rest, circle)) return rest;
  // Rounding has turned a graze inward, or left the end inside.
  meeting.mirrored_end = outward(meeting.mirrored_end, meeting.normal, r);
  meeting.reflected = outward(meeting.reflected, meeting.normal, 0);
  return onward(path, origin, meeting);
}

template std::optional<Segment> bounce_within(const Segment&, const Circle&, Contact) noexcept;
template std::optional<Ray> bounce_within(const Ray&, const Circle&, Contact) noexcept;

}  // namespace segcircle::detail
