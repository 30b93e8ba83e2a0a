// What users stored with the first release still opens, and what they typed still works.
#include <map>

#include "auditing.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

class Released : public Auditing {
 protected:
  void SetUp() override {
    Auditing::SetUp();
    ASSERT_EQ(run("cp \"$SOURCE\"/property_tests/data/*-v1* .").status, 0);
  }

  /// Each of `stored`'s fields is in `now`, with the same type.
  static void expect_fields_of(const json& stored, const json& now) {
    const json fields = now.flatten();
    const json stored_fields = stored.flatten();
    for (const auto& [path, value] : stored_fields.items()) {
      ASSERT_TRUE(fields.contains(path)) << path;
      EXPECT_STREQ(fields[path].type_name(), value.type_name()) << path;
    }
  }
};

/// Options that each stored report was made with, before `--engine textbook`.
const std::map<std::string, std::string> reports{
    {"report-v1.json", "--count 100"},
    {"report-v1-range.json",
     "--count 100 --seed 7 --family tangent,zero_length,rescaled --range 1e-3:1e4 --allow-ulps "
     "0.25"},
    {"report-v1-cases.json", "--cases suite-v1-f64.csv"}};

TEST_F(Released, ReportsGateAsBaselines) {
  for (const auto& [name, options] : reports) {
    const std::string gate = options + " --baseline " + name;
    const Audited same = audit(gate + " --engine textbook");
    EXPECT_EQ(same.status, 0) << name << same.err;
    EXPECT_EQ(audit(gate + " -- faulty_engine inverted").status, 1) << name;
  }
}

TEST_F(Released, TheSameAuditGivesTheSameCountsAndFields) {
  for (const auto& [name, options] : reports) {
    SCOPED_TRACE(name);
    json stored = json::parse(read(name));
    const json now = audit(options + " --engine textbook").report;
    for (std::size_t i = 0; i < stored.at("families").size(); ++i) {
      for (const auto& [key, value] : stored["families"][i].items()) {
        EXPECT_EQ(now.at("families").at(i).at(key), value) << key;
      }
    }
    // Advice and shrinking may improve.
    for (const char* key : {"notes", "causes"}) stored.erase(key);
    stored["failures"] = json::array({stored["failures"].at(0)});
    expect_fields_of(stored, now);
  }
}

TEST_F(Released, ABaselineWithNoDigestIsMatchedByItsNumberOfCases) {
  const std::string rest = " --engine segcircle --baseline report-v1-cases.json";
  EXPECT_EQ(audit("--cases suite-v1-f32.csv" + rest).status, 0);
  ASSERT_EQ(run("head -n -1 suite-v1-f64.csv >fewer.csv").status, 0);
  EXPECT_THAT(audit("--cases fewer.csv" + rest).err, HasSubstr("is from other cases"));
}

TEST_F(Released, ABaselineInFloatsGatesAndOnFailingIsCalledDoubtful) {
  const std::string gate =
      "--count 100 --family ordinary,tangent_nudged,zero_length --precision f32 --convention entry "
      "--baseline report-v1-f32.json -- faulty_engine ";
  EXPECT_EQ(audit(gate + "quadratic").status, 0);
  const Audited worse = audit(gate + "line");
  EXPECT_EQ(worse.status, 1);
  EXPECT_THAT(worse.out, HasSubstr("cases that are not floats"));
}

TEST_F(Released, SuiteRowsAreStillWrittenAndReadWhole) {
  for (const std::string precision : {"f64", "f32"}) {
    SCOPED_TRACE(precision);
    const std::string name = "suite-v1-" + precision + ".csv";
    const Table stored = table_of(read(name));
    ASSERT_EQ(stored.size(), 41U);
    const std::string suite = run("segcircle suite --precision " + precision).out;
    EXPECT_THAT(suite, testing::StartsWith(read(name).substr(0, read(name).find('\n'))));
    std::map<std::string, Table::value_type> now;
    for (const auto& row : table_of(suite)) now[row.at("id")] = row;
    for (const auto& row : stored) {
      EXPECT_THAT(now[row.at("id")], testing::IsSupersetOf(row)) << row.at("id");
    }

    const std::string answers = "--precision " + precision + " --answers " + name;
    const Audited judged = audit(answers);
    EXPECT_EQ(judged.status, 0);
    EXPECT_EQ(judged.total("cases"), stored.size());
    const Outcome evaluated = run("segcircle eval " + name);
    EXPECT_EQ(evaluated.status, 0);
    EXPECT_EQ(table_of(evaluated.out).size(), stored.size());
  }
}

TEST_F(Released, SuiteRowsInJsonAreStillWritten) {
  const json stored = json::parse(read("suite-v1-f64.json"));
  const json now = json::parse(run("segcircle suite --format json").out);
  for (const char* key : {"suite_version", "precision"}) EXPECT_EQ(now.at(key), stored.at(key));
  std::map<std::string, json> by_id;
  for (const json& row : now.at("cases")) by_id[row.at("id")] = row;
  ASSERT_EQ(stored.at("cases").size(), 41U);
  for (const json& row : stored.at("cases")) {
    for (const auto& [key, value] : row.items()) {
      EXPECT_EQ(by_id.at(row.at("id")).at(key), value) << row.at("id") << key;
    }
  }
}

