#include "evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "answers/asking.hpp"
#include "io/text.hpp"

namespace segcircle::audit {
namespace {

constexpr std::array<std::string_view, trait_count> trait_names{"",
                                                                "overflow",
                                                                "underflow",
                                                                "zero length",
                                                                "zero radius",
                                                                "cancellation at a distance",
                                                                "a start that touches"};

constexpr std::array<std::string_view, trait_count> trait_conditions{
    "",
    "the numbers are huge",
    "the lengths are tiny",
    "the path has no length",
    "the radius is zero",
    "the target is small and far",
    "the mover rests on its target, and heads in"};

struct SlipWording {
  std::string_view name, condition;
};

constexpr std::array<SlipWording, slip_count> slip_wordings{{
    {"", ""},
    {"unreadable numbers", "could not all be used"},
    {"numbers that are not finite", "include NaN or an infinity"},
    {"a flipped normal", "are right with the normal negated"},
    {"an unnormalised normal", "are right with the normal scaled to length 1"},
    {"the wrong root", "are those of the way out"},
    {"t in other units", "give a distance, where t runs from 0 to 1"},
    {"t in other units", "give a multiple of t, which runs from 0 to 1"},
    {"too few digits", "are right as far as they are printed; print 17 digits (%.17g)"},
}};

constexpr std::array<std::string_view, 2> outcomes{"misses are reported as hits",
                                                   "hits are reported as misses"};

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

}  // namespace

void Evidence::observe(const Case& c, const Profile& profile, const Relation& truth, bool hit,
                       const std::optional<Fault>& fault, const Options& options) {
  const bool should_hit = hits_under(options.convention, truth);
  const bool is_gross = fault && fault->severity == Severity::gross;
  const bool is_extreme = profile.trait == Trait::overflow || profile.trait == Trait::underflow;
  const bool is_clear = profile.gap_ulps > 2 * gross_ulps;
  Truths& truths = truths_[should_hit ? 1 : 0];
  // A point of extreme size could be wrong for either reason.
  if (is_extreme ? profile.length != 0 : is_clear)
    truths.gross_by_trait[index_of(profile.trait)].add(is_gross);

  if (profile.trait != Trait::plain) return;

  if (is_clear) truths.tolerance.observe(profile, is_gross);
  if (profile.gap_ulps > 0x1p12 && profile.gap_ulps < 0x1p26) truths.beyond_floats.add(is_gross);
  if (profile.gap_ulps > 0x1p42) truths.at_a_glance.add(is_gross);
  if (profile.gap_ulps < 0.5 && truth.contact != Contact::touch) near_ties_.add(fault.has_value());
  observe_conventions(c, profile, truth, hit, is_gross, options);
}

void Evidence::observe_conventions(const Case& c, const Profile& profile, const Relation& truth,
                                   bool hit, bool is_gross, const Options& options) {
  const bool should_hit = hits_under(options.convention, truth);
  Options other = options;
  for (std::size_t i = 0; i < disputes_.size(); ++i) {
    other.convention = static_cast<Convention>(i);
    if (!suits(other.convention, options.geometry)) continue;
    const bool is_same_path = share_a_path(other.convention, options.convention);
    const bool other_hits = hits_under(
        other.convention,
        is_same_path ? truth : answers::library_answer(c.as_ray(other.asks_rays()), {}).relation);
    if (other_hits == should_hit) continue;
    // A formula that means `cast` still hits along the tangent, where its discriminant is 0.
    if (must_enter(options.convention) && must_enter(other.convention) && !profile.heads_away)
      continue;
    disputes_[i].followed.add(hit == other_hits);
    if (is_gross) ++disputes_[i].gross;
  }
}

void Evidence::observe_numbers(const Profile& profile, const std::optional<Fault>& fault) {
  const bool is_gross = fault && fault->severity == Severity::gross;
  if (is_gross) ++slips_.at(static_cast<std::size_t>(fault->number.slip));
  numbers_by_trait_[index_of(profile.trait)].add(is_gross);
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
    truths_[i].tolerance.merge(other.truths_[i].tolerance);
    truths_[i].beyond_floats += other.truths_[i].beyond_floats;
    truths_[i].at_a_glance += other.truths_[i].at_a_glance;
  }
  for (std::size_t i = 0; i < disputes_.size(); ++i) {
    disputes_[i].followed += other.disputes_[i].followed;
    disputes_[i].gross += other.disputes_[i].gross;
  }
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
    const Rate& dispute = disputes_[i].followed;
    // A tolerance that misses hits misses ties too.
    const bool is_about_ties = disputes_[i].gross == 0;
    if (is_about_ties && has_a_tolerance) continue;
    // An engine that is wrong everywhere follows every other convention where they differ. So a
    // convention must explain most gross faults, unless it concerns ties and those faults are rare.
    const bool is_telling =
        4 * dispute.wrong >= 3 * plain.wrong || (is_about_ties && plain.share() < 0.1);
    if (dispute.share() < 0.75 || !is_telling) continue;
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
    const Rate& dispute = disputes_[static_cast<std::size_t>(*convention)].followed;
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
  if (is_f32 && near_ties_.cases >= 100 && near_ties_.share() < 0.01) {
    notes.push_back(hint("--precision", "f64", leeway.other_precision,
                         "near ties, the answers are better than floats give"));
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

Cause Evidence::cause_of_number(const Profile& profile, Slip slip) const {
  const std::uint64_t count = slips_.at(static_cast<std::size_t>(slip));
  const Rate& rate = numbers_by_trait_[index_of(profile.trait)];
  const bool is_hurt = profile.trait != Trait::plain &&
                       rate.share() >= 4 * numbers_by_trait_[index_of(Trait::plain)].share();
  // A repair fits a few wild numbers by chance.
  const bool is_telling =
      5 * count >= std::accumulate(slips_.begin(), slips_.end(), std::uint64_t{0});
  const bool is_certain = slip == Slip::unreadable || slip == Slip::not_finite;
  if (slip == Slip::unreadable || (slip != Slip::unknown && (is_certain ? !is_hurt : is_telling))) {
    const auto& [name, condition] = slip_wordings.at(static_cast<std::size_t>(slip));
    return {std::string(name),
            fmt::format("the numbers of {} {}", io::counted(count, "reply", "replies"), condition)};
  }
  if (!is_hurt) return {};
  return {std::string(trait_names[index_of(profile.trait)]),
          fmt::format("{} with wrong numbers where {}", io::counted(rate.wrong, "reply", "replies"),
                      trait_conditions[index_of(profile.trait)])};
}

Cause Evidence::cause_of(const Case& c, const Fault& fault, const Options& options) const {
  if (fault.is_breakdown() || fault.severity != Severity::gross) return {};
  const Profile profile = profile_of(c, options);
  if (fault.kind == Kind::wrong_number) return cause_of_number(profile, fault.number.slip);
  if (convention_explains_gross_faults()) return {};

  const std::size_t outcome = fault.kind == Kind::false_miss ? 1 : 0;
  const Truths& truths = truths_.at(outcome);
  const std::optional<Tolerance> tolerance = truths.tolerance.find();
  if (tolerance && tolerance->covers(profile)) {
    return {tolerance->name(),
            fmt::format("{} where {}", outcomes.at(outcome), tolerance->condition())};
  }
  const bool blames_point = profile.length == 0 && truths.is_hurt_by(Trait::zero_length);
  const Trait trait = blames_point ? Trait::zero_length : profile.trait;
  if (!truths.is_hurt_by(trait)) return {};
  const std::uint64_t count = truths_[0].gross_by_trait[index_of(trait)].wrong +
                              truths_[1].gross_by_trait[index_of(trait)].wrong;
  return {std::string(trait_names[index_of(trait)]),
          fmt::format("{} where {}", io::counted(count, "gross fault"),
                      trait_conditions[index_of(trait)])};
}

}  // namespace segcircle::audit
