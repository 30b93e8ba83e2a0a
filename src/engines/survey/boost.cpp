#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/version.hpp>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  using Xy = boost::geometry::model::d2::point_xy<double>;
  const std::string version = "1." + std::to_string(BOOST_VERSION / 100 % 1000);
  return engines::serve(argc, version, [](const Segment& segment, const Circle& circle) {
    const boost::geometry::model::segment<Xy> line({segment.start.x, segment.start.y},
                                                   {segment.end.x, segment.end.y});
    const double distance = boost::geometry::distance(Xy(circle.center.x, circle.center.y), line);
    return fmt::format("{} distance={}", engines::verdict(distance <= circle.radius), distance);
  });
}
