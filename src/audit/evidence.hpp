// Patterns in an engine's answers that point to why it is wrong.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge.hpp"
#include "printing.hpp"
#include "tolerance.hpp"
#include "trait.hpp"

namespace segcircle::audit {

class Evidence {
 public:
  /// Takes in one verdict. `printing` is null unless it was recorded.
  void observe(const Case& c, const Relation& truth, bool hit, const std::optional<Fault>& fault,
               const Printing* printing, const Options& options);
  void merge(const Evidence& other);

  /// Signs that the audit asks the wrong question: another convention or precision, or too few
  /// digits.
  [[nodiscard]] std::vector<std::string> misfits(const Options& options,
                                                 const Leeway& leeway) const;

  /// The likely causes of the gross faults, each with its evidence.
  [[nodiscard]] std::vector<std::string> causes() const;

  /// The likely cause of one fault; empty if none shows.
  [[nodiscard]] std::string cause_of(const Case& c, const Fault& fault,
                                     const Options& options) const;

 private:
  /// What is seen of the true misses, or of the true hits.
  struct Truths {
    std::array<Rate, trait_count> gross_by_trait;
    ToleranceFinder tolerance;
    Rate beyond_floats;  ///< Gaps that doubles resolve with ease, and floats cannot.

    [[nodiscard]] bool is_hurt_by(Trait trait) const;
  };

  /// What is seen where another convention gives the other verdict.
  struct Dispute {
    Rate followed;            ///< `wrong` counts the answers that follow that convention.
    std::uint64_t gross = 0;  ///< None if the two differ only at ties.
  };

  [[nodiscard]] std::optional<Convention> better_convention() const;
  [[nodiscard]] bool convention_explains_gross_faults() const;
  [[nodiscard]] bool looks_like_floats() const;

  std::array<Truths, 2> truths_;
  std::array<Dispute, convention_names.size()> disputes_;
  Rate near_ties_;
  int most_digits_ = 0;
  std::uint64_t unsettled_ = 0;
};

}  // namespace segcircle::audit
