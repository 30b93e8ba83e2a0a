// Cases and commands, as text for a shell.
#pragma once

#include <string>
#include <vector>

#include "audit/report.hpp"

namespace segcircle::audit {

/// The inputs, as briefly as `precision` can read them back.
std::string case_text(const Case& c, Precision precision);

std::string number_text(double number, Precision precision);

/// A command that repeats the failure. A line may break between any two of its words.
std::vector<std::string> replay_words(const Failure& failure, const Report& report);
std::string replay_of(const Failure& failure, const Report& report);

}  // namespace segcircle::audit
