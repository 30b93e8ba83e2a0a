// Audits the recipes. Usage: segcircle audit --geometry G --precision P -- adapter G P
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "recipes.hpp"

template <class Real>
std::optional<recipes::Hit<Real>> answer(const std::string& geometry, const std::vector<Real>& in,
                                         std::size_t dimension) {
  std::size_t next = 0;
  const auto point = [&] {
    next += dimension;
    const Real* const xyz = &in.at(next - dimension);
    return recipes::Vec<Real>{xyz[0], xyz[1], dimension == 3 ? xyz[2] : 0};
  };
  const auto a = point(), b = point();
  if (geometry == "circle" || geometry == "sphere")
    return recipes::cast_at_ball(a - point(), b - a, in.back());
  const Real radius = in.at(next++);
  const auto c = point(), d = point();
  if (geometry == "wall" || geometry == "capsule")
    return recipes::cast_at_wall(a - c, b - a, d - c, radius + in.back());
  return recipes::meet(a, b, radius, c, d, in.back());
}

template <class Real>
void serve(const std::string& geometry) {
  const bool is_flat = geometry == "wall" || geometry.find("circle") != std::string::npos;
  for (std::string line; std::getline(std::cin, line); std::puts("")) {
    std::istringstream words(line);
    std::vector<Real> inputs;
    for (double number = 0; words >> number;) inputs.push_back(static_cast<Real>(number));
    const auto hit = answer(geometry, inputs, is_flat ? 2 : 3);
    std::printf("%d", hit ? 1 : 0);
    if (!hit) continue;
    std::printf(" first_t=%.17g normal_x=%.17g normal_y=%.17g", hit->t, hit->normal.x,
                hit->normal.y);
    if (!is_flat) std::printf(" normal_z=%.17g", hit->normal.z);
  }
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::string(argv[2]) == "f32" ? serve<float>(argv[1]) : serve<double>(argv[1]);
}
