// Namespaces in which one name finds the plane's query and space's, for code that serves both.
#pragma once

#include "exact/rays_through.hpp"
#include "exact/shapes.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::of_library {
using namespace segcircle;
using namespace segcircle::space;
using segcircle::classify, segcircle::find_crossings, segcircle::find_nearest, segcircle::raycast;
using space::classify, space::find_crossings, space::find_nearest, space::raycast;

template <class P, class In = Around<RayThrough<P>>>
Relation classify(const RayThrough<P>& ray, const typename In::Ball& ball) {
  return detail::relate(detail::shot_of(ray, ball));
}
template <class P, class In = Around<RayThrough<P>>>
auto find_nearest(const RayThrough<P>& ray, P point) {
  return detail::nearest_of<typename In::Nearest>(
      detail::shot_of(ray, typename In::Ball{point, 0}));
}
template <class P, class In = Around<RayThrough<P>>>
auto find_crossings(const RayThrough<P>& ray, const typename In::Ball& ball) {
  return detail::crossings_of<typename In::Crossings>(detail::shot_of(ray, ball));
}
template <class P, class In = Around<RayThrough<P>>>
auto raycast(const RayThrough<P>& ray, const typename In::Ball& ball, StartInside start_inside) {
  return detail::cast<typename In::Hit>(detail::shot_of(ray, ball), start_inside);
}
}  // namespace segcircle::of_library

namespace segcircle::of_reference {
using namespace segcircle::reference;
using namespace segcircle::reference::space;
}  // namespace segcircle::of_reference
