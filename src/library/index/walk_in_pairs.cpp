// The walk without Highway, two boxes at a time.
#include "padding.hpp"
#include "segcircle/detail/arithmetic/fenced.hpp"
#include "segcircle/detail/arithmetic/vectors.hpp"
#include "segcircle/detail/arithmetic/words.hpp"
#include "segcircle/detail/index/index.hpp"

namespace segcircle::detail {
namespace in_pairs {

using Doubles = FencedPair;
constexpr std::size_t lanes = 2;

inline Doubles load(const double* from) { return {from[0], from[1]}; }
inline void store(Doubles a, double* to) { to[0] = a.x(), to[1] = a.y(); }

/// It may take equal for above, which costs only a visit.
inline std::uint64_t bits_where_above(Doubles a, Doubles b) { return sign_bits(b - a); }

#include "walk.inc"

}  // namespace in_pairs

void walk_in_pairs(const Tree& tree, Probe probe, Visitor visitor) noexcept {
  in_pairs::walk(tree, probe, visitor);
}

}  // namespace segcircle::detail
