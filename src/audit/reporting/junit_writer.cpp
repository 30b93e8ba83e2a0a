#include <fmt/format.h>
#include <fmt/ranges.h>

#include <pugixml.hpp>
#include <sstream>

#include "io/text.hpp"
#include "replay.hpp"
#include "wording.hpp"
#include "writers.hpp"

namespace segcircle::audit {
namespace {

void add_time(pugi::xml_node node, double seconds) {
  node.append_attribute("time") = fmt::format("{:.3f}", seconds).c_str();
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& name, double seconds) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = "segcircle.audit";
  test.append_attribute("name") = name.c_str();
  add_time(test, seconds);
  return test;
}

void fail(pugi::xml_node test, const std::vector<std::string>& objections,
          const std::string& text) {
  pugi::xml_node failure = test.append_child("failure");
  failure.append_attribute("message") = fmt::format("{}", fmt::join(objections, ", ")).c_str();
  failure.append_attribute("type") = "audit";
  failure.text() = text.c_str();
}

std::string counterexamples_of(const FamilyResult& family, const Report& report) {
  std::string text = family.unrepeated_text.empty() ? "" : family.unrepeated_text + '\n';
  for (const auto& [kind, failure] : family.failures) {
    text += fmt::format("{}: {}: {}.{}\n{}\n", failure.id, account_of(failure.fault),
                        detail_of(failure, report.options.precision),
                        failure.cause.empty() ? "" : " Likely cause: " + failure.cause + '.',
                        replay_of(failure, report));
  }
  const std::string shown = shown_name(family.name, report);
  if (shown != family.name) text += fmt::format("With these options, the family is {}.\n", shown);
  return text;
}

}  // namespace

std::string junit_of(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  double seconds = 0;
  for (const FamilyResult& family : report.families) {
    pugi::xml_node test = add_test(suite, family.name, family.seconds);
    seconds += family.seconds;
    if (!family.objections.empty()) {
      fail(test, family.objections, counterexamples_of(family, report));
    } else if (family.counts.skipped == family.counts.cases) {
      test.append_child("skipped");
    }
  }
  if (!report.objections.empty()) fail(add_test(suite, "engine", 0), report.objections, "");

  suite.append_attribute("name") = ("segcircle audit: " + io::printable(report.engine)).c_str();
  suite.append_attribute("tests") = suite.select_nodes("testcase").size();
  suite.append_attribute("failures") = suite.select_nodes("testcase/failure").size();
  suite.append_attribute("errors") = 0;
  suite.append_attribute("skipped") = suite.select_nodes("testcase/skipped").size();
  add_time(suite, seconds);
  suite.append_child("system-out").text() = summary_of(report, nullptr, true).c_str();
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace segcircle::audit
