// A case's whole answer.
#pragma once

#include "columns.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::io {

template <class Path>
Answer library_answer(const Path& path, const Circle& circle) {
  return {classify(path, circle)};
}

}  // namespace segcircle::io
