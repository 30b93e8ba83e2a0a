#include "encounters.hpp"
#include "engines/box2d_shape_cast.hpp"
#include "engines/textbook_impacts.hpp"
#include "engines/textbook_in_general.hpp"
#include "entries.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::bench {
namespace {

using cases::Geometry;

template <class Target, class In = InPlane>
Ratio verdicts(Geometry geometry, const std::string& name) {
  const std::string group(cases::name_of(geometry));
  const auto& inputs = encounters<Target, In>(geometry, false);
  enter(group, "collides", inputs,
        [](const auto& mover, const Target& target) { return collides(mover, target); });
  enter(group, "textbook", inputs, [](const auto& mover, const Target& target) {
    return engines::textbook_intersects(mover, target);
  });
  return {{"`collides`, " + name, group + "/collides"}, {"the textbook", group + "/textbook"}};
}

template <class Target, class In = InPlane>
Ratio hits(Geometry geometry, const std::string& name) {
  const std::string group = std::string(cases::name_of(geometry)) + "_hits";
  const auto& inputs = encounters<Target, In>(geometry, true);
  enter(group, "find_impact", inputs,
        [](const auto& mover, const Target& target) { return find_impact(mover, target); });
  enter(group, "textbook", inputs, [](const auto& mover, const Target& target) {
    return engines::textbook_impact(mover, target);
  });
  return {{"`find_impact`, a hit on " + name, group + "/find_impact"},
          {"the textbook", group + "/textbook"}};
}

}  // namespace

Ratios enter_impacts() {
  enter("wall_hits", "box2d", encounters<Wall>(Geometry::wall, true),
        [](const MovingCircle& mover, const Wall& wall) {
          const auto f = [](double number) { return static_cast<float>(number); };
          const auto& [a, b] = mover.path;
          const auto& [c, d] = wall.axis;
          return engines::box2d_shape_cast({f(a.x), f(a.y), f(b.x), f(b.y), f(mover.radius), f(c.x),
                                            f(c.y), f(d.x), f(d.y), f(wall.radius)});
        });
  return {verdicts<MovingCircle>(Geometry::moving_circle, "two moving circles"),
          verdicts<space::MovingSphere, InSpace>(Geometry::moving_sphere, "two moving spheres"),
          verdicts<Wall>(Geometry::wall, "a wall"),
          verdicts<space::Capsule, InSpace>(Geometry::capsule, "a capsule"),
          hits<MovingCircle>(Geometry::moving_circle, "a moving circle"),
          hits<Wall>(Geometry::wall, "a wall"),
          hits<space::Capsule, InSpace>(Geometry::capsule, "a capsule"),
          {{"Box2D's shape cast, in floats, a hit on a wall", "wall_hits/box2d"},
           {"`find_impact`", "wall_hits/find_impact"}}};
}

}  // namespace segcircle::bench
