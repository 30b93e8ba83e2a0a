// Asks an engine every case of a source, and judges the replies. The folders are the jobs:
//
//   asking      which cases
//   running     engines, which may misbehave
//   judging     verdicts and numbers, and pass or fail
//   diagnosing  causes, counterexamples and advice
//   reporting   the terminal, JSON, JUnit and HTML
#pragma once

#include <functional>
#include <string>

#include "audit/asking/source.hpp"
#include "audit/running/engine.hpp"
#include "report.hpp"

namespace segcircle::audit {

/// Told what is being done.
using Progress = std::function<void(const std::string&)>;

/// The counts and the worst failures, as they came. `engine` is null for recorded answers.
Report judge_cases(Source& source, Engine* engine, const Options& options,
                   const Progress& progress);

/// Adds the findings and hints. Their counterexamples are shrunk, and with `each_family`, so are
/// the families' own.
void explain(Report& report, Engine* engine, bool each_family, const Progress& progress);

}  // namespace segcircle::audit
