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
