#include "engines/cgal.hpp"
#include "engines/textbook.hpp"
#include "entries.hpp"
#include "segcircle/segcircle.hpp"
#include "textbook_variants.hpp"

namespace segcircle::bench {
namespace {

// A lambda, unlike a function pointer, is inlined into the timed loop.
template <auto Function>
constexpr auto inlined =
    [](const Segment& segment, const Circle& circle) { return Function(segment, circle); };

Ratio against_cgal(const std::string& family, const std::string& cases) {
  enter(family, "intersects", inputs_of(family),
        [](const Segment& segment, const Circle& circle) { return intersects(segment, circle); });
  enter(family, "cgal", inputs_of(family), inlined<engines::cgal_intersects>);
  return {{"CGAL, on " + cases, family + "/cgal"}, {"`intersects`", family + "/intersects"}};
}

/// Horizontal and vertical segments among as many others, as in a level with walls.
const Inputs& half_on_axes() {
  static const Inputs mixed = [] {
    Inputs inputs = inputs_of("ordinary");
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const auto& [start, end] = inputs[i].segment;
      if (start.x < end.x) inputs[i] = inputs_of(start.y < end.y ? "horizontal" : "vertical")[i];
    }
    return inputs;
  }();
  return mixed;
}

template <auto Shortcut>
Ratio shortcut(const std::string& name, const std::string& group, const Inputs& inputs) {
  enter(group, "shortcut", inputs, inlined<Shortcut>);
  enter(group, "textbook", inputs, inlined<branch_free_textbook>);
  return {{name, group + "/shortcut"}, {"no shortcut", group + "/textbook"}};
}

}  // namespace

Ratios enter_verdicts() {
  const Inputs& ordinary = inputs_of("ordinary");
  enter("ordinary", "textbook", ordinary, inlined<branch_free_textbook>);
  enter("ordinary", "textbook_as_published", ordinary,
        [](const Segment& segment, const Circle& circle) {
          return engines::textbook_intersects(segment, circle);
        });
  enter("ordinary", "classify", ordinary,
        [](const Segment& segment, const Circle& circle) { return classify(segment, circle); });
  const Named exact{"`intersects`", "ordinary/intersects"};
  return {{exact, {"the textbook", "ordinary/textbook"}},
          {exact, {"the textbook as usually published", "ordinary/textbook_as_published"}},
          {{"`classify`", "ordinary/classify"}, exact},
          against_cgal("ordinary", "ordinary cases"),
          against_cgal("rounded_tangent", "rounded tangents"),
          against_cgal("integer_tangent", "tangents in small integers"),
          against_cgal("small_far_circle", "small circles far away"),
          against_cgal("zero_length", "segments of no length"),
          against_cgal("mixed_scales", "mixed scales"),
          against_cgal("arbitrary_bits", "arbitrary bits")};
}

Ratios enter_shortcuts() {
  constexpr auto by_ends = shortcut<textbook_with_end_shortcut>;
  constexpr auto by_axes = shortcut<textbook_with_axis_shortcut>;
  return {by_ends("An end inside, on ordinary cases", "ends", inputs_of("ordinary")),
          by_ends("An end inside, where both are", "ends_inside", inputs_of("both_inside")),
          by_axes("Along an axis, on ordinary cases", "axes", inputs_of("ordinary")),
          by_axes("Along an axis, where all are vertical", "axes_vertical", inputs_of("vertical")),
          by_axes("Along an axis, where half are", "axes_half", half_on_axes())};
}

}  // namespace segcircle::bench
