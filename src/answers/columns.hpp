// The result columns: their names, and their values for one case.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cases/geometry.hpp"
#include "io/csv_row.hpp"

namespace segcircle::answers {

/// Where the library's two moves end, in a room.
struct Ends {
  Point slide, bounce;
};

/// All that is known of a case, from the library or from the reference. In the plane, each z is 0.
struct Answer {
  Relation relation;
  std::optional<space::Nearest> nearest{};
  std::optional<space::Impact> first{};  ///< A segment's or a ray's point is its `center`.
  std::optional<space::Crossing> second{};
  std::optional<Ends> ends{};
  bool overlaps = false;  ///< Two curves share a stretch.
};

/// Which of an answer's numbers are needed. They cost far more than its verdicts.
struct Parts {
  bool nearest = false, first = false, second = false, ends = false;

  Parts& operator|=(const Parts& other) {
    return *this = {nearest || other.nearest, first || other.first, second || other.second,
                    ends || other.ends};
  }
};

inline constexpr Parts all_parts{true, true, true, true};

/// What a column tells.
enum class Measure { verdict, distance, time, place, normal, touch, approaching, reflection };

/// A field of an answer. A point or a vector has a column for each axis, and any other has one.
struct Quantity {
  std::string_view stem;  ///< Of its columns' names.
  io::Value (*read)(const Answer&, std::size_t axis);
  Measure measure = Measure::verdict;
  Parts needs{};
  bool has_axes = false;
};

struct Column : Quantity {
  std::string name;
  std::size_t axis = 0;  ///< Of a coordinate.

  [[nodiscard]] io::Value value_of(const Answer& answer) const { return read(answer, axis); }
};

std::span<const Column> all_columns(cases::Geometry geometry = cases::Geometry::circle);

/// In any letter case, and with spaces for underscores. Null if the geometry has none of that name.
const Column* column_named(std::string_view typed, cases::Geometry geometry);

/// The same, among those that an engine may reply with. In a room it may add `end_x` and `end_y`.
const Column* reply_column_named(std::string_view typed, cases::Geometry geometry);

/// Throws `io::Error` for a name that is unknown, or repeated.
std::vector<Column> columns_named(const std::vector<std::string>& names,
                                  cases::Geometry geometry = cases::Geometry::circle);

std::string text_of(const io::Value& value);

std::string_view name_of(Contact contact);
std::string_view name_of(Side side);

inline bool is_hit(const Relation& relation) {
  return relation.contact == Contact::touch || relation.contact == Contact::overlap;
}

}  // namespace segcircle::answers
