#include "tolerance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace segcircle::audit {
namespace {

std::array<double, quantity_count> quantities_of(const Profile& profile) {
  return {profile.gap, profile.gap_in_squares,
          profile.gap_in_squares * profile.length * profile.length, profile.length,
          profile.gap / profile.radius};
}

}  // namespace

bool Tolerance::covers(const Profile& profile) const {
  // A share of the radius is the same at every scale.
  return (profile.trait != Trait::overflow || quantity == Quantity::gap_in_radii) &&
         quantities_of(profile).at(static_cast<std::size_t>(quantity)) <= 1.1 * size;
}

std::string Tolerance::condition() const {
  constexpr std::array<std::string_view, quantity_count> names{
      "the gap", "|r^2 - distance^2|", "length^2 * |r^2 - distance^2|", "the length",
      "the gap over the radius"};
  return fmt::format("{} is below about {:.2g}", names.at(static_cast<std::size_t>(quantity)),
                     size);
}

void ToleranceFinder::observe(const Profile& profile, bool is_wrong) {
  const std::array<double, quantity_count> quantities = quantities_of(profile);
  for (std::size_t i = 0; i < bins_.size(); ++i) {
    Bin& bin = bins_[i][std::ilogb(quantities[i])];
    bin.rate.add(is_wrong);
    if (is_wrong) bin.greatest_wrong = std::max(bin.greatest_wrong, quantities[i]);
  }
}

void ToleranceFinder::merge(const ToleranceFinder& other) {
  for (std::size_t i = 0; i < bins_.size(); ++i) {
    for (const auto& [exponent, theirs] : other.bins_[i]) {
      Bin& bin = bins_[i][exponent];
      bin.rate += theirs.rate;
      bin.greatest_wrong = std::max(bin.greatest_wrong, theirs.greatest_wrong);
    }
  }
}

std::optional<Tolerance> ToleranceFinder::find() const {
  constexpr std::uint64_t fewest = 10;
  std::optional<Tolerance> best;
  double best_score = 0;
  for (std::size_t i = 0; i < bins_.size(); ++i) {
    Rate all;
    for (const auto& [exponent, bin] : bins_[i]) all += bin.rate;
    Rate below;
    for (const auto& [exponent, bin] : bins_[i]) {
      below += bin.rate;
      const Rate above{all.cases - below.cases, all.wrong - below.wrong};
      // The tolerance cuts through its own bin, so right answers there count for little.
      const double score = 2.0 * static_cast<double>(below.wrong) -
                           static_cast<double>(below.cases) +
                           static_cast<double>(bin.rate.cases - bin.rate.wrong) * 0.9;
      if (bin.rate.wrong > 0 && below.wrong >= std::max(fewest, 9 * above.wrong) &&
          below.share() >= 0.85 && above.cases >= fewest && above.share() < 0.1 &&
          score > best_score) {
        best = {static_cast<Quantity>(i), bin.greatest_wrong, above};
        best_score = score;
      }
    }
  }
  return best && best->quantity == Quantity::gap_in_radii ? with_its_tail(*best) : best;
}

Tolerance ToleranceFinder::with_its_tail(Tolerance found) const {
  const auto& bins = bins_.at(static_cast<std::size_t>(found.quantity));
  Rate passed;
  for (auto next = bins.upper_bound(std::ilogb(found.size));
       next != bins.end() && next->first <= std::ilogb(found.size) + 4; ++next) {
    const Bin& bin = next->second;
    passed += bin.rate;
    if (bin.rate.wrong == 0) continue;
    if (passed.share() < 0.1) break;
    found.size = bin.greatest_wrong;
    found.above = {found.above.cases - passed.cases, found.above.wrong - passed.wrong};
    passed = {};
  }
  return found;
}

}  // namespace segcircle::audit
