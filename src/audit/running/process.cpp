// Plain POSIX, which gives what a library here would hide: pipes that no other thread's child
// inherits, a process group to kill, and a signal told from an exit status.
#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

#include "io/cleanup.hpp"
#include "io/error.hpp"

// NOLINTNEXTLINE(readability-redundant-declaration): macOS declares it in no header.
extern char** environ;

namespace segcircle::audit {
namespace {

using Clock = std::chrono::steady_clock;

/// A new pipe can be inherited until it is marked otherwise, so no child starts meanwhile. `pipe2`
/// would need no lock, but macOS lacks it.
std::mutex inheritance_mutex;

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

/// Our end never blocks.
struct Pipe {
  int ours = -1, theirs = -1;

  explicit Pipe(bool we_write) {
    std::array<int, 2> ends{};
    const std::scoped_lock lock(inheritance_mutex);
    if (pipe(ends.data()) != 0) {
      throw io::Error("cannot open a pipe: " + std::generic_category().message(errno));
    }
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    ours = ends[we_write ? 1 : 0];
    theirs = ends[we_write ? 0 : 1];
    fcntl(ours, F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_once(ours);
    close_once(theirs);
  }

  /// Whether anything was there.
  bool read_onto(std::string& text) {
    if (ours < 0) return false;
    std::array<char, std::size_t{1} << 16> block;
    const ssize_t count = read(ours, block.data(), block.size());
    if (count == 0) close_once(ours);
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  /// Whether anything was taken.
  bool write_from(std::string_view& text) {
    if (ours < 0) return false;
    const ssize_t count = write(ours, text.data(), text.size());
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    if (text.empty() || (count < 0 && errno == EPIPE)) close_once(ours);
    return count > 0;
  }
};

class Child {
 public:
  Pipe in{true}, out{false}, err{false};

  explicit Child(const std::vector<std::string>& command) {
    kill_group_.emplace([&] { spawn(command); }, [this] { kill(-pid_, SIGKILL); });
    for (Pipe* pipe : {&in, &out, &err}) close_once(pipe->theirs);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    // Until the child is reaped, its number cannot pass to a stranger.
    kill_group_.reset();
    waitpid(pid_, nullptr, 0);
  }

  /// `si_pid` is zero while it runs.
  [[nodiscard]] siginfo_t state() const {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
    return info;
  }

  /// Briefly, since an exit shows on no pipe that a grandchild holds open.
  void wait_for_pipes() const {
    std::array<pollfd, 3> pipes{
        {{in.ours, POLLOUT, 0}, {out.ours, POLLIN, 0}, {err.ours, POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), out.ours >= 0 ? 20 : 1);
  }

 private:
  void spawn(std::vector<std::string> command) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in.theirs, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out.theirs, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err.theirs, STDERR_FILENO);

    // The child must not inherit the signals that this program blocks or ignores.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const std::scoped_lock lock(inheritance_mutex);
    const int error = posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
      throw io::Error("cannot start " + command[0] + ": " + std::generic_category().message(error));
    }
  }

  pid_t pid_ = 0;
  std::optional<io::Cleanup> kill_group_;
};

/// Removes the whole lines from `text`, and returns those that are not blank.
std::vector<std::string> take_lines(std::string& text) {
  std::vector<std::string> lines;
  std::size_t start = 0;
  for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', start)) {
    if (text.find_first_not_of(" \t\r", start) < end)
      lines.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  text.erase(0, start);
  if (text.size() > reply_limit) lines.push_back(std::exchange(text, {}));
  return lines;
}

}  // namespace

Ending converse(const std::vector<std::string>& command, std::string_view input, double timeout,
                const std::function<bool(std::string_view)>& on_line) {
  constexpr std::size_t last_words_limit = 2000;
  Child child(command);
  std::string output;
  std::string errors;
  for (Clock::time_point last_heard = Clock::now();; child.wait_for_pipes()) {
    // Asked before reading: if it has ended, all that it wrote is in the pipes by now.
    const siginfo_t state = child.state();
    if (child.in.write_from(input)) last_heard = Clock::now();
    child.err.read_onto(errors);
    if (errors.size() > last_words_limit) errors.erase(0, errors.size() - last_words_limit);

    const bool is_over = !child.out.read_onto(output) && state.si_pid != 0;
    const bool exited = state.si_code == CLD_EXITED;
    if (is_over && exited && state.si_status == 0) output += '\n';
    for (const std::string& line : take_lines(output)) {
      if (!on_line(line)) return {Ending::How::stopped, 0, errors};
      last_heard = Clock::now();
    }
    if (is_over) {
      return {exited ? Ending::How::exited : Ending::How::signalled, state.si_status, errors};
    }
    if (std::chrono::duration<double>(Clock::now() - last_heard).count() > timeout) {
      return {Ending::How::silent, 0, errors};
    }
  }
}

}  // namespace segcircle::audit
