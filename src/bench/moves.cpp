// A scene's moves, beside the queries that they are made of.
#include "cases/dice.hpp"
#include "entries.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::bench {
namespace {

struct Frame {
  MovingCircle mover;
  const Scene* scene;
};

/// 1,000 walls, each 2 to 6 long and at any angle, in a square of side 200.
Scene level() {
  cases::Dice dice(1);
  std::vector<Wall> walls(1000);
  for (auto& [axis, radius] : walls) {
    axis.start = {dice.real(0, 200), dice.real(0, 200)};
    const Vector way = dice.direction();
    const double length = dice.real(2, 6);
    axis.end = {axis.start.x + length * way.x, axis.start.y + length * way.y};
  }
  return Scene({}, walls);
}

/// Frames of a ball that starts clear and goes half a unit, in which it makes so many turns.
std::vector<Frame> frames_with(std::size_t turn_count, const Scene& scene) {
  cases::Dice dice(2);
  std::vector<Frame> frames;
  std::vector<Turn> of_a_slide, of_a_bounce;
  while (frames.size() < 1U << 14) {
    const Point start{dice.real(0, 200), dice.real(0, 200)};
    const Vector way = dice.direction();
    const MovingCircle mover{{start, {start.x + way.x / 2, start.y + way.y / 2}}, 0.4};
    if (scene.any_hit(MovingCircle{{start, start}, mover.radius})) continue;
    scene.slide(mover, of_a_slide);
    scene.bounce(mover, of_a_bounce);
    if (of_a_slide.size() == turn_count && of_a_bounce.size() == turn_count)
      frames.push_back({mover, &scene});
  }
  return frames;
}

/// The next frame of each slide, which starts in contact and presses on.
std::vector<Frame> frames_after(std::vector<Frame> frames) {
  for (auto& [mover, scene] : frames) {
    const auto [from, to] = mover.path;
    const Point end = scene->slide(mover).end;
    mover.path = {end, {end.x + (to.x - from.x), end.y + (to.y - from.y)}};
  }
  return frames;
}

}  // namespace

Ratios enter_moves() {
  static const Scene scene = level();
  static const std::vector<Frame> open = frames_with(0, scene), turning = frames_with(1, scene);
  static const std::vector<Frame> pressing = frames_after(turning);
  for (const auto& [group, frames] :
       {std::pair{"open", &open}, {"turn", &turning}, {"press", &pressing}}) {
    const std::string name = std::string("moves/") + group;
    using Mover = const MovingCircle&;
    enter(name, "slide", *frames, [](Mover mover, const Scene* in) { return in->slide(mover); });
    enter(name, "bounce", *frames, [](Mover mover, const Scene* in) { return in->bounce(mover); });
  }
  enter("moves/open", "any_hit", open,
        [](const MovingCircle& mover, const Scene* in) { return in->any_hit(mover); });
  enter("moves/turn", "first_impact", turning,
        [](const MovingCircle& mover, const Scene* in) { return in->first_impact(mover); });
  const Named any_hit{"`any_hit`", "moves/open/any_hit"};
  const Named first_impact{"`first_impact`", "moves/turn/first_impact"};
  return {{{"`slide`, in the open", "moves/open/slide"}, any_hit},
          {{"`bounce`, in the open", "moves/open/bounce"}, any_hit},
          {{"`slide`, a whole frame with one turn", "moves/turn/slide"}, first_impact},
          {{"`bounce`, a whole frame with one turn", "moves/turn/bounce"}, first_impact},
          {{"`slide`, the next frame, pressing on", "moves/press/slide"}, first_impact}};
}

}  // namespace segcircle::bench
