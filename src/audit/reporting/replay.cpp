#include "replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "io/numbers.hpp"

namespace segcircle::audit {
namespace {

using Words = std::vector<std::string>;

Words inputs_of(const Case& c, Precision precision) {
  Words words;
  for (const double number : c) words.push_back(number_text(number, precision));
  return words;
}

/// The recorded row again, under its header.
Words log_of(const Failure& failure, const Options& options) {
  Words names{"(echo"};
  for (const std::string_view name : cases::input_names_of(options.geometry))
    names.emplace_back(name);
  Words values = inputs_of(failure.shrunk, options.precision);
  values.insert(values.begin(), "echo");
  if (failure.shrunk.is_ray() != options.asks_rays()) {
    names.emplace_back("shape");
    values.emplace_back(failure.shrunk.is_ray() ? "ray" : "segment");
  }
  names.emplace_back("hit");
  values.emplace_back(failure.reply.status == Status::hit ? "1" : "0");
  if (failure.fault.number.slip == Slip::unreadable) {
    names.emplace_back("first_t");
    values.emplace_back("unreadable");
  } else if (failure.fault.kind == Kind::wrong_number) {
    for (const auto& [column, value] : failure.reply.numbers) {
      names.emplace_back(column->name);
      values.push_back(io::number_text(value));
    }
  }
  names.back() += ';';
  values.back() += ')';
  names.insert(names.end(), values.begin(), values.end());
  return names;
}

Words flags_of(const Fault& fault, const Options& options) {
  Words flags;
  const auto add = [&](bool applies, std::string_view flag, const auto& value) {
    if (applies) flags.push_back(fmt::format("{} {}", flag, value));
  };
  add(options.geometry != Geometry::circle, "--geometry", cases::name_of(options.geometry));
  add(options.convention != default_convention(options.geometry), "--convention",
      name_of(options.convention));
  add(options.response != cases::Response::slide, "--response", name_of(options.response));
  add(options.precision == Precision::f32, "--precision", "f32");
  add(fault.kind == Kind::wrong_number && options.allow_number_ulps, "--allow-number-ulps",
      options.allow_number_ulps.value_or(gross_ulps));
  add(is_of_an_end(fault.number.slip) && options.tolerance, "--tolerance",
      options.tolerance.value_or(0));
  add(fault.kind == Kind::timed_out, "--timeout", options.timeout);
  return flags;
}

}  // namespace

std::string number_text(double number, Precision precision) {
  if (precision == Precision::f64 || !std::isfinite(number)) return io::number_text(number);
  std::array<char, 32> buffer{};
  const std::string text(
      buffer.data(),
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), cases::to_float(number)).ptr);
  // It will be read as a double first, and rounding twice can end elsewhere.
  const bool reads_back = cases::rounded(io::read_input(text).value, Precision::f32) == number;
  return reads_back ? text : io::number_text(number);
}

std::string case_text(const Case& c, Precision precision) {
  return fmt::format("{}", fmt::join(inputs_of(c, precision), " "));
}

Words replay_words(const Failure& failure, const Report& report) {
  const Options& options = report.options;
  const bool is_recorded = report.engine_arguments.empty();
  Words words =
      is_recorded ? log_of(failure, options) : inputs_of(failure.shrunk, options.precision);
  if (!is_recorded) words.insert(words.begin(), "echo");
  words.insert(words.end(), {"| segcircle audit", is_recorded ? "--answers -" : "--cases -"});
  for (const Words& more : {flags_of(failure.fault, options), report.engine_arguments}) {
    words.insert(words.end(), more.begin(), more.end());
  }
  return words;
}

std::string replay_of(const Failure& failure, const Report& report) {
  return fmt::format("{}", fmt::join(replay_words(failure, report), " "));
}

}  // namespace segcircle::audit
