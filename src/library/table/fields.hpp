// Each shape and each result, described once by its typed fields. The C structs, Python's arrays,
// JavaScript's objects and the program's inputs all follow from these.
#pragma once

#include <optional>
#include <tuple>
#include <type_traits>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/scenes/view.hpp"

namespace segcircle::table {

template <class Type, class... Types>
inline constexpr bool is_one_of = (std::is_same_v<std::remove_const_t<Type>, Types> || ...);

/// A point or a vector.
template <class Type>
inline constexpr bool has_axes = is_one_of<Type, Point, Vector, space::Point, space::Vector>;

template <class Type>
inline constexpr bool is_vector = is_one_of<Type, Vector, space::Vector>;

template <class Member>
struct Field {
  const char* name;
  Member member;
  bool is_radius = false;  ///< It must not be negative.
};

template <class Member>
Field(const char*, Member) -> Field<Member>;

template <class Shape>
constexpr Field<double Shape::*> radius_of{"radius", &Shape::radius, true};

template <class... Fields>
struct Record {
  const char* name;
  std::tuple<Fields...> fields;
};

template <class... Fields>
constexpr Record<Fields...> record(const char* name, Fields... fields) {
  return {name, {fields...}};
}

/// `of` takes a null pointer, for its type.
template <class In>
struct RecordsIn {
  static constexpr bool is_flat = In::dimension == 2;
  using Segment = typename In::Segment;
  using Ray = typename In::Ray;
  using Ball = typename In::Ball;
  using Capsule = typename In::Capsule;
  using Mover = typename In::Mover;
  using Box = typename In::Box;
  using Nearest = typename In::Nearest;
  using Crossing = typename In::Crossings::value_type;
  using Hit = typename In::Hit;
  using Impact = typename In::Impact;
  using Turn = detail::TurnOf<typename In::Point>;
  using Move = detail::MoveOf<typename In::Point>;

  static constexpr auto of(const Segment* /*type*/) {
    return record("segment", Field{"start", &Segment::start}, Field{"end", &Segment::end});
  }
  static constexpr auto of(const Ray* /*type*/) {
    return record("ray", Field{"origin", &Ray::origin}, Field{"direction", &Ray::direction});
  }
  static constexpr auto of(const Ball* /*type*/) {
    return record("ball", Field{"center", &Ball::center}, radius_of<Ball>);
  }
  static constexpr auto of(const Capsule* /*type*/) {
    return record("capsule", Field{"axis", &Capsule::axis}, radius_of<Capsule>);
  }
  static constexpr auto of(const Mover* /*type*/) {
    return record("mover", Field{"path", &Mover::path}, radius_of<Mover>);
  }
  static constexpr auto of(const Box* /*type*/) {
    return record("box", Field{"min", &Box::min}, Field{"max", &Box::max});
  }
  static constexpr auto of(const Nearest* /*type*/) {
    return record("nearest", Field{"t", &Nearest::t}, Field{"point", &Nearest::point},
                  Field{"distance", &Nearest::distance});
  }
  static constexpr auto of(const Crossing* /*type*/) {
    return record("crossing", Field{"t", &Crossing::t}, Field{"point", &Crossing::point});
  }
  static constexpr auto of(const Hit* /*type*/) {
    return record("hit", Field{"t", &Hit::t}, Field{"point", &Hit::point},
                  Field{"normal", &Hit::normal}, Field{"reflected", &Hit::reflected},
                  Field{"started_inside", &Hit::started_inside});
  }
  static constexpr auto of(const Impact* /*type*/) {
    return record("impact", Field{"t", &Impact::t}, Field{"center", &Impact::center},
                  Field{"point", &Impact::point}, Field{"normal", &Impact::normal},
                  Field{"reflected", &Impact::reflected},
                  Field{"approaching", &Impact::approaching},
                  Field{"started_inside", &Impact::started_inside});
  }
  static constexpr auto of(const Turn* /*type*/) {
    return record("turn", Field{"obstacle", &Turn::obstacle}, Field{"center", &Turn::center},
                  Field{"normal", &Turn::normal});
  }
  static constexpr auto of(const Move* /*type*/) {
    return record("move", Field{"end", &Move::end}, Field{"motion", &Move::motion},
                  Field{"cut_short", &Move::cut_short});
  }
};

struct Records : RecordsIn<detail::InPlane>, RecordsIn<detail::InSpace> {
  using RecordsIn<detail::InPlane>::of;
  using RecordsIn<detail::InSpace>::of;

  static constexpr auto of(const Relation* /*type*/) {
    return record("relation", Field{"contact", &Relation::contact},
                  Field{"start", &Relation::start}, Field{"end", &Relation::end},
                  Field{"crossings", &Relation::crossings});
  }

  static constexpr auto of(const Arc* /*type*/) {
    return record("arc", Field{"start", &Arc::start}, Field{"middle", &Arc::middle},
                  Field{"end", &Arc::end});
  }
  static constexpr auto of(const BulgeArc* /*type*/) {
    return record("bulge_arc", Field{"start", &BulgeArc::start}, Field{"end", &BulgeArc::end},
                  Field{"bulge", &BulgeArc::bulge});
  }
  static constexpr auto of(const ArcNearest* /*type*/) {
    return record("arc_nearest", Field{"point", &ArcNearest::point},
                  Field{"distance", &ArcNearest::distance});
  }

  template <class Result>
  static constexpr auto of(const detail::Found<Result>* /*type*/) {
    using Found = detail::Found<Result>;
    const char* name = "clearance";
    if constexpr (std::is_class_v<Result>) name = of(static_cast<const Result*>(nullptr)).name;
    return record("found", Field{"obstacle", &Found::obstacle}, Field{name, &Found::result});
  }
};

template <class Type>
inline constexpr auto record_of = Records::of(static_cast<const Type*>(nullptr));

template <class Type>
inline constexpr bool is_record = std::is_class_v<Type> && !has_axes<Type>;

/// The names of an enum's values, in order.
inline constexpr std::array contact_names{"apart", "touch", "overlap", "invalid"};
inline constexpr std::array side_names{"inside", "on", "outside"};
inline constexpr std::array problem_names{"none", "not_finite", "negative_radius",
                                          "middle_beyond_end"};
inline constexpr std::array start_inside_names{"hit", "exit", "ignore"};

constexpr const auto& names_of(Contact /*any*/) { return contact_names; }
constexpr const auto& names_of(Side /*any*/) { return side_names; }
constexpr const auto& names_of(Problem /*any*/) { return problem_names; }
constexpr const auto& names_of(StartInside /*any*/) { return start_inside_names; }

/// `visit(field, member)` for each field of a record.
template <class Value, class Visit>
SEGCIRCLE_INLINE constexpr void each_field(Value& value, Visit visit) {
  std::apply([&](auto... field) { (visit(field, value.*field.member), ...); },
             record_of<std::remove_const_t<Value>>.fields);
}

struct Leaf {
  const char* name = "";
  bool is_radius = false;
};

/// `visit(leaf, member)` for each number, flag, code, point and vector in a value, however deep.
template <class Value, class Visit>
SEGCIRCLE_INLINE constexpr void each_leaf(Value& value, Visit&& visit, Leaf leaf = {}) {
  if constexpr (is_record<Value>) {
    each_field(value, [&](auto field, auto& member) {
      each_leaf(member, visit, {field.name, field.is_radius});
    });
  } else {
    visit(leaf, value);
  }
}

}  // namespace segcircle::table
