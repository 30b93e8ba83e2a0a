#include "audit/audit.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <list>

#include "audit/diagnosing/advice.hpp"
#include "audit/judging/gate.hpp"
#include "audit/reporting/writers.hpp"
#include "audit_options.hpp"
#include "commands.hpp"
#include "io/output_file.hpp"

namespace segcircle::cli {
namespace {

using audit::Report;

/// One line on a terminal, rewritten as the audit goes, and wiped at the end.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) const {
    if (on_terminal_) (void)std::fprintf(stderr, "\r\033[K%s", text.c_str());
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
};

class Auditor {
 public:
  explicit Auditor(const AuditArguments& arguments)
      : arguments_(arguments), options_(options_of(arguments)) {
    if (arguments.baseline) baseline_ = audit::read_baseline(*arguments.baseline, options_);
  }

  Report judge_named_engine() {
    std::unique_ptr<audit::Engine> engine;
    if (arguments_.command) {
      engine = audit::command_engine(*arguments_.command, options_.timeout);
    } else if (!arguments_.answers) {
      engine = audit::built_in_engine(arguments_.engine.value_or("segcircle"), options_);
    }
    return judge(engine.get(), true);
  }

  /// With no engine named, if the cases can be read twice.
  std::optional<Report> judge_textbook_beside() {
    const bool can_repeat =
        options_.file.empty() || std::filesystem::is_regular_file(options_.file);
    if (arguments_.engine || arguments_.command || arguments_.answers || !can_repeat) return {};
    // It gives verdicts only.
    options_.allow_number_ulps.reset();
    return judge(audit::built_in_engine("textbook", options_).get(), false);
  }

 private:
  Report judge(audit::Engine* engine, bool decides_status) {
    const ProgressLine line;
    const audit::Progress progress = [&](const std::string& doing) {
      line.show("segcircle: " + doing);
    };
    const auto on_bad_row = [&](const std::string& message) {
      line.show("");
      if (decides_status) fmt::print(stderr, "segcircle: {}\n", message);
    };
    progress("starting");
    const auto source = options_.file.empty() ? audit::generated_cases(options_)
                                              : audit::file_cases(options_, on_bad_row);
    Report report = audit::judge_cases(*source, engine, options_, progress);
    audit::decide(report, decides_status ? baseline_ : std::nullopt);
    audit::explain(report, engine, arguments_.json || arguments_.junit || arguments_.exported,
                   progress);
    if (const auto advice =
            audit::advice_on_ends(report, decides_status ? engine : nullptr, progress))
      report.notes.push_back(*advice);
    if (decides_status && !baseline_)
      report.way_to_pass = audit::way_to_pass(report, engine, progress);
    if (arguments_.html && engine != nullptr && cases::has_solid_target(options_.geometry))
      report.map = audit::map_ulps(*engine, options_);
    return report;
  }

  const AuditArguments& arguments_;
  audit::Options options_;
  std::optional<audit::Baseline> baseline_;
};

}  // namespace

int run_audit(const AuditArguments& arguments) {
  Auditor auditor(arguments);
  // Opened first, so that a bad path does not waste the audit.
  std::list<io::OutputFile> files;
  const auto open = [&](const std::optional<std::string>& path) {
    return path ? &files.emplace_back(*path) : nullptr;
  };
  io::OutputFile* const json = open(arguments.json);
  io::OutputFile* const junit = open(arguments.junit);
  io::OutputFile* const html = open(arguments.html);
  io::OutputFile* const exported = open(arguments.exported);

  const Report report = auditor.judge_named_engine();
  const std::optional<Report> textbook = auditor.judge_textbook_beside();
  const Report* const beside = textbook ? &*textbook : nullptr;
  if (json != nullptr) json->write(json_of(report, beside));
  if (junit != nullptr) junit->write(junit_of(report));
  if (html != nullptr) html->write(html_of(report, beside));
  if (exported != nullptr) exported->write(counterexamples_as_csv(report));
  for (io::OutputFile& file : files) file.commit();

  const std::string summary = summary_of(report, beside, arguments.in_full);
  if (std::ranges::any_of(files, &io::OutputFile::is_standard_output)) {
    fmt::print(stderr, "{}", summary);
  } else {
    io::write_file("-", summary);
  }
  if (report.file.unreadable_rows > 0) return status_bad_input;
  return report.passed() ? status_fine : status_engine_failed;
}

}  // namespace segcircle::cli
