#include "cleanup.hpp"

#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

namespace segcircle::io {
namespace {

std::mutex registry_mutex;
std::list<std::function<void()>> registry;

/// A thread, unlike a signal handler, may take a lock.
void serve(sigset_t signals) {
  int signal = 0;
  sigwait(&signals, &signal);
  const std::scoped_lock lock(registry_mutex);
  for (const auto& undo : registry) undo();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  (void)std::raise(signal);
}

}  // namespace

void clean_up_on_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // One that is ignored, as under nohup, stays ignored.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(serve, signals).detach();
}

Cleanup::Cleanup(const std::function<void()>& act, std::function<void()> undo) {
  const std::scoped_lock lock(registry_mutex);
  act();
  entry_ = registry.insert(registry.end(), std::move(undo));
}

Cleanup::~Cleanup() {
  const std::scoped_lock lock(registry_mutex);
  (*entry_)();
  registry.erase(entry_);
}

}  // namespace segcircle::io
