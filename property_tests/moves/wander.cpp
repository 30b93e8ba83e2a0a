// Plays in random rooms, frame after frame, and holds each move to its promises.
// Usage: wander [ROOMS [FIRST_SEED]]. Each family gets so many rooms, of 100 moves each.
#include <fmt/format.h>

#include <cstdlib>
#include <future>

#include "promises.hpp"

namespace {

using namespace segcircle;
using namespace test;

struct Tally {
  std::size_t moves = 0, turns = 0, most_turns = 0, rests = 0, jams = 0, faults = 0;
};

template <class In>
std::string fault_of(const Played<In>& played, const typename Room<In>::Scene& scene,
                     Tally& tally) {
  using Point = typename In::Point;
  const Point end = played.move.end;
  ++tally.moves;
  tally.turns += played.turns.size();
  tally.most_turns = std::max(tally.most_turns, played.turns.size());
  tally.jams += played.move.cut_short;
  if (played.leaks()) return "it leaks";
  if (played.rests()) {
    ++tally.rests;
    const Point onward = along(end, 1, played.mover.path.end, played.mover.path.start);
    const Played<In> next(played.room, scene, {{end, onward}, played.mover.radius}, false);
    if (next.move.end != end) return "it creeps, in the " + next.text();
  }
  return played.loss();
}

Tally wander(std::size_t family, std::uint64_t first_seed, std::uint64_t rooms) {
  Tally tally;
  for (std::uint64_t seed = first_seed; seed < first_seed + rooms; ++seed) {
    cases::Dice dice(seed);
    with_room(family, dice, [&]<class In>(const Room<In>& room) {
      const auto scene = room.scene();
      const bool bounces = seed % 2 == 0;
      play(room, bounces, 100, dice, [&](const typename In::Mover& mover) {
        const Played<In> played(room, scene, mover, bounces);
        const std::string fault = fault_of(played, scene, tally);
        if (!fault.empty() && ++tally.faults <= 3)
          fmt::print("In a {}, {}. Replay: ./run moves 1 {}\n{}\n", room_families[family], fault,
                     seed, played.text());
        return played.move;
      });
    });
  }
  return tally;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an error may end it.
int main(int argc, char** argv) {
  const std::uint64_t rooms = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 60;
  const std::uint64_t first_seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
  std::vector<std::future<Tally>> tallies;
  tallies.reserve(room_families.size());
  for (std::size_t family = 0; family < room_families.size(); ++family)
    tallies.push_back(std::async(std::launch::async, wander, family, first_seed, rooms));

  std::string table =
      "| Rooms | Moves | Turns | Most in a move | Rests | Jams | Faults |\n"
      "|---|--:|--:|--:|--:|--:|--:|\n";
  bool is_right = rooms > 0;
  for (std::size_t family = 0; family < room_families.size(); ++family) {
    const auto [moves, turns, most_turns, rests, jams, faults] = tallies[family].get();
    table += fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", room_families[family], moves,
                         turns, most_turns, rests, jams, faults);
    is_right = is_right && faults == 0;
  }
  fmt::print("{}", table);
  return is_right ? 0 : 1;
}
