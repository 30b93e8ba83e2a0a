#include "columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr Parts with_nearest{.nearest = true};
constexpr Parts with_first{.first = true};
constexpr Parts with_second{.second = true};

constexpr std::array table{
    Column{"hit", [](const Answer& a) -> Value { return is_hit(a.relation) ? 1.0 : 0.0; }},
    Column{"contact", [](const Answer& a) -> Value { return name_of(a.relation.contact); }},
    Column{"start", [](const Answer& a) -> Value { return name_of(a.relation.start); }},
    Column{"end", [](const Answer& a) -> Value { return name_of(a.relation.end); }},
    Column{"crossings", [](const Answer& a) -> Value { return 1.0 * a.relation.crossings; }},
    Column{"distance", [](const Answer& a) { return a.nearest ? a.nearest->distance : Value(); },
           with_nearest},
    Column{"nearest_t", [](const Answer& a) { return a.nearest ? a.nearest->t : Value(); },
           with_nearest},
    Column{"nearest_x", [](const Answer& a) { return a.nearest ? a.nearest->point.x : Value(); },
           with_nearest},
    Column{"nearest_y", [](const Answer& a) { return a.nearest ? a.nearest->point.y : Value(); },
           with_nearest},
    Column{"first_t", [](const Answer& a) { return a.first ? a.first->t : Value(); }, with_first},
    Column{"first_x", [](const Answer& a) { return a.first ? a.first->point.x : Value(); },
           with_first},
    Column{"first_y", [](const Answer& a) { return a.first ? a.first->point.y : Value(); },
           with_first},
    Column{"normal_x", [](const Answer& a) { return a.first ? a.first->normal.x : Value(); },
           with_first},
    Column{"normal_y", [](const Answer& a) { return a.first ? a.first->normal.y : Value(); },
           with_first},
    Column{"reflect_x", [](const Answer& a) { return a.first ? a.first->reflected.x : Value(); },
           with_first},
    Column{"reflect_y", [](const Answer& a) { return a.first ? a.first->reflected.y : Value(); },
           with_first},
    Column{"second_t", [](const Answer& a) { return a.second ? a.second->t : Value(); },
           with_second},
    Column{"second_x", [](const Answer& a) { return a.second ? a.second->point.x : Value(); },
           with_second},
    Column{"second_y", [](const Answer& a) { return a.second ? a.second->point.y : Value(); },
           with_second},
};

}  // namespace

std::span<const Column> all_columns() { return table; }

std::optional<std::size_t> number_column_named(std::string_view typed) {
  std::string name = lowered(trimmed(typed));
  std::ranges::replace(name, ' ', '_');
  const auto* const column = std::ranges::find(table, name, &Column::name);
  if (column == table.end() || column < std::ranges::find(table, "distance", &Column::name))
    return {};
  return column - table.begin();
}

std::vector<Column> columns_named(const std::vector<std::string>& names) {
  std::vector<Column> chosen;
  for (const std::string& typed : names) {
    const std::string name = lowered(trimmed(typed));
    const auto* const column = std::ranges::find(table, name, &Column::name);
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
