#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "answers/columns.hpp"
#include "audit/running/protocol.hpp"
#include "cases/dice.hpp"
#include "io/case_file.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "source.hpp"
#include "suite.hpp"

namespace segcircle::audit {
namespace {

/// Users keep sums of these in their baselines, so it must never change.
std::uint64_t hash_of(const Case& c) {
  std::uint64_t hash = 0;
  for (const double number : c) {
    hash = cases::Dice(hash + (number == 0 ? 0 : std::bit_cast<std::uint64_t>(number))).bits();
  }
  return hash;
}

/// Why no engine can be asked `c`, which is rounded already. Empty if it can.
std::string objection_to(const Case& c) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (std::isinf(c[i]))
      return fmt::format("{}: too large for a float", cases::input_names_of(c.geometry())[i]);
  }
  return std::string(cases::objection_to_shapes(c));
}

/// Gives each row of a log the suite's case of that id.
class SuiteIndex {
 public:
  explicit SuiteIndex(const Options& options)
      : geometry_(options.geometry), precision_(options.precision) {}

  void look_up(std::string_view id, io::Row& row) {
    if (cases_.empty()) {
      for (const NamedCase& each : suite_cases(geometry_, precision_)) cases_[each.id] = each.c;
    }
    const auto found = cases_.find(id);
    if (found == cases_.end()) {
      const std::string other(name_of(other_than(precision_)));
      if (seen_.empty() && id.find(other + '-') != std::string_view::npos)
        throw io::Error(fmt::format("the id '{}' is of the suite for --precision {}",
                                    io::printable(id), other));
      row.error = fmt::format("id: '{}' is not in the suite for --geometry {} --precision {}",
                              io::printable(id), cases::name_of(geometry_), name_of(precision_));
      return;
    }
    row.inputs.assign(found->second.begin(), found->second.end());
    row.is_ray = found->second.is_ray();
    seen_.insert(found->first);
  }

  /// Empty unless the log has only a part of the suite.
  [[nodiscard]] std::string note() const {
    if (seen_.size() == cases_.size()) return {};
    return fmt::format("The log has {} of the suite's {} cases.", seen_.size(), cases_.size());
  }

 private:
  Geometry geometry_;
  Precision precision_;
  std::map<std::string, Case, std::less<>> cases_;
  std::set<std::string_view> seen_;
};

/// What an audit with other options would make of the rows.
class Prospect {
 public:
  Prospect(Precision precision, const Options& options)
      : world_{precision, options.range, false, options.radii} {}

  void take(const Case& inputs) {
    const Case c = cases::rounded(inputs, world_.precision);
    has_bad_row_ = has_bad_row_ || !objection_to(c).empty();
    has_case_ = has_case_ || cases::belongs(c, world_);
  }

  [[nodiscard]] bool is_good() const { return has_case_ && !has_bad_row_; }

 private:
  cases::World world_;
  bool has_case_ = false;
  bool has_bad_row_ = false;
};

class FileCases : public Source {
 public:
  FileCases(Options options, std::function<void(const std::string&)> on_bad_row)
      : options_(std::move(options)), on_bad_row_(std::move(on_bad_row)) {
    if (options_.file_has_answers && !hit_) {
      throw io::Error(file_.name() + ": --answers needs a column named hit");
    }
    if (options_.file_needs_an_engine && hit_) {
      throw io::Error(file_.name() +
                      " has a hit column, which --cases would not judge. Use --answers, or name an "
                      "engine to ask");
    }
  }

  std::optional<Batch> next() override {
    Batch batch{"file"};
    for (io::Row row; batch.cases.size() < batch_size && file_.reader().read(row);) {
      if (row.error.empty()) row.error = add(row, batch);
      if (row.error.empty()) continue;
      on_bad_row_(file_.describe(row));
      if (unreadable_rows_++ == 0)
        first_unreadable_ = fmt::format("line {}: {}", row.line, row.error);
    }
    if (batch.cases.empty() && has_begun_) return std::nullopt;
    has_begun_ = true;
    return batch;
  }

  [[nodiscard]] std::vector<std::string> notes() const override {
    std::vector<std::string> notes;
    if (const std::string note = suite_.note(); !note.empty()) notes.push_back(note);
    if (out_of_range_ > 0)
      notes.push_back(fmt::format("{} rows outside the range are left out.", out_of_range_));
    if (other_shapes_ > 0) {
      const char* const asked = options_.asks_rays() ? "asked as rays" : "asked as segments";
      notes.push_back(fmt::format("{} rows whose shape is not the convention's are {}.",
                                  other_shapes_, options_.file_has_answers ? "left out" : asked));
    }
    return notes;
  }

