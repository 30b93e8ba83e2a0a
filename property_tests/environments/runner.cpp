// Puts the suite to both callers in every floating-point mode, and compares bits. It needs only the
// standard library. Usage: runner [--x87] [--sample] SUITE.csv...
// For slow CPUs, --sample gives each mode but the first only every eighth row, in turns.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "../support/float_mode.hpp"
#include "outcome.hpp"

namespace {

using namespace segcircle;

// Of every outcome's digest, over the suites of solids but for the family `tangent_line`, and over
// those of arcs.
constexpr std::array<std::uint64_t, 2> expected_digests{12572505057295024796U,
                                                        8184821967033260030U};

using Fields = std::vector<std::string>;

struct Row {
  std::string id;
  Shapes shapes;
  bool is_ray;
  std::vector<double> inputs;
  std::string verdicts;
  std::array<double, number_count> numbers;
  std::optional<std::uint64_t> digest{};
};

Fields fields_of(const std::string& line) {
  Fields fields(1);
  for (const char letter : line) letter == ',' ? fields.emplace_back() : fields.back() += letter;
  return fields;
}

Shapes shapes_of(const std::string& id) {
  const Fields names{"sphere-",  "moving_circle-", "wall-",      "moving_sphere-",
                     "capsule-", "arc-",           "bulge_arc-", "arc_pair-"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (id.rfind(names[i], 0) == 0) return static_cast<Shapes>(i + 1);
  }
  return Shapes::circle;
}

Row read_row(const Fields& header, const Fields& fields) {
  const auto text = [&](const std::string& name) {
    const auto column =
        static_cast<std::size_t>(std::find(header.begin(), header.end(), name) - header.begin());
    return column < header.size() ? fields.at(column) : "";
  };
  const auto number = [](const std::string& digits) {
    double value = 0;
    std::memset(&value, 0xff, sizeof value);
    return digits.empty() ? value : std::strtod(digits.c_str(), nullptr);
  };
  Row row{text("id"), shapes_of(text("id")), text("shape") == "ray", {}, "", {}};
  for (std::size_t i = 3; header.at(i) != "gap"; ++i) row.inputs.push_back(number(fields.at(i)));
  const std::size_t axes = row.shapes == Shapes::sphere ? 3 : 2;
  for (std::size_t i = 0; i < axes && row.is_ray; ++i) row.inputs[axes + i] -= row.inputs[i];
  for (const char* name : {"hit", "contact", "start", "end", "crossings"})
    row.verdicts += text(name) + ' ';
  if (row.shapes >= Shapes::arc) row.verdicts = text("hit") + text("overlaps") + text("crossings");
  static const Fields numbers = fields_of(
      "distance,nearest_t,nearest_x,nearest_y,nearest_z,first_t,first_x,first_y,first_z,second_t,"
      "second_x,"
      "second_y,second_z,normal_x,normal_y,normal_z,reflect_x,reflect_y,reflect_z,point_x,point_y,"
      "point_z,approaching");
  for (std::size_t i = 0; i < row.numbers.size(); ++i) row.numbers[i] = number(text(numbers.at(i)));
  return row;
}

std::string verdicts_of(const Outcome& outcome, Shapes shapes) {
  const std::array<std::string, 4> contacts{"apart ", "touch ", "overlap ", "invalid "};
  const std::array<std::string, 3> sides{"inside ", "on ", "outside "};
  const auto [contact, start, end, crossings] = outcome.relation;
  if (shapes >= Shapes::arc)
    return std::to_string(int{outcome.hit}) + std::to_string(int{outcome.meets_outline}) +
           std::to_string(crossings);
  return (outcome.hit ? "1 " : "0 ") + contacts.at(static_cast<std::size_t>(contact)) +
         sides.at(static_cast<std::size_t>(start)) + sides.at(static_cast<std::size_t>(end)) +
         (shapes <= Shapes::sphere ? std::to_string(crossings) : "") +
         (outcome.meets_outline == (crossings > 0) ? " " : "?");
}

bool is_right(const Outcome& outcome, const Row& row) {
  const auto bytes_of = [](const double* numbers) {
    return std::string(reinterpret_cast<const char*>(numbers), sizeof Row::numbers);
  };
  return outcome.problem == Problem::none && verdicts_of(outcome, row.shapes) == row.verdicts &&
         bytes_of(outcome.numbers) == bytes_of(row.numbers.data());
}

/// Each input not finite in turn, and each radius negative.
std::vector<Row> spoiled(const Row& row) {
  std::vector<Row> rows;
  const std::size_t count = row.inputs.size();
  for (std::size_t i = 0; i < count; ++i) {
    for (const double value : {double{NAN}, HUGE_VAL, -HUGE_VAL})
      rows.emplace_back(row).inputs[i] = value;
  }
  if (row.shapes >= Shapes::arc) return rows;
  for (const double value : {-5.0, -std::numeric_limits<double>::denorm_min()}) {
    rows.emplace_back(row).inputs.back() = value;
    if (row.shapes > Shapes::sphere) rows.emplace_back(row).inputs[count / 2 - 1] = value;
  }
  return rows;
}

/// Returns what is wrong first, if anything. A row's casts must be as they were the first time.
std::string check(Caller* caller, const test::FloatMode& mode, std::vector<Row>& rows,
                  std::size_t first, std::size_t stride) {
  const auto ask = [&](const Row& row) {
    const test::InFloatMode scope(mode);
    return caller(row.shapes, row.inputs.data(), row.is_ray);
  };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Row& row = rows[i];
    const bool is_spoiled = (row.id + ' ').find("f64-through ") != std::string::npos ||
                            row.id.find("f64-ray-beyond_b") != std::string::npos;
    if (i % stride != first % stride && !is_spoiled) continue;
    const Outcome outcome = ask(row);
    if (!is_right(outcome, row) || outcome.digest != row.digest.value_or(outcome.digest))
      return row.id;
    row.digest = outcome.digest;
    for (const Row& invalid : is_spoiled ? spoiled(row) : std::vector<Row>{}) {
      const Outcome nothing = ask(invalid);
      if (nothing.problem == Problem::none || nothing.digest != 0 ||
          verdicts_of(nothing, Shapes::circle) != "0 invalid outside outside 0 ") {
        return "invalid input like " + row.id;
      }
    }
  }
  std::array<std::uint64_t, 2> digests{};
  for (const Row& row : rows) {
    if (row.id.find("tangent_line-") == std::string::npos)
      digests.at(row.shapes >= Shapes::arc ? 1 : 0) += row.digest.value_or(0);
  }
  if (digests == expected_digests) return "";
  return "the digests, " + std::to_string(digests[0]) + " and " + std::to_string(digests[1]);
}

