#include "segcircle/reference.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

#include "clearing.hpp"
#include "queries.hpp"

namespace segcircle::reference {

namespace {

namespace mp = boost::multiprecision;

using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;

/// In 50 digits, so that the last rounding is the only one that shows.
std::optional<double> angle_of(const geometry::Scene<Rational>& scene, StartInside mode) {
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

bool is_meeting(Contact contact) {
  return contact == Contact::touch || contact == Contact::overlap;
}

}  // namespace

// The header has no definitions, so each choice of shapes is compiled here.
// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define SEGCIRCLE_FOR_CAST(Path, Obstacle)                  \
  template Problem validate(const Path&, const Obstacle&);  \
  template Relation classify(const Path&, const Obstacle&); \
  template bool intersects(const Path&, const Obstacle&);   \
  template std::optional<Hit> raycast(const Path&, const Obstacle&, StartInside)

#define SEGCIRCLE_FOR_PATH(Path)                               \
  SEGCIRCLE_FOR_CAST(Path, Ball);                              \
  SEGCIRCLE_FOR_CAST(Path, detail::CapsuleOf<Point>);          \
  template Nearest find_nearest(const Path&, Point);           \
  template bool intersects_outline(const Path&, const Ball&);  \
  template Crossings find_crossings(const Path&, const Ball&); \
  template std::optional<double> incidence_angle(const Path&, const Ball&, StartInside)

#define SEGCIRCLE_FOR_TARGET(Target)                       \
  template Problem validate(const Mover&, const Target&);  \
  template Relation classify(const Mover&, const Target&); \
  template bool collides(const Mover&, const Target&);     \
  template std::optional<Impact> find_impact(const Mover&, const Target&)

#define SEGCIRCLE_FOR_PAIR(A, B)                 \
  template double clearance(const A&, const B&); \
  template bool is_within(const A&, const B&, double)

#define SEGCIRCLE_FOR_STILL(A)    \
  SEGCIRCLE_FOR_PAIR(A, Point);   \
  SEGCIRCLE_FOR_PAIR(A, Segment); \
  SEGCIRCLE_FOR_PAIR(A, Ball);    \
  SEGCIRCLE_FOR_PAIR(A, detail::CapsuleOf<Point>)
// NOLINTEND(bugprone-macro-parentheses)

#include "public_queries.inc"

namespace space {
#include "public_queries.inc"  // NOLINT(readability-duplicate-include)
}  // namespace space

}  // namespace segcircle::reference
