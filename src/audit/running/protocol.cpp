#include "protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "answers/columns.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "process.hpp"

namespace segcircle::audit {
namespace {

constexpr std::size_t message_limit = 200;

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text = io::trimmed(text.substr(word.size()));
  return word;
}

std::string request_for(std::span<const Case> cases) {
  std::string text;
  for (const Case& c : cases) {
    for (const double number : c) {
      io::append_number(text, number);
      text += ' ';
    }
    text.back() = '\n';
  }
  return text;
}

/// The line of standard error most likely to say what happened: the last that speaks of an error,
/// or else the last.
std::string gist_of(std::string_view errors) {
  std::string_view gist;
  bool names_an_error = false;
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, errors.find('\n'));
    errors.remove_prefix(std::min(errors.size(), line.size() + 1));
    const bool is_error = io::lowered(line).find("error") != std::string::npos;
    if (io::trimmed(line).empty() || (names_an_error && !is_error)) continue;
    gist = io::trimmed(line);
    names_an_error = is_error;
  }
  return gist.empty() ? "" : ": " + io::printable(gist, message_limit);
}

std::optional<Reply> breakdown_of(const Ending& ending, bool replied_to_all, double timeout) {
  const char* const when = replied_to_all ? "after replying" : "without a reply";
  const std::string gist = gist_of(ending.last_words);
  if (ending.how == Ending::How::silent) {
    return Reply{Status::timed_out, fmt::format("silent for {:g} s {}{}", timeout,
                                                replied_to_all ? "without exiting" : when, gist)};
  }
  if (ending.how == Ending::How::signalled) {
    return Reply{Status::crashed, fmt::format("killed by signal {} ({}){}", ending.code,
                                              strsignal(ending.code), gist)};
  }
  if (ending.code == 0 && replied_to_all) return std::nullopt;
  return Reply{Status::crashed, fmt::format("exited with status {} {}{}", ending.code, when, gist)};
}

}  // namespace

std::optional<Status> read_status(std::string_view word) {
  const std::string name = io::lowered(word);
  if (name == "0" || name == "false") return Status::miss;
  if (name == "1" || name == "true") return Status::hit;
  if (name == "skip") return Status::skipped;
  return std::nullopt;
}

void add_number(Reply& reply, Geometry geometry, std::string_view name, std::string_view text,
                std::string_view objection) {
  if (text.empty()) return;
  const answers::Column* const column = answers::reply_column_named(name, geometry);
  if (column != nullptr && column->measure == answers::Measure::verdict) return;
  // A miss has no crossings, so what stands for them, such as -1, means nothing.
  if (column != nullptr && reply.status == Status::miss && !column->needs.nearest &&
      !column->needs.ends)
    return;
  const std::optional<double> value = io::read_number(text);
  if (column == nullptr) {
    objection = "is under no number column";
  } else if (!value) {
    objection = "is not a number";
  } else if (std::ranges::count(reply.numbers, column, &ReturnedNumber::column) > 0) {
    objection = "repeats its column";
  } else if (objection.empty()) {
    reply.numbers.push_back({column, *value});
    return;
  }
  if (reply.ungraded.empty()) {
    reply.ungraded =
        fmt::format("{}: '{}' {}", io::printable(name), io::printable(text), objection);
  }
}

std::optional<Reply> read_reply(std::string_view line, Geometry geometry) {
  if (line.size() > reply_limit) return std::nullopt;
  if (line.ends_with('\r')) line.remove_suffix(1);
  line = io::trimmed(line);
  const std::string_view first = take_word(line);
  if (first == "error") return Reply{Status::error, io::printable(line, message_limit)};
  const std::optional<Status> status = read_status(first);
  if (!status) return std::nullopt;
  Reply reply{*status};
  while (reply.is_verdict() && !line.empty()) {
    const std::string_view pair = take_word(line);
    const std::size_t equals = pair.find('=');
    if (equals == 0 || equals == std::string_view::npos) return std::nullopt;
    add_number(reply, geometry, pair.substr(0, equals), pair.substr(equals + 1));
  }
  return reply;
}

Run run_once(const std::vector<std::string>& command, std::span<const Case> cases, double timeout,
             std::atomic<std::uint64_t>& heard) {
  Run run;
  const Ending ending = converse(command, request_for(cases), timeout, [&](std::string_view line) {
    ++heard;
    std::optional<Reply> reply = read_reply(line, cases.front().geometry());
    if (reply && run.replies.size() < cases.size()) {
      run.replies.push_back(std::move(*reply));
      return true;
    }
    const char* const fault = run.replies.size() < cases.size() ? "no reply" : "one too many";
    run.breakdown = {Status::error, fmt::format("the line '{}' is {}", io::printable(line), fault)};
    return false;
  });
  if (!run.breakdown)
    run.breakdown = breakdown_of(ending, run.replies.size() == cases.size(), timeout);
  return run;
}

}  // namespace segcircle::audit
