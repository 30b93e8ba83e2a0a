#include "columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr Parts nearest{.nearest = true};
constexpr Parts first{.first = true};
constexpr Parts second{.second = true};

constexpr std::array columns{
    Column{"hit", [](const Answer& a) -> Value { return is_hit(a.relation) ? 1.0 : 0.0; }},
    Column{"contact", [](const Answer& a) -> Value { return name_of(a.relation.contact); }},
    Column{"start", [](const Answer& a) -> Value { return name_of(a.relation.start); }},
    Column{"end", [](const Answer& a) -> Value { return name_of(a.relation.end); }},
    Column{"crossings", [](const Answer& a) -> Value { return 1.0 * a.relation.crossings; }},
    Column{"distance", [](const Answer& a) { return a.nearest ? a.nearest->distance : Value(); },
           nearest},
    Column{"nearest_t", [](const Answer& a) { return a.nearest ? a.nearest->t : Value(); },
           nearest},
    Column{"nearest_x", [](const Answer& a) { return a.nearest ? a.nearest->point.x : Value(); },
           nearest},
    Column{"nearest_y", [](const Answer& a) { return a.nearest ? a.nearest->point.y : Value(); },
           nearest},
    Column{"first_t", [](const Answer& a) { return a.first ? a.first->t : Value(); }, first},
    Column{"first_x", [](const Answer& a) { return a.first ? a.first->point.x : Value(); }, first},
    Column{"first_y", [](const Answer& a) { return a.first ? a.first->point.y : Value(); }, first},
    Column{"normal_x", [](const Answer& a) { return a.first ? a.first->normal.x : Value(); },
           first},
    Column{"normal_y", [](const Answer& a) { return a.first ? a.first->normal.y : Value(); },
           first},
    Column{"reflect_x", [](const Answer& a) { return a.first ? a.first->reflected.x : Value(); },
           first},
    Column{"reflect_y", [](const Answer& a) { return a.first ? a.first->reflected.y : Value(); },
           first},
    Column{"second_t", [](const Answer& a) { return a.second ? a.second->t : Value(); }, second},
    Column{"second_x", [](const Answer& a) { return a.second ? a.second->point.x : Value(); },
           second},
    Column{"second_y", [](const Answer& a) { return a.second ? a.second->point.y : Value(); },
           second},
};

}  // namespace

std::span<const Column> all_columns() { return columns; }

std::optional<std::size_t> number_column_named(std::string_view name) {
  const auto* const column = std::ranges::find(columns, name, &Column::name);
  if (column == columns.end() || column < std::ranges::find(columns, "distance", &Column::name))
    return {};
  return column - columns.begin();
}

std::vector<Column> columns_named(const std::vector<std::string>& names) {
  std::vector<Column> chosen;
  for (const std::string& typed : names) {
    const std::string name = lowered(trimmed(typed));
    const auto* const column = std::ranges::find(columns, name, &Column::name);
    if (column == columns.end()) {
      std::vector<std::string_view> known(columns.size());
      std::ranges::transform(columns, known.begin(), &Column::name);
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
