// Many paths go down one tree together, a level at a time. One walk is a chain of loads and of
// branches that no CPU can foresee, but these tests depend on nothing but a list. It needs AVX2,
// and nodes of floats.

using Words [[gnu::vector_size(32)]] = std::uint32_t;

/// Then a place fits in 32 bits, with a path's number or a height.
constexpr std::size_t most_levels_together = 9;

/// Those paths of a block that go down a tree together.
template <class Node>
struct Party {
  std::array<Probe<float, Node::dimension>, paths_in_a_block> probes;  ///< By the path's number.
  std::array<std::uint32_t, paths_in_a_block> paths;
  std::size_t size = 0;
};

/// For each byte, the places of its set bits, in four bits each.
constexpr std::array<std::uint32_t, 256> set_bits_of = [] {
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    for (std::uint32_t place = node_width; place-- > 0;) {
      if ((byte >> place & 1) != 0) table[byte] = table[byte] << 4 | place;
    }
  }
  return table;
}();

/// Each of the `pairs` is a node's place in `level`, times `paths_in_a_block`, plus a path's
/// number.
template <class Node, class Point, class Shape>
void wash_over(const Ground<Point, Shape>& ground, Party<Node>& party, std::size_t level,
               const std::uint32_t* pairs, std::size_t count) noexcept {
  constexpr std::uint32_t block = paths_in_a_block;
  constexpr std::size_t most = 64;
  const Node* const nodes = ground.layer.template at<Node>(ground.tree.level_at[level]);
  for (std::size_t size = 0; count > 0; pairs += size, count -= size) {
    size = smaller(count, most);
    std::array<std::uint8_t, most> met;
    for (std::size_t i = 0; i < size; ++i) {
      const auto& probe = party.probes[pairs[i] % block];
      const auto [enter, leave] = stay_in(nodes[pairs[i] / block], 0, probe, probe.latest);
      met[i] = static_cast<std::uint8_t>(bits_where_at_most(enter, leave));
    }
    std::array<std::uint32_t, most * node_width> children;
    std::size_t child_count = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const Words lanes = set_bits_of[met[i]] >> Words{0, 4, 8, 12, 16, 20, 24, 28} & 7;
      const Words next =
          lanes * block + ((pairs[i] / block * block << node_bits) + pairs[i] % block);
      std::memcpy(&children[child_count], &next, sizeof next);
      child_count += static_cast<std::size_t>(__builtin_popcount(met[i]));
    }
    if (level > 0) {
      wash_over(ground, party, level - 1, children.data(), child_count);
      continue;
    }
    for (std::size_t i = 0; i < child_count; ++i) prefetch(ground.items + children[i] / block, 1);
    for (std::size_t i = 0; i < child_count; ++i) {
      const std::size_t path = children[i] % block;
      const bool goes_on =
          !ground.courses[path].is_over() && ground.visit(path, children[i] / block);
      party.probes[path].latest = goes_on ? ground.courses[path].template latest<float>() : -1;
    }
  }
}