  [[nodiscard]] FileFacts file_facts() const override {
    return {fmt::format("{:016x}", digest_), unreadable_rows_, first_unreadable_};
  }

  [[nodiscard]] Leeway leeway() const override {
    return {has_a_row_of_any_shape_, other_precision_.is_good() && !is_by_id_};
  }

 private:
  /// Returns what is wrong with the row, if anything.
  std::string add(const io::Row& row, Batch& batch) {
    // A recorded answer is about the row's own shape. An engine is asked only the numbers.
    const bool has_own_shape = options_.file_has_answers && row.is_ray.has_value();
    const bool is_other_shape = row.is_ray == !options_.asks_rays();
    if (has_own_shape && is_other_shape && options_.edition < 2) {
      ++other_shapes_;
      return {};
    }
    const Case typed = Case(options_.geometry, row.inputs)
                           .as_ray(options_.asks_rays() != (has_own_shape && is_other_shape));
    other_precision_.take(typed);
    const Case c = cases::rounded(typed, options_.precision);
    if (std::string why = objection_to(c); !why.empty()) return why;
    if (!cases::belongs(c, {options_.precision, options_.range, false, options_.radii})) {
      ++out_of_range_;
      return {};
    }
    if (options_.file_has_answers && hit_) {
      const std::string_view hit = io::trimmed(row.fields[*hit_]);
      const std::optional<Status> status = recorded_status(hit);
      if (!status)
        return fmt::format("hit: '{}' is not 0, 1, TRUE, FALSE or skip", io::printable(hit));
      batch.recorded.push_back(recorded_reply(*status, row));
      if (!is_by_id_) batch.printing.push_back(printing_of(row));
    }
    if (is_other_shape && !has_own_shape) ++other_shapes_;
    has_a_row_of_any_shape_ |= !has_own_shape;
    digest_ += hash_of(c);
    batch.cases.push_back(c);
    batch.ids.push_back(id_ && !row.fields[*id_].empty() ? io::printable(row.fields[*id_], 200)
                                                         : fmt::format("line-{}", row.line));
    return {};
  }

  /// A log may print its verdicts as 1.0 or 1,00, like its other numbers.
  static std::optional<Status> recorded_status(std::string_view text) {
    const std::optional<double> number = io::read_number(io::spelling_of(text).plain);
    return read_status(number ? io::number_text(*number) : text);
  }

  Reply recorded_reply(Status status, const io::Row& row) {
    Reply reply{status};
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      const std::string& name = file_.reader().layout().names[i];
      if (answers::reply_column_named(name, options_.geometry) == nullptr) continue;
      const io::Spelling spelling = io::spelling_of(io::trimmed(row.fields[i]));
      add_number(reply, options_.geometry, name, spelling.plain,
                 file_.reader().objection_to(spelling, row.line));
    }
    return reply;
  }

  [[nodiscard]] Printing printing_of(const io::Row& row) {
    Printing printing;
    for (const std::size_t column : file_.reader().layout().input_columns) {
      printing.merge(audit::printing_of(row.fields[column], digits_needed(options_.precision)));
    }
    return printing;
  }

  Options options_;
  std::function<void(const std::string&)> on_bad_row_;
  SuiteIndex suite_{options_};
  io::CaseFile file_{
      options_.file, options_.geometry, options_.names_geometry,
      options_.file_has_answers ? std::bind_front(&SuiteIndex::look_up, &suite_) : io::Lookup()};
  bool is_by_id_ = file_.reader().is_by_id();
  std::optional<std::size_t> id_ = file_.reader().column_named("id");
  std::optional<std::size_t> hit_ = file_.reader().column_named("hit");
  Prospect other_precision_{other_than(options_.precision), options_};
  bool has_a_row_of_any_shape_ = false;
  bool has_begun_ = false;
  std::uint64_t out_of_range_ = 0;
  std::uint64_t other_shapes_ = 0;
  std::uint64_t digest_ = 0;
  std::uint64_t unreadable_rows_ = 0;
  std::string first_unreadable_;
};

}  // namespace

std::unique_ptr<Source> file_cases(const Options& options,
                                   std::function<void(const std::string&)> on_bad_row) {
  return std::make_unique<FileCases>(options, std::move(on_bad_row));
}

}  // namespace segcircle::audit
