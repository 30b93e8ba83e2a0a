// What is known of a geometry. All but the names follows from the typed fields of its two shapes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string_view>
#include <type_traits>

#include "exact/shapes.hpp"
#include "library/table/fields.hpp"
#include "segcircle/detail/arithmetic/coordinates.hpp"

namespace segcircle::cases {

inline constexpr std::size_t most_inputs = 14;

/// A shape is a run of doubles.
template <class Shape>
inline constexpr std::size_t inputs_in = detail::doubles_in<Shape>;

/// Four thin walls, from each corner to the next.
struct Room {
  std::array<Point, 4> corners;
};

/// What one number of a case is.
struct Input {
  bool is_of_target = false;
  bool is_radius = false;
  bool is_bulge = false;  ///< It is no length, and so does not scale.
  std::size_t axis = 0;   ///< Of a coordinate.
};

struct Description {
  std::string_view name;
  std::size_t dimension = 0;
  bool is_impact = false, has_axis = false, has_moving_target = false, has_arc = false;
  std::size_t size = 0;  ///< How many inputs it has: those of the path, and then the target's.
  std::array<Input, most_inputs> inputs{};
  std::array<std::string_view, most_inputs> input_names{};
};

template <class PathShape, class TargetShape>
struct DescriptionOf : Description {
  using Path = PathShape;
  using Target = TargetShape;
};

/// `names` has a word for each input. With too few or too many, this does not compile.
template <class Path, class Target>
consteval DescriptionOf<Path, Target> describe(std::string_view name, std::string_view names) {
  using In = WorldOfPath<Path>;
  Description row{name,
                  In::dimension,
                  is_mover<Path>,
                  std::is_same_v<Target, typename In::Capsule>,
                  is_mover<Target>,
                  is_one_of<Target, Arc, BulgeArc>};
  const auto add_input = [&](const Input& input) {
    if (names.empty()) throw std::length_error("an input has no name");
    const std::string_view word = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(word.size() + 1, names.size()));
    row.input_names.at(row.size) = word;
    row.inputs.at(row.size++) = input;
  };
  const auto add_shape = [&](auto shape, bool is_target) {
    table::each_leaf(shape, [&]<class Field>(table::Leaf leaf, const Field& /*field*/) {
      for (std::size_t axis = 0; axis < inputs_in<Field>; ++axis) {
        add_input({is_target, leaf.is_radius, leaf.name == std::string_view("bulge"), axis});
      }
    });
  };
  add_shape(Path{}, false);
  if constexpr (std::is_same_v<Target, Room>) {
    for (const Point& corner : Room{}.corners) add_shape(corner, true);
  } else {
    add_shape(Target{}, true);
  }
  if (!names.empty()) throw std::length_error("a name has no input");
  return {row};
}

}  // namespace segcircle::cases
