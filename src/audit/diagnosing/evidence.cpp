#include "evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace segcircle::audit {
namespace {

std::size_t index_of(Trait trait) { return static_cast<std::size_t>(trait); }

bool share_a_path(Convention a, Convention b) {
  return (a == Convention::ray) == (b == Convention::ray);
}

std::string hint(std::string_view flag, std::string_view value, bool can_be_followed,
                 std::string_view reason) {
  return can_be_followed
             ? fmt::format("Try {} {}: {}.", flag, value, reason)
             : fmt::format("These cases do not suit {} {}, though {}.", flag, value, reason);
}

/// A case with a feature says nothing of cancellation, since it could be wrong for either reason.
bool shows_its_trait(const Profile& profile) {
  return profile.trait != Trait::cancellation || profile.features.none();
}

}  // namespace

void FeatureRates::observe(const Features& features, bool is_wrong) {
  if (features.none()) without_.add(is_wrong);
  // A corner always has a second wall.
  Features own = features;
  if (own[static_cast<std::size_t>(Feature::corner)])
    own.reset(static_cast<std::size_t>(Feature::second_wall));
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (own.count() == 1 && own[i]) alone_[i].add(is_wrong);
  }
}

void FeatureRates::merge(const FeatureRates& other) {
  for (std::size_t i = 0; i < feature_count; ++i) alone_[i] += other.alone_[i];
  without_ += other.without_;
}

std::optional<Feature> FeatureRates::culprit_among(const Features& features) const {
  std::optional<Feature> culprit;
  double to_beat = without_.share();
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (features[i] && without_.cases - without_.wrong == 0 && without_.cases < 20)
      return static_cast<Feature>(i);
    if (!features[i] || alone_[i].wrong == 0 || alone_[i].share() < 4 * to_beat) continue;
    culprit = static_cast<Feature>(i);
    to_beat = alone_[i].share();
  }
  return culprit;
}

void Evidence::observe(const Case& c, const Profile& profile, const Truth& truth, bool hit,
                       const std::optional<Fault>& fault, const Options& options) {
  const bool should_hit = hits_under(options.convention, truth);
  const bool is_gross = fault && fault->severity == Severity::gross;
  const bool is_clear = profile.gap_ulps > 2 * gross_ulps;
  Truths& truths = truths_[should_hit ? 1 : 0];
  verdicts_.add(fault.has_value());
  // A point of extreme size could be wrong for either reason.
  if (profile.is_extreme() ? profile.length != 0 : is_clear && shows_its_trait(profile))
    truths.gross_by_trait[index_of(profile.trait)].add(is_gross);

  if (profile.trait != Trait::plain) return;

  if (is_clear) truths.tolerance.observe(profile, is_gross);
  if (is_clear) truths.gross_by_feature.observe(profile.features, is_gross);
  if (profile.gap_ulps > 0x1p12 && profile.gap_ulps < 0x1p26) truths.beyond_floats.add(is_gross);
  if (profile.gap_ulps > 0x1p42) truths.at_a_glance.add(is_gross);
  if (profile.gap_ulps < 0.5 && truth.contact != Contact::touch) near_ties_.add(fault.has_value());
  observe_conventions(c, profile, truth, hit, is_gross, options);
}

void Evidence::observe_conventions(const Case& c, const Profile& profile, const Truth& truth,
                                   bool hit, bool is_gross, const Options& options) {
  const bool should_hit = hits_under(options.convention, truth);
  Options other = options;
  for (std::size_t i = 0; i < disputes_.size(); ++i) {
    other.convention = static_cast<Convention>(i);
    if (!suits(other.convention, options.geometry)) continue;
    const bool is_same_path = share_a_path(other.convention, options.convention);
    const bool other_hits = hits_under(
        other.convention, is_same_path ? truth : library_truth_of(c.as_ray(other.asks_rays())));
    if (other_hits == should_hit) continue;
    // A formula that means `cast` still hits along the tangent, where its discriminant is 0.
    if (must_enter(options.convention) && must_enter(other.convention) && !profile.heads_away)
      continue;
    disputes_[i].followed.add(hit == other_hits);
    if (profile.gap_ulps > 2 * gross_ulps) disputes_[i].clearly.add(hit == other_hits);
    if (is_gross) ++disputes_[i].gross;
  }
}

