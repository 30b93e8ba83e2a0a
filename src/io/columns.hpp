// The result columns: their names, and their values for one case.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "segcircle/types.hpp"

namespace segcircle::io {

/// All that is known of a case, from the library or from the reference.
struct Answer {
  Relation relation;
};

/// Empty, a number or a word.
using Value = std::variant<std::monostate, double, std::string_view>;

struct Column {
  std::string_view name;
  Value (*value_of)(const Answer&);
};

std::span<const Column> all_columns();

/// Throws `Error` for a name that is unknown, or repeated.
std::vector<Column> columns_named(const std::vector<std::string>& names);

std::string text_of(const Value& value);

std::string_view name_of(Contact contact);
std::string_view name_of(Side side);

inline bool is_hit(const Relation& relation) {
  return relation.contact == Contact::touch || relation.contact == Contact::overlap;
}

}  // namespace segcircle::io
