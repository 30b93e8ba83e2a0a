#pragma once

#include "io/columns.hpp"
#include "segcircle/reference.hpp"

namespace segcircle::audit {

template <class Path>
io::Answer reference_answer(const Path& path, const Circle& circle) {
  return {reference::classify(path, circle)};
}

}  // namespace segcircle::audit
