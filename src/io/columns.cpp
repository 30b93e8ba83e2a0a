#include "columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr Parts needs_of(std::optional<space::Nearest> Answer::* /*part*/) {
  return {.nearest = true};
}
constexpr Parts needs_of(std::optional<space::Hit> Answer::* /*part*/) { return {.first = true}; }
constexpr Parts needs_of(std::optional<space::Crossing> Answer::* /*part*/) {
  return {.second = true};
}

/// The number that `Members` lead to in that part of an answer; empty if the part is.
template <auto Part, auto... Members>
constexpr Column number(std::string_view name) {
  const auto value_of = [](const Answer& answer) {
    const auto& part = answer.*Part;
    return part ? Value(((*part).*....*Members)) : Value();
  };
  return {name, value_of, needs_of(Part)};
}

constexpr std::array every_column{
    Column{"hit", [](const Answer& a) -> Value { return is_hit(a.relation) ? 1.0 : 0.0; }},
    Column{"contact", [](const Answer& a) -> Value { return name_of(a.relation.contact); }},
    Column{"start", [](const Answer& a) -> Value { return name_of(a.relation.start); }},
    Column{"end", [](const Answer& a) -> Value { return name_of(a.relation.end); }},
    Column{"crossings", [](const Answer& a) -> Value { return 1.0 * a.relation.crossings; }},
    number<&Answer::nearest, &space::Nearest::distance>("distance"),
    number<&Answer::nearest, &space::Nearest::t>("nearest_t"),
    number<&Answer::nearest, &space::Nearest::point, &space::Point::x>("nearest_x"),
    number<&Answer::nearest, &space::Nearest::point, &space::Point::y>("nearest_y"),
    number<&Answer::nearest, &space::Nearest::point, &space::Point::z>("nearest_z"),
    number<&Answer::first, &space::Hit::t>("first_t"),
    number<&Answer::first, &space::Hit::point, &space::Point::x>("first_x"),
    number<&Answer::first, &space::Hit::point, &space::Point::y>("first_y"),
    number<&Answer::first, &space::Hit::point, &space::Point::z>("first_z"),
    number<&Answer::first, &space::Hit::normal, &space::Vector::x>("normal_x"),
    number<&Answer::first, &space::Hit::normal, &space::Vector::y>("normal_y"),
    number<&Answer::first, &space::Hit::normal, &space::Vector::z>("normal_z"),
    number<&Answer::first, &space::Hit::reflected, &space::Vector::x>("reflect_x"),
    number<&Answer::first, &space::Hit::reflected, &space::Vector::y>("reflect_y"),
    number<&Answer::first, &space::Hit::reflected, &space::Vector::z>("reflect_z"),
    number<&Answer::second, &space::Crossing::t>("second_t"),
    number<&Answer::second, &space::Crossing::point, &space::Point::x>("second_x"),
    number<&Answer::second, &space::Crossing::point, &space::Point::y>("second_y"),
    number<&Answer::second, &space::Crossing::point, &space::Point::z>("second_z"),
};

bool has_column(cases::Geometry geometry, const Column& column) {
  return cases::dimension_of(geometry) == 3 || !column.name.ends_with("_z");
}

}  // namespace

std::span<const Column> all_columns(cases::Geometry geometry) {
  static const auto by_geometry = [] {
    std::map<cases::Geometry, std::vector<Column>> columns;
    for (const cases::Geometry each : cases::geometries) {
      std::ranges::copy_if(every_column, std::back_inserter(columns[each]),
                           [each](const Column& column) { return has_column(each, column); });
    }
    return columns;
  }();
  return by_geometry.at(geometry);
}

std::optional<std::size_t> number_column_named(std::string_view typed) {
  const std::span<const Column> table = all_columns();
  std::string name = lowered(trimmed(typed));
  std::ranges::replace(name, ' ', '_');
  const auto column = std::ranges::find(table, name, &Column::name);
  if (column == table.end() || column < std::ranges::find(table, "distance", &Column::name))
    return {};
  return column - table.begin();
}

std::vector<Column> columns_named(const std::vector<std::string>& names, cases::Geometry geometry) {
  const std::span<const Column> table = all_columns(geometry);
  std::vector<Column> chosen;
  for (const std::string& typed : names) {
    const std::string name = lowered(trimmed(typed));
    const auto column = std::ranges::find(table, name, &Column::name);
    if (column == table.end()) {
      std::vector<std::string_view> known(table.size());
      std::ranges::transform(table, known.begin(), &Column::name);
      throw Error(fmt::format("no result column is named '{}'; there are {}", printable(typed),
                              fmt::join(known, ", ")));
    }
    if (std::ranges::count(chosen, name, &Column::name) > 0) {
      throw Error(fmt::format("the column {} is asked for twice", name));
    }
    chosen.push_back(*column);
  }
  return chosen;
}

std::string text_of(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return number_text(*number);
  if (const auto* word = std::get_if<std::string_view>(&value)) return std::string(*word);
  return {};
}

std::string_view name_of(Contact contact) {
  constexpr std::array<std::string_view, 4> names{"apart", "touch", "overlap", "invalid"};
  return names.at(static_cast<std::size_t>(contact));
}

std::string_view name_of(Side side) {
  constexpr std::array<std::string_view, 3> names{"inside", "on", "outside"};
  return names.at(static_cast<std::size_t>(side));
}

}  // namespace segcircle::io
