// JSON whose numbers are the shortest that read back, and whose infinities are strings.
#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <string>

#include "columns.hpp"

namespace segcircle::io {

using Json = nlohmann::ordered_json;

/// An object of x1 to r.
Json json_of(const std::array<double, 7>& inputs);

/// Adds every result column to `object`; one that is empty as null.
void add_columns(Json& object, const Answer& answer);

/// Indented, with each innermost object or array on one line.
std::string json_text(const Json& value);

}  // namespace segcircle::io
