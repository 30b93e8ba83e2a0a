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

void enter_against_cgal(const std::string& family, const std::string& target,
                        std::vector<Ratio>& ratios) {
  enter(family, "intersects", inputs_of(family),
        [](const Segment& segment, const Circle& circle) { return intersects(segment, circle); });
  enter(family, "cgal", inputs_of(family), inlined<engines::cgal_intersects>);
  ratios.push_back({family + "/cgal", family + "/intersects", target});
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
void enter_shortcut(const std::string& name, const std::string& group, const Inputs& inputs,
                    std::vector<Ratio>& ratios) {
  enter(group, name, inputs, inlined<Shortcut>);
  if (group != "ordinary") enter(group, "textbook", inputs, inlined<branch_free_textbook>);
  ratios.push_back({group + "/" + name, group + "/textbook"});
}

}  // namespace

std::vector<Ratio> enter_verdicts() {
  const Inputs& ordinary = inputs_of("ordinary");
  enter("ordinary", "textbook", ordinary, inlined<branch_free_textbook>);
  enter("ordinary", "textbook_as_published", ordinary, inlined<engines::textbook_intersects>);
  enter("ordinary", "classify", ordinary,
        [](const Segment& segment, const Circle& circle) { return classify(segment, circle); });
  std::vector<Ratio> ratios{{"ordinary/intersects", "ordinary/textbook", "at most 1.15"},
                            {"ordinary/intersects", "ordinary/textbook_as_published"},
                            {"ordinary/classify", "ordinary/intersects"}};

  enter_against_cgal("ordinary", "at least 8", ratios);
  enter_against_cgal("rounded_tangent", "at least 100", ratios);
  enter_against_cgal("integer_tangent", "above 1", ratios);
  enter_against_cgal("arbitrary_bits", "above 1", ratios);
  for (const char* family : {"zero_length", "small_far_circle", "mixed_scales"}) {
    enter_against_cgal(family, "", ratios);
  }

  for (const char* family : {"ordinary", "both_inside"}) {
    enter_shortcut<textbook_with_end_shortcut>("end_shortcut", family, inputs_of(family), ratios);
  }
  for (const char* family : {"ordinary", "vertical"}) {
    enter_shortcut<textbook_with_axis_shortcut>("axis_shortcut", family, inputs_of(family), ratios);
  }
  enter_shortcut<textbook_with_axis_shortcut>("axis_shortcut", "half_on_axes", half_on_axes(),
                                              ratios);
  return ratios;
}

}  // namespace segcircle::bench
