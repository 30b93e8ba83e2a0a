// Arcs beside the textbook and CGAL's exact circular kernel, on ordinary cases.
#include "cases/families.hpp"
#include "engines/cgal.hpp"
#include "engines/textbook_arcs.hpp"
#include "entries.hpp"
#include "segcircle/arc.hpp"

namespace segcircle::bench {
namespace {

using cases::Geometry;

template <class First, class Second>
std::vector<std::pair<First, Second>> curves_of(Geometry geometry, const char* family) {
  std::vector<std::pair<First, Second>> all;
  for (std::uint64_t i = 0; i < 1 << 16; ++i) {
    const cases::Case c = cases::make_case(cases::family_named(family, geometry), 1, i);
    all.emplace_back(cases::shape_at<First>(c, 0),
                     cases::shape_at<Second>(c, cases::inputs_in<First>));
  }
  return all;
}

template <class First, class Second>
void enter_curves(Geometry geometry, const std::string& name, Ratios& ratios) {
  static const auto inputs = curves_of<First, Second>(geometry, "ordinary");
  static const auto tangents = curves_of<First, Second>(geometry, "rounded_tangent");
  const std::string group(cases::name_of(geometry));
  const auto entry = [&](const std::string& shown, const std::string& id, const auto& cases,
                         auto call) {
    enter(group, id, cases, call);
    return Named{shown, group + '/' + id};
  };
  const auto meets = [](const auto& a, const auto& b) { return intersects(a, b); };
  const Named ours = entry("`intersects`, " + name, "intersects", inputs, meets);
  ratios.push_back(
      {ours, entry("the textbook", "textbook", inputs,
                   [](const auto& a, const auto& b) { return engines::textbook_meets(a, b); })});
  if constexpr (std::is_same_v<Second, Arc>) {
    const Named ordinary{"`intersects`, ordinary", ours.entry};
    ratios.push_back(
        {entry("the same, on rounded tangents", "tangents", tangents, meets), ordinary});
    ratios.push_back({entry("`clearance` of the same", "clearance", inputs,
                            [](const auto& a, const auto& b) { return clearance(a, b); }),
                      ordinary});
    // CGAL is so slow that a part of the cases must do.
    static const std::vector few(inputs.begin(), inputs.begin() + 2048);
    ratios.push_back(
        {entry("CGAL's crossings of the same", "cgal", few,
               [](const auto& a, const auto& b) { return engines::cgal_crossings(a, b); }),
         entry("`find_crossings`", "find_crossings", inputs,
               [](const auto& a, const auto& b) { return find_crossings(a, b); })});
  }
}

}  // namespace

Ratios enter_arcs() {
  Ratios ratios;
  enter_curves<Segment, BulgeArc>(Geometry::bulge_arc, "a segment and a `BulgeArc`", ratios);
  enter_curves<Segment, Arc>(Geometry::arc, "a segment and an `Arc`", ratios);
  enter_curves<Arc, Arc>(Geometry::arc_pair, "two arcs", ratios);
  return ratios;
}

}  // namespace segcircle::bench
