// Patterns in an engine's answers that point to why it is wrong.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/asking/printing.hpp"
#include "audit/judging/judge.hpp"
#include "cause.hpp"
#include "tolerance.hpp"
#include "trait.hpp"

namespace segcircle::audit {

/// How often cases fail that have one feature, or none.
class FeatureRates {
 public:
  void observe(const Features& features, bool is_wrong);
  void merge(const FeatureRates& other);

  /// The first of `features` under which faults are at least four times as frequent as with none.
  /// A later one must beat that in turn. With too few plain cases to tell, as in a replay, it is
  /// just the first.
  [[nodiscard]] std::optional<Feature> culprit_among(const Features& features) const;

 private:
  std::array<Rate, feature_count> alone_;
  Rate without_;
};

class Evidence {
 public:
  /// Takes in one verdict.
  void observe(const Case& c, const Profile& profile, const Truth& truth, bool hit,
               const std::optional<Fault>& fault, const Options& options);

  /// Takes in one reply with numbers.
  void observe_numbers(const Profile& profile, const std::optional<Fault>& fault);

  /// Takes in how one recorded row was printed, and what was wrong with its verdict or numbers.
  void observe_printing(const Printing& printing, const std::optional<Fault>& fault);

  void merge(const Evidence& other);

  /// Signs that the audit asks the wrong question: another convention or precision, or too few
  /// digits.
  [[nodiscard]] std::vector<std::string> misfits(const Options& options,
                                                 const Leeway& leeway) const;

  /// The likely cause of one gross fault, whose own case fits it.
  [[nodiscard]] Cause cause_of(const Case& c, const Fault& fault, const Options& options) const;

  /// The widest gap that a fixed tolerance accounts for; 0 if none shows.
  [[nodiscard]] double slop() const;

 private:
  void observe_conventions(const Case& c, const Profile& profile, const Truth& truth, bool hit,
                           bool is_gross, const Options& options);

  /// What is seen of the true misses, or of the true hits.
  struct Truths {
    std::array<Rate, trait_count> gross_by_trait;
    FeatureRates gross_by_feature;
    ToleranceFinder tolerance;
    Rate beyond_floats;  ///< Gaps that doubles resolve with ease, and floats cannot.
    Rate at_a_glance;    ///< So clear that floats get them right.

    [[nodiscard]] bool is_hurt_by(Trait trait) const;
  };

  /// What is seen where another convention gives the other verdict.
  struct Dispute {
    Rate followed;            ///< `wrong` counts the answers that follow that convention.
    Rate clearly;             ///< The same, where the case is far from a tie.
    std::uint64_t gross = 0;  ///< None if the two differ only at ties.

    /// An engine may follow a convention in all but its ties, which are mere rounding.
    [[nodiscard]] const Rate& best() const { return followed.share() >= 0.75 ? followed : clearly; }
  };

  [[nodiscard]] std::optional<Convention> better_convention() const;
  [[nodiscard]] bool convention_explains_gross_faults() const;
  [[nodiscard]] bool looks_like_floats() const;
  [[nodiscard]] bool numbers_are_hurt_by(Trait trait) const;
  [[nodiscard]] Cause cause_of_end(const Profile& profile, Slip slip) const;
  [[nodiscard]] Cause cause_of_number(const Profile& profile, Slip slip) const;

  std::array<Truths, 2> truths_;
  std::array<Dispute, convention_names.size()> disputes_;
  std::array<Rate, trait_count> numbers_by_trait_;
  FeatureRates numbers_by_feature_, snags_by_feature_;
  std::array<std::uint64_t, slip_count> slips_{};
  Rate verdicts_, near_ties_;
  Printing printing_;
  std::uint64_t unsettled_ = 0;
};

}  // namespace segcircle::audit
