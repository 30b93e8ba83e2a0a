// Where an audit's cases come from, a batch at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audit/options.hpp"
#include "audit/running/engine.hpp"
#include "printing.hpp"

namespace segcircle::audit {

/// Cases of one family.
struct Batch {
  std::string family;
  std::vector<Case> cases{};
  std::vector<std::string> ids{};
  std::vector<Reply> recorded{};     ///< Only from a file of answers.
  std::vector<Printing> printing{};  ///< Likewise.
};

/// What is known of a file of cases once it is read. Empty for generated cases.
struct FileFacts {
  std::string digest{};  ///< Of the cases taken, in any order: see docs/formats.md.
  std::uint64_t unreadable_rows = 0;
  std::string first_unreadable{};  ///< Its line, and what is wrong with it.
};

class Source {
 public:
  virtual ~Source() = default;

  /// Nothing at the end. A family's batches come together, and there is at least one.
  virtual std::optional<Batch> next() = 0;

  /// What the user should know of the cases, once all are read.
  [[nodiscard]] virtual std::vector<std::string> notes() const = 0;

  /// Likewise known once all are read.
  [[nodiscard]] virtual Leeway leeway() const = 0;

  [[nodiscard]] virtual FileFacts file_facts() const { return {}; }
};

inline constexpr std::size_t batch_size = 4096;

std::unique_ptr<Source> generated_cases(const Options& options);

/// Throws `io::Error` if the file cannot be read. Each bad row is left out, and described to
/// `on_bad_row`.
std::unique_ptr<Source> file_cases(const Options& options,
                                   std::function<void(const std::string&)> on_bad_row);

}  // namespace segcircle::audit
