#include <set>

#include "auditing.hpp"
#include "engines/textbook.hpp"
#include "engines/textbook_in_general.hpp"
#include "segcircle/gtest.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/segcircle.hpp"
#include "segcircle/space.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

class PublishedSuite : public Auditing, public testing::WithParamInterface<std::string> {
 protected:
  static std::string path() { return SOURCE_DIR "/reference/suite/suite-" + GetParam() + ".csv"; }
};

TEST_P(PublishedSuite, IsWhatTheProgramWrites) {
  EXPECT_TRUE(run("segcircle suite --precision " + GetParam()).out == contents_of(path()))
      << "./run suite --precision " << GetParam() << " -o " << path();
}

TEST_P(PublishedSuite, HasTheSameCasesInJson) {
  const json cases =
      json::parse(run("segcircle suite --format json --precision " + GetParam()).out)["cases"];
  const Table table = table_of(contents_of(path()));
  ASSERT_GT(table.size(), 2000U);
  ASSERT_EQ(cases.size(), table.size());
  std::set<std::string> ids;
  for (std::size_t i = 0; i < table.size(); ++i) {
    EXPECT_TRUE(ids.insert(table[i].at("id")).second);
    EXPECT_EQ(cases[i].size() + 1, table[i].size());  // Only CSV repeats suite_version.
    for (const auto& [column, value] : cases[i].items()) {
      const std::string& text = table[i].at(column);
      if (value.is_number()) {
        EXPECT_EQ(value, std::strtod(text.c_str(), nullptr)) << column;
      } else {
        EXPECT_EQ(value.is_null() ? json("") : value, text) << column;
      }
    }
    EXPECT_EQ(cases[i]["note"].is_string(), table[i].at("family") == "edge_cases");
  }
}

// Users keep ids in their lists of known failures. If cases are added, leave them out of this sum.
TEST_P(PublishedSuite, KeepsTheIdsAndCasesOfVersion1) {
  EXPECT_EQ(run("segcircle suite --precision " + GetParam() +
                " | grep -v -e ,long_shot, -e ,tangent_line, | cut -d, -f1-10 | cksum")
                .out,
            GetParam() == "f64" ? "2935396529 328547\n" : "2883472167 316829\n");
}

TEST_P(PublishedSuite, ReadsAsAnAnswersFile) {
  const std::string arguments = "--precision " + GetParam() + " --answers '" + path() + "'";
  const Audited audited = audit(arguments);
  EXPECT_EQ(audited.status, 0);
  EXPECT_EQ(audited.total("cases"), table_of(contents_of(path())).size());
}

TEST_P(PublishedSuite, OfEachOtherGeometryIsWhatTheProgramWritesAndReads) {
  for (const std::string geometry : {"sphere", "moving_circle", "wall", "moving_sphere", "capsule",
                                     "room", "arc", "bulge_arc", "arc_pair"}) {
    const std::string options = "--geometry " + geometry + " --precision " + GetParam();
    const std::string file =
        SOURCE_DIR "/reference/suite/suite-" + geometry + '-' + GetParam() + ".csv";
    EXPECT_TRUE(run("segcircle suite " + options).out == contents_of(file))
        << "./run suite " << options << " -o " << file;
    // A move's end is right only to rounding.
    const std::string exactly = geometry == "room" ? "" : " --allow-number-ulps 0";
    const Audited audited = audit(options + exactly + " --answers '" + file + "'");
    EXPECT_EQ(audited.status, 0) << audited.out;
    EXPECT_GE(audited.total("cases"), 300);
  }
}

INSTANTIATE_TEST_SUITE_P(, PublishedSuite, testing::Values("f64", "f32"),
                         [](const auto& precision) { return precision.param; });

TEST(SuiteAssertion, PassesTheLibraryUnderEachConvention) {
  using enum Suite::Convention;
  for (Suite suite : {Suite(), Suite().in_floats()}) {
    EXPECT_TRUE(suite.passes([](Segment s, Circle c) { return intersects(s, c); }));
    EXPECT_TRUE(suite.convention(outline).passes(
        [](Segment s, Circle c) { return intersects_outline(s, c); }));
    EXPECT_TRUE(suite.convention(open_disk).passes(
        [](Segment s, Circle c) { return classify(s, c).contact == Contact::overlap; }));
    EXPECT_TRUE(suite.convention(entry).passes([](Segment s, Circle c) {
      return intersects(s, c) && classify(s, c).start != Side::inside;
    }));
    EXPECT_TRUE(suite.convention(cast).passes(
        [](Segment s, Circle c) { return raycast(s, c, StartInside::ignore).has_value(); }));
    EXPECT_TRUE(suite.convention(ray).passes([](Segment s, Circle c) {
      return intersects(Ray{s.start, {s.end.x - s.start.x, s.end.y - s.start.y}}, c);
    }));
  }
}

