// The table of queries: each one's name, and the shapes that it takes. Python's ufuncs and
// JavaScript's calls are made from it. C++20.
#pragma once

#include <span>

#include "fields.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::table {

/// A scene, as one call sees it. Every member is as wide as a pointer.
struct SceneCall {
  const detail::Layer* const* layers;
  std::size_t layer_count;
  const std::uint8_t* mask;
  std::size_t mask_size;
  void* list;        ///< Where hits are appended, or a move's turns written, while it has `room`.
  std::size_t room;  ///< In bytes.
  std::size_t used;  ///< It goes on counting past `room`.

  [[nodiscard]] detail::SceneView view() const { return {layers, layer_count, mask, mask_size}; }

  template <class Point>
  std::size_t append_hits(const detail::Traveller<Point>& traveller) {
    const std::span free = std::span(static_cast<std::size_t*>(list), room / sizeof(std::size_t))
                               .subspan(detail::smaller(used, room) / sizeof(std::size_t));
    const std::size_t count = detail::find_hits_in(view(), traveller, free.data(), free.size());
    used += count * sizeof(std::size_t);
    return count;
  }

  template <class Point>
  detail::MoveOf<Point> move(const detail::MoverOf<Point>& mover, detail::Response response) {
    detail::TurnList turns{list, room / sizeof(detail::TurnOf<Point>)};
    const auto move = detail::move_in<Point>(view(), mover, response, turns);
    used = turns.count * sizeof(detail::TurnOf<Point>);
    return move;
  }

  /// One of the entries of the list, if there are so many.
  template <class Entry>
  [[nodiscard]] std::optional<Entry> listed(double index) const {
    const std::size_t count = detail::smaller(used, room) / sizeof(Entry);
    if (!(index >= 0 && index < static_cast<double>(count))) return std::nullopt;
    return static_cast<const Entry*>(list)[static_cast<std::size_t>(index)];
  }
};

inline constexpr std::array scene_call_words{"layers", "layer_count", "mask", "mask_size",
                                             "list",   "room",        "used"};
static_assert(sizeof(SceneCall) == scene_call_words.size() * sizeof(void*));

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
  SEGCIRCLE_QUERY(raycast, path, obstacle, start_inside);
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

#undef SEGCIRCLE_QUERY

  add(
      "any_hit",
      [](SceneCall* call, const auto& who) {
        return detail::any_hit_in(call->view(), detail::traveller_of<Point>(who));
      },
      scene, traveller);
  add(
      "find_hits",
      [](SceneCall* call, const auto& who) {
        return call->append_hits(detail::traveller_of<Point>(who));
      },
      scene, traveller);
  add(
      "first_hit",
      [](SceneCall* call, const auto& who, StartInside mode) {
        return detail::first_hit_in(call->view(), detail::traveller_of<Point>(who), mode);
      },
      scene, path, start_inside);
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
/// named `hit`, and a list with its count. What is not there is visited too, so that every result
/// of one type has the same parts.
template <class Result>
SEGCIRCLE_INLINE constexpr void each_part(const Result& result, auto&& visit,
                                          bool is_there = true) {
  if constexpr (is_optional<Result>) {
    visit(Leaf{"hit"}, result.has_value(), true);
    each_part(result.value_or(typename Result::value_type{}), visit, result.has_value());
  } else if constexpr (IsUpToTwo<Result>) {
    visit(Leaf{"crossings"}, static_cast<int>(result.size()), true);
    for (std::size_t i = 0; i < 2; ++i) each_part(result[i], visit, i < result.size());
  } else {
    each_leaf(result, [&](Leaf leaf, const auto& member) { visit(leaf, member, is_there); });
  }
}

}  // namespace segcircle::table
