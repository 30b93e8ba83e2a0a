// The C interface to arcs. Its shapes carry their kind, since any two may be asked in either order.
#include "results.hpp"
#include "segcircle/arc.hpp"

namespace segcircle {
namespace {

/// `visit` of the shape that it holds, or of a null pointer if it holds none.
template <class Visit>
auto with_shape(const segcircle_shape* shape, Visit visit) {
  if (shape == nullptr) return visit(nullptr);
  const auto& [a, b, c, d, e, f] = shape->numbers;
  switch (shape->kind) {
    case SEGCIRCLE_SHAPE_POINT: return visit(Point{a, b});
    case SEGCIRCLE_SHAPE_SEGMENT: return visit(Segment{{a, b}, {c, d}});
    case SEGCIRCLE_SHAPE_RAY: return visit(Ray{{a, b}, {c, d}});
    case SEGCIRCLE_SHAPE_CIRCLE: return visit(Circle{{a, b}, c});
    case SEGCIRCLE_SHAPE_WALL: return visit(Wall{{{a, b}, {c, d}}, e});
    case SEGCIRCLE_SHAPE_ARC: return visit(Arc{{a, b}, {c, d}, {e, f}});
    case SEGCIRCLE_SHAPE_BULGE_ARC: return visit(BulgeArc{{a, b}, {c, d}, e});
    default: return visit(nullptr);
  }
}

/// `query` of the two shapes, or `otherwise` if it does not take them. With no arc among them, they
/// must be two circles.
template <class Result, class Query>
Result ask(const segcircle_shape* a, const segcircle_shape* b, Result otherwise, Query query) {
  return with_shape(a, [&](const auto& first) {
    return with_shape(b, [&](const auto& second) -> Result {
      using A = decltype(first);
      using B = decltype(second);
      constexpr bool is_ours = detail::is_arc<A> || detail::is_arc<B> || detail::are_outlines<A, B>;
      if constexpr (is_ours && std::is_invocable_r_v<Result, Query, A, B>) {
        return query(first, second);
      } else {
        return otherwise;
      }
    });
  });
}

}  // namespace

using namespace c;

// A function that can be called just where the expression compiles.
#define QUERY(expression) \
  [&](const auto& first, const auto& second) -> decltype(expression) { return (expression); }

extern "C" {

int segcircle_arc_intersects(const segcircle_shape* a, const segcircle_shape* b) {
  return ask(a, b, false, QUERY(intersects(first, second)));
}

int segcircle_arc_find_crossings(const segcircle_shape* a, const segcircle_shape* b,
                                 segcircle_crossing crossings[2], int32_t* overlaps) {
  const ArcCrossings found = ask(a, b, ArcCrossings(), QUERY(find_crossings(first, second)));
  give(found.overlaps, overlaps);
  return give_each(found, crossings);
}

void segcircle_arc_find_nearest(const segcircle_shape* arc, double px, double py,
                                segcircle_arc_nearest* nearest) {
  const segcircle_shape point{SEGCIRCLE_SHAPE_POINT, {px, py}};
  const double none = detail::not_a_number();
  give(ask(arc, &point, ArcNearest{{none, none}, none}, QUERY(find_nearest(first, second))),
       nearest);
}

double segcircle_arc_clearance(const segcircle_shape* a, const segcircle_shape* b) {
  return ask(a, b, detail::not_a_number(), QUERY(clearance(first, second)));
}

int segcircle_arc_is_within(const segcircle_shape* a, const segcircle_shape* b, double distance) {
  return ask(a, b, false, QUERY(is_within(first, second, distance)));
}

int segcircle_arc_validate(const segcircle_shape* a, const segcircle_shape* b) {
  return ask<int>(a, b, SEGCIRCLE_PROBLEM_WRONG_SHAPES, QUERY(code(validate(first, second))));
}
}

#undef QUERY

}  // namespace segcircle
