#include "stages.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "ball.hpp"
#include "exact.hpp"
#include "fixed.hpp"
#include "margin.hpp"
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
  // Inputs below 2⁶² keep their differences in one word, and sums of two products in two.
  constexpr int spare_bits = 62 - 53;
  Word largest = 0;
  for (const double input : query.inputs) largest = std::max(largest, magnitude_bits(input));
  const int top = parts_of_bits(largest).exponent;

  std::array<Word, 7> on_grid{};
  Word lost = 0;
  for (std::size_t i = 0; i < on_grid.size(); ++i) {
    const Parts parts = parts_of(query.inputs[i]);
    const int shift = std::min(top - parts.exponent, word_bits - 1);
    const Word widened = parts.significand << spare_bits;
    const Word kept = widened >> shift;
    lost |= widened ^ (kept << shift);
    on_grid[i] = negated_if(parts.negative, kept);
  }
  if (lost != 0) return Sign::undecided;
  return evaluate(on_grid, query.is_ray, [](Word word) { return Fixed<1>{{word}}; });
}

Sign ball_stage(const Query& query) noexcept {
  return evaluate(query.inputs, query.is_ray, [](double input) { return ball_of(input); });
}

Sign exact_stage(const Query& query) noexcept {
  return evaluate(query.inputs, query.is_ray, [](double input) { return Exact<1>(input); });
}

}  // namespace segcircle::detail
