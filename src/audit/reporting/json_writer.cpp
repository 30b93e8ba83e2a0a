#include "cases/families.hpp"
#include "cures.hpp"
#include "io/json.hpp"
#include "replay.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

using io::Json;

Json with_counts(Json fields, const Counts& counts) {
  for (const NamedCount& count : named_counts)
    fields[std::string(count.name)] = counts.*count.member;
  return fields;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json number_or_null(const std::optional<double>& number) { return number ? Json(*number) : Json(); }

Json range_or_null(const std::optional<cases::Range>& range) {
  return range ? Json{{"min", range->min}, {"max", range->max}} : Json();
}

Json json_of(const Failure& failure, const Report& report) {
  const Fault& fault = failure.fault;
  Json json{{"id", failure.id},
            {"family", failure.family},
            {"kind", name_of(fault.kind)},
            {"severity", fault.is_breakdown() ? Json() : Json(name_of(fault.severity))},
            {"gap", fault.gap.length},
            {"gap_ulps", fault.gap.ulps},
            {"gap_radii", fault.gap.radii},
            {"shape", failure.shrunk.is_ray() ? "ray" : "segment"},
            {"case", io::json_of(failure.shrunk)},
            {"original_case", io::json_of(failure.original)},
            {"cause", text_or_null(failure.cause)},
            {"message", text_or_null(fault.kind == Kind::wrong_number
                                         ? detail_of(failure, report.options.precision)
                                         : failure.reply.text)},
            {"replay", replay_of(failure, report)}};
  if (const WrongNumber& number = fault.number; number.column != nullptr) {
    json.update(
        {{"column", number.column->name}, {"got", number.got}, {"expected", number.expected}});
  }
  if (!fault.end_name().empty()) json["end_fault"] = fault.end_name();
  return json;
}

Json json_of(const Grades& grades) {
  Json columns = Json::array();
  for (const auto& [column, grade] : grades.columns()) {
    const Grade::Sample& worst = grade.worst;
    columns.push_back({{"column", column->name},
                       {"graded", grade.errors.count()},
                       {"exact", grade.errors.zeros()},
                       {"wrong", grade.wrong},
                       {"median_gap_ulps", grade.gaps.median()},
                       {"worst_gap_ulps", grade.gaps.worst()},
                       {"median_ulps", grade.errors.median()},
                       {"worst_ulps", grade.errors.worst()},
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
  Json number_failures = Json::array();
  Json findings = Json::array();
  Json causes = Json::array();
  Json notes = report.notes;
  for (const std::string& note :
       {report.safe_zone, report.way_to_pass, warning_on_numbers(report)}) {
    if (!note.empty()) notes.push_back(note);
  }
  for (const Finding& finding : report.findings) {
    findings.push_back({{"title", title_of(finding)},
                        {"count", finding.count},
                        {"cure", finding.cure.empty() ? Json() : Json(link_to_cure(finding.cure))},
                        {"families", finding.families},
                        {"example", json_of(finding.example, report)}});
    if (!finding.cause.name.empty())
      causes.push_back(finding.cause.name + ": " + account_of(finding));
  }
  for (const FamilyResult& family : report.families) {
    families.push_back(with_counts(
        {{"name", family.name}, {"shown_as", shown_name(family.name, report)}}, family.counts));
    families.back()["worst_gap_ulps"] = family.worst_gap_ulps();
    families.back()["worst_number_gap_ulps"] = family.worst_number_gap_ulps;
    for (const std::string& text : family.objections) objections += family.name + ": " + text;
  }
  for (const FamilyResult* family : report.faulty_families()) {
    for (const auto& [kind, failure] : family->failures) {
      (kind == Kind::wrong_number ? number_failures : failures).push_back(json_of(failure, report));
    }
  }
  return {
      {"format_version", report_format_version},
      {"segcircle_version", SEGCIRCLE_VERSION_STRING},
      {"generator_version", cases::generator_version},
      {"edition", options.edition},
      {"engine", report.engine},
      {"geometry", cases::name_of(options.geometry)},
      {"convention", name_of(options.convention)},
      {"response", options.geometry == Geometry::room ? Json(name_of(options.response)) : Json()},
      {"precision", name_of(options.precision)},
      {"range", range_or_null(options.range)},
      {"radius", range_or_null(options.radii)},
      {"seed", options.seed},
      {"count", options.count},
      {"selected_families", options.families},
      {"cases_file", text_or_null(options.file_has_answers ? "" : options.file)},
      {"answers_file", text_or_null(options.file_has_answers ? options.file : "")},
      {"cases_digest", text_or_null(report.file.digest)},
      {"allow_ulps", number_or_null(options.allow_ulps)},
      {"allow_number_ulps", number_or_null(options.allow_number_ulps)},
      {"ignore_numbers", options.ignores_numbers},
      {"tolerance", number_or_null(options.tolerance)},
      {"baseline", text_or_null(report.baseline)},
      {"timeout", options.timeout},
      {"jobs", options.jobs},
      {"passed", report.passed()},
      {"unreadable_rows", report.file.unreadable_rows},
      {"totals", with_counts({}, report.totals())},
      {"families", families},
      {"findings", findings},
      {"failures", failures},
      {"number_failures", number_failures},
      {"numbers", json_of(report.grades)},
      {"objections", objections},
      {"causes", causes},
      {"notes", notes}};
}

}  // namespace

std::string json_of(const Report& report, const Report* beside) {
  Json json = json_of(report);
  if (beside != nullptr) json["beside"] = json_of(*beside);
  return io::json_text(json);
}

}  // namespace segcircle::audit
