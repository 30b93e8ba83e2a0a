// The suite's named cases, each aimed at one mistake.
#pragma once

#include <string_view>
#include <vector>

#include "case.hpp"

namespace segcircle::cases {

struct EdgeCase {
  std::string_view name;
  Case c;
  bool is_ray;
  std::string_view catches;
};

std::vector<EdgeCase> edge_cases(Precision precision);

}  // namespace segcircle::cases
