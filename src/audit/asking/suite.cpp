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

Json entry_of(std::string_view name, const cases::Family& family, const Case& c,
              Precision precision, std::string_view note) {
  const bool is_ray = c.is_ray();
  Options options;
  // A published row never changes, so it keeps to the edition that first had it.
  options.edition = std::max(family.edition, cases::families(c.geometry()).front().edition);
  options.precision = precision;
  options.convention = is_ray ? Convention::ray : Convention::disk;
  const Geometry geometry = c.geometry();
  const std::string prefix =
      geometry == Geometry::circle ? "" : fmt::format("{}-", cases::name_of(geometry));
  Json entry{
      {"id", fmt::format("{}{}-{}{}", prefix, name_of(precision), is_ray ? "ray-" : "", name)},
      {"family", family.name},
      {"shape", is_ray ? "ray" : "segment"}};
  entry.update(io::json_of(c));
  const fast_reference::Gap gap = gap_of(c, options);
  entry["gap"] = gap.length;
  entry["gap_ulps"] = gap.ulps;
  for (const Convention convention : {Convention::entry, Convention::outline}) {
    Options other = options;
    other.convention = convention;
    entry[fmt::format("{}_gap_ulps", name_of(convention))] =
        is_ray || !suits(convention, geometry) ? Json() : Json(gap_of(c, other).ulps);
  }
  answers::add_columns(entry, answers::fast_reference_answer(c, answers::all_parts), geometry);
  entry["note"] = note.empty() ? Json() : Json(note);
  return entry;
}

Json entries_of(Geometry geometry, Precision precision) {
  Json entries;
  for (const auto& [name, c, is_ray, note] : cases::edge_cases(precision, geometry)) {
    entries.push_back(
        entry_of(name, {"edge_cases", "", nullptr}, c.as_ray(is_ray), precision, note));
  }
  const auto add = [&](const cases::Family& family, Share share) {
    for (std::uint64_t i = 0; i < share.segments + share.rays; ++i) {
      const bool is_ray = i >= share.segments;
      const auto c = cases::make_case(family, seed, i, {precision, std::nullopt, is_ray});
      if (!c) continue;
      entries.push_back(
          entry_of(fmt::format("{}-{}", family.name, i), family,
                   (family.geometry == geometry ? *c : cases::recast(*c, geometry, precision))
                       .as_ray(is_ray),
                   precision, ""));
    }
  };
  const Share share = geometry == Geometry::circle
                          ? Share{52, 16}
                          : Share{16, cases::is_impact(geometry) ? 0U : 4U};
  for (const cases::Family& family : cases::families(geometry)) add(family, share);
  add(cases::long_shots(), {2 * share.segments, 4 * share.rays});
  return entries;
}

}  // namespace

std::string suite_as_csv(Geometry geometry, Precision precision) {
  const Json entries = entries_of(geometry, precision);
  io::CsvRow row;
  for (const auto& column : entries.front().items()) row.add_plain(column.key());
  row.add_plain("suite_version");
  std::string text(row.finish());
  for (const Json& entry : entries) {
    for (const Json& value : entry) {
      if (value.is_string()) {
        row.add_text(value.get<std::string>());
      } else {
        row.add_value(value.is_null() ? io::Value() : value.get<double>());
      }
    }
    row.add_value(double{suite_version});
    text += row.finish();
  }
  return text;
}

std::string suite_as_json(Geometry geometry, Precision precision) {
  return io::json_text({{"suite_version", suite_version},
                        {"precision", name_of(precision)},
                        {"geometry", cases::name_of(geometry)},
                        {"cases", entries_of(geometry, precision)}});
}

}  // namespace segcircle::audit
