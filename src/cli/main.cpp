#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <iostream>
#include <sstream>

#include "commands.hpp"
#include "io/cleanup.hpp"
#include "io/error.hpp"
#include "io/geometries.hpp"
#include "io/output_file.hpp"
#include "segcircle/version.h"

namespace segcircle::cli {
namespace {

void add_geometry(CLI::App& command, std::optional<std::string>& geometry) {
  command.add_option("--geometry", geometry, "What a case is; default: circle")
      ->type_name("NAME")
      ->take_last();
}

CLI::App* add_query(CLI::App& app, QueryArguments& arguments) {
  CLI::App* command = app.add_subcommand("query", "Answer one case: X1 Y1 X2 Y2 CX CY R");
  // As positionals, numbers such as -.5 would be taken for options.
  command->allow_extras();
  add_geometry(*command, arguments.geometry);
  command->add_flag("--json", arguments.json, "Print JSON");
  command->add_option("--svg", arguments.svg, "Also draw the case")->type_name("FILE");
  command->footer(
      R"(The segment runs from (X1, Y1) to (X2, Y2); the circle has centre (CX, CY) and radius R.

)" + io::geometry_help() +
      R"(
Examples:
  segcircle query -10 3 10 3 0 0 5 --svg case.svg
  segcircle query -0.2 1.1 1.4 -0.1 0 0 0.76 --json
  segcircle query --geometry sphere -10 1 2 10 1 2 0 0 0 3
  segcircle query --geometry wall 0 5 8 -3 1 -10 0 10 0 0)");
  return command;
}

CLI::App* add_eval(CLI::App& app, EvalArguments& arguments) {
  CLI::App* command = app.add_subcommand("eval", "Answer each row of a case file");
  command->add_option("FILE", arguments.file, "CSV with x1,y1,x2,y2,cx,cy,r; - or none: stdin");
  add_geometry(*command, arguments.geometry);
  command->add_option("--columns", arguments.columns, "The result columns, in place of all")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
  command->add_flag("--reference", arguments.reference, "Answer from the rational reference");
  command->add_option("-o,--output", arguments.output, "Write here")->type_name("FILE");
  command->footer(io::geometry_help() + R"(
Examples:
  segcircle eval cases.csv -o answers.csv
  segcircle eval --geometry sphere shots.csv
  echo -10 3 10 3 0 0 5 | segcircle eval --columns hit,contact)");
  return command;
}

CLI::App* add_audit(CLI::App& app, AuditArguments& arguments) {
  CLI::App* command = app.add_subcommand("audit", "Judge an engine against the exact reference");
  const auto add = [command](const char* name, auto& value, const char* type, const char* help) {
    // The last one counts, so that the audit's advice can be appended to a command.
    return command->add_option(name, value, help)
        ->type_name(type)
        ->allow_extra_args(false)
        ->take_last();
  };
  add("--engine", arguments.engine, "NAME", "A built-in engine: segcircle or textbook");
  add("--answers", arguments.answers, "FILE",
      "Judge a case file that has a hit column, or a log of id,hit for the suite");
  add_geometry(*command, arguments.geometry);
  add("--convention", arguments.convention, "NAME",
      "What 1 means: disk (default), open_disk, outline, entry, cast, ray, approach");
  add("--response", arguments.response, "slide|bounce",
      "In a room, what the engine does at a wall (default slide)");
  add("--precision", arguments.precision, "f64|f32",
      "Build the cases in doubles (default) or floats");
  add("--range", arguments.range, "MIN:MAX", "Keep nonzero magnitudes within these");
  add("--radius", arguments.radius, "MIN:MAX",
      "Keep radii within these; --range then bounds the rest");
  add("--seed", arguments.seed, "N", "Which cases (default 1)");
  add("--count", arguments.count, "N", "Cases a family (default 2000)");
  add("--family", arguments.families, "A,B", "Only these families")->delimiter(',')->take_all();
  add("--skip-family", arguments.skipped_families, "A,B", "All but these")
      ->delimiter(',')
      ->take_all();
  add("--cases", arguments.cases, "FILE", "Ask the cases of this file; - is stdin");
  add("--allow-ulps", arguments.allow_ulps, "N", "Pass wrong answers whose gap is at most N ulps");
  add("--allow-number-ulps", arguments.allow_number_ulps, "N",
      "Fail a number whose gap is over N ulps (default 16), and require numbers");
  command->add_flag("--ignore-numbers", arguments.ignores_numbers,
                    "Grade the numbers, but let only verdicts decide");
  add("--tolerance", arguments.tolerance, "D",
      "Pass wrong answers and numbers whose gap is at most D");
  add("--baseline", arguments.baseline, "FILE",
      "A former --json report: fail only on what got worse");
  add("--timeout", arguments.timeout, "SECONDS", "The longest silence (default 10)");
  add("--jobs", arguments.jobs, "N", "Engine processes at once (default 1)");
  command->add_flag("--full", arguments.in_full, "Print every finding, and the table of families");
  add("--json", arguments.json, "FILE", "Write the report as JSON");
  add("--junit", arguments.junit, "FILE", "Write it as JUnit XML");
  add("--html", arguments.html, "FILE", "Write it as a page with pictures");
  add("--export", arguments.exported, "FILE",
      "Write the counterexamples and their right answers, as cases");
  command->footer(
      R"(After --, give any program. It reads a case's inputs on each line, and writes 0 or 1 for each.
Numbers that it adds, as in "1 first_t=0.3 distance=3", count too. In a room it adds where
its loop left the mover, as in "1 end_x=9 end_y=1".
With no engine named, this library is judged, and the textbook formula shown beside it.

)" + io::geometry_help() +
      R"(
Examples:
  segcircle audit
  segcircle audit --html report.html -- python3 adapter.py
  segcircle audit --convention entry --precision f32 --baseline audit.json -- ./adapter
  segcircle audit --geometry wall --radius 0.1:10 --allow-number-ulps 16 -- ./adapter
  segcircle audit --geometry room --tolerance 0.01 -- ./controller
  segcircle audit --answers log.csv)");
  return command;
}

