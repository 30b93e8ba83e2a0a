// Asks an engine every case of a source, and judges the replies.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "engine.hpp"
#include "report.hpp"
#include "source.hpp"

namespace segcircle::audit {

/// Told what is being done, and how many cases are judged so far.
using Progress = std::function<void(std::string_view, std::uint64_t)>;

/// The counts and the worst failures, as they came. `engine` is null for recorded answers.
Report judge_cases(Source& source, Engine* engine, const Options& options,
                   const Progress& progress);

/// Shrinks the failures, and adds likely causes and hints.
void explain(Report& report, Engine* engine, const Progress& progress);

}  // namespace segcircle::audit
