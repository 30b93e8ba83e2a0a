#include <chipmunk/chipmunk.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve_inputs<10>(
      argc, cpVersionString, [](const std::array<double, 10>& inputs) -> std::string {
        const auto [x1, y1, x2, y2, r1, x3, y3, x4, y4, r2] = inputs;
        // A segment shape's normal is its axis, normalised.
        if (x3 == x4 && y3 == y4) return "skip";
        cpShape* shape = cpSegmentShapeNew(nullptr, cpv(x3, y3), cpv(x4, y4), r2);
        cpShapeUpdate(shape, cpTransformIdentity);
        cpSegmentQueryInfo info{};
        const bool hit = cpShapeSegmentQuery(shape, cpv(x1, y1), cpv(x2, y2), r1, &info) != 0;
        cpShapeFree(shape);
        return hit ? engines::hit_with(fmt::format("first_t={}", info.alpha), info.normal.x,
                                       info.normal.y)
                   : "0";
      });
}
