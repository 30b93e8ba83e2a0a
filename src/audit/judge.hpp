// Whether one reply is right, and if not, how wrong.
#pragma once

#include <optional>
#include <string_view>

#include "engine.hpp"
#include "exact/twin.hpp"
#include "options.hpp"

namespace segcircle::audit {

/// The ray along B − A as `precision` subtracts it.
Ray ray_of(const Case& c, Precision precision);

/// `visit(path, circle)`, where the path is the segment or the ray that the convention speaks of.
template <class Visit>
auto with_path(const Case& c, const Options& options, Visit visit) {
  return options.convention == Convention::ray
             ? visit(ray_of(c, options.precision), cases::circle_of(c))
             : visit(cases::segment_of(c), cases::circle_of(c));
}

/// The exact relation of that path.
Relation truth_of(const Case& c, const Options& options);

bool hits_under(Convention convention, const Relation& relation);

/// From the radius to the nearer end of the interval of radii that hit.
twin::Gap gap_of(const Case& c, const Options& options);

inline constexpr double gross_ulps = 16;

enum class Kind { false_hit, false_miss, crashed, timed_out, error };
enum class Severity { rounding, below_resolution, gross };

std::string_view name_of(Kind kind);
std::string_view name_of(Severity severity);

struct Fault {
  Kind kind;
  twin::Gap gap{};                      ///< Zero if there was no verdict.
  Severity severity = Severity::gross;  ///< Gross if there was no verdict.

  [[nodiscard]] bool is_wrong_verdict() const {
    return kind == Kind::false_hit || kind == Kind::false_miss;
  }
  [[nodiscard]] bool is_worse_than(const Fault& other) const {
    return severity != other.severity ? severity > other.severity : gap.ulps > other.gap.ulps;
  }
};

/// Nothing if the reply is right, a skip, or abandoned.
std::optional<Fault> judge(const Case& c, const Relation& truth, const Reply& reply,
                           const Options& options);

}  // namespace segcircle::audit
