#include "cases/families.hpp"
#include "io/json.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

using io::Json;

Json with_counts(Json fields, const Counts& counts) {
  for (const auto& [name, member] : named_counts) fields[std::string(name)] = counts.*member;
  return fields;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of(const Failure& failure, const FamilyResult& family, const Report& report) {
  const Fault& fault = failure.fault;
  return {{"id", failure.id},
          {"family", family.name},
          {"kind", name_of(fault.kind)},
          {"severity", fault.is_wrong_verdict() ? Json(name_of(fault.severity)) : Json()},
          {"gap", fault.gap.length},
          {"gap_ulps", fault.gap.ulps},
          {"gap_radii", fault.gap.radii},
          {"case", io::json_of(failure.shrunk)},
          {"original_case", io::json_of(failure.original)},
          {"cause", text_or_null(failure.cause)},
          {"message", text_or_null(failure.text)},
          {"replay", report.replay_of(failure)}};
}

Json json_of(const Grades& grades) {
  Json columns = Json::array();
  for (const auto& [column, grade] : grades.columns()) {
    const Grade::Sample& worst = grade.worst;
    columns.push_back({{"column", io::all_columns()[column].name},
                       {"graded", grade.graded},
                       {"exact", grade.exact()},
                       {"median_ulps", grade.median_ulps()},
                       {"worst_ulps", worst.ulps},
                       {"worst",
                        {{"id", worst.id},
                         {"got", worst.got},
                         {"expected", worst.expected},
                         {"case", io::json_of(worst.c)}}}});
  }
  return columns;
}

Json json_of(const Report& report) {
  const Options& options = report.options;
  Json objections = report.objections;
  Json families = Json::array();
  Json failures = Json::array();
  for (const FamilyResult& family : report.families) {
    families.push_back(with_counts({{"name", family.name}}, family.counts));
    families.back()["worst_gap_ulps"] = family.worst_gap_ulps;
    for (const std::string& text : family.objections) objections += family.name + ": " + text;
  }
  for (const FamilyResult* family : report.faulty_families()) {
    for (const auto& [kind, failure] : family->failures) {
      failures.push_back(json_of(failure, *family, report));
    }
  }
  return {{"format_version", report_format_version},
          {"segcircle_version", SEGCIRCLE_VERSION},
          {"generator_version", cases::generator_version},
          {"engine", report.engine},
          {"convention", name_of(options.convention)},
          {"precision", name_of(options.precision)},
          {"range",
           options.range ? Json{{"min", options.range->min}, {"max", options.range->max}} : Json()},
          {"seed", options.seed},
          {"count", options.count},
          {"selected_families", options.families},
          {"cases_file", text_or_null(options.file_has_answers ? "" : options.file)},
          {"answers_file", text_or_null(options.file_has_answers ? options.file : "")},
          {"cases_digest", text_or_null(report.file.digest)},
          {"allow_ulps", options.allow_ulps ? Json(*options.allow_ulps) : Json()},
          {"baseline", text_or_null(report.baseline)},
          {"timeout", options.timeout},
          {"jobs", options.jobs},
          {"passed", report.passed()},
          {"unreadable_rows", report.file.unreadable_rows},
          {"totals", with_counts({}, report.totals())},
          {"families", families},
          {"failures", failures},
          {"numbers", json_of(report.grades)},
          {"objections", objections},
          {"causes", report.causes},
          {"notes", report.notes}};
}

}  // namespace

std::string json_of(const Report& report, const Report* beside) {
  Json json = json_of(report);
  if (beside != nullptr) json["beside"] = json_of(*beside);
  return io::json_text(json);
}

}  // namespace segcircle::audit
