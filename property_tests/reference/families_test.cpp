// Each family is what its name says, in doubles, in floats and within a range.
#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "audit/options.hpp"
#include "exact/fast_reference.hpp"
#include "support/floats.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

using cases::Precision;

/// A case, with what the claims speak of.
struct Seen {
  Case c;
  Precision precision;
  Relation relation = fast_reference::classify(segment_of(c), circle_of(c));
  double largest = cases::magnitudes_of(c).max;
  double r = c[6];
  double length = std::hypot(c[2] - c[0], c[3] - c[1]);

  [[nodiscard]] fast_reference::Gaps gaps() const {
    return fast_reference::measure_gaps(segment_of(c), circle_of(c),
                                        cases::ulp_of(largest, precision));
  }
  [[nodiscard]] bool hits() const { return answers::is_hit(relation); }
  [[nodiscard]] bool is_tangent() const {
    return relation == Relation{Contact::touch, Side::outside, Side::outside, 1};
  }
  [[nodiscard]] bool is_far() const { return std::hypot(c[4], c[5]) > 100 * r; }
  [[nodiscard]] bool all(const std::function<bool(double)>& test) const {
    return std::ranges::all_of(c, test);
  }
  [[nodiscard]] int ends(Side side) const {
    return (relation.start == side ? 1 : 0) + (relation.end == side ? 1 : 0);
  }
  /// The largest magnitude's exponent, in quarters of the format's limit.
  [[nodiscard]] bool is_sized(int from, int to) const {
    const int quarter = cases::exponent_limit_of(precision) / 4;
    return std::ilogb(largest) >= from * quarter && std::ilogb(largest) < to * quarter;
  }
  [[nodiscard]] int spread() const {
    return std::ilogb(largest) - std::ilogb(cases::magnitudes_of(c).min);
  }
};

bool is_whole(double number) { return number == std::round(number); }

/// For numbers so short that the segment can be made longer exactly.
bool is_on_a_tangent(const Seen& s) {
  const auto [x1, y1, x2, y2, cx, cy, r] = s.c.first<7>();
  const double dx = 128 * (x2 - x1), dy = 128 * (y2 - y1);
  return Seen{{x1 - dx, y1 - dy, x2 + dx, y2 + dy, cx, cy, r}, s.precision}.is_tangent();
}

bool is_an_ulp_from_a_tangent(const Seen& s) {
  for (std::size_t i = 0; i < s.c.size(); ++i) {
    for (const int step : {-1, 1}) {
      Case moved = s.c;
      moved[i] = cases::nudged(moved[i], step, s.precision);
      if (Seen{moved, s.precision}.is_tangent()) return true;
    }
  }
  return false;
}

bool meets_the_box(const Seen& s) {
  const auto [x1, y1, x2, y2, cx, cy, r] = s.c.first<7>();
  return std::min(x1, x2) <= cx + r && std::max(x1, x2) >= cx - r && std::min(y1, y2) <= cy + r &&
         std::max(y1, y2) >= cy - r;
}

bool line_hits(const Seen& s) {
  const auto [x1, y1, x2, y2, cx, cy, r] = s.c.first<7>();
  return std::abs((cx - x1) * (y2 - y1) - (cy - y1) * (x2 - x1)) < r * s.length;
}

struct Claim {
  std::string_view family;
  bool (*holds)(const Seen&);
  double least_share = 1, greatest_share = 1;
  bool in_any_range = true;
};

constexpr auto hits = [](const Seen& s) { return s.hits(); };
constexpr auto is_tangent = [](const Seen& s) { return s.is_tangent(); };
constexpr auto touches = [](const Seen& s) { return s.relation.contact == Contact::touch; };

template <int From, int To>
constexpr Claim sized(std::string_view family) {
  return {family, [](const Seen& s) { return s.is_sized(From, To); }, 1, 1, false};
}

