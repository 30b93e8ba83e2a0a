#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "io/numbers.hpp"

namespace segcircle::audit {
namespace {

/// A breakdown comes before any wrong verdict.
bool is_worse(const Failure& a, const Failure& b) {
  if (a.fault.is_wrong_verdict() != b.fault.is_wrong_verdict()) return b.fault.is_wrong_verdict();
  return a.fault.is_worse_than(b.fault);
}

std::string float_text(double number) {
  std::array<char, 32> buffer{};
  const std::string text(
      buffer.data(),
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), static_cast<float>(number)).ptr);
  // It will be read as a double first, and rounding twice can end elsewhere.
  const bool reads_back = cases::rounded(io::read_input(text, 0).value, Precision::f32) == number;
  return reads_back ? text : io::number_text(number);
}

}  // namespace

Counts& Counts::operator+=(const Counts& other) {
  for (const NamedCount& count : named_counts) this->*count.member += other.*count.member;
  return *this;
}

Coverage& Coverage::operator+=(const Coverage& other) {
  return *this = {skipped + other.skipped, right + other.right};
}

void FamilyResult::merge(const FamilyResult& later) {
  counts += later.counts;
  hits += later.hits;
  misses += later.misses;
  seconds += later.seconds;
  worst_gap_ulps = std::max(worst_gap_ulps, later.worst_gap_ulps);
  for (const auto& [kind, failure] : later.failures) offer(failure);
  if (unrepeated_text.empty()) unrepeated_text = later.unrepeated_text;
}

void FamilyResult::offer(const Failure& failure) {
  Failure& kept = failures.try_emplace(failure.fault.kind, failure).first->second;
  if (failure.fault.is_worse_than(kept.fault)) kept = failure;
}

const Failure* FamilyResult::worst_failure() const {
  const Failure* worst = nullptr;
  for (const auto& [kind, failure] : failures) {
    if (worst == nullptr || is_worse(failure, *worst)) worst = &failure;
  }
  return worst;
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
    const Fault& worst = family->worst_failure()->fault;
    return std::pair(!worst.is_wrong_verdict(), worst.severity);
  });
  return faulty;
}

std::string Report::replay_of(const Failure& failure) const {
  if (engine_arguments.empty()) {
    return "segcircle query " + case_text(failure.shrunk, Precision::f64);
  }
  std::string flags;
  if (options.convention != Convention::disk) {
    flags += fmt::format("--convention {} ", name_of(options.convention));
  }
  if (options.precision == Precision::f32) flags += "--precision f32 ";
  if (failure.fault.kind == Kind::timed_out) flags += fmt::format("--timeout {} ", options.timeout);
  return fmt::format("echo {} | segcircle audit --cases - {}{}",
                     case_text(failure.shrunk, options.precision), flags, engine_arguments);
}

std::string case_text(const Case& c, Precision precision) {
  std::string text;
  for (const double number : c) {
    if (!text.empty()) text += ' ';
    text += precision == Precision::f32 ? float_text(number) : io::number_text(number);
  }
  return text;
}

}  // namespace segcircle::audit
