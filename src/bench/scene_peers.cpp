#include "scene_peers.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_dynamic_tree.h>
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

struct Box2dScene {
  b2DynamicTree tree;
  std::vector<b2CircleShape> shapes;
  long first = -1;

  float RayCastCallback(const b2RayCastInput& input, int proxy) {
    const auto* shape = static_cast<const b2CircleShape*>(tree.GetUserData(proxy));
    b2RayCastOutput output{};
    b2Transform nowhere;
    nowhere.SetIdentity();
    if (!shape->RayCast(&output, input, nowhere, 0)) return input.maxFraction;
    first = shape - shapes.data();  // NOLINT(bugprone-pointer-arithmetic-on-polymorphic-object)
    return output.fraction;
  }
};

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

FirstCircle box2d_scene(const std::vector<Circle>& circles) {
  const auto scene = std::make_shared<Box2dScene>();
  scene->shapes.resize(circles.size());
  for (std::size_t i = 0; i < circles.size(); ++i) {
    b2CircleShape& shape = scene->shapes[i];
    shape.m_p = {narrow(circles[i].center.x), narrow(circles[i].center.y)};
    shape.m_radius = narrow(circles[i].radius);
    const b2Vec2 corner(shape.m_radius, shape.m_radius);
    scene->tree.CreateProxy({shape.m_p - corner, shape.m_p + corner}, &shape);
  }
  return [scene](const Ray& course, double limit) {
    const b2Vec2 start(narrow(course.origin.x), narrow(course.origin.y));
    scene->first = -1;
    scene->tree.RayCast(
        scene.get(), {start, start + b2Vec2(narrow(course.direction.x), narrow(course.direction.y)),
                      narrow(limit)});
    return scene->first;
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
