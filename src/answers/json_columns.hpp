#pragma once

#include "columns.hpp"
#include "io/json.hpp"

namespace segcircle::answers {

/// Adds every result column to `object`; one that is empty as null.
inline void add_columns(io::Json& object, const Answer& answer, cases::Geometry geometry) {
  for (const Column& column : all_columns(geometry)) {
    const io::Value value = column.value_of(answer);
    io::Json& field = object[column.name];
    if (const auto* number = std::get_if<double>(&value)) field = *number;
    if (const auto* word = std::get_if<std::string_view>(&value)) field = *word;
  }
}

}  // namespace segcircle::answers
