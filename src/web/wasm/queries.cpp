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
std::size_t build_layer_in(void* memory, const void* shapes, std::size_t ball_count,
                           std::size_t capsule_count, std::size_t first_number) {
  const auto* balls = static_cast<const detail::BallOf<Point>*>(shapes);
  return detail::build_layer<Point>(memory, balls, ball_count, balls + ball_count, capsule_count,
                                    first_number);
}

}  // namespace

extern "C" {

double* address_of_numbers() { return numbers.data(); }

/// Forms number from 0 in each dimension, in the order of `describe`.
void ask(int dimension, int form) {
  dimension == 2 ? answer_in<detail::InPlane>(form) : answer_in<detail::InSpace>(form);
}

/// In bytes. Too large a layer asks for more memory than there can be.
double room_for_layer(int dimension, std::size_t ball_count, std::size_t capsule_count) {
  const std::size_t room = dimension == 2
                               ? detail::room_for_layer<Point>(ball_count, capsule_count)
                               : detail::room_for_layer<space::Point>(ball_count, capsule_count);
  return room == 0 ? 0x1p32 : static_cast<double>(room);
}

/// Indexes `shapes`, the balls and then the capsules, into `memory`. Returns the bytes that it
/// used.
double build_layer(int dimension, void* memory, const void* shapes, std::size_t ball_count,
                   std::size_t capsule_count, std::size_t first_number) {
  const auto build = dimension == 2 ? build_layer_in<Point> : build_layer_in<space::Point>;
  return build(memory, shapes, ball_count, capsule_count, first_number);
}

/// Says which scene the next queries ask, and where they list their hits or turns.
void choose_scene(const detail::Layer* const* layers, std::size_t layer_count,
                  const std::uint8_t* mask, std::size_t mask_size, void* list, std::size_t room) {
  scene = {layers, layer_count, mask, mask_size, list, room, 0, nullptr};
}

void clear_the_list() { scene.used = 0; }

/// The room that the list needs, in bytes.
double bytes_listed() { return scene.used; }
}

}  // namespace segcircle::web
