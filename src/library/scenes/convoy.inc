// The walks of many paths down one tree, in turns, each nearest first. Each step has no branch, and
// does not wait for the step before it, which was another path's.

/// In descending order, by Batcher's network.
SEGCIRCLE_INLINE __m256i sorted(__m256i keys) noexcept {
// Each lane meets a partner. Those in `later` keep the lesser key.
#define SEGCIRCLE_EXCHANGE(partners, later)                                                        \
  {                                                                                                \
    const __m256i others = partners;                                                               \
    keys =                                                                                         \
        _mm256_blend_epi32(_mm256_max_epi32(keys, others), _mm256_min_epi32(keys, others), later); \
  }
  SEGCIRCLE_EXCHANGE(_mm256_shuffle_epi32(keys, 0b10'11'00'01), 0b1010'1010)
  SEGCIRCLE_EXCHANGE(_mm256_shuffle_epi32(keys, 0b00'01'10'11), 0b1100'1100)
  SEGCIRCLE_EXCHANGE(_mm256_shuffle_epi32(keys, 0b10'11'00'01), 0b1010'1010)
  SEGCIRCLE_EXCHANGE(_mm256_permutevar8x32_epi32(keys, _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7)),
                     0b1111'0000)
  SEGCIRCLE_EXCHANGE(_mm256_shuffle_epi32(keys, 0b01'00'11'10), 0b1100'1100)
  SEGCIRCLE_EXCHANGE(_mm256_shuffle_epi32(keys, 0b10'11'00'01), 0b1010'1010)
#undef SEGCIRCLE_EXCHANGE
  return keys;
}

template <class Node, class Point, class Shape>
class Convoy {
 public:
  explicit Convoy(const Ground<Point, Shape>& ground) noexcept : ground_(ground) {
    rows_[0] = {reinterpret_cast<const char*>(ground.items), sizeof(Item<Shape>)};
    for (std::size_t level = 0; level < ground.tree.levels; ++level)
      rows_[level + 1] = {ground.layer.template at<char>(ground.tree.level_at[level]),
                          sizeof(Node)};
  }

  SEGCIRCLE_INLINE void search(const Party<Node>& party) noexcept {
    Queue at_a_node, at_an_item;
    for (std::size_t i = 0; i < party.size; ++i) {
      Walker& walker = walkers_[party.paths[i]];
      walker.probe = party.probes[party.paths[i]];
      walker.children[0] = 0;
      walker.children[1] = static_cast<std::uint32_t>(ground_.tree.levels);
      walker.top = 1;
      at_a_node.add_if(true, party.paths[i]);
    }
    while (at_a_node.size + at_an_item.size > 0) {
      open_the_nodes(at_a_node);
      // Each queue is refilled from its front, which has already been read.
      for (std::size_t i = 0, size = std::exchange(at_a_node.size, 0); i < size; ++i)
        line_up(at_a_node.paths[i], at_a_node, at_an_item);
      // Items gather while their memory comes.
      if (at_an_item.size < at_a_node.size) continue;
      for (std::size_t i = 0, size = std::exchange(at_an_item.size, 0); i < size; ++i) {
        const std::size_t path = at_an_item.paths[i];
        visit_an_item(path);
        line_up(path, at_a_node, at_an_item);
      }
    }
  }

 private:
  static constexpr unsigned height_bits = 4, height_mask = (1U << height_bits) - 1;
  static constexpr std::uint32_t lane_mask = node_width - 1;

  /// Its stack has the children that wait, the nearest last. Entry 0 stands for none.
  struct Walker {
    Probe<float, Node::dimension> probe;
    std::size_t top;
    std::array<std::uint32_t, (most_levels_together + 1) * node_width>
        children;  ///< Place, and height.
    std::array<float, (most_levels_together + 1) * node_width>
        times;  ///< No later than each is reached.
  };

  struct Queue {
    std::array<std::uint32_t, paths_in_a_block + 1> paths;
    std::size_t size = 0;

    SEGCIRCLE_INLINE void add_if(bool belongs, std::size_t path) noexcept {
      paths[size] = static_cast<std::uint32_t>(path);
      size += belongs;
    }
  };

  struct Row {
    const char* first;
    std::size_t stride;
  };

  [[nodiscard]] SEGCIRCLE_INLINE const char* address_of(std::uint32_t child) const noexcept {
    const Row& row = rows_[child & height_mask];
    return row.first + (child >> height_bits) * row.stride;
  }

  SEGCIRCLE_INLINE void line_up(std::size_t path, Queue& at_a_node, Queue& at_an_item) noexcept {
    const Walker& walker = walkers_[path];
    const std::uint32_t next = walker.children[walker.top];
    const bool is_a_node = (next & height_mask) != 0;
    prefetch(address_of(next), sizeof(Node));
    at_a_node.add_if(is_a_node, path);
    at_an_item.add_if(!is_a_node & (walker.top > 0), path);
  }

  [[nodiscard]] SEGCIRCLE_INLINE Stay<float> stay_in_the_next(const Walker& walker) const noexcept {
    return stay_in(*reinterpret_cast<const Node*>(address_of(walker.children[walker.top])), 0,
                   walker.probe, walker.probe.latest);
  }

  /// Puts children in the place of their parent: the first of `lanes`, one for each bit of `met`.
  SEGCIRCLE_INLINE static void push(Walker& walker, Words lanes, Words times,
                                    unsigned met) noexcept {
    const std::size_t top = walker.top;
    const std::uint32_t parent = walker.children[top];
    const std::uint32_t first = ((parent & ~height_mask) << node_bits) + (parent & height_mask) - 1;
    const Words children = first + (lanes << height_bits);
    std::memcpy(&walker.children[top], &children, sizeof children);
    std::memcpy(&walker.times[top], &times, sizeof times);
    walker.top = top - 1 + static_cast<std::size_t>(__builtin_popcount(met));
  }

  /// In two loops, since one would be too long a chain for the CPU to overlap with the next.
  SEGCIRCLE_INLINE void open_the_nodes(const Queue& queue) noexcept {
    constexpr std::uint32_t time_mask = INT32_MAX - lane_mask;
    // A key is a time with its lane in the low bits, or −1 for a miss.
    Words keys[paths_in_a_block];  // NOLINT(modernize-avoid-c-arrays): a template drops the
                                   // alignment.
    for (std::size_t i = 0; i < queue.size; ++i) {
      const auto [enter, leave] = stay_in_the_next(walkers_[queue.paths[i]]);
      keys[i] = (reinterpret_cast<Words>(enter) & time_mask) | Words{0, 1, 2, 3, 4, 5, 6, 7} |
                reinterpret_cast<Words>(enter > leave);
    }
    for (std::size_t i = 0; i < queue.size; ++i) {
      const auto missed =
          static_cast<unsigned>(_mm256_movemask_ps(reinterpret_cast<__m256>(keys[i])));
      const auto in_order = reinterpret_cast<Words>(sorted(reinterpret_cast<__m256i>(keys[i])));
      push(walkers_[queue.paths[i]], in_order & lane_mask, in_order & time_mask, missed ^ 0xff);
    }
  }

  SEGCIRCLE_INLINE void visit_an_item(std::size_t path) noexcept {
    Walker& walker = walkers_[path];
    const bool goes_on = ground_.visit(path, walker.children[walker.top] >> height_bits);
    walker.top = goes_on ? walker.top - 1 : 0;
    const float latest = ground_.courses[path].template latest<float>();
    if (!(latest < std::exchange(walker.probe.latest, latest))) return;
    // What is reached too late leaves the stack.
    std::size_t kept = 0;
    for (std::size_t i = 1; i <= walker.top; ++i) {
      walker.children[kept + 1] = walker.children[i];
      walker.times[kept + 1] = walker.times[i];
      kept += walker.times[i] <= latest;
    }
    walker.top = kept;
  }

  const Ground<Point, Shape>& ground_;
  std::array<Row, most_levels_together + 1> rows_;  ///< By height: the items, and then each level.
  std::array<Walker, paths_in_a_block> walkers_;
};

/// It has its own frame, so that one path alone does not pay for this stack.
template <class Node, class Point, class Shape>
SEGCIRCLE_NOINLINE void search_together(const Ground<Point, Shape>& ground,
                                        std::size_t count) noexcept {
  Party<Node> party;
  float longest = 0;
  for (std::size_t path = 0; path < count; ++path) {
    if (ground.courses[path].is_over()) continue;
    auto& probe = party.probes[path];
    // A convoy's keys do not order negative times, which only a path from afar has.
    if (ground.courses[path].aim_at(ground.tree, probe) != Reach::some || probe.earliest < 0) {
      search_alone<Node>(ground, path);
    } else {
      party.paths[party.size++] = static_cast<std::uint32_t>(path);
      longest = larger(longest, probe.latest);
    }
  }
  // Near children go first so that a hit can cut the rest short. A short path has little to cut.
  if (ground.visitor.copies == Copies::first && longest > ground.tree.grain) {
    Convoy<Node, Point, Shape>(ground).search(party);
  } else {
    wash_over(ground, party, ground.tree.levels - 1, party.paths.data(), party.size);
  }
}
