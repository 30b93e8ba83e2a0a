#include "safety.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "audit/judging/judge.hpp"

namespace segcircle::audit {
namespace {

constexpr double nearest_worth_stating = 16;  // In radii.

/// The nearest number of one digit that is strictly below `limit`, or with `up`, above.
std::string one_digit_from(double limit, bool up) {
  const double unit = std::pow(10, std::floor(std::log10(limit)));
  const double digit =
      up ? std::floor(limit / unit * 1.001) + 1 : std::ceil(limit / unit * 0.999) - 1;
  return fmt::format("{:g}", digit == 0 ? 0.9 * unit : digit * unit);
}

}  // namespace

void Safety::observe(const Profile& profile, const std::optional<Fault>& fault,
                     const Options& options) {
  if (profile.trait == Trait::plain || profile.trait == Trait::cancellation) {
    ++starts_[std::ilogb(std::max(profile.start / profile.radius, 1.0))];
  }
  if (fault && fault->severity == Severity::gross && !is_allowed(*fault, options))
    shut_out(profile);
}

void Safety::shut_out(const Profile& p) {
  if (p.length == 0 && p.trait == Trait::overflow) {
    huge_point_ = std::min(huge_point_, p.largest);
  } else if (p.length == 0 && p.trait == Trait::underflow) {
    tiny_point_ = std::max({tiny_point_, p.shortest, 1e-300});
  } else if (p.length == 0) {
    length_ = std::max(length_, 0.0);
  } else if (p.trait == Trait::overflow) {
    huge_ = std::min(huge_, p.largest);
  } else if (p.trait == Trait::underflow) {
    tiny_ = std::max({tiny_, p.shortest, 1e-300});
  } else if (p.radius == 0) {
    has_zero_radius_ = true;
  } else if (p.length < 1e-3) {
    length_ = std::max(length_, p.length);
  } else if (p.start >= nearest_worth_stating * p.radius) {
    start_in_radii_ = std::min(start_in_radii_, p.start / p.radius);
  } else if (p.length < p.radius / 100) {
    length_in_radii_ = std::max(length_in_radii_, p.length / p.radius);
  } else if (p.largest >= 100 * p.radius) {
    size_in_radii_ = std::min(size_in_radii_, p.largest / p.radius);
  } else {
    has_no_limit_ = true;
  }
}

void Safety::merge(const Safety& other) {
  for (const auto least :
       {&Safety::huge_, &Safety::huge_point_, &Safety::start_in_radii_, &Safety::size_in_radii_}) {
    this->*least = std::min(this->*least, other.*least);
  }
  for (const auto greatest :
       {&Safety::tiny_, &Safety::tiny_point_, &Safety::length_, &Safety::length_in_radii_}) {
    this->*greatest = std::max(this->*greatest, other.*greatest);
  }
  has_zero_radius_ |= other.has_zero_radius_;
  has_no_limit_ |= other.has_no_limit_;
  for (const auto& [exponent, count] : other.starts_) starts_[exponent] += count;
}

std::string Safety::statement(Geometry geometry) const {
  const bool limits_the_start = std::isfinite(start_in_radii_);
  std::uint64_t within = 0;
  std::uint64_t near_the_limit = 0;
  for (const auto& [exponent, count] : starts_) {
    const double most = std::ldexp(2, exponent);
    if (most <= start_in_radii_) within += count;
    if (most <= start_in_radii_ && 16 * most > start_in_radii_) near_the_limit += count;
  }
  if (has_no_limit_ || within < 500 || (limits_the_start && near_the_limit < 20)) return {};

  const char* const path = cases::has_moving_target(geometry) ? "the relative motion" : "the path";
  std::vector<std::string> limits;
  const auto add = [&](bool applies, const std::string& limit) {
    if (applies) limits.push_back(limit);
  };
  add(limits_the_start, "the start is within " + one_digit_from(start_in_radii_, false) + " radii");
  add(std::isfinite(size_in_radii_),
      "coordinates are below " + one_digit_from(size_in_radii_, false) + " radii");
  add(length_ == 0 && length_in_radii_ < 0, fmt::format("{} has a length", path));
  add(length_ > 0, fmt::format("{} is longer than {}", path, one_digit_from(length_, true)));
  add(length_in_radii_ > 0,
      fmt::format("{} is over {} of the radius", path, one_digit_from(length_in_radii_, true)));
  add(has_zero_radius_ && !limits_the_start && !std::isfinite(size_in_radii_),
      "the radius is not zero");
  const bool has_points = length_ < 0 && length_in_radii_ < 0;
  const double huge = has_points ? std::min(huge_, huge_point_) : huge_;
  const double tiny = has_points ? std::max(tiny_, tiny_point_) : tiny_;
  add(std::isfinite(huge), "numbers are below " + one_digit_from(huge, false));
  add(tiny > 0, "lengths are above " + one_digit_from(tiny, true));
  if (limits.empty()) return {};
  if (limits.size() > 1) limits.back().insert(0, "and ");
  return fmt::format("Of the cases asked, none had a gross fault while {}.",
                     fmt::join(limits, ", "));
}

}  // namespace segcircle::audit
