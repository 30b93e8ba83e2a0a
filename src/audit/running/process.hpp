// One run of a child process, which may misbehave in any way.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace segcircle::audit {

inline constexpr std::size_t reply_limit = std::size_t{1} << 16;

struct Ending {
  enum class How { exited, signalled, silent, stopped } how;
  int code;                ///< The exit status, or the signal.
  std::string last_words;  ///< The end of its standard error.
};

/// Feeds `input` to `command`, and passes each line of its output that is not blank to `on_line`,
/// until that returns false. A line longer than `reply_limit` is passed on unfinished. The process
/// is `silent` once it has neither read nor replied for `timeout` seconds. In the end its whole
/// process group is killed. Throws `io::Error` if it cannot start.
Ending converse(const std::vector<std::string>& command, std::string_view input, double timeout,
                const std::function<bool(std::string_view)>& on_line);

}  // namespace segcircle::audit
