#include "audit_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "cases/families.hpp"
#include "io/error.hpp"
#include "io/geometries.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"

namespace segcircle::cli {
namespace {

[[noreturn]] void refuse(std::string_view flag, std::string_view wanted, const std::string& text) {
  throw io::Error(fmt::format("{} takes {}, not '{}'", flag, wanted, io::printable(text)));
}

std::uint64_t whole_number(std::string_view flag, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || *stop != '\0' || value < least || value > most) {
    refuse(flag, fmt::format("a whole number from {} to {}", least, most), text);
  }
  return value;
}

/// NaN if it is not a finite number, so that it fails every comparison.
double finite_number(std::string_view text) {
  const io::Input input = io::read_input(text);
  return input.objection.empty() ? input.value : NAN;
}

std::size_t choice(std::string_view flag, const std::string& text,
                   const std::vector<std::string_view>& names) {
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) refuse(flag, fmt::format("one of {}", fmt::join(names, ", ")), text);
  return static_cast<std::size_t>(found - names.begin());
}

/// NaN where a bound is missing.
cases::Range bounds_of(const std::string& text) {
  const std::size_t colon = text.find(':');
  return {finite_number(text.substr(0, colon)),
          colon == std::string::npos ? NAN : finite_number(text.substr(colon + 1))};
}

cases::Range range_of(const std::string& text) {
  const cases::Range range = bounds_of(text);
  if (range.min > 0 && range.min < range.max) return range;
  refuse("--range", "magnitudes MIN:MAX with 0 < MIN < MAX, such as 0.001:1e4", text);
}

cases::Range radii_of(const std::string& text, cases::Precision precision) {
  const auto [min, max] = bounds_of(text);
  const cases::Range radii{cases::rounded(min, precision) + 0.0,
                           cases::rounded(max, precision) + 0.0};
  if (min >= 0 && min <= max && std::isfinite(radii.max) && (radii.min > 0 || min == 0))
    return radii;
  refuse("--radius", "MIN:MAX with 0 <= MIN <= MAX, within the precision, such as 0.1:10", text);
}

std::optional<double> allowance_of(std::string_view flag, const std::optional<std::string>& text) {
  if (!text) return {};
  const double allowance = finite_number(*text);
  if (!(allowance >= 0)) refuse(flag, "a number from 0", *text);
  return allowance;
}

std::vector<std::string> families_of(const AuditArguments& arguments, cases::Geometry geometry) {
  for (const auto& names : {arguments.families, arguments.skipped_families}) {
    for (const std::string& name : names) (void)cases::family_named(io::printable(name), geometry);
  }
  std::vector<std::string> chosen;
  for (const cases::Family& family : cases::families(geometry)) {
    if ((arguments.families.empty() || std::ranges::count(arguments.families, family.name) > 0) &&
        std::ranges::count(arguments.skipped_families, family.name) == 0) {
      chosen.emplace_back(family.name);
    }
  }
  if (chosen.empty()) throw io::Error("every family is skipped");
  return chosen;
}

void check_engine_and_cases(const AuditArguments& arguments) {
  if (arguments.engine) choice("--engine", *arguments.engine, {"segcircle", "textbook"});
  if (arguments.command && arguments.command->empty()) throw io::Error("no command follows --");
  if ((arguments.engine && arguments.command) ||
      (arguments.answers && (arguments.engine || arguments.command))) {
    throw io::Error("give only one of --engine, --answers and -- COMMAND");
  }
  if (arguments.answers && arguments.cases)
    throw io::Error("give only one of --answers and --cases");
  const std::optional<std::string>& file = arguments.answers ? arguments.answers : arguments.cases;
  if (file && file->empty()) throw io::Error("the name of the case file is empty");
  if (file && (arguments.seed || arguments.count || !arguments.families.empty() ||
               !arguments.skipped_families.empty())) {
    throw io::Error("--seed, --count, --family and --skip-family do not apply to a file of cases");
  }
}

