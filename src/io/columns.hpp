// The result columns: their names, and their values for one case.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cases/geometry.hpp"

namespace segcircle::io {

/// All that is known of a case, from the library or from the reference. In the plane, each z is 0.
struct Answer {
  Relation relation;
  std::optional<space::Nearest> nearest{};
  std::optional<space::Hit> first{};
  std::optional<space::Crossing> second{};
};

/// Which of an answer's numbers are needed. They cost far more than its verdicts.
struct Parts {
  bool nearest = false, first = false, second = false;

  Parts& operator|=(const Parts& other) {
    return *this = {nearest || other.nearest, first || other.first, second || other.second};
  }
};

inline constexpr Parts all_parts{true, true, true};

/// Empty, a number or a word.
using Value = std::variant<std::monostate, double, std::string_view>;

struct Column {
  std::string_view name;
  Value (*value_of)(const Answer&);
  Parts needs{};
};

std::span<const Column> all_columns(cases::Geometry geometry = cases::Geometry::circle);

/// The place among a circle's columns of the column of real numbers with this name, in any letter
/// case, and with spaces for underscores.
std::optional<std::size_t> number_column_named(std::string_view typed);

/// Throws `Error` for a name that is unknown, or repeated.
std::vector<Column> columns_named(const std::vector<std::string>& names,
                                  cases::Geometry geometry = cases::Geometry::circle);

std::string text_of(const Value& value);

std::string_view name_of(Contact contact);
std::string_view name_of(Side side);

inline bool is_hit(const Relation& relation) {
  return relation.contact == Contact::touch || relation.contact == Contact::overlap;
}

}  // namespace segcircle::io
