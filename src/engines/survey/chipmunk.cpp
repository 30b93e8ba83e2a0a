#include <chipmunk/chipmunk.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve(argc, cpVersionString, [](const Segment& segment, const Circle& circle) {
    const auto vector = [](const Point& p) { return cpv(p.x, p.y); };
    cpShape* shape = cpCircleShapeNew(nullptr, circle.radius, vector(circle.center));
    cpShapeUpdate(shape, cpTransformIdentity);
    cpSegmentQueryInfo info{};
    const bool hit =
        cpShapeSegmentQuery(shape, vector(segment.start), vector(segment.end), 0, &info) != 0;
    cpShapeFree(shape);
    return hit ? engines::hit_with(fmt::format("first_t={}", info.alpha), info.normal.x,
                                   info.normal.y)
               : "0";
  });
}
