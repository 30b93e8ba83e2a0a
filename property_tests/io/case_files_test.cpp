#include <sstream>

#include "io/case_reader.hpp"
#include "io/error.hpp"
#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

using Inputs = std::vector<double>;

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
           "# x1 y1 x2 y2 cx cy r id\n-1.5 2 3 4 5 1234.5 0.125 3\n# footer\n",
           "# x1 y1 x2 y2 cx cy r id\n-1.5,2,3,4,5,1234.5,0.125,3\n",
           "# Run 3\n# id, r, x1, y1, x2, y2, cx, cy\n# metres\n3 0.125 -1.5 2 3 4 5 1234.5\n",
           "#x1,y1,x2,y2,cx,cy,r\n#1,2,3,4,5,6,7\n-1.5,2,3,4,5,1234.5,0.125\n",
           "#\tx1\ty1\tx2\ty2\tcx\tcy\tr\tid\n-1.5\t2\t3\t4\t5\t1234.5\t0.125\t3\n",
           "#\tx1\ty1\tx2\ty2\tcx\tcy\tr\tid\n1.1\t-1.5\t2\t3\t4\t5\t1234.5\t0.125\t\n",
           "#,x1,y1,x2,y2,cx,cy,r\n9,-1.5,2,3,4,5,1234.5,0.125\n",
           "# x1 y1 x2 y2 cx cy r\n9 -1.5 2 3 4 5 1234.5 0.125\n",
           "# r cx cy x1 y1 x2 y2 in metres\nx1 y1 x2 y2 cx cy r\n-1.5 2 3 4 5 1234.5 0.125\n",
           "# 1 2 3 4 5 6 7\n-1.5 2 3 4 5 1234.5 0.125\n# an \"open quote\n",
           "id,x1,y1,x2,y2,cx,cy,r\n# a, b\n#note\n#12,-1.5,2,3,4,5,1234.5,0.125\n",
           "Walls of the second level, first draft\n-1.5,2,3,4,5,1234.5,0.125\n",
           "x1 (m),y1(m),x2 [m],y2/m,cx_m,cy in m,Radius\n-1.5,2,3,4,5,1234.5,0.125\n",
           "x1 (m) y1 (m) x2 (m) y2 (m) cx (m) cy (m) r (m)\n-1.5 2 3 4 5 1234.5 0.125\n",
           "x1,y1,x2,y2,cx,cy,old r,r,r_min\n-1.5,2,3,4,5,1234.5,9,0.125,9\n",
           "x1,y1,x2,y2,cx,cy,r\nwall,-1.5,2,3,4,5,1234.5,0.125\n",
           "\"x1\" \"y1\" \"x2\" \"y2\" \"cx\" \"cy\" \"r\"\n\"7\" -1.5 2 3 4 5 1234.5 0.125\n",
           "    x1  y1  x2  y2  cx      cy      r\n0 -1.5   2   3   4   5  1234.5  0.125\n",
           " \"a b\" -1.5 2 3 4 5 1234.5 \"0.125\" \n",
           "\t\"-1.5\"  \"2\"\t3 4 5 1234.5 \"0.125\"\t \n",
           "id,x1,y1,x2,y2,cx,cy,r\n \"a \"b\" c\" ,-1.5,2,3,4,5,1234.5, \"0.125\" \n",
           "#12,-1.5,2,3,4,5,1234.5,0.125\n",
           "−1,5;2;3;4;5;1.234,5;1,25e−1\n",
           "-1.5f, 2.f, 3F, 0x1p2f, 5.000f, 1234.5f, .125f,\n",
       }) {
    SCOPED_TRACE(text);
    ASSERT_EQ(story_of(text), "ok");
    EXPECT_EQ(rows_of(text)[0].inputs, (Inputs{-1.5, 2, 3, 4, 5, 1234.5, 0.125}));
  }
}

