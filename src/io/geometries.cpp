#include "geometries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "error.hpp"
#include "headings.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

/// The flags for the geometries of the highest `fit`, if that is above 0 and above `given`'s.
template <class Fit>
std::string better_flags(cases::Geometry given, Fit fit) {
  const auto best = fit(std::ranges::max(cases::geometries, {}, fit));
  if (best <= 0 || best == fit(given)) return {};
  std::vector<std::string_view> names;
  for (const cases::Geometry geometry : cases::geometries) {
    if (fit(geometry) == best) names.push_back(cases::name_of(geometry));
  }
  return fmt::format("--geometry {}", fmt::join(names, " or --geometry "));
}

}  // namespace

cases::Geometry read_geometry(const std::optional<std::string>& name) {
  if (!name) return cases::Geometry::circle;
  if (const auto geometry = cases::geometry_named(*name)) return *geometry;
  std::vector<std::string_view> known(cases::descriptions.size());
  std::ranges::transform(cases::descriptions, known.begin(), &cases::Description::name);
  throw Error(fmt::format("--geometry: none is named '{}'; there are {}", printable(*name),
                          fmt::join(known, ", ")));
}

std::string geometry_help() {
  std::string text = "Geometries, and their inputs in order:\n";
  for (const cases::Geometry geometry : cases::geometries) {
    text += fmt::format("  {:<14} {}\n", cases::name_of(geometry),
                        fmt::join(cases::input_names_of(geometry), " "));
  }
  return text;
}

std::string advice_on_headings(const std::vector<std::string>& headings, cases::Geometry given) {
  // The inputs that are named, less those that are not.
  const std::string flags = better_flags(given, [&](cases::Geometry geometry) {
    int fit = 0;
    for (const std::string_view input : cases::input_names_of(geometry)) {
      const auto names_it = [&](const std::string& text) { return Heading(text).name == input; };
      fit += std::ranges::any_of(headings, names_it) ? 1 : -1;
    }
    return fit;
  });
  if (!flags.empty()) return "the columns look like those of " + flags;
  for (const cases::Geometry other : cases::geometries) {
    for (const std::string& heading : headings) {
      if (is_input(heading, cases::input_names_of(other)) &&
          !is_input(heading, cases::input_names_of(given)))
        return fmt::format("the column '{}' is an input of --geometry {}", printable(heading),
                           cases::name_of(other));
    }
  }
  return {};
}

std::string advice_on_count(std::size_t numbers, cases::Geometry given) {
  const std::string flags = better_flags(given, [&](cases::Geometry geometry) {
    return cases::input_names_of(geometry).size() == numbers ? 1 : 0;
  });
  return flags.empty() ? "" : fmt::format("{} numbers are a case of {}", numbers, flags);
}

std::string advice_on_id(std::string_view id, cases::Geometry given) {
  const std::string flags = better_flags(given, [&](cases::Geometry geometry) {
    const std::string name(cases::name_of(geometry));
    return id.starts_with(name + "-f64-") || id.starts_with(name + "-f32-") ? 1 : 0;
  });
  return flags.empty() ? ""
                       : fmt::format("the id '{}' is of the suite for {}", printable(id), flags);
}

}  // namespace segcircle::io
