#include <fmt/format.h>

#include <kainjow/mustache.hpp>

#include "cases/families.hpp"
#include "io/drawing.hpp"
#include "io/text.hpp"
#include "pictures.hpp"
#include "report_template.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

object data_of(const Failure& failure, const FamilyResult& family, const Report& report) {
  const Options& options = report.options;
  const std::string close_up = close_up_of(failure, options);
  return {{"id", failure.id},
          {"family", family.name},
          {"account", account_of(failure.fault)},
          {"detail", detail_of(failure)},
          {"numbers", case_text(failure.shrunk, options.precision)},
          {"replay", report.replay_of(failure)},
          {"picture", io::svg_picture(io::svg_case(failure.shrunk.first<7>(),
                                                   options.convention == Convention::ray),
                                      "The whole case")},
          {"has_close_up", !close_up.empty()},
          {"close_up", close_up}};
}

object data_of(const FamilyResult& family, const Options& options) {
  object row{
      {"name", family.name},
      {"description",
       options.file.empty() ? std::string(cases::family_named(family.name).description) : ""},
      {"worst", family.counts.wrong == 0 ? "" : fmt::format("{:.2g}", family.worst_gap_ulps)},
      {"objections", fmt::format("{}", fmt::join(family.objections, ", "))}};
  for (const auto& [name, member] : named_counts) {
    row.emplace(name, std::to_string(family.counts.*member));
  }
  return row;
}

list data_of(const Grades& grades, Precision precision) {
  list rows;
  for (const auto& [column, grade] : grades.columns()) {
    const Grade::Sample& worst = grade.worst;
    rows.emplace_back(object{
        {"column", std::string(io::all_columns()[column].name)},
        {"graded", std::to_string(grade.graded)},
        {"exact", std::to_string(grade.exact())},
        {"median", fmt::format("{:.3g}", grade.median_ulps())},
        {"worst", fmt::format("{:.2g}", worst.ulps)},
        {"example", worst.ulps == 0 ? ""
                                    : fmt::format("{} for {}, on {}", worst.got, worst.expected,
                                                  case_text(worst.c, precision))}});
  }
  return rows;
}

object data_of(const Report& report) {
  list tallies;
  for (const auto& [count, name, detail] : tallies_of(report.totals())) {
    tallies.emplace_back(
        object{{"count", std::to_string(count)}, {"name", name}, {"detail", detail}});
  }
  list failures;
  for (const FamilyResult* family : report.faulty_families()) {
    for (const auto& [kind, failure] : family->failures) {
      failures.emplace_back(data_of(failure, *family, report));
    }
  }
  list families;
  for (const auto& family : report.families) families.emplace_back(data_of(family, report.options));
  const std::vector<std::string> remarks = remarks_on(report);
  return {{"verdict", report.passed() ? "PASSED" : "FAILED"},
          {"engine", io::printable(report.engine, 200)},
          {"setting", setting_of(report)},
          {"tallies", tallies},
          {"remarks", list(remarks.begin(), remarks.end())},
          {"has_failures", !failures.empty()},
          {"failures", failures},
          {"has_grades", !report.grades.columns().empty()},
          {"grades", data_of(report.grades, report.options.precision)},
          {"families", families},
          {"map",
           report.map
               ? data(object{{"picture", picture_of(*report.map)},
                             {"numbers", case_text(report.map->tangent, report.options.precision)}})
               : data(false)}};
}

}  // namespace

std::string html_of(const Report& report, const Report* beside) {
  list reports{data_of(report)};
  if (beside != nullptr) reports.emplace_back(data_of(*beside));
  return kainjow::mustache::mustache(report_template).render({"reports", reports});
}

}  // namespace segcircle::audit
