// With NARROW defined, this must not compile.
#include "segcircle/detail/arithmetic/exact.hpp"

namespace segcircle::detail {

#ifdef NARROW
using Sum = Exact<double_bits>;
#else
using Sum = Exact<double_bits + 1>;
#endif

inline Sum exact_sum(double a, double b) { return exact_of(a) + exact_of(b); }

}  // namespace segcircle::detail
