// An engine in another process. It may buffer, so its input must end before its replies are due,
// and a lost or extra line shifts every reply after it. So only a wholly clean run is believed,
// and any other is split until the cases that fail stand alone.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <set>
#include <utility>

#include "engine.hpp"
#include "io/text.hpp"
#include "protocol.hpp"

namespace segcircle::audit {
namespace {

// In units of patience, beside the 1 that any failed run costs.
constexpr int unrepeated_cost = 15;
constexpr double cost_per_silent_second = 20;

// An engine that has never replied is given up on after 30 crashes or 3 hangs.
constexpr int strike_limit = 30;
constexpr int strikes_per_hang = 10;

class CommandEngine : public Engine {
 public:
  CommandEngine(std::vector<std::string> command, double timeout)
      : command_(std::move(command)), timeout_(timeout) {}

  [[nodiscard]] std::string name() const override {
    std::string text;
    for (const std::string& word : command_)
      text += (text.empty() ? "" : " ") + io::shell_word(word);
    return text;
  }

  [[nodiscard]] std::vector<std::string> arguments() const override {
    std::vector<std::string> words{"--"};
    for (const std::string& word : command_) words.push_back(io::shell_word(word));
    return words;
  }

  [[nodiscard]] std::uint64_t lines_heard() const override { return heard_; }

  std::optional<std::vector<Reply>> ask_at_once(std::span<const Case> cases) override {
    if (has_broken_ || !has_replied_ || cases.empty()) return {};
    Run run = run_once(command_, cases, timeout_, heard_);
    if (!run.breakdown) return std::move(run.replies);
    has_broken_ = true;
    return {};
  }

  [[nodiscard]] bool has_replied() const override { return has_replied_; }

  Replies ask(std::span<const Case> cases, int patience) override {
    Search search{cases, patience, {std::vector<Reply>(cases.size())}};
    std::size_t first = 0;
    for (; !has_replied_ && strikes_ < strike_limit && first < cases.size(); ++first) {
      try_first_case(search, first);
    }
    if (has_replied_ && first < cases.size()) resolve(search, first, cases.size(), timeout_);
    return std::move(search.replies);
  }

 private:
  struct Search {
    std::span<const Case> cases;
    int patience;
    Replies replies;
  };

  void try_first_case(Search& search, std::size_t index) {
    const auto start = std::chrono::steady_clock::now();
    if (resolve(search, index, index + 1, timeout_)) {
      strikes_ += search.replies.each[index].status == Status::timed_out ? strikes_per_hang : 1;
      return;
    }
    const std::chrono::duration<double> start_up = std::chrono::steady_clock::now() - start;
    probe_timeout_ = std::min(timeout_, 0.25 + 3 * start_up.count());
    has_replied_ = true;
  }

  /// Fills in the replies from `first` to `last`. True if some failure there is accounted for.
  bool resolve(Search& search, std::size_t first, std::size_t last, double timeout) {
    Replies& replies = search.replies;
    if (replies.patience_spent >= search.patience) return true;
    const bool is_alone = last - first == 1;
    if (is_alone) timeout = timeout_;
    Run run = run_once(command_, search.cases.subspan(first, last - first), timeout, heard_);
    if (!run.breakdown) {
      std::ranges::move(run.replies, &replies.each[first]);
      return false;
    }

    has_broken_ = true;
    const bool hung = run.breakdown->status == Status::timed_out;
    if (is_alone) {
      replies.each[first] = *run.breakdown;
      replies.patience_spent += 1 + (hung ? hang_cost() : 0);
      return true;
    }

    // An engine that flushes has stopped at the culprit. For one that does not, halve as well. To
    // narrow down a hang, a short wait will do: it can only cause a split, never blame.
    const std::size_t suspect = std::min(first + run.replies.size(), last - 1);
    bool is_explained = false;
    std::size_t from = first;
    for (const std::size_t to : std::set{suspect, suspect + 1, (first + last) / 2, last}) {
      if (to == from) continue;
      is_explained |= resolve(search, std::exchange(from, to), to, hung ? probe_timeout_ : timeout);
    }
    ++replies.patience_spent;
    if (is_explained || (hung && timeout < timeout_)) return is_explained;
    replies.unrepeated.push_back(run.breakdown->text);
    replies.patience_spent += hung ? family_patience : unrepeated_cost;
    return true;
  }

  [[nodiscard]] int hang_cost() const {
    return static_cast<int>(std::min(cost_per_silent_second * timeout_, family_patience / 3.0));
  }

  std::vector<std::string> command_;
  double timeout_;
  double probe_timeout_ = timeout_;
  int strikes_ = 0;
  std::atomic<bool> has_replied_ = false, has_broken_ = false;
  std::atomic<std::uint64_t> heard_ = 0;
};

}  // namespace

std::unique_ptr<Engine> command_engine(std::vector<std::string> command, double timeout) {
  return std::make_unique<CommandEngine>(std::move(command), timeout);
}

}  // namespace segcircle::audit