void Evidence::observe_numbers(const Profile& profile, const std::optional<Fault>& fault) {
  const bool is_gross = fault && fault->severity == Severity::gross;
  if (is_gross) ++slips_.at(static_cast<std::size_t>(fault->number.slip));
  if (shows_its_trait(profile)) numbers_by_trait_[index_of(profile.trait)].add(is_gross);
  const bool is_snag = is_gross && is_a_snag(fault->number.slip);
  if (profile.is_extreme() || profile.trait == Trait::cancellation) return;
  numbers_by_feature_.observe(profile.features, is_gross && !is_snag);
  snags_by_feature_.observe(profile.features, is_snag);
}

void Evidence::observe_printing(const Printing& printing, const std::optional<Fault>& fault) {
  printing_.merge(printing);
  // Half a unit in each input moves the gap by about two units.
  if (fault && fault->gap.length < 2 * printing.last_place) ++unsettled_;
}

void Evidence::merge(const Evidence& other) {
  for (std::size_t i = 0; i < slip_count; ++i) slips_[i] += other.slips_[i];
  for (std::size_t i = 0; i < trait_count; ++i) numbers_by_trait_[i] += other.numbers_by_trait_[i];
  for (std::size_t i = 0; i < truths_.size(); ++i) {
    for (std::size_t trait = 0; trait < trait_count; ++trait) {
      truths_[i].gross_by_trait[trait] += other.truths_[i].gross_by_trait[trait];
    }
    truths_[i].gross_by_feature.merge(other.truths_[i].gross_by_feature);
    truths_[i].tolerance.merge(other.truths_[i].tolerance);
    truths_[i].beyond_floats += other.truths_[i].beyond_floats;
    truths_[i].at_a_glance += other.truths_[i].at_a_glance;
  }
  for (std::size_t i = 0; i < disputes_.size(); ++i) {
    disputes_[i].followed += other.disputes_[i].followed;
    disputes_[i].clearly += other.disputes_[i].clearly;
    disputes_[i].gross += other.disputes_[i].gross;
  }
  numbers_by_feature_.merge(other.numbers_by_feature_);
  snags_by_feature_.merge(other.snags_by_feature_);
  verdicts_ += other.verdicts_;
  near_ties_ += other.near_ties_;
  printing_.merge(other.printing_);
  unsettled_ += other.unsettled_;
}

bool Evidence::Truths::is_hurt_by(Trait trait) const {
  const Rate& rate = gross_by_trait[index_of(trait)];
  const std::optional<Tolerance> found = tolerance.find();
  const Rate& otherwise = found ? found->above : gross_by_trait[index_of(Trait::plain)];
  return trait != Trait::plain && rate.wrong > 0 && rate.share() >= 4 * otherwise.share();
}

std::optional<Convention> Evidence::better_convention() const {
  Rate plain;
  for (const Truths& truths : truths_) plain += truths.gross_by_trait[index_of(Trait::plain)];
  const std::optional<Tolerance> missing = truths_[1].tolerance.find();
  const bool has_a_tolerance = missing && (missing->quantity == Quantity::gap ||
                                           missing->quantity == Quantity::gap_in_radii);
  std::optional<Convention> best;
  std::uint64_t best_gain = 2;
  for (std::size_t i = 0; i < disputes_.size(); ++i) {
    const Rate& dispute = disputes_[i].best();
    // A tolerance that misses hits misses ties too.
    const bool is_about_ties = disputes_[i].gross == 0;
    if (is_about_ties && has_a_tolerance) continue;
    // An engine that is wrong everywhere follows every other convention where they differ. So a
    // convention must explain most gross faults, unless it concerns ties and those faults are rare.
    const bool is_telling =
        4 * dispute.wrong >= 3 * plain.wrong || (is_about_ties && plain.share() < 0.1);
    if (dispute.share() < 0.75 || !is_telling) continue;
    // So does a file of counterexamples, where it must explain most of the file.
    if (verdicts_.wrong == verdicts_.cases && 4 * dispute.wrong < 3 * verdicts_.cases) continue;
    const std::uint64_t gain = 2 * dispute.wrong - dispute.cases;
    if (gain <= best_gain) continue;
    best = static_cast<Convention>(i);
    best_gain = gain;
  }
  return best;
}

bool Evidence::convention_explains_gross_faults() const {
  const std::optional<Convention> better = better_convention();
  return better && disputes_[static_cast<std::size_t>(*better)].gross > 0;
}

bool Evidence::looks_like_floats() const {
  // A tolerance errs one way. Floats err both ways, and are right on the clearest cases.
  return std::ranges::all_of(truths_, [](const Truths& truths) {
    return truths.beyond_floats.wrong >= 3 && truths.beyond_floats.share() > 0.15 &&
           truths.beyond_floats.share() > 2 * truths.gross_by_trait[0].share() &&
           truths.at_a_glance.share() < 0.05;
  });
}

