#include "scene_peers.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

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

const char* embree_version() { return RTC_VERSION_STRING; }

FirstSphere embree_scene(const std::vector<space::Sphere>& spheres) {
  static RTCDevice device = rtcNewDevice("threads=1");
  const std::shared_ptr<RTCSceneTy> scene(rtcNewScene(device), rtcReleaseScene);
  RTCGeometry points = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_SPHERE_POINT);
  using Sphere = std::array<float, 4>;
  auto* sphere = static_cast<Sphere*>(rtcSetNewGeometryBuffer(
      points, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT4, sizeof(Sphere), spheres.size()));
  for (const auto& [center, radius] : spheres)
    *sphere++ = {narrow(center.x), narrow(center.y), narrow(center.z), narrow(radius)};
  rtcCommitGeometry(points);
  rtcAttachGeometry(scene.get(), points);
  rtcReleaseGeometry(points);
  rtcCommitScene(scene.get());
  return [scene](const space::Ray& course, double limit) {
    const auto& [a, d] = course;
    RTCRayHit ray{{narrow(a.x), narrow(a.y), narrow(a.z), 0, narrow(d.x), narrow(d.y), narrow(d.z),
                   0, narrow(limit), ~0U, 0, 0},
                  {}};
    ray.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene.get(), &ray);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene.get(), &context, &ray);
#endif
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
