// Where an engine had no gross fault. Each such fault tightens one limit until it is shut out, so
// the statement is true of every case that was judged.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "audit/judging/fault.hpp"
#include "trait.hpp"

namespace segcircle::audit {

class Safety {
 public:
  /// Takes in one verdict.
  void observe(const Profile& profile, const std::optional<Fault>& fault, const Options& options);
  void merge(const Safety& other);

  /// Empty if there is no gross fault, no simple limits shut them all out, or few cases lie near
  /// those.
  [[nodiscard]] std::string statement(Geometry geometry) const;

 private:
  void shut_out(const Profile& profile);

  // The least of each among the faults that it shuts out.
  double huge_ = HUGE_VAL, start_in_radii_ = HUGE_VAL, size_in_radii_ = HUGE_VAL;
  // The greatest, or −1.
  double tiny_ = -1, length_ = -1, length_in_radii_ = -1;
  // The same for paths of no length, which count only if nothing else shuts those out.
  double huge_point_ = HUGE_VAL, tiny_point_ = -1;
  bool has_zero_radius_ = false, has_no_limit_ = false;
  std::map<int, std::uint64_t>
      starts_;  // How many cases start so far away, by the exponent in radii.
};

}  // namespace segcircle::audit
