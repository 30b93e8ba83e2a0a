#include "engines/cgal.hpp"

#include <CGAL/version.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  return engines::serve(argc, CGAL_VERSION_STR, [](const Segment& segment, const Circle& circle) {
    return engines::verdict(engines::cgal_intersects(segment, circle));
  });
}
