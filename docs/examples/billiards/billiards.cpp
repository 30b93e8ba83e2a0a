// Breaks a rack of touching balls, stepping from one impact to the next.
// Usage: billiards [BREAKS] >table.svg. It draws the last break, and fails if any goes wrong.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <segcircle/motion.hpp>
#include <variant>
#include <vector>

using namespace segcircle;

constexpr double radius = 0.03125, frame = 1.0 / 30, friction = 0.96;
constexpr Wall cushions[]{{{{0, 0}, {2.5, 0}}, 0},
                          {{{2.5, 0}, {2.5, 1.25}}, 0},
                          {{{2.5, 1.25}, {0, 1.25}}, 0},
                          {{{0, 1.25}, {0, 0}}, 0}};

struct Ball {
  Point place;
  Vector velocity{};
  std::vector<Point> trail{};

  [[nodiscard]] MovingCircle moving_for(double time) const {
    return {{place, {place.x + time * velocity.x, place.y + time * velocity.y}}, radius};
  }
};

/// Moves every ball to the first impact within `time`, and resolves it. Returns the time left.
double step(std::vector<Ball>& balls, double time) {
  Impact first{};
  Ball *one = nullptr, *other = nullptr;
  std::variant<Wall, MovingCircle> first_target;
  const auto consider = [&](Ball& ball, const auto& target, Ball* owner) {
    // Balls that touch but are not approaching are left alone, so a rack does not stick.
    const std::optional<Impact> impact = find_impact(ball.moving_for(time), target);
    if (!impact || !impact->approaching) return;
    const auto beats = [&](const auto& best) {
      return is_sooner(ball.moving_for(time), target, one->moving_for(time), best);
    };
    if (one != nullptr && !std::visit(beats, first_target)) return;
    first = *impact, one = &ball, other = owner, first_target = target;
  };
  for (Ball& a : balls) {
    for (const Wall& cushion : cushions) consider(a, cushion, nullptr);
    for (Ball* b = balls.data(); b != &a; ++b) consider(a, b->moving_for(time), b);
  }
  const double taken = one != nullptr ? first.t * time : time;
  for (Ball& ball : balls) ball.place = ball.moving_for(taken).path.end;
  if (one == nullptr) return 0;

  // Equal masses trade their speeds along the normal. The least kick must outweigh the rounding of
  // a path's end, or the same two would be found approaching again.
  const Vector n = first.normal, v = one->velocity,
               w = other != nullptr ? other->velocity : Vector{};
  const double closing = (w.x - v.x) * n.x + (w.y - v.y) * n.y;
  const double kick = std::max(closing, 1e-6) * (other != nullptr ? 1 : 2);
  one->velocity = {v.x + kick * n.x, v.y + kick * n.y};
  if (other != nullptr) other->velocity = {w.x - kick * n.x, w.y - kick * n.y};
  for (Ball* ball : {one, other != nullptr ? other : one}) ball->trail.push_back(ball->place);
  return time - taken;
}

/// Whether each ball is on the table, and clear of the others, but for rounding.
bool is_sound(const std::vector<Ball>& balls) {
  constexpr double least = radius * (1 - 1e-9);
  return std::all_of(balls.begin(), balls.end(), [&](const Ball& a) {
    const auto [x, y] = a.place;
    return std::min({x, y, 2.5 - x, 1.25 - y}) > least &&
           std::all_of(balls.data(), &a, [&](const Ball& b) {
             return !collides({{a.place, a.place}, least}, {b.place, least});
           });
  });
}

/// Plays until the balls all but rest. False if one leaks, or a frame does not end.
bool play(std::vector<Ball>& balls) {
  for (Ball& ball : balls) ball.trail.push_back(ball.place);
  for (int frames = 0; frames < 120; ++frames) {
    int impacts = 0;
    for (double time = frame; time > 0; time = step(balls, time)) {
      if (++impacts > 10'000 || !is_sound(balls)) return false;
    }
    for (Ball& ball : balls)
      ball.velocity = {friction * ball.velocity.x, friction * ball.velocity.y};
  }
  return is_sound(balls);
}

int main(int argc, char** argv) {
  std::vector<Ball> balls;
  for (int shot = 0; shot < (argc > 1 ? std::atoi(argv[1]) : 1); ++shot) {
    balls = {{{0.6, 0.625}, {6, 0.2 * std::sin(shot)}}};
    for (int row = 0; row < 5; ++row) {
      for (int i = 0; i <= row; ++i)
        balls.push_back({{1.8 + row * radius * std::sqrt(3), 0.625 + (2 * i - row) * radius}});
    }
    if (!play(balls)) return 1;
  }
  std::puts(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2.5 1.25" stroke-width=".003">)");
  std::puts(R"(<rect width="2.5" height="1.25" fill="#14643c"/>)");
  for (const Ball& ball : balls) {
    std::printf(R"(<polyline fill="none" stroke="#fff8" points=")");
    for (const Point& p : ball.trail) std::printf("%.4f,%.4f ", p.x, p.y);
    std::printf(R"(%.4f,%.4f"/><circle cx="%.4f" cy="%.4f" r="%g" fill="%s"/>)", ball.place.x,
                ball.place.y, ball.place.x, ball.place.y, radius,
                &ball == balls.data() ? "#fff" : "#d33");
  }
  std::puts("</svg>");
}
