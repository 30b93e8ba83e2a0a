#include "columns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "io/error.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

namespace segcircle::answers {
namespace {

using io::Value;
using space::Crossing;
using space::Impact;
using space::Nearest;
using P = space::Point;
using V = space::Vector;

constexpr Parts needs_of(std::optional<Nearest> Answer::* /*part*/) { return {.nearest = true}; }
constexpr Parts needs_of(std::optional<Impact> Answer::* /*part*/) { return {.first = true}; }
constexpr Parts needs_of(std::optional<Crossing> Answer::* /*part*/) { return {.second = true}; }

/// The number that `Members` lead to in that part of an answer; empty if the part is.
template <auto Part, auto... Members>
constexpr Column number(std::string_view name, Measure measure) {
  const auto value_of = [](const Answer& answer) {
    const auto& part = answer.*Part;
    return part ? Value(static_cast<double>(((*part).*....*Members))) : Value();
  };
  return {name, value_of, measure, needs_of(Part)};
}

constexpr std::array every_column{
    Column{"hit", [](const Answer& a) -> Value { return is_hit(a.relation) ? 1.0 : 0.0; }},
    Column{"contact", [](const Answer& a) -> Value { return name_of(a.relation.contact); }},
    Column{"start", [](const Answer& a) -> Value { return name_of(a.relation.start); }},
    Column{"end", [](const Answer& a) -> Value { return name_of(a.relation.end); }},
    Column{"crossings", [](const Answer& a) -> Value { return 1.0 * a.relation.crossings; }},
    number<&Answer::nearest, &Nearest::distance>("distance", Measure::distance),
    number<&Answer::nearest, &Nearest::t>("nearest_t", Measure::time),
    number<&Answer::nearest, &Nearest::point, &P::x>("nearest_x", Measure::place),
    number<&Answer::nearest, &Nearest::point, &P::y>("nearest_y", Measure::place),
    number<&Answer::nearest, &Nearest::point, &P::z>("nearest_z", Measure::place),
    number<&Answer::first, &Impact::t>("first_t", Measure::time),
    number<&Answer::first, &Impact::center, &P::x>("first_x", Measure::place),
    number<&Answer::first, &Impact::center, &P::y>("first_y", Measure::place),
    number<&Answer::first, &Impact::center, &P::z>("first_z", Measure::place),
    number<&Answer::first, &Impact::normal, &V::x>("normal_x", Measure::normal),
    number<&Answer::first, &Impact::normal, &V::y>("normal_y", Measure::normal),
    number<&Answer::first, &Impact::normal, &V::z>("normal_z", Measure::normal),
    number<&Answer::first, &Impact::point, &P::x>("point_x", Measure::touch),
    number<&Answer::first, &Impact::point, &P::y>("point_y", Measure::touch),
    number<&Answer::first, &Impact::point, &P::z>("point_z", Measure::touch),
    number<&Answer::first, &Impact::approaching>("approaching", Measure::approaching),
    number<&Answer::first, &Impact::reflected, &V::x>("reflect_x", Measure::reflection),
    number<&Answer::first, &Impact::reflected, &V::y>("reflect_y", Measure::reflection),
    number<&Answer::first, &Impact::reflected, &V::z>("reflect_z", Measure::reflection),
    number<&Answer::second, &Crossing::t>("second_t", Measure::time),
    number<&Answer::second, &Crossing::point, &P::x>("second_x", Measure::place),
    number<&Answer::second, &Crossing::point, &P::y>("second_y", Measure::place),
    number<&Answer::second, &Crossing::point, &P::z>("second_z", Measure::place),
};

bool has_column(cases::Geometry geometry, const Column& column) {
  if (column.name.ends_with("_z") && cases::dimension_of(geometry) == 2) return false;
  if (!cases::is_impact(geometry))
    return column.measure != Measure::touch && column.measure != Measure::approaching;
  return column.name != "crossings" && !column.needs.nearest && !column.needs.second;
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

const Column* column_named(std::string_view typed, cases::Geometry geometry) {
  const std::span<const Column> table = all_columns(geometry);
  std::string name = io::lowered(io::trimmed(typed));
  std::ranges::replace(name, ' ', '_');
  const auto column = std::ranges::find(table, name, &Column::name);
  return column == table.end() ? nullptr : &*column;
}

std::vector<Column> columns_named(const std::vector<std::string>& names, cases::Geometry geometry) {
  const std::span<const Column> table = all_columns(geometry);
  std::vector<Column> chosen;
  for (const std::string& typed : names) {
    const Column* const column = column_named(typed, geometry);
    if (column == nullptr) {
      std::vector<std::string_view> known(table.size());
      std::ranges::transform(table, known.begin(), &Column::name);
      throw io::Error(fmt::format("no result column is named '{}'; there are {}",
                                  io::printable(typed), fmt::join(known, ", ")));
    }
    if (std::ranges::count(chosen, column->name, &Column::name) > 0) {
      throw io::Error(fmt::format("the column {} is asked for twice", column->name));
    }
    chosen.push_back(*column);
  }
  return chosen;
}

std::string text_of(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) return io::number_text(*number);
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

}  // namespace segcircle::answers
