// JSON whose numbers are the shortest that read back, and whose infinities are strings.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "cases/geometry.hpp"

namespace segcircle::io {

using Json = nlohmann::ordered_json;

/// An object of its inputs, by name.
Json json_of(const cases::Case& c);

/// Indented, with each innermost object or array on one line.
std::string json_text(const Json& value);

}  // namespace segcircle::io