/// A report must replace neither the cases, nor the baseline, nor another report.
void check_paths(const AuditArguments& arguments) {
  std::vector<std::filesystem::path> taken;
  for (const auto* name :
       {&arguments.answers, &arguments.cases, &arguments.baseline, &arguments.json,
        &arguments.junit, &arguments.html, &arguments.exported}) {
    const bool is_input = name == &arguments.answers || name == &arguments.cases;
    if (!*name || (is_input && *name == "-") || *name == "/dev/null") continue;
    std::error_code ignored;
    const auto path =
        std::filesystem::weakly_canonical(std::filesystem::absolute(**name, ignored), ignored);
    if (!path.empty() && std::ranges::count(taken, path) > 0) {
      throw io::Error("two options name the file " + **name);
    }
    taken.push_back(path);
  }
}

/// Sets the convention and the response, for the geometry that is set.
void read_meaning(const AuditArguments& arguments, audit::Options& options) {
  options.convention = audit::default_convention(options.geometry);
  if (arguments.convention) {
    options.convention = static_cast<audit::Convention>(
        choice("--convention", *arguments.convention,
               {audit::convention_names.begin(), audit::convention_names.end()}));
  }
  if (!audit::suits(options.convention, options.geometry)) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < audit::convention_names.size(); ++i) {
      if (audit::suits(static_cast<audit::Convention>(i), options.geometry))
        names.push_back(audit::convention_names.at(i));
    }
    refuse("--convention",
           fmt::format("{} for --geometry {}", fmt::join(names, ", "),
                       cases::name_of(options.geometry)),
           arguments.convention.value_or(""));
  }
  if (!arguments.response) return;
  if (options.geometry != cases::Geometry::room)
    throw io::Error("--response applies only to --geometry room");
  options.response = static_cast<cases::Response>(
      choice("--response", *arguments.response,
             {cases::response_names.begin(), cases::response_names.end()}));
}

}  // namespace

audit::Options options_of(const AuditArguments& arguments) {
  check_engine_and_cases(arguments);
  check_paths(arguments);
  audit::Options options;
  options.geometry = io::read_geometry(arguments.geometry);
  options.names_geometry = arguments.geometry.has_value();
  read_meaning(arguments, options);
  if (arguments.precision) {
    options.precision =
        static_cast<cases::Precision>(choice("--precision", *arguments.precision, {"f64", "f32"}));
  }
  if (arguments.range) options.range = range_of(*arguments.range);
  if (arguments.radius && cases::has_arc(options.geometry))
    throw io::Error("--radius does not apply to arcs, whose inputs have none; use --range");
  if (arguments.radius) options.radii = radii_of(*arguments.radius, options.precision);
  if (!audit::holds_numbers(options.range, options.precision)) {
    throw io::Error("no case lies within the range: floats run from 1.4e-45 to 3.4e+38");
  }
  if (arguments.seed) options.seed = whole_number("--seed", *arguments.seed, 0, UINT64_MAX);
  if (arguments.count) options.count = whole_number("--count", *arguments.count, 1, 1'000'000'000);
  if (arguments.jobs)
    options.jobs = static_cast<unsigned>(whole_number("--jobs", *arguments.jobs, 1, 128));
  options.allow_ulps = allowance_of("--allow-ulps", arguments.allow_ulps);
  options.allow_number_ulps = allowance_of("--allow-number-ulps", arguments.allow_number_ulps);
  options.ignores_numbers = arguments.ignores_numbers;
  if (options.ignores_numbers && options.allow_number_ulps)
    throw io::Error("give only one of --ignore-numbers and --allow-number-ulps");
  options.tolerance = allowance_of("--tolerance", arguments.tolerance);
  if (arguments.timeout) {
    options.timeout = finite_number(*arguments.timeout);
    if (!(options.timeout > 0)) refuse("--timeout", "seconds above 0", *arguments.timeout);
  }
  options.file = arguments.answers.value_or(arguments.cases.value_or(""));
  options.file_has_answers = arguments.answers.has_value();
  options.file_needs_an_engine = arguments.cases && !arguments.engine && !arguments.command;
  options.names_families = !arguments.families.empty();
  if (options.file.empty()) options.families = families_of(arguments, options.geometry);
  return options;
}

}  // namespace segcircle::cli
