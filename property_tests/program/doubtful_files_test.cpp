// A file that could be read in two ways is refused with the cause, and never answered wrongly.
#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

class DoubtfulFiles : public Sandbox {
 protected:
  [[nodiscard]] Outcome eval(const std::string& text, const std::string& flags = "") const {
    write("f.csv", text);
    return run("segcircle eval f.csv --columns hit " + flags);
  }

  void expect_refused(const std::string& text, const std::string& cause) const {
    const Outcome outcome = eval(text);
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << text;
  }

  const std::string header = "x1,y1,x2,y2,cx,cy,r", shot = "-10,3,10,3,0,0,5";
};

TEST_F(DoubtfulFiles, AnotherGeometrysColumnsNeedTheGeometryNamed) {
  const std::string spheres = header + ",z1,z2,cz,hit\n" + shot + ",100,100,0,1\n";
  expect_refused(spheres, "--geometry sphere");
  EXPECT_EQ(run("segcircle audit --answers f.csv").status, 2);
  EXPECT_EQ(run("segcircle audit --answers f.csv --geometry circle").status, 0);
  EXPECT_THAT(eval(spheres, "--geometry sphere").out, testing::EndsWith(",1,0,\n"));
  expect_refused(header + ",cz\n" + shot + ",100\n", "'cz' is an input of --geometry sphere");
  expect_refused(header + ",r1\n" + shot + ",1\n", "'r1' is an input of --geometry");
}

TEST_F(DoubtfulFiles, AColourIsNoRadius) {
  const std::string rest = ",R,G,B\n" + shot + ",0,0,0\n";
  expect_refused("x1,y1,x2,y2,cx,cy,radius (m)" + rest, "two columns give r: 'radius (m)' and 'R'");
  expect_refused("x1,y1,x2,y2,cx,cy,size" + rest, "R, G and B are a colour");
  expect_refused("x1,y1,x2,y2,cx,cy,size,B,G,R\n", "R, G and B are a colour");
}

TEST_F(DoubtfulFiles, AShapeIsASegmentOrARay) {
  expect_refused(header + ",shape\n" + shot + ",line\n", "'line' is neither segment nor ray");
  expect_refused(header + ",shape,Shape\n" + shot + ",segment,ray\n",
                 "two columns are named shape");
  EXPECT_EQ(eval(header + ",shape\n" + shot + ",\n" + shot + ", Ray\n").status, 0);
}

TEST_F(DoubtfulFiles, ASummaryIsNoCase) {
  for (const std::string name : {"Total", "TOTAL:", "Grand Total", "Sub-total", "Total (2)", "Avg"})
    expect_refused("name," + header + "\na," + shot + "\n" + name + "," + shot, "names a summary");
  expect_refused(header + ",name\n" + shot + ",a\n" + shot + ",Sum", "line 3");
  expect_refused("id,name," + header + "\n1,Total," + shot, "names a summary");
  EXPECT_EQ(eval("name,method," + header + "\nTotally fine,mean," + shot).status, 0);
}

TEST_F(DoubtfulFiles, ANumberedRowIsNeverAComment) {
  expect_refused("id," + header + "\n#14," + shot + "\n#15,,,,,,,\n", "line 3: x1: '' is empty");
  expect_refused("id," + header + "\n#A," + shot + "\n#B,,,,,,,\n", "a comment starts with # and");
  EXPECT_EQ(
      eval("id," + header + "\n#14," + shot + "\n# run 15,,,,,,,\n#note\n#1st batch\n").status, 0);
}

TEST_F(DoubtfulFiles, DittoMarksMergeNothing) {
  const std::string after = header + ",note\n" + shot + ",\"\n" + shot + ",\"\n";
  expect_refused(after, "line 2: a quote would swallow");
  EXPECT_EQ(std::ranges::count(eval(after).out, '\n'), 3);
  expect_refused("name," + header + "\n\"," + shot + "\n\"," + shot + "\n", "line 2: a quote");
  expect_refused("name," + header + ",note\n\"," + shot + "\n\"," + shot + "\n", "line 2: a quote");
  EXPECT_EQ(eval("name," + header + ",note\n\"wall, north\"," + shot).status, 0);
  expect_refused("a,b," + header + ",n\n\",\"," + shot + ",1\n", "line 2: a quote");
  EXPECT_EQ(eval(header + ",note\n" + shot + ",\"two\nlines, 1, 2\"\n").status, 0);
}

TEST_F(DoubtfulFiles, TitlesAreNotLostToTheirOwnAnswers) {
  for (const std::string& text : {"Shots of May\n" + header + "\n" + shot, "# May\n" + shot}) {
    EXPECT_EQ(eval(text, "-o f.csv").status, 2);
    EXPECT_EQ(read("f.csv"), text);
  }
  EXPECT_EQ(eval("\n,,,\n" + header + "\n" + shot, "-o f.csv").status, 0);
}

TEST_F(DoubtfulFiles, ARayPassesExactlyThroughItsSecondPoint) {
  for (const char* flags : {"", "--reference"}) {
    EXPECT_THAT(eval(header + ",shape\n0.1,0.7,10.3,5.1,10.3,5.1,0,ray\n", flags).out,
                testing::EndsWith("ray,1,\n"));
    EXPECT_THAT(eval(header + ",shape\n-1e308,0,1e308,0,1.7e308,0,0,ray\n", flags).out,
                testing::EndsWith("ray,1,\n"));
  }
}

}  // namespace
}  // namespace segcircle::test
