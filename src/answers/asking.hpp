// A case's whole answer. Each source leaves out the parts that are not in `parts`.
#pragma once

#include "cases/case.hpp"
#include "columns.hpp"

namespace segcircle::answers {

using Asking = Answer(const cases::Case& c, Parts parts);

Asking library_answer, reference_answer, fast_reference_answer;

}  // namespace segcircle::answers
