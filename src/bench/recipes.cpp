// The formulas of docs/recipes.md beside the textbook's, each with t and the normal, on hits.
#include "../../docs/examples/recipes/recipes.hpp"

#include "encounters.hpp"
#include "engines/textbook_impacts.hpp"
#include "entries.hpp"

namespace segcircle::bench {
namespace {

recipes::Vec<double> vec(const Point& a) { return {a.x, a.y, 0}; }
recipes::Vec<double> vec(const space::Point& a) { return {a.x, a.y, a.z}; }

constexpr auto at_a_mover = [](const auto& mover, const auto& target) {
  return recipes::meet(vec(mover.path.start), vec(mover.path.end), mover.radius,
                       vec(target.path.start), vec(target.path.end), target.radius);
};

constexpr auto at_an_axis = [](const auto& mover, const auto& target) {
  const auto start = vec(mover.path.start), base = vec(target.axis.start);
  return recipes::cast_at_wall(start - base, vec(mover.path.end) - start,
                               vec(target.axis.end) - base, mover.radius + target.radius);
};

/// The textbook's time is entered with the impacts.
template <class Target, class In = InPlane>
Ratio beside_the_textbook(cases::Geometry geometry, const std::string& name, auto recipe) {
  const std::string group = std::string(cases::name_of(geometry)) + "_hits";
  enter(group, "recipe", encounters<Target, In>(geometry, true), recipe);
  return {{"The recipe for " + name, group + "/recipe"}, {"the textbook", group + "/textbook"}};
}

}  // namespace

Ratios enter_recipes() {
  using cases::Geometry;
  return {{{"The recipe for a circle", "hits/recipe"}, {"the textbook", "hits/textbook"}},
          beside_the_textbook<MovingCircle>(Geometry::moving_circle, "a moving pair", at_a_mover),
          beside_the_textbook<Wall>(Geometry::wall, "a wall", at_an_axis),
          beside_the_textbook<space::Capsule, InSpace>(Geometry::capsule, "a capsule", at_an_axis)};
}

}  // namespace segcircle::bench
