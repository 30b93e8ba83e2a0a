// The library's verdicts, and each stage's, against the reference's geometry.
#pragma once

#include "exact/twin.hpp"
#include "fuzzing.hpp"
#include "io/columns.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"
#include "stages.hpp"

namespace segcircle::fuzz {

template <class Path>
void check_verdicts(const Path& path, const Circle& circle, const Case& c) {
  const Relation truth = twin::classify(path, circle);
  require(validate(path, circle) == reference::validate(path, circle), "validate agrees", c);
  require(classify(path, circle) == truth, "classify agrees", c);
  require(intersects(path, circle) == io::is_hit(truth), "intersects agrees", c);
  require(intersects_outline(path, circle) == (truth.crossings > 0), "the outline agrees", c);
  if (truth.contact == Contact::invalid) return;
  for (const auto stage : {detail::grid_stage, detail::ball_stage, detail::exact_stage}) {
    const detail::Sign sign = stage(detail::query_of(path, circle));
    require(sign == detail::Sign::undecided || static_cast<Contact>(sign) == truth.contact,
            "each stage is right or undecided", c);
  }
}

/// As a segment, as the ray along it, and as the ray whose direction is B.
inline void check_verdicts(const Case& c) {
  check_verdicts(cases::segment_of(c), cases::circle_of(c), c);
  check_verdicts(cases::ray_of(c), cases::circle_of(c), c);
  check_verdicts(Ray{{c[0], c[1]}, {c[2], c[3]}}, cases::circle_of(c), c);
}

}  // namespace segcircle::fuzz
