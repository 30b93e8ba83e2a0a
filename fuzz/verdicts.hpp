// The library's verdicts, and each stage's, against the reference's geometry.
#pragma once

#include "../property_tests/support/stages.hpp"
#include "exact/twin.hpp"
#include "fuzzing.hpp"
#include "io/columns.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::fuzz {

template <class Path>
void check_verdicts(const Path& path, const Circle& circle, const Case& c) {
  const Relation truth = twin::classify(path, circle);
  require(validate(path, circle) == reference::validate(path, circle), "validate agrees", c);
  require(classify(path, circle) == truth, "classify agrees", c);
  require(intersects(path, circle) == io::is_hit(truth), "intersects agrees", c);
  require(intersects_outline(path, circle) == (truth.crossings > 0), "the outline agrees", c);
  if (truth.contact == Contact::invalid) return;
  require(test::stages_agree(test::answers_of_stages(detail::shot_of(path, circle)),
                             static_cast<detail::Sign>(truth.contact)),
          "each stage is right or undecided", c);
}

/// As a segment, as the ray along it, and as the ray whose direction is B.
inline void check_verdicts(const Case& c) {
  check_verdicts(cases::segment_of(c), cases::circle_of(c), c);
  check_verdicts(cases::ray_of(c), cases::circle_of(c), c);
  check_verdicts(Ray{{c[0], c[1]}, {c[2], c[3]}}, cases::circle_of(c), c);
}

}  // namespace segcircle::fuzz
