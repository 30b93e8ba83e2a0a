// How far the numbers that an engine returns are from the exact ones.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "engine.hpp"
#include "options.hpp"

namespace segcircle::audit {

struct Grade {
  struct Sample {
    double ulps = -1;
    std::string id{};
    Case c{};
    double got = 0, expected = 0;
  };

  std::uint64_t graded = 0;
  std::map<double, std::uint64_t> errors;  ///< By 0, or the least power of two not below them.
  Sample worst;

  [[nodiscard]] std::uint64_t exact() const;

  /// Rounded up to a power of two, or to the worst.
  [[nodiscard]] double median_ulps() const;
};

class Grades {
 public:
  /// Takes in the numbers of a reply whose verdict is right.
  void observe(const std::string& id, const Case& c, const Reply& reply, const Options& options);
  void merge(const Grades& later);

  /// By their place in `io::all_columns`.
  [[nodiscard]] const std::map<std::size_t, Grade>& columns() const { return columns_; }

  /// The first number that could not be used, with its case and the reason; or empty.
  [[nodiscard]] const std::string& ungraded() const { return ungraded_; }

 private:
  std::string ungraded_;
  std::map<std::size_t, Grade> columns_;
};

}  // namespace segcircle::audit
