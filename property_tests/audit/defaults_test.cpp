// With no flag, a broken engine fails and a right one passes.
#include "auditing.hpp"

namespace segcircle::test {
namespace {

class Defaults : public Auditing {
 protected:
  [[nodiscard]] Audited slipping(const std::string& slip, const std::string& flags = "") const {
    return audit("--count 40 " + flags + " -- slipping_engine circle " + slip);
  }
};

TEST_F(Defaults, WrongNumbersFailUnlessTheyAreIgnored) {
  EXPECT_EQ(slipping("none").status, 0);
  for (const char* slip : {"flipped", "nan", "nan_inside"}) {
    const Audited audited = slipping(slip);
    EXPECT_EQ(audited.status, 1) << slip;
    EXPECT_THAT(audited.out, HasSubstr("; wrong numbers in ")) << slip;
    const Audited ignored = slipping(slip, "--ignore-numbers");
    EXPECT_EQ(ignored.status, 0) << slip;
    EXPECT_THAT(ignored.out, HasSubstr("drop --ignore-numbers"));
  }
  EXPECT_EQ(slipping("none", "--ignore-numbers --allow-number-ulps 1").status, 2);
}

TEST_F(Defaults, ASuggestedGateNeverHidesWrongNumbers) {
  const std::string engine = " -- sh -c 'slipping_engine circle larger | sed s/normal_x=/\\&-/'";
  EXPECT_THAT(slipping("larger").out, HasSubstr("It would pass with"));
  EXPECT_THAT(audit("--count 40" + engine).out, Not(HasSubstr("It would pass with")));
}

TEST_F(Defaults, NumbersAreGivenForMostHitsOrForNone) {
  EXPECT_EQ(audit("--count 40 -- faulty_engine").status, 0);
  const Audited few = slipping("few_numbers");
  EXPECT_EQ(few.status, 1);
  EXPECT_THAT(few.out, HasSubstr("hits from outside, under half"));
}

TEST_F(Defaults, SkippingManyHitsFailsAndASkippedFamilyIsNamed) {
  const Audited hits = slipping("skips_hits");
  EXPECT_EQ(hits.status, 1);
  EXPECT_THAT(hits.out, HasSubstr("cases that hit, over a third"));
  const Audited points = slipping("skips_points");
  EXPECT_EQ(points.status, 0);
  EXPECT_THAT(points.out, HasSubstr("; mostly skipped: zero_length"));
}

TEST_F(Defaults, WhatStandsForTheNumbersOfAMissIsNotGraded) {
  EXPECT_EQ(slipping("entry", "--convention entry").status, 0);
}

TEST_F(Defaults, FallingThroughTheFloorIsNeverRounding) {
  for (const std::string geometry : {"wall", "moving_circle", "moving_sphere", "capsule"}) {
    const std::string flags =
        "--count 40 --convention cast --allow-ulps 1e300 --geometry " + geometry;
    const std::string engine = " -- slipping_engine " + geometry + " falls";
    const Audited resting = audit(flags + " --family resting" + engine);
    EXPECT_EQ(resting.status, 1) << geometry;
    EXPECT_GT(resting.total("gross"), 20);
    EXPECT_EQ(resting.total("gross"), resting.total("wrong"));
    EXPECT_THAT(resting.out, Not(HasSubstr("It would pass with")));
  }
  // The last is as exact a tie, but its tenths may round.
  const std::string gate =
      "--geometry wall --convention cast --allow-ulps 1 --cases case -- "
      "slipping_engine wall falls";
  for (const char* exact :
       {"0 0.5 -4 -0.5 0.5 -10 0 10 0 0", "0 0.5 0 0.25 0.5 -1000 0 1000 0 0"}) {
    write("case", exact);
    EXPECT_EQ(audit(gate).status, 1) << exact;
  }
  write("case", "0 0.1 -4 -0.5 0.1 -10 0 10 0 0");
  EXPECT_EQ(audit(gate).status, 0);
}

TEST_F(Defaults, EachRecordedRowIsJudgedByItsOwnShape) {
  for (const char* convention : {"disk", "ray", "cast"}) {
    const std::string flags = std::string("--answers log.csv --convention ") + convention;
    for (const std::string hits : {"10", "00", "11"}) {
      write("log.csv", std::string("shape,x1,y1,x2,y2,cx,cy,r,hit\nray,0,0,1,0,9,0,1,") + hits[0] +
                           "\nsegment,0,0,1,0,9,0,1," + hits[1]);
      const Audited audited = audit(flags);
      EXPECT_EQ(audited.total("cases"), 2);
      EXPECT_EQ(audited.status, hits == "10" ? 0 : 1) << convention << hits;
      if (audited.status == 0) continue;
      EXPECT_EQ(run(audited.report.at("failures").at(0).at("replay")).status, 1);
    }
  }
}

TEST_F(Defaults, ALogGivenAsCasesWithNoEngineIsRefused) {
  write("log.csv", "x1,y1,x2,y2,cx,cy,r,hit\n0,0,1,0,9,0,1,1\n");
  const Audited refused = audit("--cases log.csv");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("Use --answers"));
  EXPECT_EQ(audit("--cases log.csv --engine segcircle").status, 0);
}

TEST_F(Defaults, SixDecimalsAreCalledTooFew) {
  EXPECT_THAT(slipping("six_decimals", "--range 0.01:1000").out, HasSubstr("too few digits"));
  ASSERT_EQ(run(R"(segcircle suite | awk -F, 'NR == 1 { print "x1 y1 x2 y2 cx cy r hit" }
    $3 == "segment" { printf "%f %f %f %f %f %f %f %d\n", $4, $5, $6, $7, $8, $9, $10, $15 }' >log)")
                .status,
            0);
  EXPECT_THAT(audit("--answers log").out, HasSubstr("The file has 6 decimals a number, too few"));
}

}  // namespace
}  // namespace segcircle::test
