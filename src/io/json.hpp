// JSON whose numbers are the shortest that read back, and whose infinities are strings.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "columns.hpp"

namespace segcircle::io {

using Json = nlohmann::ordered_json;

/// An object of its inputs, by name.
Json json_of(const cases::Case& c);

/// Adds every result column to `object`; one that is empty as null.
void add_columns(Json& object, const Answer& answer,
                 cases::Geometry geometry = cases::Geometry::circle);

/// Indented, with each innermost object or array on one line.
std::string json_text(const Json& value);

}  // namespace segcircle::io
