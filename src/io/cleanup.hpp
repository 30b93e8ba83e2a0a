// What must not outlive the program when Ctrl-C, or another signal, ends it.
#pragma once

#include <functional>
#include <list>

namespace segcircle::io {

/// From now on, a signal that ends the program first runs every `Cleanup`. Call it before any
/// thread starts.
void clean_up_on_signals();

/// Runs `undo` when it is destroyed, or when a signal comes first.
class Cleanup {
 public:
  /// No signal is served between `act` and the registration of `undo`. If `act` throws, nothing is
  /// undone.
  Cleanup(const std::function<void()>& act, std::function<void()> undo);
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

}  // namespace segcircle::io
