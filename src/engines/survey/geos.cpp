#include <geos_c.h>

#include <array>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  initGEOS(nullptr, nullptr);
  return engines::serve(argc, GEOS_VERSION, [](const Segment& segment, const Circle& circle) {
    const std::array ends{segment.start.x, segment.start.y, segment.end.x, segment.end.y};
    GEOSGeometry* line =
        GEOSGeom_createLineString(GEOSCoordSeq_copyFromBuffer(ends.data(), 2, 0, 0));
    GEOSGeometry* center = GEOSGeom_createPointFromXY(circle.center.x, circle.center.y);
    const char within = GEOSDistanceWithin(line, center, circle.radius);
    GEOSGeom_destroy(line);
    GEOSGeom_destroy(center);
    return within == 2 ? "error GEOS raised an exception" : engines::verdict(within == 1);
  });
}