std::vector<Row> read_rows(const Fields& paths) {
  std::vector<Row> rows;
  for (const std::string& path : paths) {
    std::ifstream file(path);
    std::string line;
    std::getline(file, line);
    const Fields header = fields_of(line);
    // Moves are for walker.cpp.
    if (std::count(header.begin(), header.end(), "slide_x") > 0) continue;
    while (std::getline(file, line)) rows.push_back(read_row(header, fields_of(line)));
  }
  return rows;
}

std::vector<test::FloatMode> modes_for(bool uses_x87) {
  std::vector<test::FloatMode> modes;
  for (const unsigned x87_bits : uses_x87 ? std::vector{64U, 53U, 24U} : std::vector{64U}) {
    for (const test::FloatMode& mode : test::float_modes) {
      if (mode.flushes_to_zero && (!test::can_flush || x87_bits != 64)) continue;
      modes.push_back({mode.rounding, mode.flushes_to_zero, x87_bits});
    }
  }
  return modes;
}

}  // namespace

int main(int argc, char** argv) {
  // Linking with -ffast-math turns flushing on.
  const test::InFloatMode while_reading(test::float_modes[0]);
  Fields words(argv + 1, argv + argc);
  const auto takes = [&](const char* flag) {
    const bool is_given = !words.empty() && words.front() == flag;
    if (is_given) words.erase(words.begin());
    return is_given;
  };
  const std::vector<test::FloatMode> modes = modes_for(takes("--x87"));
  const std::size_t stride = takes("--sample") ? 8 : 1;
  std::vector<Row> rows = read_rows(words);
  for (std::size_t i = 0; i < modes.size(); ++i) {
    for (Caller* caller : {strict_caller, flagged_caller}) {
      const std::string fault = check(caller, modes[i], rows, i, i == 0 ? 1 : stride);
      if (fault.empty()) continue;
      std::cout << "Wrong on " << fault << " (" << (caller == strict_caller ? "strict" : "flagged")
                << " caller, rounding " << modes[i].rounding << ", flushing "
                << modes[i].flushes_to_zero << ", x87 at " << modes[i].x87_bits << " bits)\n";
      return 1;
    }
  }
}
