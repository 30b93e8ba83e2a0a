// The library's verdicts, and each stage's, against the reference's geometry.
#pragma once

#include "../property_tests/support/stages.hpp"
#include "answers/columns.hpp"
#include "answers/either_dimension.hpp"
#include "exact/fast_reference.hpp"
#include "fuzzing.hpp"

namespace segcircle::fuzz {

template <class Path>
void check_verdicts(const Path& path, const BallFor<Path>& circle, const Case& c) {
  const Relation truth = fast_reference::classify(path, circle);
  require(validate(path, circle) == of_reference::validate(path, circle), "validate agrees", c);
  require(classify(path, circle) == truth, "classify agrees", c);
  require(intersects(path, circle) == answers::is_hit(truth), "intersects agrees", c);
  require(intersects_outline(path, circle) == (truth.crossings > 0), "the outline agrees", c);
  if (truth.contact == Contact::invalid) return;
  require(test::stages_agree(detail::cast_of<PointFor<Path>>(path, circle),
                             static_cast<detail::Sign>(truth.contact)),
          "each stage is right or undecided", c);
}

/// As a segment, as the ray along it, and as the ray whose direction is B.
inline void check_verdicts(const Case& c) {
  cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    check_verdicts(cases::segment_of<In>(c), cases::ball_of<In>(c), c);
    check_verdicts(cases::ray_of<In>(c), cases::ball_of<In>(c), c);
    check_verdicts(cases::ray_along_end_of<In>(c), cases::ball_of<In>(c), c);
  });
}

}  // namespace segcircle::fuzz
