#include "engines/box2d_shape_cast.hpp"
#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve_floats<10>(argc, BOX2D_VERSION, [](const std::array<float, 10>& inputs) {
    const auto hit = engines::box2d_shape_cast(inputs);
    return hit ? engines::hit_with(fmt::format("first_t={}", hit->lambda), hit->normal.x,
                                   hit->normal.y)
               : "0";
  });
}
