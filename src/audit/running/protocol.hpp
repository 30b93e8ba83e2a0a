// The line protocol: see docs/formats.md.
#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine.hpp"

namespace segcircle::audit {

/// `0`, `1`, `false`, `true` or `skip`, in any letter case.
std::optional<Status> read_status(std::string_view word);

/// Adds a number to be graded. One that cannot be, or that has an `objection`, is noted as
/// `ungraded`.
void add_number(Reply& reply, Geometry geometry, std::string_view name, std::string_view text,
                std::string_view objection = {});

/// Nothing if the line is no reply.
std::optional<Reply> read_reply(std::string_view line, Geometry geometry);

struct Run {
  std::vector<Reply> replies;      ///< Those before any breakdown.
  std::optional<Reply> breakdown;  ///< Unless each case got one reply, and the exit was clean.
};

/// Starts `command`, and asks it `cases`, of which there is at least one. Counts its lines in
/// `heard`.
Run run_once(const std::vector<std::string>& command, std::span<const Case> cases, double timeout,
             std::atomic<std::uint64_t>& heard);

}  // namespace segcircle::audit