TEST(CaseFile, TheCallerNamesTheInputs) {
  for (const char* text :
       {"1 2 3 4 5 6 7 8 9 10\n", "r,x1,y1,z1,x2,y2,z2,cx,cy,cz\n10,1,2,3,4,5,6,7,8,9\n"}) {
    std::istringstream input(text);
    io::Row row;
    ASSERT_TRUE(io::CaseReader(input, cases::Geometry::sphere).read(row));
    EXPECT_EQ(row.inputs, (Inputs{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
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

TEST(CaseFile, ADamagedCaseIsNotTakenForAComment) {
  EXPECT_EQ(story_of("id," + header + "#12,1,oops,3,4,5,6,7\n"), "2: y1: 'oops' is not a number");
  EXPECT_EQ(story_of(header + "#REF!,,,,,,\n#####,2,3,4,5,6,7\n#####\n"),
            "2: x1: '#REF!' is not a number; 3: x1: '#####' is not a number");
}

TEST(CaseFile, ALineThatCouldBeTheHeaderIsNotDropped) {
  for (const std::string line :
       {"X Y R Ax Ay Bx By", "# X Y R Ax Ay Bx By", "a b c d e f g", "# a b c d e f g",
        "X,Y,R,Ax,Ay,Bx,By", "Centre X Centre Y Size From X From Y To X To Y"}) {
    EXPECT_THAT(story_of(line + "\n0 0 5 4 4 4 10\n"), HasSubstr("line 1: the header lacks"))
        << line;
  }
  EXPECT_THAT(story_of("# X Y R Ax Ay Bx By\n" + good), HasSubstr("the header lacks"));
  EXPECT_THAT(story_of("0,1,2,3,4,5,6\n" + good), HasSubstr("pandas"));
  EXPECT_THAT(story_of(",0,1,2,3,4,5,6\n0," + good), HasSubstr("pandas"));
  EXPECT_EQ(story_of("0,1,2,3,4,5,6\n"), "ok");
  EXPECT_EQ(story_of(header + "0,1,2,3,4,5,6\n" + good), "ok; ok");
}

TEST(CaseFile, ColumnsAreNotShiftedOnAGuess) {
  EXPECT_THAT(story_of(header + "1,2,3,4,5,6,7,8\n"), HasSubstr("under no column"));
  EXPECT_THAT(story_of("id," + header + "a,1,2,3,4,5,6,7,8\n"), HasSubstr("under no column"));
  EXPECT_THAT(story_of("# x1 y1 x2 y2 cx cy r\n-1 7 7 1 0 0 5 3\n"), HasSubstr("under no column"));
  EXPECT_THAT(story_of("# columns: x1 y1 x2 y2 cx cy r id\n-1 7 7 1 0 0 5 3\n"),
              HasSubstr("more words"));
  EXPECT_EQ(rows_of("# x1 y1 x2 y2 cx cy r id\n1 2 3 4 5 6 7 8 9\n1 2 3 4 5 6 7 8\n")[1].inputs[0],
            1);
  EXPECT_EQ(rows_of(header + "0,2,3,4,5,6,7,\n1,2,3,4,5,6,7,\n")[1].inputs[0], 1);
  EXPECT_EQ(rows_of(header + "0," + good + "1," + good)[0].inputs[0], 1);
}

TEST(CaseFile, InputsInDifferentUnitsAreRefused) {
  EXPECT_EQ(story_of("x1 (m),y1,x2,y2,cx,cy,r (mm)\n" + good),
            "line 1: 'x1 (m)' and 'r (mm)' are not in one unit");
  EXPECT_THAT(story_of("x1,y1,x2,y2,cx,cy,r (squared)\n" + good), HasSubstr("one unit"));
  EXPECT_THAT(story_of("x1,y1,x2,y2,cx,cy,r_squared\n" + good), HasSubstr("lacks r"));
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
  EXPECT_EQ(story_of("x1,y1,x2,y2,cx,cy,r,Radius\n"),
            "line 1: two columns give r: 'r' and 'Radius'");
  EXPECT_THAT(story_of("\xff\xfex"), HasSubstr("UTF-16"));
  EXPECT_THAT(story_of("#12;1;2;3;4;5;6;oops\n"), HasSubstr("neither a header"));
  EXPECT_THAT(story_of("hello\n"), HasSubstr("neither a header"));
}

}  // namespace
}  // namespace segcircle::test
