// Every number, bit for bit, on ties and on raw bits.
#include "answers/either_dimension.hpp"
#include "cases/result_bits.hpp"
#include "exact/bounce_rules.hpp"
#include "tie_builder.hpp"

namespace segcircle::fuzz {
namespace {

template <class Path>
void check_numbers(const Path& path, const BallFor<Path>& circle, const Case& c) {
  require(SEGCIRCLE_RESULT_BITS(of_library, path, circle) ==
              SEGCIRCLE_RESULT_BITS(fast_reference, path, circle),
          "every number agrees", c);
  const std::string broken(
      fast_reference::broken_bounce_rule(path, circle, bounce_off(path, circle)));
  require(broken.empty(), broken.c_str(), c);
}

}  // namespace
}  // namespace segcircle::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const auto kind = bytes.take<std::uint8_t>();
  using enum cases::Geometry;
  const cases::Case c = kind % 8 < 2 ? bytes.take_case(size <= 80 ? circle : sphere)
                                     : fuzz::build_tie(bytes, {circle, sphere});
  cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    if (kind % 2 == 1) return fuzz::check_numbers(cases::ray_of<In>(c), cases::ball_of<In>(c), c);
    fuzz::check_numbers(cases::segment_of<In>(c), cases::ball_of<In>(c), c);
  });
  return 0;
}
