#include <box2d/b2_circle_shape.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve(argc, BOX2D_VERSION, [](const Segment& segment, const Circle& circle) {
    const auto vector = [](const Point& p) {
      return b2Vec2(static_cast<float>(p.x), static_cast<float>(p.y));
    };
    b2CircleShape shape;
    shape.m_p = vector(circle.center);
    shape.m_radius = static_cast<float>(circle.radius);
    b2RayCastOutput output{};
    const bool hit = shape.RayCast(&output, {vector(segment.start), vector(segment.end), 1},
                                   b2Transform({0, 0}, b2Rot(0)), 0);
    return hit ? engines::hit_with(fmt::format("first_t={}", output.fraction), output.normal.x,
                                   output.normal.y)
               : "0";
  });
}
