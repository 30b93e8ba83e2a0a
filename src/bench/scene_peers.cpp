#include "scene_peers.hpp"

#include <embree3/rtcore.h>

#include <array>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <memory>

namespace segcircle::bench {
namespace {

float narrow(double number) { return static_cast<float>(number); }

}  // namespace

FirstCircle embree_scene(const std::vector<Circle>& circles) {
  static RTCDevice device = rtcNewDevice("threads=1");
  const std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
  RTCGeometry points = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_SPHERE_POINT);
  using Sphere = std::array<float, 4>;
  auto* sphere = static_cast<Sphere*>(rtcSetNewGeometryBuffer(
      points, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4, sizeof(Sphere), circles.size()));
  for (const auto& [center, radius] : circles)
    *sphere++ = {narrow(center.x), narrow(center.y), 0, narrow(radius)};
  rtcCommitGeometry(points);
  rtcAttachGeometry(scene.get(), points);
  rtcReleaseGeometry(points);
  rtcCommitScene(scene.get());
  return [scene](const Ray& course, double limit) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    const auto& [a, d] = course;
    RTCRayHit ray{
        {narrow(a.x), narrow(a.y), 0, 0, narrow(d.x), narrow(d.y), 0, 0, narrow(limit), ~0U, 0, 0},
        {}};
    ray.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene.get(), &context, &ray);
    return ray.hit.geomID == RTC_INVALID_GEOMETRY_ID ? -1L : long{ray.hit.primID};
  };
}

std::size_t build_r_tree(const std::vector<Circle>& circles) {
  namespace geometry = boost::geometry;
  using Box = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
  std::vector<std::pair<Box, std::size_t>> entries;
  entries.reserve(circles.size());
  for (const auto& [c, r] : circles)
    entries.emplace_back(Box({c.x - r, c.y - r}, {c.x + r, c.y + r}), entries.size());
  return geometry::index::rtree<std::pair<Box, std::size_t>, geometry::index::quadratic<16>>(
             entries)
      .size();
}

}  // namespace segcircle::bench
