// The suite's named cases, each aimed at one mistake.
#pragma once

#include <string_view>
#include <vector>

#include "families.hpp"

namespace segcircle::cases {

struct EdgeCase {
  std::string_view name;
  Case c;
  bool is_ray;
  std::string_view catches;
};

std::vector<EdgeCase> edge_cases(Precision precision, Geometry geometry = Geometry::circle);

/// For the suite alone, since a family more would change what stored baselines were asked: everyday
/// numbers, and a circle thousands of radii from the start.
const Family& long_shots();

}  // namespace segcircle::cases