TEST(SuiteAssertion, AsksEachGeometryTheSegmentsOfItsOwnFile) {
  const auto expect_asked = [](auto suite, const std::string& geometry) {
    for (const std::string precision : {"f64", "f32"}) {
      if (precision == "f32") suite.in_floats();
      std::ptrdiff_t asked = 0;
      EXPECT_TRUE(suite.passes([&](const auto& path, const auto& target) {
        ++asked;
        return classify(path, target).contact != Contact::apart;
      }));
      const Table table = table_of(
          contents_of(SOURCE_DIR "/reference/suite/suite-" + geometry + '-' + precision + ".csv"));
      EXPECT_EQ(asked, std::ranges::count(table, "segment",
                                          [](const auto& row) { return row.at("shape"); }))
          << geometry;
    }
  };
  expect_asked(SphereSuite(), "sphere");
  expect_asked(MovingCircleSuite(), "moving_circle");
  expect_asked(WallSuite(), "wall");
  expect_asked(MovingSphereSuite(), "moving_sphere");
  expect_asked(CapsuleSuite(), "capsule");
}

TEST(SuiteAssertion, KnowsApproach) {
  const auto approaches = [](const MovingCircle& mover, const Wall& wall) {
    const auto impact = find_impact(mover, wall);
    return impact && impact->approaching;
  };
  EXPECT_TRUE(WallSuite().convention(SuiteConvention::approach).passes(approaches));
  EXPECT_FALSE(WallSuite().allow_ulps(16).passes(approaches));
}

TEST(SuiteAssertion, JudgesAnEngineForCapsules) {
  const auto textbook = [](double x1, double y1, double z1, double x2, double y2, double z2,
                           double r1, double x3, double y3, double z3, double x4, double y4,
                           double z4, double r2) {
    return engines::textbook_intersects({{{x1, y1, z1}, {x2, y2, z2}}, r1},
                                        space::Capsule{{{x3, y3, z3}, {x4, y4, z4}}, r2});
  };
  EXPECT_FALSE(CapsuleSuite().passes(textbook));
  EXPECT_TRUE(CapsuleSuite().allow_ulps(1e12).range(1e-6, 1e6).passes(textbook));
  EXPECT_THAT(CapsuleSuite().convention(Suite::Convention::outline).passes(textbook).message(),
              HasSubstr("every case is left out"));
}

TEST(SuiteAssertion, FailsTheTextbookFormulaAndNamesTheCases) {
  bool (&textbook)(const Segment&, const Circle&) = engines::textbook_intersects;
  const std::string strict = Suite().passes(textbook).message();
  EXPECT_THAT(strict, HasSubstr("f64-point_on should hit, by 0 ulps: 3 4 3 4 0 0 5\n"));
  Suite tolerant = Suite().allow_ulps(16).range(1e-6, 1e6);
  const testing::AssertionResult result = tolerant.passes(textbook);
  EXPECT_FALSE(result);
  EXPECT_THAT(result.message(),
              testing::AllOf(HasSubstr("point_inside"), Not(HasSubstr("point_on"))));
}

TEST_F(Auditing, TheSuiteCatchesAMissOfAFarCircleAtEverydaySizes) {
  const Audited audited = audit(
      "--cases \"$SOURCE/reference/suite/suite-f32.csv\" --precision f32 --convention cast "
      "--range 0.01:1000 --radius 0.01:1000 -- faulty_engine quadratic");
  EXPECT_GT(audited.total("gross") - audited.total("gross_false_hit"), 10);
}

TEST(SuiteAssertion, SkipsAFamilyOrOneCase) {
  const auto asked = [](const Suite& suite) {
    int count = 0;
    EXPECT_TRUE(suite.passes([&](Segment s, Circle c) {
      ++count;
      return intersects(s, c);
    }));
    return count;
  };
  EXPECT_EQ(asked(Suite().skip("f64-point_inside")), asked(Suite()) - 1);
  EXPECT_EQ(asked(Suite().skip("zero_length")), asked(Suite()) - 52);
}

TEST(SuiteAssertion, FailsWhenEveryCaseIsLeftOut) {
  const auto exact = [](Segment s, Circle c) { return intersects(s, c); };
  EXPECT_FALSE(Suite().allow_ulps(1e300).passes(exact));
}

}  // namespace
}  // namespace segcircle::test
