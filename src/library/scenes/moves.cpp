// A move through a scene, leg by leg: see docs/moves.md.
#include "responses.hpp"

namespace segcircle::detail {
namespace {

constexpr std::size_t most_turns = 1'000'000;

template <class Point>
void append(TurnList& turns, const Landing<Point>& landing) noexcept {
  const TurnOf<Point> turn{landing.obstacle, landing.place,
                           as<typename WorldOf<Point>::Vector>(landing.normal)};
  if (turns.count < turns.room)
    std::memcpy(static_cast<char*>(turns.memory) + turns.count * sizeof turn, &turn, sizeof turn);
  ++turns.count;
}

template <class Point>
SEGCIRCLE_INLINE MoveOf<Point> ended(const Point& place, const Point& motion,
                                     bool cut_short) noexcept {
  return {as_result(place), as<typename WorldOf<Point>::Vector>(motion), cut_short};
}

/// The rest of a move whose first leg met `stop`.
template <class Turning, class Point>
SEGCIRCLE_NOINLINE MoveOf<Point> follow(const Legs<Point>& legs, Point here, Rest<Point> rest,
                                        Blocker<Point>& stop, TurnList& turns) noexcept {
  const double speed = plain::size_of(rest.motion);
  Turning turning(rest);
  std::size_t stalls = 0;
  Blocker<Point> last{{}, SIZE_MAX, {}};
  for (std::size_t count = 0; count < most_turns; ++count) {
    Landing<Point> landing = legs.land(here, rest.end, stop, speed);
    if (Turning::enters_gaps && count > 0 && plain::are_opposite(stop.normal, last.normal))
      legs.line_up(here, stop, last, landing);
    stalls = coincide(landing.place, here) ? stalls + 1 : 0;
    const Stalling stalling{stalls, std::exchange(last, stop).obstacle == stop.obstacle};
    if (turning.is_a_turn(stalling)) append(turns, landing);
    here = landing.place;

    const Progress progress = turning.turn(landing, stalling, rest);
    if (any_unknown(rest) || !is_finite(speed)) return ended(here, {}, true);
    if (progress != Progress::goes_on)
      return ended(here, rest.motion, progress == Progress::is_jammed);
    if (!legs.find_blocker(here, rest.end, stop)) return ended(rest.end, rest.motion, false);
  }
  return ended(here, rest.motion, true);
}

}  // namespace

template <class Point>
MoveOf<Point> move_in(const SceneView& scene, const MoverOf<Point>& mover, Response response,
                      TurnList& turns) noexcept {
  const auto& [start, end] = mover.path;
  if (!is_valid(traveller_of<Point>(mover))) return ended(start, {}, true);
  const Rest<Point> rest{end, plain::minus(end, start)};
  const Legs<Point> legs(scene, mover.radius);
  Blocker<Point> stop;
  if (!legs.find_blocker(start, end, stop))
    return any_unknown(rest) ? ended(end, {}, true) : ended(end, rest.motion, false);
  return response == Response::bounce
             ? follow<Bouncing<Point>>(legs, as_result(start), rest, stop, turns)
             : follow<Sliding<Point>>(legs, as_result(start), rest, stop, turns);
}

template Move move_in<Point>(const SceneView&, const MovingCircle&, Response, TurnList&) noexcept;
template space::Move move_in<space::Point>(const SceneView&, const space::MovingSphere&, Response,
                                           TurnList&) noexcept;

}  // namespace segcircle::detail
