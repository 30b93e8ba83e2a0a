// For each error bound in the library, the true error over that bound. It must never exceed 1.
#pragma once

#include <span>
#include <string>

#include "cases/case.hpp"
#include "support/float_mode.hpp"

namespace segcircle::test {

struct Bound {
  cases::Geometry geometry;
  std::string name;

  /// For a valid case of that geometry; zero where the bound makes no claim.
  double (*ratio)(const cases::Case&, const FloatMode&);
};

std::span<const Bound> bounds();

}  // namespace segcircle::test
