#pragma once

#include "exact/twin.hpp"
#include "io/answers.hpp"
#include "segcircle/reference.hpp"

namespace segcircle::audit {

SEGCIRCLE_QUERIES(Reference, reference);
SEGCIRCLE_QUERIES(ReferenceInSpace, reference::space);
SEGCIRCLE_QUERIES(Twin, twin);

}  // namespace segcircle::audit
