#include <cmath>
#include <cstdio>
#include <segcircle/arc.hpp>

int main() {
  using namespace segcircle;
  // In nanometres, as KiCad stores a board. A track is a wall of half its width.
  constexpr double rule = 200'000, half_width = 125'000;
  const Wall track{{{0, 0}, {10'000'000, 0}}, half_width};
  const Circle via{{4'000'000, 625'000}, 300'000};
  const Arc bend{{3'000'000, 2'449'999}, {5'000'000, 449'999}, {7'000'000, 2'449'999}};

  // Copper that is exactly `rule` apart passes, so the limit is the double below it.
  const auto is_too_near = [](const auto& a, const auto& b, double least) {
    return is_within(a, b, std::nextafter(least, 0));
  };
  const bool via_passes = !is_too_near(track, via, rule);  // true: exactly 200,000
  // An arc has no width, so its half width joins the distance.
  const bool bend_passes = !is_too_near(track, bend, rule + half_width);  // false: 1 nm short
  std::printf("%.0f\n", clearance(track, bend) - half_width);             // 199999
  return via_passes && !bend_passes && is_too_near(bend, via, rule + half_width) ? 0 : 1;
}
