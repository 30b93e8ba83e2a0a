#include "stages.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "ball.hpp"
#include "exact.hpp"
#include "fixed.hpp"
#include "margin.hpp"
#include "segcircle/detail/fenced.hpp"
#include "words.hpp"

namespace segcircle::detail {
namespace {

template <class Input, class Convert>
SEGCIRCLE_INLINE Sign evaluate(const std::array<Input, 7>& inputs, bool is_ray,
                               Convert convert) noexcept {
  const auto& [x1, y1, x2, y2, cx, cy, r] = inputs;
  return margin_sign({convert(x1), convert(y1)}, {convert(x2), convert(y2)},
                     {convert(cx), convert(cy)}, convert(r), is_ray);
}

}  // namespace

Sign grid_stage(const Query& query) noexcept {
  Word largest = 0;
  for (const double input : query.inputs) largest = std::max(largest, magnitude_bits(input));
  // Inputs below 2⁶² steps keep their differences in one word, and sums of two products in two.
  const int step = parts_of_bits(largest).exponent + 53 - 62;
  if (step < -1022 || largest >= infinity_bits) return Sign::undecided;
  const Fenced step_size(power_of_two(step));
  const Fenced steps_in_one(power_of_two(-step));

  std::array<Word, 7> on_grid{};
  Word lost = 0;
  for (std::size_t i = 0; i < on_grid.size(); ++i) {
    const double input = query.inputs[i];
    const auto steps = static_cast<std::int64_t>((Fenced(input) * steps_in_one).value());
    // The way back is exact in every mode, so it shows whether the way here was.
    lost |= bits_of((Fenced(static_cast<double>(steps)) * step_size).value()) ^ bits_of(input);
    on_grid[i] = static_cast<Word>(steps);
  }
  if ((lost & ~sign_bit) != 0) return Sign::undecided;
  return evaluate(on_grid, query.is_ray, [](Word word) { return Fixed<1>{{word}}; });
}

Sign ball_stage(const Query& query) noexcept {
  return evaluate(query.inputs, query.is_ray, [](double input) { return ball_of(input); });
}

Sign exact_stage(const Query& query) noexcept {
  return evaluate(query.inputs, query.is_ray, [](double input) { return Exact<1>(input); });
}

}  // namespace segcircle::detail
