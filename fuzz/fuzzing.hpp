// What the fuzzers share: their entry point, their input, and their way to fail.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>

#include "cases/case.hpp"
#include "io/numbers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace segcircle::fuzz {

using cases::Case;
using cases::Geometry;

/// The fuzzer's bytes, then zeros.
class Bytes {
 public:
  Bytes(const std::uint8_t* data, std::size_t size) : rest_(data, size) {}

  template <class Value>
  Value take() {
    Value value{};
    const std::size_t count = std::min(sizeof value, rest_.size());
    if (count > 0) std::memcpy(&value, rest_.data(), count);
    rest_ = rest_.subspan(count);
    return value;
  }

  Case take_case(cases::Geometry geometry) {
    Case c(geometry);
    for (double& number : c) number = take<double>();
    return c;
  }

  [[nodiscard]] bool is_empty() const { return rest_.empty(); }

 private:
  std::span<const std::uint8_t> rest_;
};

inline void require(bool condition, const char* claim, const Case& c = {}) {
  if (condition) return;
  std::string command = "./run query --geometry " + std::string(cases::name_of(c.geometry()));
  for (const double number : c) command += ' ' + io::number_text(number);
  (void)std::fprintf(stderr, "Not true: %s\n%s\n", claim, command.c_str());
  std::abort();
}

}  // namespace segcircle::fuzz