TEST_F(Released, EveryFlagStillWorks) {
  const Outcome outcome = run(R"(set -e
echo -10 3 10 3 0 0 5 >case
segcircle --version
segcircle query -10 3 10 3 0 0 5 --json --svg case.svg
segcircle eval case --reference --columns hit,contact -o a.csv
segcircle eval - --output b.csv <case
segcircle suite --format json --precision f32 -o a.json
segcircle suite --format csv --precision f64 --output c.csv
segcircle audit --answers a.csv --json a.report --junit a.xml --html a.html
segcircle audit --cases case --baseline a.report --timeout 60 --jobs 2 -- faulty_engine
for convention in disk open_disk outline entry ray; do
  segcircle audit --engine segcircle --convention $convention --precision f32 --range 1:1e4 \
    --seed 2 --count 3 --family ordinary,tangent --skip-family tangent --allow-ulps 1
done
for file in case.svg b.csv a.json c.csv a.xml a.html; do test -s $file; done)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Released, ResultColumnsKeepTheirNamesAndPlaces) {
  EXPECT_EQ(run("echo -10 3 10 3 0 0 5 | segcircle eval | cut -d, -f1-27").out,
            "x1,y1,x2,y2,cx,cy,r,hit,contact,start,end,crossings,distance,nearest_t,nearest_x,"
            "nearest_y,first_t,first_x,first_y,normal_x,normal_y,reflect_x,reflect_y,second_t,"
            "second_x,second_y,error\n"
            "-10,3,10,3,0,0,5,1,overlap,outside,outside,2,3,0.5,0,3,0.3,-4,3,-0.8,0.6,-5.6,19.2,"
            "0.7,4,3,\n");
  json through = json::parse(read("suite-v1-f64.json")).at("cases").at(0);
  for (const char* key :
       {"id", "family", "shape", "gap", "gap_ulps", "entry_gap_ulps", "outline_gap_ulps", "note"}) {
    through.erase(key);
  }
  const json queried = json::parse(run("segcircle query -10 3 10 3 0 0 5 --json").out);
  for (const auto& [key, value] : through.items()) EXPECT_EQ(queried.at(key), value) << key;
}

/// Each was written by the release that added geometries and numbers. None of these engines passes
/// today's audit.
TEST_F(Released, BaselinesGateWhatTheyRecordedWhateverIsCheckedNow) {
  const std::map<std::string, std::string> gates{
      {"wall",
       "--count 40 --geometry wall --convention cast --allow-ulps 1 -- slipping_engine wall falls"},
      {"numbers", "--count 40 --allow-number-ulps 16 -- slipping_engine circle nan_inside"},
      {"few-numbers", "--count 40 -- slipping_engine circle few_numbers"},
      {"skips", "--count 40 -- slipping_engine circle skips_hits"}};
  for (const auto& [name, gate] : gates) {
    const std::string baseline = "--baseline report-v1-" + name + ".json ";
    EXPECT_EQ(audit(gate).status, 1) << name;
    const Audited same = audit(baseline + gate);
    EXPECT_EQ(same.status, 0) << name << same.out << same.err;
    EXPECT_THAT(same.out, HasSubstr("leaves out the newer families and checks"));
    EXPECT_EQ(audit(baseline + gate.substr(0, gate.rfind(' ')) + " flipped").status, 1) << name;
  }
  EXPECT_EQ(audit("--count 100 --baseline report-v1.json -- slipping_engine circle flipped").status,
            0);
  EXPECT_EQ(audit("--baseline report-v1-answers.json --answers suite-v1-f64.csv").status, 0);
}

TEST_F(Released, ABaselineOfRoomsGatesItsEnds) {
  const std::string gate = "--geometry room --count 20 --baseline report-v1-room.json ";
  EXPECT_EQ(audit(gate + "--engine textbook").status, 0);
  EXPECT_EQ(audit(gate + "-- room_engine slide stops").status, 1);
}

TEST_F(Released, SuiteRowsOfOtherGeometriesAreStillWritten) {
  for (const std::string geometry : {"sphere", "wall"}) {
    const std::string name = "suite-v1-" + geometry + "-f64.csv";
    std::map<std::string, Table::value_type> now;
    for (const auto& row : table_of(run("segcircle suite --geometry " + geometry).out))
      now[row.at("id")] = row;
    const Table stored = table_of(read(name));
    ASSERT_GT(stored.size(), 10U);
    for (const auto& row : stored) EXPECT_THAT(now[row.at("id")], testing::IsSupersetOf(row));
    EXPECT_EQ(audit("--geometry " + geometry + " --answers " + name).total("cases"), stored.size());
  }
}

}  // namespace
}  // namespace segcircle::test
