#include "report.hpp"

#include <algorithm>

namespace segcircle::audit {

Coverage& Coverage::operator+=(const Coverage& other) {
  return *this = {all + other.all, skipped + other.skipped, right + other.right,
                  from_outside + other.from_outside, with_numbers + other.with_numbers};
}

void FamilyResult::merge(const FamilyResult& later) {
  counts += later.counts;
  hits += later.hits;
  misses += later.misses;
  seconds += later.seconds;
  sizes = {std::min(sizes.min, later.sizes.min), std::max(sizes.max, later.sizes.max)};
  widest_gross_length = std::max(widest_gross_length, later.widest_gross_length);
  worst_number_gap_ulps = std::max(worst_number_gap_ulps, later.worst_number_gap_ulps);
  for (const auto& [kind, failure] : later.failures) offer(failure);
  if (later.widest) offer(*later.widest);
  if (unrepeated_text.empty()) unrepeated_text = later.unrepeated_text;
}

void FamilyResult::offer(const Failure& failure) {
  const Fault& fault = failure.fault;
  Failure& kept = failures.try_emplace(fault.kind, failure).first->second;
  if (fault.is_worse_than(kept.fault)) kept = failure;
  if (fault.is_wrong_verdict() && (!widest || fault.gap.ulps > worst_gap_ulps())) widest = failure;
}

void Observations::merge(const Observations& later) {
  grades.merge(later.grades);
  evidence.merge(later.evidence);
  examples.merge(later.examples);
  safety.merge(later.safety);
}

Counts Report::totals() const {
  Counts sum;
  for (const FamilyResult& family : families) sum += family.counts;
  return sum;
}

bool Report::passed() const {
  return objections.empty() && std::ranges::all_of(families, [](const FamilyResult& family) {
           return family.objections.empty();
         });
}

std::vector<const FamilyResult*> Report::faulty_families() const {
  std::vector<const FamilyResult*> faulty;
  for (const FamilyResult& family : families) {
    if (!family.failures.empty()) faulty.push_back(&family);
  }
  // Within a severity the families keep their order, which puts everyday sizes first.
  std::ranges::stable_sort(faulty, std::greater{}, [](const FamilyResult* family) {
    const Counts& n = family->counts;
    return std::array{n.crashed + n.timed_out + n.errors > 0, n.gross > 0,
                      n.gross == 0 && n.below_resolution > 0, n.wrong > 0};
  });
  return faulty;
}

}  // namespace segcircle::audit
