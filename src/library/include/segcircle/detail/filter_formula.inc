// The filter's formula and bound, for one number or a vector of them. It has no include guard,
// because a SIMD target needs its own copy, compiled with its own instructions. Before it come
// `lesser`, `greater`, `multiply_add`, `multiply_subtract`, `twice_less` and `constant`.

template <class Number>
struct Margin {
  Number value, bound;
  Number scale;  ///< r² + |a|².
};

/// S = (r² − |a|²)·L + q·(2p − q), which is L·(r² − distance²).
template <bool HasEnd, class Number>
SEGCIRCLE_INLINE Margin<Number> margin_of(Number r, Number aa, Number dd, Number p) noexcept {
  const Number ahead = greater(p, constant(0));
  const Number q = HasEnd ? lesser(ahead, dd) : ahead;
  const Number scale = multiply_add(r, r, aa);
  return {multiply_add(multiply_subtract(r, r, aa), dd, q * twice_less(p, q)),
          multiply_add(scale, dd * constant(relative_bound), constant(underflow_bound)), scale};
}
