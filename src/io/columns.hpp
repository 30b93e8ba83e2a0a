// The result columns: their names, and their values for one case.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "segcircle/types.hpp"

namespace segcircle::io {

using Path = std::variant<Segment, Ray>;

/// All that is known of a case, from the library or from the reference.
struct Answer {
  Relation relation;
  std::optional<Nearest> nearest{};
  std::optional<Hit> first{};
  std::optional<Crossing> second{};
};

/// Which of an answer's numbers are needed. They cost far more than its verdicts.
struct Parts {
  bool nearest = false, first = false, second = false;

  Parts& operator|=(const Parts& other) {
    return *this = {nearest || other.nearest, first || other.first, second || other.second};
  }
};

/// Empty, a number or a word.
using Value = std::variant<std::monostate, double, std::string_view>;

struct Column {
  std::string_view name;
  Value (*value_of)(const Answer&);
  Parts needs{};
};

std::span<const Column> all_columns();

/// The place in `all_columns` of the column of real numbers with this name, in any letter
/// case, and with spaces for underscores.
std::optional<std::size_t> number_column_named(std::string_view typed);

/// Throws `Error` for a name that is unknown, or repeated.
std::vector<Column> columns_named(const std::vector<std::string>& names);

std::string text_of(const Value& value);

std::string_view name_of(Contact contact);
std::string_view name_of(Side side);

inline bool is_hit(const Relation& relation) {
  return relation.contact == Contact::touch || relation.contact == Contact::overlap;
}

}  // namespace segcircle::io
