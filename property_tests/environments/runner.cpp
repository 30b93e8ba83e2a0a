// Puts the suite to both callers in every floating-point mode, and compares bits. It needs only the
// standard library. Usage: runner [--x87] SUITE.csv...
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <fstream>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

#include "../support/float_mode.hpp"
#include "outcome.hpp"

namespace {

using namespace segcircle;

// Of every outcome's digest, for version 1 of the suite.
constexpr std::uint64_t expected_digest = 14797054311449128856U;

struct Row {
  std::string id;
  bool is_ray;
  std::array<double, 7> inputs;
  std::string verdicts;
  std::array<double, 14> numbers;
};

Row read_row(const std::string& line) {
  std::vector<std::string> fields(1);
  for (const char letter : line) letter == ',' ? fields.emplace_back() : fields.back() += letter;
  const auto number = [&](std::size_t index) {
    double value = 0;
    std::memset(&value, 0xff, sizeof value);
    const std::string& text = fields.at(index);
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
  };
  Row row{fields.at(0), fields.at(2) == "ray", {}, "", {}};
  for (std::size_t i = 0; i < row.inputs.size(); ++i) row.inputs[i] = number(3 + i);
  for (std::size_t i = 0; i < 2 && row.is_ray; ++i) row.inputs[2 + i] -= row.inputs[i];
  for (std::size_t i = 14; i < 19; ++i) row.verdicts += fields.at(i) + ' ';
  for (std::size_t i = 0; i < row.numbers.size(); ++i) row.numbers[i] = number(19 + i);
  return row;
}

std::string verdicts_of(const Outcome& outcome) {
  const std::array<std::string, 4> contacts{"apart ", "touch ", "overlap ", "invalid "};
  const std::array<std::string, 3> sides{"inside ", "on ", "outside "};
  const auto [contact, start, end, crossings] = outcome.relation;
  return (outcome.hit ? "1 " : "0 ") + contacts.at(static_cast<std::size_t>(contact)) +
         sides.at(static_cast<std::size_t>(start)) + sides.at(static_cast<std::size_t>(end)) +
         std::to_string(crossings) + (outcome.meets_outline == (crossings > 0) ? " " : "?");
}

bool is_right(const Outcome& outcome, const Row& row) {
  const auto bytes_of = [](const double* numbers) {
    return std::string(reinterpret_cast<const char*>(numbers), sizeof Row::numbers);
  };
  return outcome.problem == Problem::none && verdicts_of(outcome) == row.verdicts &&
         bytes_of(outcome.numbers) == bytes_of(row.numbers.data());
}

std::vector<std::array<double, 7>> invalid_cases() {
  constexpr std::array<double, 7> hit{-10, 3, 10, 3, 0, 0, 5};
  std::vector<std::array<double, 7>> cases;
  for (std::size_t i = 0; i < hit.size(); ++i) {
    for (const double value : {double{NAN}, HUGE_VAL, -HUGE_VAL})
      cases.emplace_back(hit)[i] = value;
  }
  cases.emplace_back(hit).back() = -5;
  cases.push_back({-10, 0, 10, 0, 0, 0, -std::numeric_limits<double>::denorm_min()});
  return cases;
}

/// Returns what is wrong first, if anything.
std::string check(Caller* caller, const test::FloatMode& mode, const std::vector<Row>& rows) {
  const auto ask = [&](const std::array<double, 7>& inputs, bool is_ray) {
    const test::InFloatMode scope(mode);
    return caller(inputs.data(), is_ray);
  };
  std::uint64_t digest = 0;
  for (const Row& row : rows) {
    const Outcome outcome = ask(row.inputs, row.is_ray);
    if (!is_right(outcome, row)) return row.id;
    digest += outcome.digest;
  }
  for (const auto& inputs : invalid_cases()) {
    for (const Outcome& outcome : {ask(inputs, false), ask(inputs, true)}) {
      if (outcome.problem == Problem::none || outcome.digest != 0 ||
          verdicts_of(outcome) != "0 invalid outside outside 0 ") {
        return "invalid input";
      }
    }
  }
  return digest == expected_digest ? "" : "the casts' digest, " + std::to_string(digest);
}

}  // namespace

int main(int argc, char** argv) {
  // Linking with -ffast-math turns flushing on.
  const test::InFloatMode while_reading(test::float_modes[0]);
  std::vector<Row> rows;
  const bool uses_x87 = argc > 1 && std::string(argv[1]) == "--x87";
  for (int i = uses_x87 ? 2 : 1; i < argc; ++i) {
    std::ifstream file(argv[i]);
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) rows.push_back(read_row(line));
  }
  for (const unsigned x87_bits : uses_x87 ? std::vector{64U, 53U, 24U} : std::vector{64U}) {
    for (test::FloatMode mode : test::float_modes) {
      mode.x87_bits = x87_bits;
      for (Caller* caller : {strict_caller, flagged_caller}) {
        const std::string fault = check(caller, mode, rows);
        if (fault.empty()) continue;
        std::cout << "Wrong on " << fault << " ("
                  << (caller == strict_caller ? "strict" : "flagged") << " caller, rounding "
                  << mode.rounding << ", flushing " << mode.flushes_to_zero << ", x87 at "
                  << x87_bits << " bits)\n";
        return 1;
      }
    }
  }
}
