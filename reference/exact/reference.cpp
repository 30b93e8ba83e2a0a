#include "segcircle/reference.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

#include "colliding.hpp"
#include "queries.hpp"

namespace segcircle::reference {

namespace {

namespace mp = boost::multiprecision;

using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;

/// In 50 digits, so that the last rounding is the only one that shows.
template <class Path>
std::optional<double> angle_of(const Path& path, const BallFor<Path>& ball, StartInside mode) {
  if (geometry::problem_of(path, ball) != Problem::none) return std::nullopt;
  const auto scene = geometry::scene_of<Rational>(path, ball);
  const auto report = report_of(scene, mode);
  if (!report) return std::nullopt;
  const Rational cosine2 =
      report->root == 0 ? 1 : geometry::Meeting(scene, report->root).squared_cosine();
  const auto root_of = [](const Rational& square) {
    return sqrt(mp::cpp_bin_float_50(numerator(square)) /
                mp::cpp_bin_float_50(denominator(square)));
  };
  return static_cast<double>(atan2(root_of(1 - cosine2), root_of(cosine2)));
}

}  // namespace

#define SEGCIRCLE_AGAINST(Target)                          \
  template Problem validate(const Mover&, const Target&);  \
  template Relation classify(const Mover&, const Target&); \
  template bool collides(const Mover&, const Target&);     \
  template std::optional<Impact> find_impact(const Mover&, const Target&)

using Ball = Circle;
using Mover = MovingCircle;
#include "public_queries.inc"
SEGCIRCLE_AGAINST(Wall);

namespace space {
using Ball = Sphere;
using Mover = MovingSphere;
#include "public_queries.inc"  // NOLINT(readability-duplicate-include)
}  // namespace space

}  // namespace segcircle::reference
