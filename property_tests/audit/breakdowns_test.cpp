// Engines that misbehave.
#include "auditing.hpp"

namespace segcircle::test {
namespace {

struct Breakdown {
  const char *fault, *count, *message;
};

class OneBadCase : public Auditing, public testing::WithParamInterface<Breakdown> {};

TEST_P(OneBadCase, IsBlamedAndTheRestAreJudged) {
  const auto [fault, count, message] = GetParam();
  write_cases();
  const Audited audited =
      audit(std::string("--timeout 1 --cases cases.csv -- faulty_engine ") + fault);
  EXPECT_EQ(audited.status, 1);
  EXPECT_EQ(audited.total(count), 1);
  EXPECT_EQ(audited.total("cases"), 300);
  EXPECT_EQ(audited.total("wrong") + audited.total("abandoned") + audited.total("unrepeated"), 0);
  ASSERT_EQ(audited.report["failures"].size(), 1U);
  const json& failure = audited.report["failures"][0];
  EXPECT_EQ(failure["id"], "line-200");
  EXPECT_THAT(failure["message"].get<std::string>(), HasSubstr(message));
  const Outcome replayed = run(failure["replay"]);
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.out, HasSubstr(message));
}

INSTANTIATE_TEST_SUITE_P(, OneBadCase,
                         testing::Values(Breakdown{"crash", "crashed", "signal 9"},
                                         Breakdown{"exit", "crashed", "status 0 without a reply"},
                                         Breakdown{"lost_line", "crashed", "without a reply"},
                                         Breakdown{"hang", "timed_out", "silent for 1 s"},
                                         Breakdown{"flood", "timed_out", "Error: <b>"},
                                         Breakdown{"blank_lines", "timed_out", "silent"},
                                         Breakdown{"endless_line", "errors", "111...' is no reply"},
                                         Breakdown{"endless_replies", "errors", "one too many"},
                                         Breakdown{"extra_line", "errors", "one too many"},
                                         Breakdown{"nonsense", "errors", "'maybe' is no reply"},
                                         Breakdown{"error", "errors", "<script>"}),
                         [](const auto& tested) { return tested.param.fault; });

using Breakdowns = Auditing;

TEST_F(Breakdowns, AnEngineThatFailsOnEverythingIsGivenUpOn) {
  for (const char* command : {"false", "true", "yes", "sleep 60", "sh -c 'faulty_engine; exit 3'",
                              "sh -c 'echo Welcome; faulty_engine'"}) {
    const Audited audited = audit(std::string("--timeout 0.3 --jobs 4 -- ") + command);
    EXPECT_EQ(audited.status, 1) << command;
    EXPECT_GE(audited.total("abandoned"), audited.total("cases") - 30) << command;
  }
}

TEST_F(Breakdowns, AnEngineThatStopsReadingFailsThoughNoCaseDoesAlone) {
  write_cases();
  const Audited audited = audit("--cases cases.csv -- sh -c 'head -n 100 | faulty_engine'");
  EXPECT_EQ(audited.status, 1);
  EXPECT_GT(audited.total("unrepeated"), 0);
  EXPECT_EQ(audited.total("crashed") + audited.total("abandoned"), 0);
}

TEST_F(Breakdowns, SkippingSomeIsFineButNotAllOfAKind) {
  write_cases();
  const Audited audited = audit("--cases cases.csv -- faulty_engine skip");
  EXPECT_EQ(audited.status, 0);
  EXPECT_EQ(audited.total("skipped"), 1);
  EXPECT_EQ(audit("--count 5 -- sed s/.*/skip/").status, 1);
  for (const auto& [pipeline, objection] : std::map<std::string, std::string>{
           {"faulty_engine | sed s/1/skip/", "that hit, over a third"},
           {"faulty_engine | sed s/0/skip/", "that miss, over a third"},
           {"faulty_engine open_disk | sed s/1/skip/", "that hit, over a third"}}) {
    const Audited shirked = audit("--count 20 --allow-ulps 16 -- sh -c '" + pipeline + "'");
    EXPECT_EQ(shirked.status, 1) << pipeline;
    EXPECT_THAT(shirked.out, HasSubstr(objection));
  }
}

TEST_F(Breakdowns, SkippingOverAThirdOfTheHitsFails) {
  std::string log = "x1 y1 x2 y2 cx cy r hit\n0 0 1 1 0 0 1 1\n5 5 6 6 0 0 1 0\n";
  const std::string skip = "0 0 1 1 0 0 1 skip\n";
  log += "0 0 1 1 0 0 1 1\n" + skip;
  write("log", log);
  EXPECT_EQ(audit("--answers log").status, 0);
  write("log", log + skip);
  const Audited audited = audit("--answers log");
  EXPECT_EQ(audited.status, 1);
  EXPECT_THAT(audited.out, HasSubstr("skipped 2 of the 4 cases that hit"));
}

TEST_F(Breakdowns, RepliesMayBeWordsWithPairsAndAnyLineEnd) {
  EXPECT_EQ(
      audit(
          R"(--count 20 -- sh -c 'faulty_engine | sed "s/1/ True hit=1\r/; s/0/false\n/" | head -c -1')")
          .status,
      0);
}

TEST_F(Breakdowns, ACommandThatCannotStartIsAUsageError) {
  const Audited audited = audit("-- ./nothing");
  EXPECT_EQ(audited.status, 2);
  EXPECT_THAT(audited.err, HasSubstr("cannot start ./nothing: No such file"));
  EXPECT_TRUE(audited.report.empty());
}

constexpr auto list_survivors = R"sh(
[ -s pids ] || echo "no child was started"
for attempt in $(seq 100); do
  alive=$(for pid in $(cat pids); do grep -s 'State:.[^Z]' /proc/$pid/status; done)
  [ -z "$alive" ] && break
  sleep 0.05
done
echo "alive:$alive")sh";

TEST_F(Breakdowns, NoChildIsLeftBehind) {
  EXPECT_EQ(audit("--count 3 -- sh -c 'sleep 600 & echo $! >>pids; faulty_engine'").status, 0);
  EXPECT_EQ(run(list_survivors).out, "alive:\n");
}

TEST_F(Breakdowns, CtrlCLeavesNoChildAndNoHalfWrittenReport) {
  write("old.json", "old");
  const Outcome outcome = run(
      "env --default-signal=INT segcircle audit --json old.json --html new.html --junit new.xml -- "
      "sh -c 'sleep 600 & echo $! $$ >pids; wait' &\n"
      "until [ -s pids ]; do sleep 0.01; done; kill -INT $!; wait $!; echo $?; ls -A");
  EXPECT_EQ(outcome.out, "130\nold.json\npids\n");
  EXPECT_EQ(read("old.json"), "old");
  EXPECT_EQ(run(list_survivors).out, "alive:\n");
}

TEST_F(Breakdowns, EachShippedAdapterGivesTheSameAnswers) {
  ASSERT_EQ(run("cp \"$SOURCE\"/docs/examples/adapters/*.* . && c++ -ffp-contract=off adapter.cpp")
                .status,
            0);
  const std::string options = "--count 30 --range 1e-6:1e6 --allow-ulps 16 -- ";
  const Audited native = audit(options + "./a.out");
  EXPECT_GT(native.total("rounding"), 0);
  for (const char* command : {"./a.out", "python3 adapter.py", "node adapter.mjs"}) {
    const Audited audited = audit(options + command);
    EXPECT_EQ(audited.status, 0) << audited.out;
    EXPECT_EQ(audited.report["families"], native.report["families"]);
  }
}

}  // namespace
}  // namespace segcircle::test
