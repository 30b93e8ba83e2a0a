#include "gate.hpp"

#include <fmt/core.h>

namespace segcircle::audit {

void decide(Report& report) {
  for (FamilyResult& family : report.families) {
    if (family.counts.disallowed > 0) {
      family.objections.push_back(fmt::format("{} wrong", family.counts.disallowed));
    }
  }
}

}  // namespace segcircle::audit
