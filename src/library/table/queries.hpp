// The table of queries: each one's name, and the shapes that it takes. Python's ufuncs and
// JavaScript's calls are made from it. C++20.
#pragma once

#include "asks.hpp"

namespace segcircle::table {

/// One query for one choice of shapes.
template <class AskType, class... ArgumentTypes>
struct Form {
  using Ask = AskType;
  using Arguments = std::tuple<ArgumentTypes...>;
  using Result = std::invoke_result_t<Ask, ArgumentTypes...>;
};

/// An argument that may be any of these.
template <class... Types>
struct AnyOf {};

template <class Ask, class... Chosen>
void each_choice(const char* name, auto& visit) {
  visit(name, Form<Ask, Chosen...>());
}

template <class Ask, class... Chosen, class... Choices>
void each_choice(const char* name, auto& visit, AnyOf<Choices...> /*next*/, auto... rest) {
  (each_choice<Ask, Chosen..., Choices>(name, visit, rest...), ...);
}

/// `visit(name, Form<...>())` for each form of each query in the world `In`.
template <class In>
void each_form(auto visit) {
  using Point = typename In::Point;
  using Segment = typename In::Segment;
  using Ball = typename In::Ball;
  using Capsule = typename In::Capsule;
  using Mover = typename In::Mover;
  const AnyOf<Point> point;
  const AnyOf<Segment, typename In::Ray> path;
  const AnyOf<Mover> mover;
  const AnyOf<Segment, typename In::Ray, Mover> traveller;
  const AnyOf<Ball> ball;
  const AnyOf<Ball, Capsule> obstacle;
  const AnyOf<Ball, Capsule, Mover> target;
  const AnyOf<Point, Segment, Ball, Capsule> still;
  const AnyOf<Segment, typename In::Ray, Ball, Capsule, Mover> shape;
  const AnyOf<StartInside> start_inside;
  const AnyOf<double> number;
  const AnyOf<SceneCall*> scene;

  const auto add = [&]<class Ask>(const char* name, Ask /*ask*/, auto... arguments) {
    each_choice<Ask>(name, visit, arguments...);
  };

// A query of the library, by its name.
#define SEGCIRCLE_QUERY(name, ...) \
  add(#name, [](const auto&... arguments) { return name(arguments...); }, __VA_ARGS__)

  SEGCIRCLE_QUERY(intersects, path, obstacle);
  SEGCIRCLE_QUERY(intersects_outline, path, ball);
  SEGCIRCLE_QUERY(classify, path, obstacle);
  SEGCIRCLE_QUERY(classify, mover, target);
  SEGCIRCLE_QUERY(validate, path, obstacle);
  SEGCIRCLE_QUERY(validate, mover, target);
  add("raycast", Raycast<Point>(), path, obstacle, start_inside);
  SEGCIRCLE_QUERY(find_nearest, path, point);
  SEGCIRCLE_QUERY(find_crossings, path, ball);
  SEGCIRCLE_QUERY(incidence_angle, path, ball, start_inside);
  SEGCIRCLE_QUERY(bounce_off, path, ball);
  SEGCIRCLE_QUERY(bounce_off, mover, obstacle);
  SEGCIRCLE_QUERY(collides, mover, target);
  SEGCIRCLE_QUERY(find_impact, mover, target);
  SEGCIRCLE_QUERY(clearance, still, still);
  SEGCIRCLE_QUERY(is_within, still, still, number);
  SEGCIRCLE_QUERY(bounding_box, shape);

  add("any_hit", AnyHit<Point>(), scene, traveller);
  add("find_hits", FindHits<Point>(), scene, traveller);
  add("first_hit", FirstHit<Point>(), scene, path, start_inside);
  add(
      "first_impact",
      [](SceneCall* call, const Mover& who) {
        return detail::first_impact_in(call->view(), detail::traveller_of<Point>(who));
      },
      scene, mover);
  add(
      "nearest",
      [](SceneCall* call, const auto& what) {
        return detail::nearest_in<Point>(call->view(), detail::Shapes<Point>::capsule(what));
      },
      scene, still);
  add(
      "bounce",
      [](SceneCall* call, const Mover& who) {
        return call->move<Point>(who, detail::Response::bounce);
      },
      scene, mover);
  add(
      "slide",
      [](SceneCall* call, const Mover& who) {
        return call->move<Point>(who, detail::Response::slide);
      },
      scene, mover);
  add(
      "listed_turn",
      [](SceneCall* call, double index) { return call->listed<detail::TurnOf<Point>>(index); },
      scene, number);

  // Arcs come last, so that the forms before them have the same numbers in space.
  if constexpr (In::dimension == 2) {
    const AnyOf<Arc, BulgeArc> arc;
    const AnyOf<Segment, Ray, Arc, BulgeArc> curve;
    const AnyOf<Segment, Ray, Ball> line_or_ball;
    const AnyOf<Point, Segment, Ball, Capsule, Arc, BulgeArc> still_or_arc;
    SEGCIRCLE_QUERY(intersects, curve, arc);
    SEGCIRCLE_QUERY(intersects, arc, path);
    SEGCIRCLE_QUERY(find_crossings, curve, arc);
    SEGCIRCLE_QUERY(find_crossings, arc, line_or_ball);
    SEGCIRCLE_QUERY(find_crossings, ball, AnyOf<Ball, Arc, BulgeArc>());
    SEGCIRCLE_QUERY(find_nearest, arc, point);
    SEGCIRCLE_QUERY(clearance, still_or_arc, arc);
    SEGCIRCLE_QUERY(clearance, arc, still);
    SEGCIRCLE_QUERY(is_within, still_or_arc, arc, number);
    SEGCIRCLE_QUERY(is_within, arc, still, number);
    SEGCIRCLE_QUERY(validate, arc);
  }

#undef SEGCIRCLE_QUERY
}

/// What an argument is called in a form's signature.
template <class Type>
constexpr const char* kind_of() {
  if constexpr (is_record<Type>) return record_of<Type>.name;
  if constexpr (has_axes<Type>) return "point";
  if constexpr (std::is_pointer_v<Type>) return "scene";
  return std::is_enum_v<Type> ? "start_inside" : "number";
}

template <class Type>
inline constexpr bool is_optional = false;
template <class Type>
inline constexpr bool is_optional<std::optional<Type>> = true;

template <class Type>
concept IsUpToTwo = requires(Type list) { list.size(); };

/// `visit(leaf, member, is_there)` for each part of a result. An optional one starts with a flag
/// named `hit`, and a list with its count. An arc's crossings end with `overlaps`. What is not
/// there is visited too, so that every result of one type has the same parts.
template <class Result>
SEGCIRCLE_INLINE constexpr void each_part(const Result& result, auto&& visit,
                                          bool is_there = true) {
  if constexpr (is_optional<Result>) {
    visit(Leaf{"hit"}, result.has_value(), true);
    each_part(result.value_or(typename Result::value_type{}), visit, result.has_value());
  } else if constexpr (IsUpToTwo<Result>) {
    visit(Leaf{"crossings"}, static_cast<int>(result.size()), true);
    for (std::size_t i = 0; i < 2; ++i) each_part(result[i], visit, i < result.size());
    if constexpr (std::is_same_v<Result, ArcCrossings>)
      visit(Leaf{"overlaps"}, result.overlaps, true);
  } else {
    each_leaf(result, [&](Leaf leaf, const auto& member) { visit(leaf, member, is_there); });
  }
}

}  // namespace segcircle::table