constexpr auto claims = std::to_array<Claim>({
    {"ordinary", hits, 0.4, 0.6},
    {"tangent", is_tangent},
    {"tangent", [](const Seen& s) { return s.c[0] != s.c[2] && s.c[1] != s.c[3]; }, 0.6, 0.9},
    {"tangent_nudged", is_an_ulp_from_a_tangent},
    {"tangent_nudged", touches, 0, 0.25},
    {"integer_tangent",
     [](const Seen& s) { return s.is_tangent() && s.largest <= 256 && s.all(is_whole); }},
    {"rounded_tangent", [](const Seen& s) { return s.gaps().nearest.ulps < 8; }},
    {"rounded_tangent", hits, 0.4, 0.6},
    {"near_tangent", [](const Seen& s) { return s.gaps().nearest.radii < 0.4; }},
    {"near_tangent", [](const Seen& s) { return s.gaps().nearest.ulps > 16; }, 0.6, 0.99},
    {"zero_length", [](const Seen& s) { return s.length == 0; }},
    {"zero_length", touches, 0.05, 0.4},
    {"zero_length", hits, 0.3, 0.7},
    {"nearly_zero_length", [](const Seen& s) { return s.length > 0 && s.length < s.r / 500; }},
    {"horizontal", [](const Seen& s) { return s.c[1] == s.c[3]; }},
    {"horizontal", [](const Seen& s) { return s.c[0] < s.c[2]; }, 0.4, 0.6},
    {"vertical", [](const Seen& s) { return s.c[0] == s.c[2]; }},
    {"vertical", [](const Seen& s) { return s.c[1] < s.c[3]; }, 0.4, 0.6},
    {"box_corner", [](const Seen& s) { return meets_the_box(s) && !s.hits(); }},
    {"box_corner", [](const Seen& s) { return s.c[0] == s.c[2] || s.c[1] == s.c[3]; }},
    {"end_inside", [](const Seen& s) { return s.ends(Side::inside) == 1; }},
    {"both_inside", [](const Seen& s) { return s.ends(Side::inside) == 2; }},
    {"end_on_outline", [](const Seen& s) { return s.ends(Side::on) >= 1; }},
    {"stops_short", [](const Seen& s) { return line_hits(s) && !s.hits(); }},
    {"tangent_line", [](const Seen& s) { return is_on_a_tangent(s) && !s.hits(); }},
    {"zero_radius", [](const Seen& s) { return s.r == 0; }},
    {"zero_radius", hits, 0.2, 0.6},
    {"small_far_circle", [](const Seen& s) { return s.gaps().farther_end.radii > 1000; }},
    {"small_far_circle", hits, 0.2, 0.5},
    {"far_tangent", [](const Seen& s) { return s.is_tangent() && s.is_far(); }},
    {"far_near_tangent", [](const Seen& s) { return s.gaps().nearest.radii < 0.4 && s.is_far(); }},
    {"small_integers", [](const Seen& s) { return s.largest <= 10 && s.all(is_whole); }},
    {"decimals",
     [](const Seen& s) {
       return s.all(
           [&](double x) { return x == cases::rounded(std::round(x * 100) / 100, s.precision); });
     }},
    sized<-1, 1>("rescaled"),
    sized<1, 2>("fourth_powers_overflow"),
    sized<2, 4>("squares_overflow"),
    sized<-2, -1>("fourth_powers_underflow"),
    sized<-4, -2>("squares_underflow"),
    {"subnormal",
     [](const Seen& s) {
       return s.largest <= (s.precision == Precision::f32 ? 0x1p-126 : 0x1p-1022);
     },
     1, 1, false},
    {"mixed_scales", [](const Seen& s) { return s.spread() > 10; }, 0.7, 1},
    {"arbitrary_bits", [](const Seen& s) { return s.spread() > 10; }, 0.99, 1},
});

void check(const Claim& claim, const cases::World& world) {
  constexpr unsigned count = 500;
  unsigned held = 0;
  std::string exception;
  for (unsigned i = 0; i < count; ++i) {
    const Case c = cases::make_case(cases::family_named(claim.family), 1, i, world)
                       .value_or(Case{NAN, 0, 0, 0, 0, 0, -1});
    ASSERT_TRUE(cases::belongs(c, world));
    ASSERT_TRUE(world.precision == Precision::f64 || std::ranges::all_of(c, is_a_float))
        << text_of(c);
    if (claim.holds({c, world.precision})) {
      ++held;
    } else {
      exception = text_of(c);
    }
  }
  SCOPED_TRACE(testing::Message() << "claim " << &claim - claims.data() << " in "
                                  << audit::name_of(world.precision) << "; not so: " << exception);
  EXPECT_GE(held, claim.least_share * count);
  EXPECT_LE(held, claim.greatest_share * count);
}

FOR_EACH_FAMILY(Family);

TEST_P(Family, IsWhatItsNameSays) {
  ASSERT_GT(std::ranges::count(claims, GetParam()->name, &Claim::family), 0);
  for (const Claim& claim : claims) {
    if (claim.family != GetParam()->name) continue;
    check(claim, {Precision::f64});
    check(claim, {Precision::f32});
    if (claim.in_any_range) check(claim, {Precision::f64, cases::Range{1e-6, 1e6}});
  }
}

TEST(Claims, AreAllAboutFamiliesThatExist) {
  for (const Claim& claim : claims) EXPECT_NO_THROW(cases::family_named(claim.family));
}

// Stored baselines count on this. A change that moves it needs a new generator version, beside
// this one.
TEST(Generator, Version1GivesTheSameCasesEverywhere) {
  std::uint64_t digest = 0;
  for (const cases::World& world :
       {cases::World{}, {Precision::f32}, {Precision::f64, cases::Range{1e-3, 1e4}, true}}) {
    for (const cases::Family& family : cases::families()) {
      for (unsigned i = 0; i < 200 && family.edition == 1; ++i) {
        for (const double number : cases::make_case(family, 1, i, world).value_or(Case{})) {
          digest = cases::Dice(digest ^ std::bit_cast<std::uint64_t>(number)).bits();
        }
      }
    }
  }
  EXPECT_EQ(digest, 7461254509401566197U);
}

}  // namespace
}  // namespace segcircle::test
