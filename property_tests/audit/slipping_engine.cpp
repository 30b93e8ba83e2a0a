// An engine for any geometry that gives every number, with one slip. Usage: slipping_engine
// GEOMETRY SLIP
#include <fmt/format.h>

#include <cmath>
#include <cstdio>

#include "answers/asking.hpp"

namespace {

using namespace segcircle;
using answers::Measure;

cases::Case as_misread(cases::Case c, std::string_view slip) {
  const auto up = [](double& number) {
    number = std::min(std::nextafter(number, HUGE_VAL), 0x1.fffffffffffffp1023);
  };
  if (slip == "larger") up(c.back());
  if (slip == "smaller") c.back() = std::nextafter(c.back(), 0);
  if (slip == "shifted") up(c[1]);
  if (slip == "slop") c.back() += 1e-6;
  if (slip == "polygon") c.back() *= 0.999;
  if (slip == "rounded_sum" && std::isfinite(cases::reach_of(c))) {
    c.back() = cases::reach_of(c);
    c[2 * c.dimension()] = 0;
  }
  return c;
}

double as_misreported(double value, Measure measure, const cases::Case& c, std::string_view slip) {
  if (measure == Measure::normal && slip == "flipped") return -value;
  if (measure == Measure::normal && slip == "nan") return NAN;
  if (slip == "six_decimals") return std::stod(fmt::format("{:f}", value));
  if (measure == Measure::normal && slip == "long") return value * cases::reach_of(c);
  if (measure == Measure::time && slip == "percent") return value * 100;
  if (measure == Measure::time && slip == "distance")
    return value * std::hypot(c[2] - c[0], c[3] - c[1]);
  return value;
}

/// The whole reply, for a slip that leaves out the usual numbers; otherwise null.
const char* short_reply(const Relation& relation, const cases::Case& c, std::string_view slip) {
  const bool is_hit = answers::is_hit(relation);
  if (slip == "nan_inside" && relation.start == Side::inside) return "1 first_t=0 normal_x=nan";
  if (slip == "few_numbers" && is_hit && c[0] > c[1] - 0.5 * std::abs(c[2])) return "1";
  if (slip == "skips_hits" && is_hit && c[0] > c[1] - 0.5 * std::abs(c[2])) return "skip";
  if (slip == "skips_points" && cases::is_point(c)) return "skip";
  if (slip == "falls" && relation.start != Side::outside) return "0";
  if (slip == "entry" && (!is_hit || relation.start == Side::inside))
    return "0 first_t=-1 normal_x=None";
  return nullptr;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an error may end it.
int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view slip = argv[2];
  for (cases::Case c(cases::geometry_named(argv[1]).value_or(cases::Geometry::circle));;
       std::puts("")) {
    for (double& input : c) {
      if (std::scanf("%lf", &input) != 1) return 0;
    }
    answers::Answer answer = answers::library_answer(as_misread(c, slip), answers::all_parts);
    if (slip == "far_root" && answer.second) {
      answer.first = answers::library_answer(cases::reversed(c), answers::all_parts).first;
      if (answer.first) answer.first->t = answer.second->t;
    }
    if (slip == "approach") {
      fmt::print("{:d}", answer.first && answer.first->approaching);
      continue;
    }
    if (const char* const reply = short_reply(answer.relation, c, slip)) {
      fmt::print("{}", reply);
      continue;
    }
    fmt::print("{:d}", answers::is_hit(answer.relation));
    for (const answers::Column& column : answers::all_columns(c.geometry())) {
      const io::Value value = column.value_of(answer);
      const double* const number = std::get_if<double>(&value);
      if (number == nullptr || (slip == "far_root" && column.measure == Measure::reflection))
        continue;
      fmt::print(" {}={}", column.name, as_misreported(*number, column.measure, c, slip));
    }
  }
}
