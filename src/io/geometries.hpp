// The names that --geometry takes, and advice on which was meant. None is ever guessed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/geometry.hpp"

namespace segcircle::io {

/// Throws `Error` for a name that is unknown. With none, it is the circle.
cases::Geometry read_geometry(const std::optional<std::string>& name);

/// A line for each geometry, with its inputs.
std::string geometry_help();

// Each of these names the flag for the geometries that fit better than `given`; empty if none does.

std::string advice_on_headings(const std::vector<std::string>& headings, cases::Geometry given);
std::string advice_on_count(std::size_t numbers, cases::Geometry given);
/// Some geometries have the same columns, but a suite's ids tell them apart.
std::string advice_on_id(std::string_view id, cases::Geometry given);

}  // namespace segcircle::io
