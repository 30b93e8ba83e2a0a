// The batch queries' vectors, in WebAssembly SIMD. Highway 1.0 has no doubles there.
#include "screen.hpp"

#include <wasm_simd128.h>

#include <type_traits>

namespace segcircle::detail {
namespace simd128 {

struct Doubles {
  v128_t bits{};

  Doubles() = default;
  Doubles(v128_t vector) : bits(vector) {}
  explicit Doubles(double value) : bits(wasm_f64x2_splat(value)) {}
};

constexpr std::size_t lanes = 2;
constexpr int unrolling = 1;  // Unrolled, the loop is slower in V8, and the download larger.

Doubles operator+(Doubles a, Doubles b) { return {wasm_f64x2_add(a.bits, b.bits)}; }
Doubles operator-(Doubles a, Doubles b) { return {wasm_f64x2_sub(a.bits, b.bits)}; }
Doubles operator*(Doubles a, Doubles b) { return {wasm_f64x2_mul(a.bits, b.bits)}; }

Doubles lesser(Doubles a, Doubles b) { return {wasm_f64x2_pmin(a.bits, b.bits)}; }
Doubles greater(Doubles a, Doubles b) { return {wasm_f64x2_pmax(a.bits, b.bits)}; }
Doubles absolute(Doubles a) { return {wasm_f64x2_abs(a.bits)}; }
Doubles bitwise_or(Doubles a, Doubles b) { return {wasm_v128_or(a.bits, b.bits)}; }

Doubles load(const double* from) { return {wasm_v128_load(from)}; }

template <class... Vectors>
void load_interleaved(const double* from, Vectors&... vectors) {
  ((vectors = {wasm_f64x2_make(from[0], from[sizeof...(vectors)])}, ++from), ...);
}

std::uint64_t bits_where_above(Doubles a, Doubles b) {
  return wasm_i64x2_bitmask(wasm_f64x2_gt(a.bits, b.bits));
}

bool has_sign_bit(Doubles a) { return wasm_i64x2_bitmask(a.bits) != 0; }

void store_as_bytes(std::uint64_t bits, std::uint8_t* to) {
  const v128_t places = wasm_u64x2_splat(0x8040201008040201);
  for (std::size_t i = 0; i < group_size; i += 16) {
    const v128_t pair = wasm_u16x8_splat(static_cast<std::uint16_t>(bits >> i));
    const v128_t copies =
        wasm_i8x16_shuffle(pair, pair, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    wasm_v128_store(to + i, wasm_u8x16_min(copies & places, wasm_u8x16_splat(1)));
  }
}

#include "screen_kernels.inc"

}  // namespace simd128

void screen(const Course& course, const CircleColumns& circles, Screening& out) noexcept {
  simd128::screen_columns(course, circles, out);
}

void screen(const Polyline& segments, const Circle& circle, Screening& out) noexcept {
  simd128::screen_segments(segments, circle, out);
}

std::size_t write_bytes(const Marks& marks, std::span<std::uint8_t> hits) noexcept {
  return simd128::spread_marks(marks, hits);
}

}  // namespace segcircle::detail
