// segcircle's regression suite, as a GoogleTest assertion on your engine:
//
//   EXPECT_TRUE(segcircle::Suite().allow_ulps(16).passes(my_hit_test));
//
// `Suite` has the cases of a segment and a circle. The other geometries' are at the end.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "segcircle/arc_types.hpp"
#include "segcircle/detail/suite_rooms.hpp"
#include "segcircle/detail/suite_rows.hpp"
#include "segcircle/motion_types.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle {

/// What the engine's `true` means, as in `segcircle audit --convention`. A mover has no cases for
/// `outline` or `ray`, and only a mover has any for `approach`.
enum class SuiteConvention { disk, open_disk, outline, entry, ray, cast, approach };

/// The cases of these two shapes, whose ids start with `Prefix` and then the precision.
template <class Path, class Target, const std::string_view& Prefix>
class SuiteOf {
 public:
  using Convention = SuiteConvention;

  SuiteOf& convention(Convention meaning) {
    convention_ = meaning;
    return *this;
  }

  /// Takes the cases that were built in floats, with gaps in their ulps.
  SuiteOf& in_floats() {
    in_floats_ = true;
    return *this;
  }

  /// Leaves out the cases whose gap is at most this.
  SuiteOf& allow_ulps(double ulps) {
    allowed_ulps_ = ulps;
    return *this;
  }

  /// Leaves out the cases with a nonzero magnitude outside these.
  SuiteOf& range(double min, double max) {
    min_ = min;
    max_ = max;
    return *this;
  }

  /// Leaves out a family, or one case by its id.
  SuiteOf& skip(std::string family_or_id) {
    skipped_.insert(std::move(family_or_id));
    return *this;
  }

  /// `hits` takes the two shapes, or their inputs in order, such as (x1, y1, x2, y2, cx, cy, r).
  /// For a ray, the second point is the origin plus the direction.
  template <class Hits>
  [[nodiscard]] testing::AssertionResult passes(Hits&& hits) const {
    return run([&](const detail::SuiteRow& row) -> std::string {
      if (gap_ulps(row) <= allowed_ulps_) return left_out;
      if (static_cast<bool>(ask(hits, row)) == expects_hit(row)) return {};
      return (testing::Message() << (expects_hit(row) ? "should hit" : "should miss") << ", by "
                                 << gap_ulps(row) << " ulps")
          .GetString();
    });
  }

  /// For a room. `move` takes the same arguments, and returns the `Point` where the mover ends.
  /// That must be inside, and overlap no wall by more than `allow_ulps`.
  template <class Move>
  [[nodiscard]] testing::AssertionResult keeps_inside(Move&& move) const {
    static_assert(is_room, "only a room has an inside");
    return run([&](const detail::SuiteRow& row) {
      return detail::fault_of_end(ask(move, row), row.inputs(), (std::max)(allowed_ulps_, 0.0),
                                  in_floats_);
    });
  }

 private:
  static constexpr bool is_room = std::is_same_v<Target, std::array<Point, 4>>;
  static constexpr const char* left_out = "left out";
  static constexpr std::size_t path_inputs = sizeof(Path) / sizeof(double);
  using Inputs = std::array<double, path_inputs + sizeof(Target) / sizeof(double)>;

  /// A shape is a run of doubles.
  template <class Shape>
  static Shape from(const std::vector<double>& inputs, std::size_t first) {
    Shape shape{};
    std::memcpy(&shape, &inputs[first], sizeof shape);
    return shape;
  }

  template <class Function>
  static auto ask(Function& function, const detail::SuiteRow& row) {
    const std::vector<double> inputs = row.inputs();
    if constexpr (std::is_invocable_v<Function&, Path, Target>) {
      return function(from<Path>(inputs, 0), from<Target>(inputs, path_inputs));
    } else {
      return std::apply(function, from<Inputs>(inputs, 0));
    }
  }

  [[nodiscard]] bool expects_hit(const detail::SuiteRow& row) const {
    if (row["contact"].empty()) return row["hit"] == "1";  // A room or an arc.
    if (convention_ == Convention::approach) return row["approaching"] == "1";
    if (convention_ == Convention::open_disk) return row["contact"] == "overlap";
    if (convention_ == Convention::outline) return row["crossings"] != "0";
    if (convention_ == Convention::cast && row["start"] == "on") return row["contact"] == "overlap";
    return row["hit"] == "1" && !(must_enter() && row["start"] == "inside");
  }