std::vector<std::string> Evidence::misfits(const Options& options, const Leeway& leeway) const {
  std::vector<std::string> notes;
  if (const std::optional<Convention> convention = better_convention()) {
    const Rate& dispute = disputes_[static_cast<std::size_t>(*convention)].best();
    notes.push_back(hint("--convention", name_of(*convention),
                         share_a_path(*convention, options.convention) || leeway.other_path,
                         fmt::format("the answers follow it in {} of {} cases where it differs",
                                     dispute.wrong, dispute.cases)));
  }
  const bool is_f32 = options.precision == Precision::f32;
  if (!is_f32 && looks_like_floats()) {
    notes.push_back(hint("--precision", "f32", leeway.other_precision,
                         "the answers are wrong where floats cannot tell"));
  }
  if (is_f32 && leeway.other_precision && near_ties_.cases >= 100 && near_ties_.share() < 0.01) {
    notes.push_back(
        hint("--precision", "f64", true, "near ties, the answers are better than floats give"));
  }
  const int needed = digits_needed(options.precision);
  if (const std::string limit = printing_.limit(needed); unsettled_ > 0 && !limit.empty()) {
    notes.push_back(
        fmt::format("The file has {} a number, too few to settle {} of the wrong answers. Record "
                    "{} digits (%.{}g).",
                    limit, unsettled_, needed, needed));
  }
  return notes;
}

double Evidence::slop() const {
  double widest = 0;
  for (const Truths& truths : truths_) {
    const std::optional<Tolerance> found = truths.tolerance.find();
    if (found && found->quantity == Quantity::gap) widest = std::max(widest, found->size);
  }
  return widest;
}

bool Evidence::numbers_are_hurt_by(Trait trait) const {
  const Rate& rate = numbers_by_trait_[index_of(trait)];
  return trait != Trait::plain && rate.wrong > 0 &&
         rate.share() >= 4 * numbers_by_trait_[index_of(Trait::plain)].share();
}

Cause Evidence::cause_of_end(const Profile& profile, Slip slip) const {
  const FeatureRates& rates = is_a_snag(slip) ? snags_by_feature_ : numbers_by_feature_;
  const std::optional<Feature> feature = rates.culprit_among(profile.features);
  if (feature) return cause_for(*feature);
  const bool blames_points =
      profile.trait == Trait::zero_radius && numbers_are_hurt_by(profile.trait);
  return blames_points ? cause_for(profile.trait) : cause_for(slip);
}

Cause Evidence::cause_of_number(const Profile& profile, Slip slip) const {
  if (is_of_an_end(slip)) return cause_of_end(profile, slip);
  const bool is_hurt = numbers_are_hurt_by(profile.trait);
  const std::optional<Feature> feature =
      profile.is_extreme() ? std::nullopt : numbers_by_feature_.culprit_among(profile.features);
  // A repair fits a few wild numbers by chance.
  const bool is_telling = 5 * slips_.at(static_cast<std::size_t>(slip)) >=
                          std::accumulate(slips_.begin(), slips_.end(), std::uint64_t{0});
  const bool is_explained = is_hurt || feature;
  if (slip == Slip::unreadable ||
      (slip != Slip::unknown && (slip == Slip::not_finite ? !is_explained : is_telling)))
    return cause_for(slip);
  if (is_hurt) return cause_for(profile.trait);
  return feature ? cause_for(*feature) : Cause();
}

Cause Evidence::cause_of(const Case& c, const Fault& fault, const Options& options) const {
  if (fault.is_breakdown() || fault.severity != Severity::gross) return {};
  const Profile profile = profile_of(c, options);
  if (fault.kind == Kind::wrong_number) return cause_of_number(profile, fault.number.slip);
  if (convention_explains_gross_faults()) return {};

  const Truths& truths = truths_.at(fault.kind == Kind::false_miss ? 1 : 0);
  const std::optional<Tolerance> tolerance = truths.tolerance.find();
  if (tolerance && tolerance->covers(profile)) return cause_for(*tolerance, fault.kind);
  const bool blames_point = profile.length == 0 && truths.is_hurt_by(Trait::zero_length);
  const Trait trait = blames_point ? Trait::zero_length : profile.trait;
  if (truths.is_hurt_by(trait)) return cause_for(trait);
  if (profile.is_extreme()) return {};
  const std::optional<Feature> feature = truths.gross_by_feature.culprit_among(profile.features);
  return feature ? cause_for(*feature) : Cause();
}

}  // namespace segcircle::audit
