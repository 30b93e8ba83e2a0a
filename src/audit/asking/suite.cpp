#include "suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "answers/asking.hpp"
#include "answers/json_columns.hpp"
#include "audit/judging/judge.hpp"
#include "cases/edge_cases.hpp"
#include "cases/families.hpp"
#include "io/csv_row.hpp"

namespace segcircle::audit {
namespace {

using io::Json;

constexpr std::uint64_t seed = 1;

/// How many cases a family gives.
struct Share {
  std::uint64_t segments, rays;
};

Json entry_of(const NamedCase& row, Options options) {
  const Case& c = row.c;
  const Geometry geometry = c.geometry();
  options.edition = row.edition;
  if (c.is_ray()) options.convention = Convention::ray;
  const auto gap_ulps_under = [&](Convention convention) {
    Options other = options;
    other.convention = convention;
    return c.is_ray() || !suits(convention, geometry) ? Json() : Json(gap_of(c, other).ulps);
  };
  Json entry{{"id", row.id}, {"family", row.family}, {"shape", c.is_ray() ? "ray" : "segment"}};
  entry.update(io::json_of(c));
  const fast_reference::Gap gap = gap_of(c, options);
  entry["gap"] = gap.length;
  entry["gap_ulps"] = gap.ulps;
  entry["entry_gap_ulps"] = gap_ulps_under(Convention::entry);
  entry["outline_gap_ulps"] = gap_ulps_under(Convention::outline);
  answers::add_columns(entry, answers::fast_reference_answer(c, answers::all_parts), geometry);
  entry["hit"] = hits_under(options.convention, truth_of(c, options.convention)) ? 1.0 : 0.0;
  if (cases::is_impact(geometry) && geometry != Geometry::room)
    entry["approach_gap_ulps"] = gap_ulps_under(Convention::approach);
  entry["note"] = row.note.empty() ? Json() : Json(row.note);
  return entry;
}

Options options_of_suite(Geometry geometry, Precision precision) {
  Options options;
  options.geometry = geometry;
  options.convention = default_convention(geometry);
  options.precision = precision;
  return options;
}

}  // namespace

std::vector<NamedCase> suite_cases(Geometry geometry, Precision precision) {
  const std::string prefix =
      geometry == Geometry::circle ? "" : fmt::format("{}-", cases::name_of(geometry));
  const int first_edition = cases::families(geometry).front().edition;
  const auto id_of = [&](std::string_view name, bool is_ray) {
    return fmt::format("{}{}-{}{}", prefix, name_of(precision), is_ray ? "ray-" : "", name);
  };
  std::vector<NamedCase> rows;
  for (const auto& [name, c, is_ray, note] : cases::edge_cases(precision, geometry)) {
    rows.push_back(
        {id_of(name, is_ray), "edge_cases", c.as_ray(is_ray), std::string(note), first_edition});
  }
  const auto add = [&](const cases::Family& family, Share share) {
    for (std::uint64_t i = 0; i < share.segments + share.rays; ++i) {
      const bool is_ray = i >= share.segments;
      const auto c = cases::make_case(family, seed, i, {precision, std::nullopt, is_ray});
      if (!c) continue;
      const Case own = family.geometry == geometry ? *c : cases::recast(*c, geometry, precision);
      rows.push_back({id_of(fmt::format("{}-{}", family.name, i), is_ray), std::string(family.name),
                      own.as_ray(is_ray), "", std::max(family.edition, first_edition)});
    }
  };
  Share share{16, cases::takes_rays(geometry) ? 4U : 0U};
  if (geometry == Geometry::circle) share = {52, 16};
  if (geometry == Geometry::room) share = {52, 0};
  for (const cases::Family& family : cases::families(geometry)) add(family, share);
  if (cases::has_solid_target(geometry))
    add(cases::long_shots(), {2 * share.segments, 4 * share.rays});
  return rows;
}

std::string csv_of(const std::vector<NamedCase>& rows, const Options& options) {
  // Even a table with no rows has a header.
  const NamedCase any{"", "", cases::edge_cases(options.precision, options.geometry).front().c, "",
                      1};
  const Json columns = entry_of(any, options);
  io::CsvRow line;
  for (const auto& column : columns.items()) line.add_plain(column.key());
  line.add_plain("suite_version");
  std::string text(line.finish());
  for (const NamedCase& row : rows) {
    for (const Json& value : entry_of(row, options)) {
      if (value.is_string()) {
        line.add_text(value.get<std::string>());
      } else {
        line.add_value(value.is_null() ? io::Value() : value.get<double>());
      }
    }
    line.add_value(double{suite_version});
    text += line.finish();
  }
  return text;
}

std::string suite_as_csv(Geometry geometry, Precision precision) {
  return csv_of(suite_cases(geometry, precision), options_of_suite(geometry, precision));
}

std::string suite_as_json(Geometry geometry, Precision precision) {
  Json entries;
  for (const NamedCase& row : suite_cases(geometry, precision))
    entries.push_back(entry_of(row, options_of_suite(geometry, precision)));
  return io::json_text({{"suite_version", suite_version},
                        {"precision", name_of(precision)},
                        {"geometry", cases::name_of(geometry)},
                        {"cases", entries}});
}

}  // namespace segcircle::audit
