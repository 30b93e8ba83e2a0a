#include <fmt/format.h>
#include <fmt/ranges.h>

#include <kainjow/mustache.hpp>
#include <set>

#include "cases/families.hpp"
#include "cures.hpp"
#include "io/text.hpp"
#include "pictures.hpp"
#include "replay.hpp"
#include "report_template.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

object link_of(std::string_view cure) {
  return {{"heading", std::string(cure)}, {"id", anchor_of(cure)}};
}

/// The sections that the findings link to.
list cures_for(std::initializer_list<const Report*> reports) {
  std::set<std::string_view> headings;
  for (const Report* report : reports) {
    if (report == nullptr) continue;
    for (const Finding& finding : report->findings) headings.insert(finding.cure);
  }
  headings.erase("");
  // The other formulas call this one.
  if (headings.contains(cure_for({}, Geometry::wall)) ||
      headings.contains(cure_for({}, Geometry::moving_circle)))
    headings.insert(cure_for({}, Geometry::circle));
  list cures;
  for (const std::string_view heading : headings) {
    list passages;
    for (const auto& [text, is_code] : passages_under(heading))
      passages.emplace_back(object{{"text", text}, {"is_code", is_code}});
    object cure = link_of(heading);
    cure.emplace("passages", passages);
    cures.emplace_back(cure);
  }
  return cures;
}

object data_of(const Finding& finding, const Report& report) {
  const Failure& example = finding.example;
  const Options& options = report.options;
  const std::size_t others = finding.families.size() - 1;
  return {{"title", title_of(finding)},
          {"cure", finding.cure.empty() ? data(false) : data(link_of(finding.cure))},
          {"account", account_of(example.fault)},
          {"detail", detail_of(example, options.precision)},
          {"source", !options.file.empty()
                         ? example.id
                         : shown_name(example.family, report) +
                               (others == 0 ? ""
                                            : ", and seen in " + io::counted(others, "other family",
                                                                             "other families"))},
          {"numbers", case_text(example.shrunk, options.precision)},
          {"replay", replay_of(example, report)},
          {"picture", picture_of(example, options)}};
}

object data_of(const FamilyResult& family, const Report& report) {
  const Options& options = report.options;
  const std::string name = shown_name(family.name, report);
  const bool is_described = options.file.empty() && name == family.name;
  object row{
      {"name", name},
      {"description",
       is_described ? std::string(cases::family_named(family.name, options.geometry).description)
                    : ""},
      {"objections", fmt::format("{}", fmt::join(family.objections, ", "))},
      {"widest",
       family.widest
           ? data(object{{"ulps", ulps_text(family.worst_gap_ulps())},
                         {"numbers", case_text(family.widest->original, options.precision)}})
           : data(false)}};
  for (const NamedCount& count : named_counts)
    row.emplace(count.name, std::to_string(family.counts.*count.member));
  return row;
}

list data_of(const Grades& grades) {
  list rows;
  for (const auto& [column, grade] : grades.columns()) {
    rows.emplace_back(object{{"column", column->name},
                             {"graded", std::to_string(grade.errors.count())},
                             {"exact", std::to_string(grade.errors.zeros())},
                             {"wrong", std::to_string(grade.wrong)},
                             {"median", ulps_text(grade.gaps.median())},
                             {"worst", ulps_text(grade.gaps.worst())}});
  }
  return rows;
}

list sentences_of(const Report& report) {
  list sentences;
  for (const std::vector<std::string>& some :
       {report.objections,
        against_the_baseline(report),
        remarks_on(report),
        {report.safe_zone, report.way_to_pass, warning_on_numbers(report)}}) {
    for (const std::string& sentence : some) {
      if (!sentence.empty()) sentences.emplace_back(sentence);
    }
  }
  return sentences;
}

object data_of(const Report& report, const char* anchor, bool has_beside) {
  list tallies;
  for (const auto& [count, name, detail] : tallies_of(report)) {
    tallies.emplace_back(
        object{{"count", std::to_string(count)}, {"name", name}, {"detail", detail}});
  }
  list findings;
  for (const Finding& finding : report.findings) findings.emplace_back(data_of(finding, report));
  list families;
  for (const auto& family : report.families) families.emplace_back(data_of(family, report));
  return {
      {"anchor", anchor},
      {"has_beside", has_beside},
      {"verdict", report.passed() ? "PASSED" : "FAILED"},
      {"engine", io::printable(report.engine, 200)},
      {"setting", setting_of(report)},
      {"inputs", fmt::format("{}", fmt::join(cases::input_names_of(report.options.geometry), " "))},
      {"is_in_space", cases::dimension_of(report.options.geometry) == 3},
      {"tallies", tallies},
      {"remarks", sentences_of(report)},
      {"has_findings", !findings.empty()},
      {"findings", findings},
      {"has_grades", !report.grades.columns().empty()},
      {"grades", data_of(report.grades)},
      {"families", families},
      {"map", report.map ? data(object{{"picture", picture_of(*report.map)},
                                       {"numbers",
                                        case_text(report.map->tangent, report.options.precision)}})
                         : data(false)}};
}

}  // namespace

std::string html_of(const Report& report, const Report* beside) {
  list reports{data_of(report, "engine", beside != nullptr)};
  if (beside != nullptr) reports.emplace_back(data_of(*beside, "textbook", false));
  return kainjow::mustache::mustache(report_template)
      .render(object{{"name", io::printable(report.engine, 200)},
                     {"reports", reports},
                     {"cures", cures_for({&report, beside})}});
}

}  // namespace segcircle::audit