  [[nodiscard]] bool must_enter() const {
    return convention_ == Convention::entry || convention_ == Convention::cast;
  }

  /// Empty where the convention does not apply.
  [[nodiscard]] std::string_view gap_text(const detail::SuiteRow& row) const {
    if (must_enter()) return row["entry_gap_ulps"];
    if (convention_ == Convention::approach && !is_room) return row["approach_gap_ulps"];
    return row[convention_ == Convention::outline ? "outline_gap_ulps" : "gap_ulps"];
  }

  [[nodiscard]] double gap_ulps(const detail::SuiteRow& row) const {
    return detail::number_in(gap_text(row));
  }

  [[nodiscard]] bool takes(const detail::SuiteRow& row) const {
    const auto in_range = [this](double x) {
      return x == 0 || (std::abs(x) >= min_ && std::abs(x) <= max_);
    };
    const std::vector<double> inputs = row.inputs();
    return (row["shape"] == "ray") == (convention_ == Convention::ray) && !gap_text(row).empty() &&
           std::all_of(inputs.begin(), inputs.end(), in_range) &&
           skipped_.count(row["family"]) == 0 && skipped_.count(row["id"]) == 0;
  }

  /// `fault_in` says what is wrong with the engine's answer to a row, or nothing, or `left_out`.
  [[nodiscard]] testing::AssertionResult run(
      const std::function<std::string(const detail::SuiteRow&)>& fault_in) const {
    constexpr int most_shown = 10;
    int asked = 0;
    int wrong = 0;
    testing::Message shown;
    const std::string id_start = std::string(Prefix) + (in_floats_ ? "f32-" : "f64-");
    for (const detail::SuiteRow& row : detail::suite_rows(in_floats_, id_start)) {
      const std::string fault = takes(row) ? fault_in(row) : left_out;
      if (fault == left_out) continue;
      ++asked;
      if (fault.empty() || ++wrong > most_shown) continue;
      shown << '\n' << row["id"] << ' ' << fault << ':';
      for (const std::string_view text : row.input_texts()) shown << ' ' << text;
    }
    if (asked == 0) return testing::AssertionFailure() << "every case is left out";
    return testing::AssertionResult(wrong == 0)
           << wrong << " of " << asked << " cases are wrong" << shown;
  }

  Convention convention_ = Convention::disk;
  bool in_floats_ = false;
  double allowed_ulps_ = -1;
  double min_ = 0;
  double max_ = HUGE_VAL;
  std::set<std::string, std::less<>> skipped_;
};

namespace detail {
inline constexpr std::string_view circle_ids,
    sphere_ids = "sphere-", moving_circle_ids = "moving_circle-", wall_ids = "wall-",
    moving_sphere_ids = "moving_sphere-", capsule_ids = "capsule-", room_ids = "room-",
    arc_ids = "arc-", bulge_arc_ids = "bulge_arc-", arc_pair_ids = "arc_pair-";
}

using Suite = SuiteOf<Segment, Circle, detail::circle_ids>;
using SphereSuite = SuiteOf<space::Segment, space::Sphere, detail::sphere_ids>;
using MovingCircleSuite = SuiteOf<MovingCircle, MovingCircle, detail::moving_circle_ids>;
using WallSuite = SuiteOf<MovingCircle, Wall, detail::wall_ids>;
using MovingSphereSuite =
    SuiteOf<space::MovingSphere, space::MovingSphere, detail::moving_sphere_ids>;
using CapsuleSuite = SuiteOf<space::MovingSphere, space::Capsule, detail::capsule_ids>;
using RoomSuite = SuiteOf<MovingCircle, std::array<Point, 4>, detail::room_ids>;
using ArcSuite = SuiteOf<Segment, Arc, detail::arc_ids>;
using BulgeArcSuite = SuiteOf<Segment, BulgeArc, detail::bulge_arc_ids>;
using ArcPairSuite = SuiteOf<Arc, Arc, detail::arc_pair_ids>;

}  // namespace segcircle
