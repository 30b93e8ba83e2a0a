#include "audit.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <utility>

#include "io/text.hpp"
#include "shrink.hpp"

namespace segcircle::audit {
namespace {

struct BatchResult {
  FamilyResult family;
  int patience_spent = 0;
  Evidence evidence{};
  Grades grades{};
};

void count_fault(const Fault& fault, const Options& options, Counts& counts) {
  const auto one_if = [](bool condition) { return condition ? 1U : 0U; };
  counts.crashed += one_if(fault.kind == Kind::crashed);
  counts.timed_out += one_if(fault.kind == Kind::timed_out);
  counts.errors += one_if(fault.kind == Kind::error);
  if (!fault.is_wrong_verdict()) return;
  ++counts.wrong;
  ++(fault.kind == Kind::false_hit ? counts.false_hit : counts.false_miss);
  counts.gross += one_if(fault.severity == Severity::gross);
  counts.gross_false_hit +=
      one_if(fault.severity == Severity::gross && fault.kind == Kind::false_hit);
  counts.below_resolution += one_if(fault.severity == Severity::below_resolution);
  counts.rounding += one_if(fault.severity == Severity::rounding);
  // A gap too small for a double is still more than none.
  const bool is_allowed = options.allow_ulps && fault.gap.ulps <= *options.allow_ulps &&
                          (*options.allow_ulps > 0 || fault.gap.radii == 0);
  counts.disallowed += one_if(!is_allowed);
}

BatchResult judge_batch(const Batch& batch, Engine* engine, int patience, const Options& options) {
  const auto start = std::chrono::steady_clock::now();
  const Replies replies =
      engine != nullptr ? engine->ask(batch.cases, patience) : Replies{batch.recorded};
  BatchResult result{{batch.family}, replies.patience_spent};
  FamilyResult& family = result.family;
  family.counts.cases = batch.cases.size();
  family.counts.unrepeated = replies.unrepeated.size();
  if (!replies.unrepeated.empty()) family.unrepeated_text = replies.unrepeated.front();

  for (std::size_t i = 0; i < batch.cases.size(); ++i) {
    const Case& c = batch.cases[i];
    const Reply& reply = replies.each[i];
    if (reply.status == Status::abandoned) {
      ++family.counts.abandoned;
      continue;
    }
    const Relation truth = truth_of(c, options);
    Coverage& coverage = hits_under(options.convention, truth) ? family.hits : family.misses;
    if (reply.status == Status::skipped) {
      ++family.counts.skipped;
      ++coverage.skipped;
      continue;
    }
    const std::optional<Fault> fault = judge(c, truth, reply, options);
    if (reply.is_verdict()) {
      result.evidence.observe(c, truth, reply.status == Status::hit, fault,
                              batch.printing.empty() ? nullptr : &batch.printing[i], options);
    }
    if (!fault) {
      ++coverage.right;
      if (options.grades_numbers) result.grades.observe(batch.ids[i], c, reply, options);
      continue;
    }
    count_fault(*fault, options, family.counts);
    family.worst_gap_ulps = std::max(family.worst_gap_ulps, fault->gap.ulps);
    family.offer({batch.ids[i], c, c, *fault, reply.text});
  }
  family.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

/// Merges batches in their order, so that the number of jobs changes no count.
class Collector {
 public:
  explicit Collector(Report& report) : report_(report) {}

  [[nodiscard]] int patience_for(const std::string& family) const {
    return is_current(family) && spent_ >= family_patience ? 0 : family_patience;
  }

  void add(const BatchResult& batch) {
    if (!is_current(batch.family.name)) {
      report_.families.push_back({batch.family.name});
      spent_ = 0;
    }
    FamilyResult& family = report_.families.back();
    if (patience_for(family.name) == 0) {
      family.counts.cases += batch.family.counts.cases;
      family.counts.abandoned += batch.family.counts.cases;
      return;
    }
    family.merge(batch.family);
    report_.evidence.merge(batch.evidence);
    report_.grades.merge(batch.grades);
    spent_ += batch.patience_spent;
  }

 private:
  [[nodiscard]] bool is_current(const std::string& family) const {
    return !report_.families.empty() && report_.families.back().name == family;
  }

  Report& report_;
  int spent_ = 0;
};

}  // namespace

Report judge_cases(Source& source, Engine* engine, const Options& options,
                   const Progress& progress) {
  Report report{engine != nullptr ? engine->name() : io::shell_word(options.file),
                engine != nullptr ? engine->arguments() : "", options};
  Collector collector(report);
  std::deque<std::future<BatchResult>> running;
  const auto collect_down_to = [&](std::size_t count) {
    for (; running.size() > count; running.pop_front()) {
      collector.add(running.front().get());
      progress(report.families.back().name, report.totals().cases);
    }
  };
  while (std::optional<Batch> batch = source.next()) {
    collect_down_to(engine == nullptr || engine->has_replied() ? options.jobs - 1 : 0);
    const int patience = collector.patience_for(batch->family);
    running.push_back(std::async(std::launch::async, judge_batch, std::move(*batch), engine,
                                 patience, std::cref(options)));
  }
  collect_down_to(0);
  report.notes = source.notes();
  report.file = source.file_facts();
  report.leeway = source.leeway();
  if (!holds_numbers(options.range, other_than(options.precision)))
    report.leeway.other_precision = false;
  return report;
}

void explain(Report& report, Engine* engine, const Progress& progress) {
  progress("shrinking counterexamples", report.totals().cases);
  if (engine != nullptr) shrink_failures(report, *engine);
  for (FamilyResult& family : report.families) {
    for (auto& [kind, failure] : family.failures) {
      failure.cause = report.evidence.cause_of(failure.shrunk, failure.fault, report.options);
    }
  }
  report.causes = report.evidence.causes();
  const std::vector<std::string> misfits = report.evidence.misfits(report.options, report.leeway);
  report.notes.insert(report.notes.end(), misfits.begin(), misfits.end());
  if (!misfits.empty() && !report.baseline.empty()) {
    report.notes.emplace_back("To follow that advice, leave out --baseline, and record a new one.");
  }
}

}  // namespace segcircle::audit
