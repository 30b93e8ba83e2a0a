// Whatever is audited: something that answers cases.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "answers/columns.hpp"
#include "audit/options.hpp"

namespace segcircle::audit {

enum class Status { abandoned, miss, hit, skipped, error, crashed, timed_out };

struct ReturnedNumber {
  const answers::Column* column;
  double value;
};

struct Reply {
  Status status = Status::abandoned;
  std::string text{};  ///< What went wrong, made printable.
  std::vector<ReturnedNumber> numbers{};
  std::string ungraded{};  ///< The first number that could not be used, and why.

  [[nodiscard]] bool is_verdict() const { return status == Status::miss || status == Status::hit; }
  [[nodiscard]] bool has_numbers() const { return !numbers.empty() || !ungraded.empty(); }
};

inline Reply verdict(bool hit) { return {hit ? Status::hit : Status::miss}; }

/// What finding the cases that break an engine may cost in one family. A failed run costs 1.
inline constexpr int family_patience = 600;

struct Replies {
  std::vector<Reply> each;
  /// How each run failed whose cases all passed in smaller runs.
  std::vector<std::string> unrepeated{};
  int patience_spent = 0;
};

class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual std::string name() const = 0;

  /// The arguments of `segcircle audit` that select this engine, each quoted for a shell.
  [[nodiscard]] virtual std::vector<std::string> arguments() const = 0;

  /// One reply for each case. Once `patience` is spent, the rest are `abandoned`.
  virtual Replies ask(std::span<const Case> cases, int patience) = 0;

  /// The replies of one run, if it is clean. An engine that has ever broken is not tried.
  virtual std::optional<std::vector<Reply>> ask_at_once(std::span<const Case> /*cases*/) {
    return {};
  }

  /// How many lines it has written so far. Any thread may ask.
  [[nodiscard]] virtual std::uint64_t lines_heard() const { return 0; }

  /// Whether it has ever replied. From then on, several threads may ask at once.
  [[nodiscard]] virtual bool has_replied() const { return true; }
};

/// `segcircle`, which follows the options' convention, or `textbook`, which has the usual formula
/// for the disk in doubles. In a room each is a whole loop.
std::unique_ptr<Engine> built_in_engine(std::string_view name, const Options& options);

/// A program that speaks the line protocol. `ask` throws `io::Error` if it cannot be started.
std::unique_ptr<Engine> command_engine(std::vector<std::string> command, double timeout);

}  // namespace segcircle::audit
