// A move never leaks, frame after frame: in a random room, with an obstacle of raw bits, and for
// motions and radii of any size.
#include "../property_tests/moves/promises.hpp"
#include "fuzzing.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const auto choices = bytes.take<std::uint8_t>();
  cases::Dice dice(bytes.take<std::uint32_t>());
  const bool bounces = (choices & 1U) != 0;

  test::with_room(
      choices / 8U % test::room_families.size(), dice, [&]<class In>(test::Room<In> room) {
        const auto raw = bytes.take<typename In::Capsule>();
        if (validate(typename In::Mover{}, raw) == Problem::none) {
          if ((choices & 2U) != 0) room.capsules.push_back(raw);
          if ((choices & 4U) != 0) room.radius = raw.radius;
        }
        const auto scene = room.scene();
        auto place = room.start;
        for (int frame = 0; frame < 6; ++frame) {
          // A bounce that is far longer than its room takes a million turns, too many to judge
          // here.
          const int exponent = bytes.take<std::int16_t>() % 1100;
          const auto motion =
              test::along({}, std::ldexp(1, bounces ? -std::abs(exponent) : exponent),
                          test::any_motion(room, place, dice));
          const typename In::Mover mover{{place, test::along(place, 1, motion)}, room.radius};
          const test::Played played(room, scene, mover, bounces);
          if (validate(mover, typename In::Ball{}) != Problem::none) {
            fuzz::require(played.move.cut_short && played.move.end == place,
                          "an invalid mover stays");
          } else if (played.turns.size() < 500 && played.leaks()) {
            (void)std::fprintf(stderr, "It leaks, in the %s\n", played.text().c_str());
            std::abort();
          }
          place = played.move.end;
        }
      });
  return 0;
}