CLI::App* add_suite(CLI::App& app, SuiteArguments& arguments) {
  CLI::App* command = app.add_subcommand("suite", "Write the regression suite, with exact answers");
  add_geometry(*command, arguments.geometry);
  command->add_option("--format", arguments.format, "Default: csv")
      ->check(CLI::IsMember({"csv", "json"}));
  command->add_option("--precision", arguments.precision, "Default: f64")
      ->check(CLI::IsMember({"f64", "f32"}));
  command->add_option("-o,--output", arguments.output, "Write here")->type_name("FILE");
  command->footer(R"(Examples:
  segcircle suite -o suite.csv
  segcircle suite --format json --precision f32
  segcircle suite --geometry wall)");
  return command;
}

int run(int argc, char** argv) {
  CLI::App app(
      "Exact answers to whether, and when, a segment or a moving ball meets a circle, a sphere, "
      "a wall or a capsule.",
      "segcircle");
  app.set_version_flag("--version", "segcircle " SEGCIRCLE_VERSION_STRING);
  app.require_subcommand(0, 1);
  QueryArguments query;
  EvalArguments eval;
  AuditArguments audit;
  SuiteArguments suite;
  const CLI::App* query_command = add_query(app, query);
  const CLI::App* eval_command = add_eval(app, eval);
  const CLI::App* audit_command = add_audit(app, audit);
  const CLI::App* suite_command = add_suite(app, suite);
  app.footer(R"(Examples:
  segcircle query -10 3 10 3 0 0 5
  segcircle eval cases.csv
  segcircle audit

Each command has its own --help.
Exit status: 0 fine, 1 the audited engine failed, 2 bad usage, input or output.)");

  std::vector<std::string> words(argv + 1, argv + argc);
  const auto dashes = std::ranges::find(words, "--");
  if (dashes != words.end() && words.front() == "audit") {
    audit.command.emplace(dashes + 1, words.end());
    words.erase(dashes, words.end());
  } else if (dashes != words.end() && words.front() == "query") {
    words.erase(dashes);
  }
  std::ranges::reverse(words);  // As CLI11 takes them.
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    if (app.exit(error, help) != 0) return status_bad_input;
    io::write_file("-", help.str());
    return status_fine;
  }
  if (query_command->parsed()) {
    query.numbers = query_command->remaining();
    return run_query(query);
  }
  if (eval_command->parsed()) return run_eval(eval);
  if (audit_command->parsed()) return run_audit(audit);
  if (suite_command->parsed()) return run_suite(suite);
  std::cerr << app.help();
  return status_bad_input;
}

}  // namespace
}  // namespace segcircle::cli

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    // A closed pipe or a full quota becomes an error that can be reported.
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN);
    // If this were inherited as ignored, no engine's exit status could be had.
    (void)std::signal(SIGCHLD, SIG_DFL);
    segcircle::io::clean_up_on_signals();
    return segcircle::cli::run(argc, argv);
  } catch (const segcircle::io::ClosedPipe&) {
    return segcircle::cli::status_bad_input;
  } catch (const std::exception& error) {
    std::cerr << "segcircle: " << error.what() << '\n';
    return segcircle::cli::status_bad_input;
  }
}
