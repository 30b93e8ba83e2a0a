#include "columns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "io/error.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

namespace segcircle::answers {
namespace {

using io::Value;
using space::Crossing;
using space::Impact;
using space::Nearest;

constexpr Parts needs_of(std::optional<Nearest> Answer::* /*part*/) { return {.nearest = true}; }
constexpr Parts needs_of(std::optional<Impact> Answer::* /*part*/) { return {.first = true}; }
constexpr Parts needs_of(std::optional<Crossing> Answer::* /*part*/) { return {.second = true}; }
constexpr Parts needs_of(std::optional<Ends> Answer::* /*part*/) { return {.ends = true}; }

/// The field `Member` of that part of an answer; empty if the part is.
template <auto Part, auto Member>
constexpr Quantity field(std::string_view stem, Measure measure) {
  using Field = std::remove_cvref_t<decltype((*(Answer().*Part)).*Member)>;
  const auto read = [](const Answer& answer, [[maybe_unused]] std::size_t axis) -> Value {
    const auto& part = answer.*Part;
    if (!part) return {};
    if constexpr (table::has_axes<Field>) {
      return coordinates_of((*part).*Member).at(axis);
    } else {
      return static_cast<double>((*part).*Member);
    }
  };
  return {stem, read, measure, needs_of(Part), table::has_axes<Field>};
}

template <auto Member>
constexpr Quantity verdict(std::string_view stem) {
  return {stem, [](const Answer& answer, std::size_t /*axis*/) -> Value {
            if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(answer.relation.*Member)>>) {
              return name_of(answer.relation.*Member);
            } else {
              return static_cast<double>(answer.relation.*Member);
            }
          }};
}

Value read_hit(const Answer& answer, std::size_t /*axis*/) {
  return is_hit(answer.relation) ? 1.0 : 0.0;
}

/// In a room, only an impact that is approaching counts.
Value read_hit_in_room(const Answer& answer, std::size_t /*axis*/) {
  return answer.first ? 1.0 : 0.0;
}

Value read_overlaps(const Answer& answer, std::size_t /*axis*/) {
  return answer.overlaps ? 1.0 : 0.0;
}

/// The kinds of geometry, as bits, so that a quantity can name all that have it.
enum Of : unsigned {
  of_casts = 1,
  of_impacts = 2,
  of_rooms = 4,
  of_replies_in_rooms = 8,
  of_paths_at_arcs = 16,
  of_arc_pairs = 32,
  of_solids = of_casts | of_impacts,
  of_arcs = of_paths_at_arcs | of_arc_pairs
};

constexpr auto quantities = std::to_array<std::pair<unsigned, Quantity>>({
    {of_solids | of_arcs, {"hit", read_hit}},
    {of_arcs, {"overlaps", read_overlaps}},
    {of_solids, verdict<&Relation::contact>("contact")},
    {of_solids, verdict<&Relation::start>("start")},
    {of_solids, verdict<&Relation::end>("end")},
    {of_casts | of_arcs, verdict<&Relation::crossings>("crossings")},
    {of_casts | of_arcs,
     field<&Answer::nearest, &Nearest::distance>("distance", Measure::distance)},
    {of_casts, field<&Answer::nearest, &Nearest::t>("nearest_t", Measure::time)},
    {of_casts, field<&Answer::nearest, &Nearest::point>("nearest", Measure::place)},
    {of_solids | of_paths_at_arcs, field<&Answer::first, &Impact::t>("first_t", Measure::time)},
    {of_solids | of_arcs, field<&Answer::first, &Impact::center>("first", Measure::place)},
    {of_solids, field<&Answer::first, &Impact::normal>("normal", Measure::normal)},
    {of_impacts, field<&Answer::first, &Impact::point>("point", Measure::touch)},
    {of_impacts, field<&Answer::first, &Impact::approaching>("approaching", Measure::approaching)},
    {of_solids, field<&Answer::first, &Impact::reflected>("reflect", Measure::reflection)},
    {of_casts | of_paths_at_arcs, field<&Answer::second, &Crossing::t>("second_t", Measure::time)},
    {of_casts | of_arcs, field<&Answer::second, &Crossing::point>("second", Measure::place)},
    {of_rooms, {"hit", read_hit_in_room}},
    {of_rooms, field<&Answer::ends, &Ends::slide>("slide", Measure::place)},
    {of_rooms, field<&Answer::ends, &Ends::bounce>("bounce", Measure::place)},
    {of_replies_in_rooms, field<&Answer::ends, &Ends::slide>("end", Measure::place)},
});

Of kind_of(cases::Geometry geometry) {
  if (geometry == cases::Geometry::room) return of_rooms;
  if (cases::has_arc(geometry))
    return cases::takes_rays(geometry) ? of_paths_at_arcs : of_arc_pairs;
  return cases::is_impact(geometry) ? of_impacts : of_casts;
}

std::vector<Column> columns_of(cases::Geometry geometry, Of kind) {
  std::vector<Column> columns;
  for (const auto& [kinds, quantity] : quantities) {
    if ((kinds & kind) == 0) continue;
    if (!quantity.has_axes) {
      columns.push_back({quantity, std::string(quantity.stem)});
      continue;
    }
    for (std::size_t axis = 0; axis < cases::dimension_of(geometry); ++axis) {
      columns.push_back({quantity, fmt::format("{}_{}", quantity.stem, "xyz"[axis]), axis});
    }
  }
  return columns;
}

const Column* find_column(std::span<const Column> table, std::string_view typed) {
  std::string name = io::lowered(io::trimmed(typed));
  std::ranges::replace(name, ' ', '_');
  const auto column = std::ranges::find(table, name, &Column::name);
  return column == table.end() ? nullptr : &*column;
}

}  // namespace

std::span<const Column> all_columns(cases::Geometry geometry) {
  static const auto by_geometry = [] {
    std::map<cases::Geometry, std::vector<Column>> columns;
    for (const cases::Geometry each : cases::geometries)
      columns[each] = columns_of(each, kind_of(each));
    return columns;
  }();
  return by_geometry.at(geometry);
}

const Column* column_named(std::string_view typed, cases::Geometry geometry) {
  return find_column(all_columns(geometry), typed);
}

const Column* reply_column_named(std::string_view typed, cases::Geometry geometry) {
  static const std::vector<Column> ends = columns_of(cases::Geometry::room, of_replies_in_rooms);
  const Column* const column = column_named(typed, geometry);
  return column == nullptr && geometry == cases::Geometry::room ? find_column(ends, typed) : column;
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
  return table::contact_names.at(static_cast<std::size_t>(contact));
}

std::string_view name_of(Side side) { return table::side_names.at(static_cast<std::size_t>(side)); }

}  // namespace segcircle::answers
