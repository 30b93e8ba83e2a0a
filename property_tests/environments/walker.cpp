// A move has the same bits in every floating-point mode, and allocates nothing. Its inputs need no
// rounding, so they are the same on every platform. It needs only the standard library.
#include <bit>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <random>

#include "../support/float_mode.hpp"
#include "segcircle/scene.hpp"

namespace {

using namespace segcircle;

constexpr std::uint64_t expected_digest = 13943230076167476924U;

std::size_t allocations = 0;

/// Of the moves of a ball that is pulled to and fro among obstacles, at the scale 2^`exponent`.
template <class In, class Scene>
std::uint64_t digest_of_a_walk(int exponent, const test::FloatMode& mode) {
  using Point = typename In::Point;
  std::mt19937 dice{1};
  const auto length = [&](unsigned most) { return std::ldexp(dice() % most, exponent); };
  const auto point = [&] {
    return detail::each_axis<Point>([&](double /*zero*/) { return length(200); }, Point{});
  };
  std::vector<typename In::Ball> balls;
  std::vector<typename In::Capsule> capsules;
  for (int i = 0; i < 12; ++i) {
    balls.push_back({point(), length(12 * In::dimension)});
    capsules.push_back({{point(), point()}, i % 2 == 0 ? 0 : length(In::dimension == 2 ? 3 : 40)});
  }
  const Scene scene(balls, capsules);

  std::uint64_t digest = 0;
  Point place{};
  for (int frame = 0; frame < 60; ++frame) {
    const typename In::Mover mover{{frame % 4 == 0 ? point() : place, point()}, length(2)};
    const std::size_t before = allocations;
    const test::InFloatMode scope(mode);
    const auto move = frame % 3 == 0 ? scene.bounce(mover) : scene.slide(mover);
    place = move.end;
    digest += allocations - before + move.cut_short;
    for (const Point& each : {move.end, detail::as<Point>(move.motion)}) {
      for (const double number : detail::coordinates_of(each))
        digest = std::rotl(digest, 7) * 3 + std::bit_cast<std::uint64_t>(number);
    }
  }
  return digest;
}

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
  // Linking with -ffast-math turns flushing on.
  const test::InFloatMode while_building(test::float_modes[0]);
  for (const test::FloatMode& mode : test::float_modes) {
    if (mode.flushes_to_zero && !test::can_flush) continue;
    std::uint64_t digest = 0;
    for (const int exponent : {0, -1040, 1000}) {
      digest += digest_of_a_walk<detail::InPlane, Scene>(exponent, mode) +
                digest_of_a_walk<detail::InSpace, space::Scene>(exponent, mode);
    }
    if (digest == expected_digest) continue;
    std::cout << "The moves' digest is " << digest << " (rounding " << mode.rounding
              << ", flushing " << mode.flushes_to_zero << ")\n";
    return 1;
  }
}
