#include <box2d/b2_circle_shape.h>

#include "cases/case.hpp"
#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve(argc, BOX2D_VERSION, [](const Segment& segment, const Circle& circle) {
    // Rounding a case here would have Box2D judged on another.
    for (const double number : cases::case_of(segment, circle)) {
      if (cases::to_float(number) != number) return std::string("error the case is not in floats");
    }
    const auto vector = [](const Point& p) {
      return b2Vec2(cases::to_float(p.x), cases::to_float(p.y));
    };
    b2CircleShape shape;
    shape.m_p = vector(circle.center);
    shape.m_radius = cases::to_float(circle.radius);
    b2RayCastOutput output{};
    const bool hit = shape.RayCast(&output, {vector(segment.start), vector(segment.end), 1},
                                   b2Transform({0, 0}, b2Rot(0)), 0);
    return hit ? engines::hit_with(fmt::format("first_t={}", output.fraction), output.normal.x,
                                   output.normal.y)
               : "0";
  });
}
