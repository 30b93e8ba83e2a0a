// Every form in the table of queries, by its number, and the scene that some of them ask.
#include "numbers.hpp"

namespace segcircle::web {
namespace {

template <class Ask, class... Arguments>
void answer(table::Form<Ask, Arguments...> /*form*/) {
  const double* place = numbers.data();
  // Braces read the arguments in order.
  const std::tuple<decltype(read_from<Arguments>(place))...> arguments{
      read_from<Arguments>(place)...};
  write_result(std::apply(Ask(), arguments));
}

/// The compiler turns these comparisons into one jump.
template <class In>
void answer_in(int wanted) {
  int number = 0;
  table::each_form<In>([&](const char* /*name*/, auto form) {
    if (number++ == wanted) answer(form);
  });
}

template <class Point>
void build_scene_in(void* memory, const detail::BallOf<Point>* balls, std::size_t ball_count,
                    std::size_t capsule_count) {
  detail::build_layer<Point>(memory, balls, ball_count, balls + ball_count, capsule_count, 0);
}

}  // namespace

extern "C" {

double* address_of_numbers() { return numbers.data(); }

/// Forms number from 0 in each dimension, in the order of `describe`.
void ask(int dimension, int form) {
  dimension == 2 ? answer_in<detail::InPlane>(form) : answer_in<detail::InSpace>(form);
}

/// In bytes. Too large a scene asks for more memory than there can be.
double room_for_scene(int dimension, std::size_t ball_count, std::size_t capsule_count) {
  const std::size_t room = dimension == 2
                               ? detail::room_for_layer<Point>(ball_count, capsule_count)
                               : detail::room_for_layer<space::Point>(ball_count, capsule_count);
  return room == 0 ? 0x1p32 : static_cast<double>(room) + detail::layer_alignment;
}

/// Indexes `shapes`, the balls and then the capsules, into `memory`. The index has its own copy of
/// them, so from then on `find_hits` writes its list over `shapes`.
void build_scene(int dimension, void* shapes, std::size_t ball_count, std::size_t capsule_count,
                 char* memory) {
  memory += (0 - reinterpret_cast<std::uintptr_t>(memory)) % detail::layer_alignment;
  if (dimension == 2) {
    build_scene_in<Point>(memory, static_cast<Circle*>(shapes), ball_count, capsule_count);
  } else {
    build_scene_in<space::Point>(memory, static_cast<space::Sphere*>(shapes), ball_count,
                                 capsule_count);
  }
  static const detail::Layer* layer = nullptr;
  layer = reinterpret_cast<const detail::Layer*>(memory);
  scene.layers = &layer;
  scene.layer_count = 1;
  scene.list = static_cast<std::size_t*>(shapes);
  scene.room = ball_count + capsule_count;
}
}

}  // namespace segcircle::web
