#include "audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <set>
#include <utility>

#include "audit/diagnosing/rescaling.hpp"
#include "audit/diagnosing/shrink.hpp"
#include "io/text.hpp"

namespace segcircle::audit {
namespace {

using Clock = std::chrono::steady_clock;

/// Engines can be slow to start, so one run is asked about this many cases, whatever their
/// families.
constexpr std::size_t cases_in_a_run = 4 * batch_size;

struct BatchResult {
  FamilyResult family;
  int patience_spent = 0;
  Observations seen{};
  std::vector<Failure> disallowed{};  ///< They join `seen` once they have been asked rescaled.
};

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

void count_fault(const Fault& fault, const Options& options, FamilyResult& family) {
  const auto one_if = [](bool condition) { return condition ? 1U : 0U; };
  Counts& counts = family.counts;
  counts.crashed += one_if(fault.kind == Kind::crashed);
  counts.timed_out += one_if(fault.kind == Kind::timed_out);
  counts.errors += one_if(fault.kind == Kind::error);
  counts.wrong_numbers += one_if(fault.kind == Kind::wrong_number);
  counts.leaks += one_if(fault.number.slip == Slip::leak);
  counts.sunk += one_if(fault.number.slip == Slip::sunk);
  counts.snags += one_if(is_a_snag(fault.number.slip));
  if (!fault.is_wrong_verdict()) return;
  const bool is_gross = fault.severity == Severity::gross;
  ++counts.wrong;
  ++(fault.kind == Kind::false_hit ? counts.false_hit : counts.false_miss);
  counts.gross += one_if(is_gross);
  counts.gross_false_hit += one_if(is_gross && fault.kind == Kind::false_hit);
  counts.below_resolution += one_if(fault.severity == Severity::below_resolution);
  counts.rounding += one_if(fault.severity == Severity::rounding);
  if (is_allowed(fault, options)) return;
  ++counts.disallowed;
  if (!is_gross) return;
  ++counts.gross_disallowed;
  family.widest_gross_length = std::max(family.widest_gross_length, fault.gap.length);
}

std::optional<Fault> grade(const std::string& id, const Case& c, const Reply& reply,
                           const Options& options, BatchResult& result) {
  if (!reply.has_numbers()) return {};
  const NumbersVerdict numbers = judge_numbers(c, reply, options);
  FamilyResult& family = result.family;
  if (!numbers.graded.empty() || numbers.fault) ++family.counts.with_numbers;
  for (const GradedNumber& number : numbers.graded) {
    family.worst_number_gap_ulps = std::max(family.worst_number_gap_ulps, number.gap.ulps);
  }
  result.seen.grades.observe(id, c, numbers.graded, options);
  return numbers.fault;
}

void judge_reply(const Batch& batch, std::size_t i, const Reply& reply, const Options& options,
                 BatchResult& result) {
  FamilyResult& family = result.family;
  const Case& c = batch.cases[i];
  const double size = cases::magnitudes_of(c).max;
  if (size > 0) family.sizes = {std::min(family.sizes.min, size), std::max(family.sizes.max, size)};
  if (reply.status == Status::abandoned) {
    ++family.counts.abandoned;
    return;
  }
  const Truth truth = truth_of(c, options.convention);
  Coverage& coverage = hits_under(options.convention, truth) ? family.hits : family.misses;
  ++coverage.all;
  if (reply.status == Status::skipped) {
    ++family.counts.skipped;
    ++coverage.skipped;
    return;
  }
  std::optional<Fault> fault = judge(c, truth, reply, options);
  const Profile profile = profile_of(c, options);
  if (reply.is_verdict()) {
    result.seen.evidence.observe(c, profile, truth, reply.status == Status::hit, fault, options);
    result.seen.safety.observe(profile, fault, options);
  }
  const auto record = [&](const Fault& found) {
    count_fault(found, options, family);
    const Failure failure{batch.ids[i], batch.family, c, c, found, reply};
    family.offer(failure);
    if (!is_allowed(found, options)) result.disallowed.push_back(failure);
  };
  if (fault) {
    record(*fault);
  } else {
    ++coverage.right;
    coverage.from_outside += truth.start == Side::outside ? 1 : 0;
    coverage.with_numbers += truth.start == Side::outside && reply.has_numbers() ? 1U : 0U;
  }
  // A verdict that is wrong only by rounding must not hide a leak.
  if (!fault || (c.geometry() == Geometry::room && reply.is_verdict())) {
    fault = grade(batch.ids[i], c, reply, options, result);
    if (!reply.numbers.empty() || fault) result.seen.evidence.observe_numbers(profile, fault);
    if (fault) record(*fault);
  }
  if (!batch.printing.empty()) result.seen.evidence.observe_printing(batch.printing[i], fault);
}

/// Makes examples of the faults, each at an everyday size if the engine fails there too.
void keep_examples(std::vector<BatchResult>& results, Engine* engine, const Options& options) {
  std::vector<Failure*> failures;
  for (BatchResult& result : results) {
    for (Failure& failure : result.disallowed) failures.push_back(&failure);
  }
  if (engine != nullptr) prefer_everyday_twins(failures, *engine, options);
  for (BatchResult& result : results) {
    for (const Failure& failure : std::exchange(result.disallowed, {})) {
      const Profile profile = profile_of(failure.shrunk, options);
      result.seen.examples.offer(failure, profile);
      if (failure.shrunk != failure.original && failure.fault.is_wrong_verdict())
        result.seen.safety.observe(profile, failure.fault, options);
    }
  }
}

BatchResult judge_batch(const Batch& batch, const Replies& replies, const Options& options) {
  BatchResult result{{batch.family}, replies.patience_spent};
  FamilyResult& family = result.family;
  family.counts.cases = batch.cases.size();
  family.counts.unrepeated = replies.unrepeated.size();
  if (!replies.unrepeated.empty()) family.unrepeated_text = replies.unrepeated.front();
  for (std::size_t i = 0; i < batch.cases.size(); ++i)
    judge_reply(batch, i, replies.each[i], options, result);
  return result;
}

/// Fills in what is `recorded` for each batch, if one run answers them all. Returns its seconds for
/// a case.
std::optional<double> record_at_once(std::span<Batch> batches, Engine& engine) {
  const auto start = Clock::now();
  std::vector<Case> all;
  for (const Batch& batch : batches) all.insert(all.end(), batch.cases.begin(), batch.cases.end());
  std::optional<std::vector<Reply>> replies = engine.ask_at_once(all);
  if (!replies) return {};
  auto next = std::make_move_iterator(replies->begin());
  for (Batch& batch : batches) {
    batch.recorded.assign(next, next + std::ssize(batch.cases));
    next += std::ssize(batch.cases);
  }
  return seconds_since(start) / static_cast<double>(all.size());
}

/// `patience` is what the first batch's family has left.
std::vector<BatchResult> judge_batches(std::vector<Batch> batches, Engine* engine, int patience,
                                       const Options& options) {
  std::optional<double> seconds_for_a_case;
  if (engine == nullptr) seconds_for_a_case = 0;
  std::vector<BatchResult> results;
  int spent = family_patience - patience;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    if (!seconds_for_a_case && i < 2 && i + 1 < batches.size()) {
      seconds_for_a_case = record_at_once(std::span(batches).subspan(i), *engine);
    }
    Batch& batch = batches[i];
    if (i > 0 && batch.family != batches[i - 1].family) spent = 0;
    const auto start = Clock::now();
    const Replies replies =
        seconds_for_a_case
            ? Replies{std::move(batch.recorded)}
            : engine->ask(batch.cases, spent < family_patience ? family_patience : 0);
    spent += replies.patience_spent;
    results.push_back(judge_batch(batch, replies, options));
    results.back().family.seconds =
        seconds_since(start) +
        seconds_for_a_case.value_or(0) * static_cast<double>(batch.cases.size());
  }
  keep_examples(results, engine, options);
  return results;
}

std::vector<Batch> next_batches(Source& source, std::size_t cases_wanted) {
  std::vector<Batch> batches;
  for (std::size_t count = 0; count < cases_wanted; count += batches.back().cases.size()) {
    std::optional<Batch> batch = source.next();
    if (!batch) break;
    batches.push_back(std::move(*batch));
  }
  return batches;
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
    report_.merge(batch.seen);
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
  Report report;
  report.engine = engine != nullptr ? engine->name() : io::shell_word(options.file);
  if (engine != nullptr) report.engine_arguments = engine->arguments();
  report.options = options;

  const auto heard = [&] { return engine != nullptr ? engine->lines_heard() : 0; };
  const std::uint64_t heard_before = heard();
  const std::uint64_t planned = options.count * options.families.size();
  const auto show_progress = [&] {
    const std::uint64_t done = std::max(report.totals().cases, heard() - heard_before);
    progress(planned == 0 ? fmt::format("{} cases", done)
                          : fmt::format("{} of {} cases", std::min(done, planned), planned));
  };

  Collector collector(report);
  std::deque<std::future<std::vector<BatchResult>>> running;
  const auto collect_down_to = [&](std::size_t count) {
    for (; running.size() > count; running.pop_front()) {
      while (running.front().wait_for(std::chrono::milliseconds(200)) != std::future_status::ready)
        show_progress();
      for (const BatchResult& result : running.front().get()) collector.add(result);
      show_progress();
    }
  };
  // Several jobs need several runs, and recorded answers need none.
  const std::size_t wanted =
      engine == nullptr ? 1 : std::max<std::size_t>(cases_in_a_run / options.jobs, 1);
  for (auto batches = next_batches(source, wanted); !batches.empty();
       batches = next_batches(source, wanted)) {
    collect_down_to(engine == nullptr || engine->has_replied() ? options.jobs - 1 : 0);
    const int patience = collector.patience_for(batches.front().family);
    running.push_back(std::async(std::launch::async, judge_batches, std::move(batches), engine,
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

void explain(Report& report, Engine* engine, bool each_family, const Progress& progress) {
  const Options& options = report.options;
  std::set<std::string> failing;
  for (const FamilyResult& family : report.families) {
    if (!report.baseline.empty() && !family.objections.empty()) failing.insert(family.name);
  }
  report.findings = report.examples.findings(report.evidence, failing, options);

  std::vector<Failure*> failures;
  for (FamilyResult& family : report.families) {
    for (auto& [kind, failure] : family.failures) {
      if (each_family) failures.push_back(&failure);
    }
  }
  if (engine != nullptr) prefer_everyday_twins(failures, *engine, options);
  for (Failure* failure : failures)
    failure->cause = report.evidence.cause_of(failure->shrunk, failure->fault, options).name;
  for (Finding& finding : report.findings) failures.push_back(&finding.example);
  if (engine != nullptr) shrink(failures, *engine, report.evidence, options, progress);

  // A counterexample must not lie where the engine is called safe.
  for (const Failure* failure : failures) {
    if (failure->fault.is_wrong_verdict())
      report.safety.observe(profile_of(failure->shrunk, options), failure->fault, options);
  }
  if (cases::has_solid_target(options.geometry))
    report.safe_zone = report.safety.statement(options.geometry);
  if (!report.safe_zone.empty() && report.totals().wrong_numbers > 0) {
    report.safe_zone += " That is of verdicts alone.";
  }

  const std::vector<std::string> misfits = report.evidence.misfits(report.options, report.leeway);
  report.notes.insert(report.notes.end(), misfits.begin(), misfits.end());
  if (!misfits.empty() && !report.baseline.empty()) {
    report.notes.emplace_back("To follow that advice, leave out --baseline, and record a new one.");
  }
}

}  // namespace segcircle::audit
