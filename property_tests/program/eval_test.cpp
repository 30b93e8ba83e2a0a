#include "answers/columns.hpp"
#include "support/sandbox.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

using Eval = Sandbox;

TEST_F(Eval, LibraryAndReferenceAnswerTheReportedCasesAlike) {
  const std::string command = "segcircle eval \"$SOURCE/property_tests/data/reported.csv\"";
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(table_of(outcome.out).size(), 19U);
  EXPECT_EQ(run(command + " --reference").out, outcome.out);
}

TEST_F(Eval, AgreesWithTheSuiteOnEveryRowAndColumn) {
  for (const std::string arguments : {"f64.csv", "f32.csv", "f64.csv --reference"}) {
    const Outcome outcome = run("segcircle eval \"$SOURCE\"/reference/suite/suite-" + arguments);
    EXPECT_EQ(outcome.status, 0);
    const Table table = table_of(outcome.out);
    ASSERT_GT(table.size(), 2000U);
    for (const auto& row : table) {
      for (const answers::Column& column : answers::all_columns()) {
        const std::string name(column.name);
        ASSERT_EQ(row.at(name), row.at("input_" + name)) << row.at("id") << ' ' << name;
      }
    }
  }
}

TEST_F(Eval, SaysWhenItTakesAColumnForRowNumbers) {
  write("in.csv", "x1,y1,x2,y2,cx,cy,r\n0,-1,7,7,1,0,0,5\n1,-1,7,7,1,0,0,4.1f\n");
  const Outcome outcome = run("segcircle eval in.csv --columns hit");
  EXPECT_EQ(outcome.out,
            ",x1,y1,x2,y2,cx,cy,r,hit,error\n0,-1,7,7,1,0,0,5,1,\n"
            "1,-1,7,7,1,0,0,4.099999904632568359375,0,\n");
  EXPECT_THAT(outcome.err, HasSubstr("row numbers"));
}

TEST_F(Eval, DoesNotReplaceItsInputWithLess) {
  for (const std::string& line : {std::string("0,0,1,1,0,0,1,keep,me"), std::string("# keep me"),
                                  std::string(2'000'000, 'a')}) {
    const std::string text = "x1,y1,x2,y2,cx,cy,r\n0,0,1,1,0,0,1\n" + line + "\n";
    write("f.csv", text);
    for (const std::string input : {"f.csv", "<f.csv"}) {
      const Outcome outcome = run("segcircle eval -o ./f.csv " + input);
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.err, HasSubstr("f.csv is left as it was, since line 3 "));
      EXPECT_TRUE(read("f.csv") == text);
    }
  }
}

TEST_F(Eval, KeepsSurplusFieldsBesideTheError) {
  write("in.csv", "x1,y1,x2,y2,cx,cy,r\n0,0,1,1,0,0,1,keep,me\n");
  EXPECT_EQ(table_of(run("segcircle eval in.csv").out).at(0).at("error"),
            "field 8: 'keep' is under no column; the row was: 0,0,1,1,0,0,1,keep,me");
}

TEST_F(Eval, ABadRowKeepsItsPlace) {
  write("in.csv",
        "id;x1;y1;x2;y2;cx;cy;r\na;0,5;0;1;1;0;0;1\nb;0;oops;1;1;0;0;1\nc;5;5;6;6;0;0;1\n");
  const Outcome outcome = run("segcircle eval --columns contact,hit in.csv -o out.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.err, "segcircle: in.csv: line 3: y1: 'oops' is not a number\n");
  EXPECT_EQ(read("out.csv"),
            "id,x1,y1,x2,y2,cx,cy,r,contact,hit,error\n"
            "a,0.5,0,1,1,0,0,1,overlap,1,\n"
            "b,0,oops,1,1,0,0,1,,,y1: 'oops' is not a number\n"
            "c,5,5,6,6,0,0,1,apart,0,\n");
}

TEST_F(Eval, ItsOwnOutputReadsAgainWithNothingLost) {
  const Table table =
      table_of(run("echo 0 0 1 1 0 0 1 | segcircle eval | segcircle eval - | segcircle eval").out);
  ASSERT_EQ(table.size(), 1U);
  for (const char* name : {"hit", "input_hit", "input_input_hit"})
    EXPECT_EQ(table[0].at(name), "1");
}

TEST_F(Eval, CarriedTextStaysText) {
  write("in.csv",
        "=a,b,c,d,e,x1,y1,x2,y2,cx,cy,r\n"
        "=1+1,-1e3,\"@x,\"\"y\"\"\nz\",-A1,a;=b,+SUM(1),0,1,1,0,0,1\n");
  EXPECT_THAT(run("segcircle eval in.csv --columns hit").out,
              HasSubstr("'=a,b,c,d,e,x1,y1,x2,y2,cx,cy,r,hit,error\n"
                        "'=1+1,-1e3,\"'@x,\"\"y\"\"\nz\",'-A1,\"a;=b\",'+SUM(1),0,"));
}

TEST_F(Eval, CanReplaceItsInputThroughALink) {
  const Outcome outcome =
      run("echo 0 0 1 1 0 0 1 >in.csv; chmod 640 in.csv; ln -s in.csv link\n"
          "segcircle eval in.csv --columns hit -o link && stat -c %a in.csv && ls -A");
  EXPECT_EQ(outcome.out, "640\nin.csv\nlink\n");
  EXPECT_EQ(read("in.csv"), "x1,y1,x2,y2,cx,cy,r,hit,error\n0,0,1,1,0,0,1,1,\n");
}

TEST_F(Eval, OutputThatIsNotWholeLeavesTheOldFile) {
  write("out.csv", "old");
  EXPECT_EQ(run("yes 0 0 1 1 0 0 1 | timeout 0.3 segcircle eval -o out.csv; ls -A").out,
            "out.csv\n");
  const Outcome outcome = run("ulimit -f 8; yes 0 0 1 1 0 0 1 | segcircle eval -o out.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write out.csv"));
  EXPECT_EQ(run("ls -A").out, "out.csv\n");
  EXPECT_EQ(read("out.csv"), "old");
}

TEST_F(Eval, BadUsageNamesItsCause) {
  write("in.csv", "0 0 1 1 0 0 1\n");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"missing.csv", "cannot read missing.csv: No such file"},
           {".", "Is a directory"},
           {"in.csv --columns hot", "no result column is named 'hot'"},
           {"in.csv -o no/out.csv", "cannot write no/out.csv"},
           {"in.csv -o /dev/full", "No space left"},
           {"", "standard input: the input is empty"}}) {
    const Outcome outcome = run("segcircle eval " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace segcircle::test
