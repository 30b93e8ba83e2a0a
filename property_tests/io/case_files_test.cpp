#include <sstream>

#include "io/case_reader.hpp"
#include "io/error.hpp"
#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

using Inputs = std::array<double, 7>;

const std::string header = "x1,y1,x2,y2,cx,cy,r\n";
const std::string good = "1,2,3,4,5,6,7\n";

std::vector<io::Row> rows_of(const std::string& text) {
  std::istringstream input(text);
  io::CaseReader reader(input);
  std::vector<io::Row> rows;
  for (io::Row row; reader.read(row);) rows.push_back(row);
  return rows;
}

/// "LINE: ERROR" for each bad row and "ok" for each good one, or why the file is refused.
std::string story_of(const std::string& text) {
  try {
    std::string story;
    for (const io::Row& row : rows_of(text)) {
      story += story.empty() ? "" : "; ";
      story += row.error.empty() ? "ok" : std::to_string(row.line) + ": " + row.error;
    }
    return story;
  } catch (const io::Error& error) {
    return error.what();
  }
}

TEST(CaseFile, EverySavedFormReadsLikeTheCleanOne) {
  for (const char* text : {
           "x1,y1,x2,y2,cx,cy,r\n-1.5,2,3,4,5,1234.5,0.125\n",
           "\xef\xbb\xbfx1,y1,x2,y2,cx,cy,r\r\n-1.5,2,3,4,5,1234.5,0.125\r\n\r\n,,,,,,\r\n",
           "x1,y1,x2,y2,cx,cy,r\r-1.5,2,3,4,5,1234.5,0.125",
           "Radius, CY ,CX,Y2,X2,Y1,X1\n0.125, 1234.5 ,5,4,3,2,-1.5\n",
           "sep=;\nx1;y1;x2;y2;cx;cy;r\n-1,5;2,000;3;4;5;1.234,5;0,125\n",
           "x1\ty1\tx2\ty2\tcx\tcy\tr\n-1,5\t2\t3\t4\t5\t1234,5\t1,25E-01\n",
           "\"x1\",\"y1\",\"x2\",\"y2\",\"cx\",\"cy\",\"r\"\n\"-1,5\",2,3,4,\" "
           "5\",\"1234,5\",\"0,125\"\n",
           "x1,y1,x2,y2,cx,cy,r\n-1.5,2.000,3,4,5,\"1,234.5\",0.125\n",
           "Walls, level 2,,,\n\n,x1,y1,x2,y2,cx,cy,r,,\n,-1.5,2,3,4,5,1234.5,0.125,,\n",
           "\"my\nnote\",x1,y1,x2,y2,cx,cy,r\n\"a \"\"b\"\"\nc\",-1.5,2,3,4,5,1234.5,0.125\n",
           "x1 and y1 to x2 and y2\nx1,y1,x2,y2,cx,cy,r\n-1.5,2,3,4,5,1234.5,0.125\n",
           "-1.5,2,3,4,5,1234.5,0.125",
           "# Run 12\n  -1.5  2\t3 4 5 1234.5 0x1p-3  \n",
           ";-1,5;2;3;4;5;1234,5;0,125;\n",
           "-1,5 2 3 4 5 1234,5 0,125\n",
       }) {
    SCOPED_TRACE(text);
    ASSERT_EQ(story_of(text), "ok");
    EXPECT_EQ(rows_of(text)[0].inputs, (Inputs{-1.5, 2, 3, 4, 5, 1234.5, 0.125}));
  }
}

TEST(CaseFile, ABadRowNamesItsLineAndColumnAndSpoilsNoOther) {
  EXPECT_EQ(story_of(header + "1,2,x,4,5,6,7\n\n1,2,3\n1,2,3,4,5,6,-7\n1,2,3,4,5,6,7,8\n" + good),
            "2: x2: 'x' is not a number; 4: y2: '' is empty; 5: r: '-7' is a negative radius; "
            "6: field 8: '8' is under no column; ok");
}

TEST(CaseFile, ABadFirstRowIsNotTakenForATitle) {
  EXPECT_EQ(story_of("1,2,3\n" + good), "1: y2: '' is empty; ok");
  EXPECT_EQ(story_of("1,,,,,,\n#N/A,#N/A,#N/A,#N/A,0,0,2\n" + good),
            "1: y1: '' is empty; 2: x1: '#N/A' is not a number; ok");
  EXPECT_EQ(story_of("1,2,3,4,5,6,oops\n"), "1: r: 'oops' is not a number");
}

TEST(CaseFile, AStrayQuoteSpoilsOnlyItsLine) {
  EXPECT_EQ(story_of(header + "\"1,2,3,4,5,6,7\n" + good + "\"1\",2,3,4,5,6,7\n"),
            "2: a quote is not closed within 1 MiB; ok; ok");
}

TEST(CaseFile, ARowOverOneMebibyteIsRefused) {
  const std::string longest = std::string(io::row_limit - 13, ' ') + good;
  EXPECT_EQ(story_of(header + longest + " " + longest + good),
            "ok; 3: the row is longer than 1 MiB; ok");
}

TEST(CaseFile, WhatMayGroupThousandsIsNotGuessed) {
  EXPECT_EQ(story_of("1.000;2;3;4;5;6;7\n1,5;2;3;4;5;6;7\n"),
            "1: x1: '1.000' is ambiguous among decimal commas: its point may group thousands; ok");
  EXPECT_THAT(story_of("1.000;2;3;4;5;6;7\n"), HasSubstr("ambiguous"));
  EXPECT_THAT(story_of("\"1,000\",2,3,4,5,6,7.5\n"), HasSubstr("ambiguous"));
  EXPECT_THAT(story_of("1.000;2;3;4;5;6;7,5\n"), HasSubstr("among decimal commas"));
  EXPECT_EQ(story_of("1.000;2;3;4;5;6;7.5\n"), "ok");
  EXPECT_EQ(story_of("1.000,2,3,4,5,6,7\n"), "ok");
}

TEST(CaseFile, AGuessThatALaterRowContradictsIsReported) {
  std::string text = "1.000\t2\t3\t4\t5\t6\t7\n";
  for (int i = 0; i < 2000; ++i) text += "1\t2\t3\t4\t5\t6\t7\n";
  EXPECT_THAT(rows_of(text + "1,5\t2\t3\t4\t5\t6\t7\n").back().error, HasSubstr("on line 1 "));
}

TEST(CaseFile, OneWithoutATableSaysWhy) {
  EXPECT_EQ(story_of("\n\n"), "the input is empty");
  EXPECT_EQ(story_of(header), "");
  EXPECT_EQ(story_of("x1,y1,x2,y2,cx\n1,2,3,4,5\n"), "line 1: the header lacks cy, r");
  EXPECT_THAT(story_of("a,b,c,d,e,f,g\n" + good), HasSubstr("the header lacks x1"));
  EXPECT_EQ(story_of("x1,y1,x2,y2,cx,cy,r,Radius\n"), "line 1: two columns give r");
  EXPECT_THAT(story_of("\xff\xfex"), HasSubstr("UTF-16"));
  EXPECT_THAT(story_of("hello\n"), HasSubstr("neither a header"));
}

}  // namespace
}  // namespace segcircle::test
