// For each column, how far the numbers that an engine returns are from the exact ones.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "numbers.hpp"

namespace segcircle::audit {

/// Of sizes in ulps.
class Spread {
 public:
  void add(double ulps);
  void merge(const Spread& other);

  [[nodiscard]] std::uint64_t count() const;
  [[nodiscard]] std::uint64_t zeros() const { return counts_.contains(0) ? counts_.at(0) : 0; }
  [[nodiscard]] double worst() const { return worst_; }

  /// Rounded up to a power of two, or to the worst.
  [[nodiscard]] double median() const;

 private:
  std::map<double, std::uint64_t> counts_;  // By 0, or the least power of two not below them.
  double worst_ = 0;
};

struct Grade {
  struct Sample {
    std::string id{};
    Case c{};
    double got = 0, expected = 0;
  };

  Spread errors, gaps;
  std::uint64_t wrong = 0;
  Sample worst;  ///< By its error.
};

class Grades {
 public:
  void observe(const std::string& id, const Case& c, const std::vector<GradedNumber>& numbers,
               const Options& options);
  void merge(const Grades& later);

  /// In the order of the result columns.
  [[nodiscard]] const std::map<const answers::Column*, Grade>& columns() const { return columns_; }

 private:
  std::map<const answers::Column*, Grade> columns_;
};

}  // namespace segcircle::audit
