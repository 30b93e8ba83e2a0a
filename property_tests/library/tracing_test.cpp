// The library's own formulas, run on a number that writes down what is done to it. This is how a
// proof can read them. The first filter's text is what reference/proofs/Filter.v models.
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::test::tracing {
namespace {

using detail::Pair;
using detail::Sign;
using Texts = std::vector<std::string>;

struct Traced {
  std::string text = "0";

  Traced() = default;
  Traced(std::string name) : text(std::move(name)) {}
  explicit Traced(double constant) {
    if (constant != 0) text = (std::ostringstream() << std::hexfloat << constant).str();
  }
};

Traced operator+(const Traced& a, const Traced& b) { return "(" + a.text + " + " + b.text + ")"; }
Traced operator*(const Traced& a, const Traced& b) { return "(" + a.text + " * " + b.text + ")"; }
Traced greater(const Traced& a, const Traced& b) { return "max(" + a.text + ", " + b.text + ")"; }
Traced lesser(const Traced& a, const Traced& b) { return "min(" + a.text + ", " + b.text + ")"; }

/// The differences of A, B and C go by the derivation's names.
Traced operator-(const Traced& a, const Traced& b) {
  for (const std::string axis : {"x", "y", "z"}) {
    if (a.text == "C" + axis && b.text == "A" + axis) return "a" + axis;
    if (a.text == "C" + axis && b.text == "B" + axis) return "b" + axis;
    if (a.text == "B" + axis && b.text == "A" + axis) return "d" + axis;
  }
  return "(" + a.text + " - " + b.text + ")";
}

/// The signs to give, which choose a way through a predicate, and what they were asked of.
struct Script {
  std::vector<Sign> signs;
  Texts asked;
} script;

Sign sign_of(const Traced& a) {
  script.asked.push_back(a.text);
  return script.signs.at(script.asked.size() - 1);
}

template <class Inputs>
Texts asked_by_margin(const Inputs& in, std::vector<Sign> signs) {
  script = {std::move(signs), {}};
  detail::Margin::of(in);
  return script.asked;
}

Pair<Traced> in_plane(const std::string& name) { return {name + "x", name + "y"}; }
auto in_space(const std::string& name) {
  return detail::Triple{in_plane(name), Traced(name + "z")};
}

template <class Vector>
detail::Shot<Vector, Traced> traced_shot(Vector (*point)(const std::string&), bool is_ray = false) {
  return {point("A"), point("B"), point("C"), Traced("r"), is_ray};
}

TEST(Tracing, ReadsTheFirstFiltersTerms) {
  const auto plane = filter_terms(traced_shot(in_plane));
  EXPECT_EQ(plane.N.text, "((ax * ax) + (ay * ay))");
  EXPECT_EQ(plane.L.text, "((dx * dx) + (dy * dy))");
  EXPECT_EQ(plane.p.text, "((ax * dx) + (ay * dy))");
  EXPECT_EQ(filter_terms(traced_shot(in_plane, true)).p.text,
            "((ax * (Bx - 0)) + (ay * (By - 0)))");
  EXPECT_EQ(filter_terms(traced_shot(in_space)).p.text, "((az * dz) + ((ax * dx) + (ay * dy)))");
}

TEST(Tracing, ReadsTheFirstFilter) {
  const detail::Terms<Traced> terms{Traced("r"), Traced("N"), Traced("L"), Traced("p")};
  const auto segment = filter_path(terms, true);
  EXPECT_EQ(segment.value.text,
            "((((r * r) - N) * L) + (min(max(p, 0), L) * ((p + p) - min(max(p, 0), L))))");
  EXPECT_EQ(segment.bound.text, "((((r * r) + N) * (L * 0x1p-46)) + 0x1p-500)");
  EXPECT_EQ(filter_path(terms, false).value.text,
            "((((r * r) - N) * L) + (max(p, 0) * ((p + p) - max(p, 0))))");
}

TEST(Tracing, ReadsEachWayThroughTheMargin) {
  const auto shot = traced_shot(in_plane);
  const std::string p = "((ax * dx) + (ay * dy))";
  const std::string past_end = "((bx * dx) + (by * dy))";
  const std::string c = "((ax * dy) - (ay * dx))";
  EXPECT_EQ(asked_by_margin(shot, {Sign::zero, Sign::zero}),
            (Texts{p, "((r * r) - ((ax * ax) + (ay * ay)))"}));
  EXPECT_EQ(asked_by_margin(shot, {Sign::positive, Sign::positive, Sign::zero}),
            (Texts{p, past_end, "((r * r) - ((bx * bx) + (by * by)))"}));
  EXPECT_EQ(
      asked_by_margin(shot, {Sign::positive, Sign::negative, Sign::zero}),
      (Texts{p, past_end, "(((r * r) * ((dx * dx) + (dy * dy))) - (" + c + " * " + c + "))"}));
}

TEST(Tracing, ReadsTheDiscriminantInSpace) {
  const auto squared = [](const std::string& text) { return "(" + text + " * " + text + ")"; };
  EXPECT_EQ(
      asked_by_margin(traced_shot(in_space), {Sign::positive, Sign::negative, Sign::zero}).back(),
      "(((r * r) * ((dz * dz) + ((dx * dx) + (dy * dy)))) - (" +
          squared("((ax * dy) - (ay * dx))") + " + (" + squared("((dz * ax) - (az * dx))") + " + " +
          squared("((dz * ay) - (az * dy))") + ")))");
}

}  // namespace
}  // namespace segcircle::test::tracing
