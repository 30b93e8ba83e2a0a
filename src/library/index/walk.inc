// The walk down a tree, for whatever `Doubles` and `lanes` the including file has.

/// A bit for each box of the node that the path may meet, and in `times` when it may first.
inline std::uint64_t boxes_met(const Node& node, bool are_square, const Probe& probe,
                               std::array<double, node_width>& times) {
  std::uint64_t met = 0;
  for (std::size_t i = 0; i < node_width; i += lanes) {
    // The path is within a slab from its middle time less its half time, to that plus it.
    const Doubles middle_x = multiply_subtract(load(&node.x[i]), Doubles(probe.x.per_length),
                                               Doubles(probe.x.start_time));
    const Doubles middle_y = multiply_subtract(load(&node.y[i]), Doubles(probe.y.per_length),
                                               Doubles(probe.y.start_time));
    const Doubles half_x = multiply_add(
        load(&node.half_x[i]), Doubles(std::abs(probe.x.per_length)), Doubles(probe.x.half_time));
    const Doubles half_y =
        multiply_add(load(&(are_square ? node.half_x : node.half_y)[i]),
                     Doubles(std::abs(probe.y.per_length)), Doubles(probe.y.half_time));
    const Doubles enter =
        greater(greater(middle_x - half_x, middle_y - half_y), Doubles(before_the_start));
    const Doubles leave =
        lesser(lesser(middle_x + half_x, middle_y + half_y), Doubles(probe.limit));
    store(enter, &times[i]);
    met |= bits_where_above(leave, enter) << i;
  }
  return met;
}

/// A large tree is out of the cache, and a node that waits can come meanwhile.
inline void prefetch([[maybe_unused]] const Tree& tree, [[maybe_unused]] std::size_t parent,
                     [[maybe_unused]] std::uint64_t id) {
#ifdef SEGCIRCLE_GNU_EXTENSIONS
  if (parent < tree.leaf_count) return;
  const Node& node = tree.nodes[static_cast<std::size_t>(id)];
  for (const auto* column : {&node.x, &node.y, &node.half_x, &node.half_y})
    __builtin_prefetch(column);
  __builtin_prefetch(&node.id);
#endif
}

[[gnu::flatten]] inline void walk(const Tree& tree, Probe probe, Visitor visitor) {
  struct Waiting {
    double time;
    std::uint64_t place;  // A node's number times its width, plus the lane.
  };
  // No tree has over 21 levels.
  std::array<Waiting, 22 * node_width> stack;
  std::size_t height = 0;
  for (std::size_t number = tree.node_count - 1;;) {
    std::array<double, node_width> times;
    const bool are_square = tree.holds_circles && number < tree.leaf_count;
    const std::size_t floor = height;
    for (std::uint64_t met = boxes_met(tree.nodes[number], are_square, probe, times); met != 0;
         met &= met - 1) {
      // The nearest goes on top.
      const auto lane = static_cast<std::size_t>(word_bits - 1 - leading_zeros(met & (0 - met)));
      const std::uint64_t id = tree.nodes[number].id[lane];
      if (id == ~std::uint64_t{0}) continue;
      prefetch(tree, number, id);
      std::size_t place = height++;
      for (; place > floor && stack[place - 1].time < times[lane]; --place)
        stack[place] = stack[place - 1];
      stack[place] = {times[lane], number * node_width + lane};
    }
    for (bool has_a_node = false; !has_a_node;) {
      if (height == 0) return;
      const auto [time, place] = stack[--height];
      const Node& node = tree.nodes[place / node_width];
      const std::size_t i = place % node_width;
      if (!(time < probe.limit)) continue;
      has_a_node = place / node_width >= tree.leaf_count;
      if (has_a_node) {
        number = static_cast<std::size_t>(node.id[i]);
      } else {
        probe.limit = visitor.visit(
            visitor.context, {node.x[i], node.y[i], node.half_x[i], node.half_y[i], node.id[i]});
      }
    }
  }
}
