#include <box2d/b2_circle_shape.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve_floats<7>(argc, BOX2D_VERSION, [](const std::array<float, 7>& inputs) {
    const auto [x1, y1, x2, y2, cx, cy, r] = inputs;
    b2CircleShape shape;
    shape.m_p = {cx, cy};
    shape.m_radius = r;
    b2RayCastOutput output{};
    const bool hit =
        shape.RayCast(&output, {{x1, y1}, {x2, y2}, 1}, b2Transform({0, 0}, b2Rot(0)), 0);
    return hit ? engines::hit_with(fmt::format("first_t={}", output.fraction), output.normal.x,
                                   output.normal.y)
               : "0";
  });
}
