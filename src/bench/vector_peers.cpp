#include "vector_peers.hpp"

#include <array>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector_peers.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segcircle::bench::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, 8> tag;

constexpr auto bytes_of_bits = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::uint64_t i = 0; i < table.size() * 8; ++i)
    table[i / 8] |= ((i / 8 >> i % 8) & 1) << (i % 8 * 8);
  return table;
}();

std::size_t mark_by_textbook(const Segment& segment, const CircleColumns& circles,
                             std::span<std::uint8_t> hits) {
  const auto x1 = hn::Set(tag, segment.start.x);
  const auto y1 = hn::Set(tag, segment.start.y);
  const auto dx = hn::Set(tag, segment.end.x) - x1;
  const auto dy = hn::Set(tag, segment.end.y) - y1;
  const auto one = hn::Set(tag, 1);
  const auto per_dd = one / (dx * dx + dy * dy);
  const auto [xs, ys, radii] = circles;
  std::size_t count = 0;
  for (std::size_t first = 0; first < hits.size(); first += 64) {
    std::uint64_t marks = 0;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
      const auto ax = hn::LoadU(tag, &xs[first + i]) - x1;
      const auto ay = hn::LoadU(tag, &ys[first + i]) - y1;
      const auto r = hn::LoadU(tag, &radii[first + i]);
      const auto t = hn::Min(hn::Max(hn::MulAdd(ax, dx, ay * dy) * per_dd, hn::Zero(tag)), one);
      const auto ex = hn::NegMulAdd(t, dx, ax);
      const auto ey = hn::NegMulAdd(t, dy, ay);
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(tag, hn::MulAdd(ex, ex, ey * ey) <= r * r, bits.data());
      marks |= std::uint64_t{bits[0]} << i;
    }
    for (std::size_t i = 0; i < 64; i += 8)
      std::memcpy(&hits[first + i], &bytes_of_bits[(marks >> i) & 0xff], 8);
    count += static_cast<std::size_t>(std::popcount(marks));
  }
  return count;
}

double add_up(const CircleColumns& circles) {
  auto sum = hn::Zero(tag);
  for (std::size_t i = 0; i < circles.x.size(); i += hn::Lanes(tag)) {
    sum = sum + (hn::LoadU(tag, &circles.x[i]) + hn::LoadU(tag, &circles.y[i]) +
                 hn::LoadU(tag, &circles.radius[i]));
  }
  return hn::GetLane(hn::SumOfLanes(tag, sum));
}

}  // namespace segcircle::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace segcircle::bench {

HWY_EXPORT(mark_by_textbook);
HWY_EXPORT(add_up);

std::size_t vector_textbook(const Segment& segment, const CircleColumns& circles,
                            std::span<std::uint8_t> hits) {
  return HWY_DYNAMIC_DISPATCH(mark_by_textbook)(segment, circles, hits);
}

double sum_of(const CircleColumns& circles) { return HWY_DYNAMIC_DISPATCH(add_up)(circles); }

}  // namespace segcircle::bench

#endif
