#include "suite.hpp"

#include <fmt/core.h>

#include "cases/edge_cases.hpp"
#include "cases/families.hpp"
#include "io/csv_row.hpp"
#include "io/json.hpp"
#include "judge.hpp"
#include "reference_answer.hpp"

namespace segcircle::audit {
namespace {

using io::Json;

constexpr std::uint64_t seed = 1;
constexpr std::uint64_t segments_per_family = 52;
constexpr std::uint64_t rays_per_family = 16;

Json entry_of(std::string_view name, std::string_view family, const Case& c, bool is_ray,
              Precision precision, std::string_view note) {
  Options options;
  options.precision = precision;
  options.convention = is_ray ? Convention::ray : Convention::disk;
  Json entry{{"id", fmt::format("{}-{}{}", name_of(precision), is_ray ? "ray-" : "", name)},
             {"family", family},
             {"shape", is_ray ? "ray" : "segment"}};
  entry.update(io::json_of(c));
  const twin::Gap gap = gap_of(c, options);
  entry["gap"] = gap.length;
  entry["gap_ulps"] = gap.ulps;
  for (const Convention convention : {Convention::entry, Convention::outline}) {
    Options other = options;
    other.convention = convention;
    entry[fmt::format("{}_gap_ulps", name_of(convention))] =
        is_ray ? Json() : Json(gap_of(c, other).ulps);
  }
  io::add_columns(entry, with_path(c, options, [](const auto& path, const Circle& circle) {
                    return io::answer_of<Twin>(path, circle);
                  }));
  entry["note"] = note.empty() ? Json() : Json(note);
  return entry;
}

Json entries_of(Precision precision) {
  Json entries;
  for (const auto& [name, c, is_ray, note] : cases::edge_cases(precision)) {
    entries.push_back(entry_of(name, "edge_cases", c, is_ray, precision, note));
  }
  for (const cases::Family& family : cases::families()) {
    for (std::uint64_t i = 0; i < segments_per_family + rays_per_family; ++i) {
      const bool is_ray = i >= segments_per_family;
      if (const auto c = cases::make_case(family, seed, i, {precision, std::nullopt, is_ray})) {
        entries.push_back(
            entry_of(fmt::format("{}-{}", family.name, i), family.name, *c, is_ray, precision, ""));
      }
    }
  }
  return entries;
}

}  // namespace

std::string suite_as_csv(Precision precision) {
  const Json entries = entries_of(precision);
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

std::string suite_as_json(Precision precision) {
  return io::json_text({{"suite_version", suite_version},
                        {"precision", name_of(precision)},
                        {"cases", entries_of(precision)}});
}

}  // namespace segcircle::audit
