#include "grades.hpp"

#include <algorithm>
#include <cmath>

namespace segcircle::audit {

void Spread::add(double ulps) {
  ++counts_[ulps == 0 ? 0 : std::max(1.0, std::exp2(std::ceil(std::log2(ulps))))];
  worst_ = std::max(worst_, ulps);
}

void Spread::merge(const Spread& other) {
  for (const auto& [bound, count] : other.counts_) counts_[bound] += count;
  worst_ = std::max(worst_, other.worst_);
}

std::uint64_t Spread::count() const {
  std::uint64_t all = 0;
  for (const auto& [bound, count] : counts_) all += count;
  return all;
}

double Spread::median() const {
  std::uint64_t seen = 0;
  for (const auto& [bound, some] : counts_) {
    seen += some;
    if (2 * seen >= count()) return std::min(bound, worst_);
  }
  return 0;
}

void Grades::observe(const std::string& id, const Case& c, const std::vector<GradedNumber>& numbers,
                     const Options& options) {
  for (const GradedNumber& number : numbers) {
    Grade& grade = columns_[number.column];
    if (grade.worst.id.empty() || number.error_ulps > grade.errors.worst()) {
      grade.worst = {id, c, number.got, number.expected};
    }
    grade.errors.add(number.error_ulps);
    grade.gaps.add(number.gap.ulps);
    if (is_wrong_number(number.gap, options)) ++grade.wrong;
  }
}

void Grades::merge(const Grades& later) {
  for (const auto& [column, theirs] : later.columns_) {
    Grade& grade = columns_[column];
    if (grade.worst.id.empty() || theirs.errors.worst() > grade.errors.worst())
      grade.worst = theirs.worst;
    grade.errors.merge(theirs.errors);
    grade.gaps.merge(theirs.gaps);
    grade.wrong += theirs.wrong;
  }
}

}  // namespace segcircle::audit
