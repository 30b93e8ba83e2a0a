#include "audit/audit.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <thread>

#include "audit/gate.hpp"
#include "audit/shrink.hpp"
#include "audit/writers.hpp"
#include "cases/families.hpp"
#include "commands.hpp"
#include "io/error.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace segcircle::cli {
namespace {

std::uint64_t whole_number(std::string_view flag, const std::string& text, std::uint64_t least) {
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || *stop != '\0' || value < least) {
    throw io::Error(
        fmt::format("{} takes a whole number from {}, not '{}'", flag, least, io::printable(text)));
  }
  return value;
}

audit::Options options_of(const AuditArguments& arguments) {
  audit::Options options;
  if (arguments.seed) options.seed = whole_number("--seed", *arguments.seed, 0);
  if (arguments.count) options.count = whole_number("--count", *arguments.count, 1);
  for (const auto& names : {arguments.families, arguments.skipped_families}) {
    for (const std::string& name : names) (void)cases::family_named(name);
  }
  for (const cases::Family& family : cases::families()) {
    if ((arguments.families.empty() || std::ranges::count(arguments.families, family.name) > 0) &&
        std::ranges::count(arguments.skipped_families, family.name) == 0) {
      options.families.emplace_back(family.name);
    }
  }
  if (options.families.empty()) throw io::Error("every family is skipped");
  return options;
}

audit::Report run_engine(const std::string& name, const audit::Options& options) {
  const auto engine = audit::built_in_engine(name, options);
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  audit::Report report =
      audit::survey_cases(*audit::generated_cases(options), engine.get(), options,
                          [&](std::string_view doing, std::uint64_t done) {
                            if (on_terminal)
                              fmt::print(stderr, "\r\033[K{}: {} cases, {}", name, done, doing);
                          });
  audit::shrink_failures(report, *engine);
  audit::decide(report);
  if (on_terminal) fmt::print(stderr, "\r\033[K");
  return report;
}

}  // namespace

int run_audit(const AuditArguments& arguments) {
  const audit::Options options = options_of(arguments);
  const std::string name = arguments.engine.value_or("segcircle");
  if (name != "segcircle" && name != "textbook") {
    throw io::Error("--engine takes segcircle or textbook, not '" + io::printable(name) + "'");
  }
  const audit::Report report = run_engine(name, options);
  std::optional<audit::Report> beside;
  if (!arguments.engine) beside = run_engine("textbook", options);
  io::write_file("-", beside ? summary_of(report, *beside) : summary_of(report));
  if (arguments.json) io::write_file(*arguments.json, json_of(report, beside ? &*beside : nullptr));
  return report.passed() ? status_fine : status_engine_failed;
}

}  // namespace segcircle::cli
