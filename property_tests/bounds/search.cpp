// Climbs toward the worst error for each bound, and prints the inputs as property_tests/data/
// worst-cases.csv holds them. Usage: search_bounds [CLIMBS [WORD]], for the bounds with WORD in
// their names
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <cmath>
#include <string>

#include "cases/families.hpp"
#include "ratios.hpp"

namespace {

using namespace segcircle;

struct Found {
  cases::Case c;
  std::size_t mode = 0;
  double ratio = 0;
};

Found varied(Found found, cases::Dice& dice) {
  double& number = found.c.at(dice.between<std::size_t>(0, found.c.size() - 1));
  switch (dice.between(0, 11)) {
    case 0: found.c = cases::scaled(found.c, dice.between(-600, 600)); break;
    case 1: found.mode = dice.between<std::size_t>(0, test::float_modes.size() - 1); break;
    case 2: number = std::ldexp(number, dice.between(-60, 60)); break;
    case 3: number = dice.magnitude(-1074, 300); break;
    case 4: number = -number; break;
    // Relative rounding errors are largest just above a power of two.
    case 5:
      number = std::copysign(std::ldexp(1 + dice.magnitude(-52, -2), std::ilogb(number)), number);
      break;
    default:
      number = std::bit_cast<double>(std::bit_cast<std::uint64_t>(number) ^
                                     (dice.bits() >> dice.between(12, 63)));
  }
  return found;
}

Found climb(const test::Bound& bound, Found best, int steps, cases::Dice& dice) {
  for (int step = 0; step < steps; ++step) {
    Found next = varied(best, dice);
    while (dice.one_in(2)) next = varied(next, dice);
    if (!cases::belongs(next.c, {})) continue;
    next.ratio = bound.ratio(next.c, test::float_modes.at(next.mode));
    if (next.ratio >= best.ratio) best = next;
  }
  return best;
}

/// The worst of some cases from the families, since many are out of a bound's range.
Found foothold(const test::Bound& bound, cases::Dice& dice) {
  const auto families = cases::families(bound.geometry);
  Found best{};
  for (int i = 0; i < 100; ++i) {
    const auto& family = families[dice.between<std::size_t>(0, families.size() - 1)];
    const cases::Case c = cases::make_case(family, dice.bits(), 0);
    const double ratio = bound.ratio(c, test::float_modes.front());
    if (ratio >= best.ratio) best = {c, 0, ratio};
  }
  return best;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an error may end it.
int main(int argc, char** argv) {
  const int climbs = argc > 1 ? std::atoi(argv[1]) : 60;
  bool all_hold = true;
  fmt::print("bound,ratio,mode,inputs\n");
  for (const test::Bound& bound : test::bounds()) {
    if (argc > 2 && bound.name.find(argv[2]) == std::string::npos) continue;
    cases::Dice dice(1);
    Found worst{};
    for (int i = 0; i < climbs; ++i) {
      const Found found = climb(bound, foothold(bound, dice), 2000, dice);
      if (found.ratio >= worst.ratio) worst = found;
    }
    worst = climb(bound, worst, 500 * climbs, dice);
    fmt::print("{},{:.3g},{},{}\n", bound.name, worst.ratio, worst.mode, fmt::join(worst.c, " "));
    all_hold = all_hold && worst.ratio > 0 && worst.ratio <= 1;
  }
  return all_hold ? 0 : 1;
}
