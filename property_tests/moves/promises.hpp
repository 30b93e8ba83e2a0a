// The promises of docs/moves.md, checked on one move. Safety is judged by the reference. Progress
// is measured in long doubles, by formulas of its own.
#pragma once

#include <algorithm>
#include <string>

#include "exact/fast_reference.hpp"
#include "io/numbers.hpp"
#include "rooms.hpp"

namespace segcircle::test {

/// A point or a vector of either dimension.
struct Wide {
  long double x, y, z;

  friend Wide operator-(Wide a, Wide b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Wide operator*(long double k, Wide a) { return {k * a.x, k * a.y, k * a.z}; }
  friend long double dot(Wide a, Wide b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend long double length(Wide a) { return std::sqrt(dot(a, a)); }
  friend Wide cross(Wide a, Wide b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend Wide part_along(Wide a, Wide b) { return dot(b, b) == 0 ? b : dot(a, b) / dot(b, b) * b; }
};

Wide wide(const auto& point) {
  if constexpr (requires { point.z; }) return {point.x, point.y, point.z};
  return {point.x, point.y, 0};
}

/// From the segment's nearest point to `point`.
inline Wide offset_from(Wide start, Wide end, Wide point) {
  const Wide a = point - start, d = end - start;
  if (dot(a, d) <= 0) return a;
  return dot(a, d) >= dot(d, d) ? point - end : a - part_along(a, d);
}

/// The speed of the motion nearest to `asked` that goes against none of the normals.
inline long double best_speed(Wide asked, const std::vector<Wide>& normals) {
  long double best = 0;
  const auto offer = [&](Wide motion) {
    const auto blocks = [&](Wide normal) { return dot(motion, normal) < -1e-17L * length(asked); };
    if (std::ranges::none_of(normals, blocks)) best = std::max(best, length(motion));
  };
  offer(asked);
  for (const Wide& normal : normals) {
    offer(asked - part_along(asked, normal));
    for (const Wide& other : normals) offer(part_along(asked, cross(normal, other)));
  }
  return best;
}

template <class In>
struct Played {
  using Point = typename In::Point;

  const Room<In>& room;
  typename In::Mover mover;
  bool bounces;
  std::vector<detail::TurnOf<Point>> turns{};
  detail::MoveOf<Point> move{};

  Played(const Room<In>& in, const typename Room<In>::Scene& scene, const typename In::Mover& who,
         bool is_a_bounce)
      : room(in), mover(who), bounces(is_a_bounce) {
    move = bounces ? scene.bounce(mover, turns) : scene.slide(mover, turns);
  }

  /// The first promise, for any input.
  [[nodiscard]] bool leaks() const {
    for (std::size_t i = 0; i <= turns.size(); ++i) {
      if (i > 0 && corner(i) == corner(i + 1)) continue;
      for (std::size_t number = 0; number < room.size(); ++number) {
        if (goes_into({{corner(i), corner(i + 1)}, mover.radius}, room.obstacle(number)))
          return true;
      }
    }
    return false;
  }

  /// The second and third, in a room of moderate numbers. Empty if they hold.
  [[nodiscard]] std::string loss() const {
    for (std::size_t i = 0; i < turns.size(); ++i) {
      if (!is_at_its_obstacle(i)) return "a turn is not at its obstacle";
    }
    if (move.cut_short)
      return (bounces ? room.can_jam_a_bounce : room.can_jam_a_slide) ? "" : "it is cut short";
    return bounces ? loss_in_a_bounce() : loss_in_a_slide();
  }

  /// Whether a slide came to rest with time to spare. A point that rests against a point may miss
  /// it in the next frame, by rounding.
  [[nodiscard]] bool rests() const {
    if (turns.empty()) return false;
    const auto [axis, radius] = room.obstacle(turns.back().obstacle);
    const bool is_head_on = length(cross(wide(turns.back().normal), asked())) < 64 * ulp();
    for (const Point& end : {axis.start, axis.end}) {
      if (is_head_on && mover.radius + radius == 0 &&
          length(wide(end) - wide(move.end)) < 64 * ulp())
        return false;
    }
    return !bounces && length(wide(move.motion)) == 0 &&
           length(wide(move.end) - wide(mover.path.end)) > 64 * ulp();
  }

  /// In numbers that read back exactly.
  [[nodiscard]] std::string text() const {
    std::string text = bounces ? "bounce" : "slide";
    const auto add = [&](const char* name, const auto& segment, double radius) {
      text += name;
      for (const Point& point : {segment.start, segment.end}) {
        for (const double each : detail::coordinates_of(point)) text += ' ' + io::number_text(each);
      }
      text += ' ' + io::number_text(radius);
    };
    add(" of", mover.path, mover.radius);
    for (std::size_t i = 0; i <= turns.size() && i < 10; ++i)
      add("\n  by", typename In::Segment{corner(i), corner(i + 1)}, mover.radius);
    for (std::size_t i = 0; i < room.size(); ++i)
      add("\n  among", room.obstacle(i).axis, room.obstacle(i).radius);
    return text;
  }

 private:
  [[nodiscard]] Point corner(std::size_t i) const {
    if (i == 0) return mover.path.start;
    return i <= turns.size() ? turns[i - 1].center : move.end;
  }

  [[nodiscard]] Wide leg(std::size_t i) const { return wide(corner(i + 1)) - wide(corner(i)); }
  [[nodiscard]] Wide asked() const { return wide(mover.path.end) - wide(mover.path.start); }

  /// An ulp of the largest number that can bear on a turn.
  [[nodiscard]] long double ulp() const {
    long double size = length(wide(mover.path.start)) + length(asked());
    for (const auto& turn : turns)
      size = std::max<long double>(size, mover.radius + room.obstacle(turn.obstacle).radius);
    return size * 0x1p-52L;
  }

  /// The reference is slow, so it is spared an obstacle that lies far to one side of the leg.
  static bool is_far(const typename In::Mover& leg, const typename In::Capsule& obstacle) {
    const Wide a = wide(leg.path.start), b = wide(leg.path.end);
    const Wide c = wide(obstacle.axis.start), d = wide(obstacle.axis.end);
    const long double reach = 1.001L * leg.radius + 1.001L * obstacle.radius +
                              1e-14L * (length(a) + length(b) + length(c) + length(d));
    return std::ranges::any_of(std::array{offset_from(c, d, a), offset_from(c, d, b),
                                          -1 * offset_from(a, b, c), -1 * offset_from(a, b, d)},
                               [&](Wide way) {
                                 return std::min(dot(a, way), dot(b, way)) -
                                            std::max(dot(c, way), dot(d, way)) >
                                        reach * length(way);
                               });
  }

  static bool goes_into(const typename In::Mover& leg, const typename In::Capsule& obstacle) {
    if (is_far(leg, obstacle)) return false;
    const Relation relation = fast_reference::classify(leg, obstacle);
    if (leg.radius == 0 && obstacle.radius == 0)
      return relation.contact == Contact::touch && relation.start == Side::outside;
    if (relation.contact != Contact::overlap) return false;
    return relation.start != Side::inside ||
           fast_reference::is_nearer(reference::pair_of(leg.path, obstacle),
                                     reference::pair_of(leg.path.start, obstacle));
  }

  /// Along its normal, a turn must be within rounding of where the obstacle's surface is. Across
  /// it, it may be further back, as at a graze.
  [[nodiscard]] bool is_at_its_obstacle(std::size_t i) const {
    const auto [axis, radius] = room.obstacle(turns[i].obstacle);
    const Wide center = wide(turns[i].center), normal = wide(turns[i].normal);
    const long double height =
        std::min(dot(center - wide(axis.start), normal), dot(center - wide(axis.end), normal));
    // A slide that comes along a crease has less than an ulp of room, and may step far back.
    const long double ulps = bounces || i == 0 ? 256 : 0x1p20;
    const long double allowed = ulps * ulp() + 0x1p-50L * length(wide(axis.end) - wide(axis.start));
    return std::abs(length(normal) - 1) < 1e-15L && height - radius - mover.radius < allowed;
  }

  [[nodiscard]] std::string loss_in_a_bounce() const {
    Wide motion = asked();
    long double way = length(leg(0));
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const Wide normal = wide(turns[i].normal);
      if (dot(motion, normal) < 0) motion = motion - 2 * part_along(motion, normal);
      way += length(leg(i + 1));
    }
    // In the sharpest wedge, the mover may stop thousands of ulps short of the corner.
    const long double allowed = ulp() * static_cast<long double>(64 * turns.size() + 8192);
    if (length(motion - wide(move.motion)) > allowed) return "its motion is not mirrored";
    return std::abs(way - length(asked())) > allowed ? "its way is not as long as its motion" : "";
  }

  /// Each leg must be as fast as its contacts allow, and together they must take the whole frame.
  [[nodiscard]] std::string loss_in_a_slide() const {
    const long double speed = length(asked()), allowed = 1e-6L * speed + 1024 * ulp();
    std::vector<Wide> contacts;
    long double time = 0, doubt = 0;
    for (std::size_t i = 0; i <= turns.size(); ++i) {
      if (i > 0) contacts.push_back(wide(turns[i - 1].normal));
      if (length(leg(i)) == 0) continue;
      const long double pace = dot(asked(), leg(i)) / length(leg(i));
      const long double blur = allowed + speed * 256 * ulp() / length(leg(i));
      if (pace < best_speed(asked(), contacts) - blur) return "a leg is slower than it could be";
      // A leg too slow to measure may have taken all the time.
      time += pace > allowed ? length(leg(i)) / pace : 0;
      doubt += pace > allowed ? length(leg(i)) / pace * blur / pace : 1;
      contacts.clear();
    }
    if (time > 1 + doubt + 1e-6L) return "it goes too far";
    const long double left = length(wide(move.motion));
    const long double lost = left == 0 ? best_speed(asked(), contacts) : left;
    return lost * (1 - time - doubt) > allowed ? "it snags" : "";
  }
};

}  // namespace segcircle::test
