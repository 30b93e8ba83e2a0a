// Many paths go down one tree together, a level at a time. One walk is a chain of loads and of
// branches that no CPU can foresee, but these tests depend on nothing but a list. It needs AVX2,
// and nodes of floats.

using Words [[gnu::vector_size(32)]] = std::uint32_t;

/// Then a place fits in 32 bits, with a path's number.
constexpr std::size_t most_levels_together = 9;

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

/// Where a hit can cut a path short, it goes in stretches, each a wave of its own, and each longer
/// than the last. An obstacle on the border of two is visited twice, which such a query does not
/// mind.
template <class Node, class Point, class Shape>
class Waves {
 public:
  explicit Waves(const Ground<Point, Shape>& ground) noexcept : ground_(ground) {}

  SEGCIRCLE_NOINLINE void search(std::size_t count) noexcept {
    std::array<std::uint32_t, block> paths;
    std::size_t size = 0;
    for (std::uint32_t path = 0; path < count; ++path) {
      if (set_out(path)) paths[size++] = path;
    }
    while (size > 0) {
      wash_over(ground_.tree.levels - 1, paths.data(), size);
      for (std::size_t i = 0, before = std::exchange(size, 0); i < before; ++i) {
        paths[size] = paths[i];
        size += goes_further(paths[i]);
      }
    }
  }

 private:
  static constexpr std::uint32_t block = paths_in_a_block;
  static constexpr float never = std::numeric_limits<float>::lowest();

  /// A stretch with more obstacles than this is left to a walk, which takes the nearest first.
  static constexpr std::size_t most_visits = 24;

  struct Wader {
    Probe<float, Node::dimension> probe;  ///< Its times are those of this stretch.
    float latest;                         ///< Of the whole path, as far as it still matters.
    float stride;
    std::size_t visits_left;
  };

  /// Returns whether the path joins the waves. If not, it has been dealt with.
  SEGCIRCLE_INLINE bool set_out(std::size_t path) noexcept {
    if (ground_.courses[path].is_over()) return false;
    Wader& wader = waders_[path];
    const Reach reach = ground_.courses[path].aim_at(ground_.tree, wader.probe);
    if (reach == Reach::everything) ground_.scan(path, 0, ground_.tree.count);
    if (reach != Reach::some) return false;
    wader.latest = wader.probe.latest;
    wader.visits_left = SIZE_MAX;
    if (ground_.visitor.copies == Copies::first) {
      // A path from afar has negative times, and may take long to arrive.
      wader.stride = wader.probe.earliest < 0
                         ? HUGE_VALF
                         : static_cast<float>(2 * ground_.tree.grain + ground_.tree.extent / 4096);
      wader.probe.latest = smaller(wader.latest, wader.stride);
      wader.visits_left = most_visits;
    }
    return true;
  }

  /// After a wave: sets the path's next stretch, and returns whether it has one.
  SEGCIRCLE_INLINE bool goes_further(std::size_t path) noexcept {
    Wader& wader = waders_[path];
    if (!SEGCIRCLE_LIKELY(wader.visits_left > 0)) {
      if (!ground_.courses[path].is_over()) search_alone<Node>(ground_, path);
      return false;
    }
    const float reached = wader.probe.earliest = wader.probe.latest;
    wader.stride *= 1.5F;
    // By now it has mostly left the tree, so the rest is one stretch.
    const bool is_the_last = !(reached > 0 && reached < 2 * ground_.tree.extent);
    wader.probe.latest = is_the_last ? wader.latest : smaller(wader.latest, reached + wader.stride);
    wader.visits_left = most_visits;
    return reached < wader.latest;
  }

  /// Each of the `pairs` is a node's place in `level`, times `block`, plus a path's number.
  void wash_over(std::size_t level, const std::uint32_t* pairs, std::size_t count) noexcept {
    constexpr std::size_t most = 128;
    const Node* const nodes = ground_.layer.template at<Node>(ground_.tree.level_at[level]);
    for (std::size_t size = 0; count > 0; pairs += size, count -= size) {
      size = smaller(count, most);
      for (std::size_t i = 0; level < 2 && i < size; ++i)
        prefetch(nodes + pairs[i] / block, sizeof(Node));
      std::array<std::uint8_t, most> met;
      for (std::size_t i = 0; i < size; ++i) {
        const auto& probe = waders_[pairs[i] % block].probe;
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
      level > 0 ? wash_over(level - 1, children.data(), child_count)
                : visit(children.data(), child_count);
    }
  }

  SEGCIRCLE_INLINE void visit(const std::uint32_t* pairs, std::size_t count) noexcept {
    for (std::size_t i = 0; i < count; ++i) prefetch(ground_.items + pairs[i] / block, 1);
    if constexpr (std::is_same_v<Shape, BallOf<Point>>) {
      if (ground_.visitor.visit_balls != nullptr) return visit_at_once(pairs, count);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t path = pairs[i] % block;
      if (waders_[path].latest != never) take_stock(path, ground_.visit(path, pairs[i] / block));
    }
  }

  SEGCIRCLE_INLINE void visit_at_once(const std::uint32_t* pairs, std::size_t count) noexcept {
    std::array<Candidate<Point>, casts_in_a_block> balls;
    for (std::size_t i = 0; i < count;) {
      std::size_t size = 0;
      for (; i < count && size < balls.size(); ++i) {
        const std::size_t path = pairs[i] % block;
        const Item<Shape>& item = ground_.items[pairs[i] / block];
        if (waders_[path].latest == never) continue;
        each_number(ground_.scene, ground_.layer, item.number, Copies::first,
                    [&](std::size_t number) { balls[size++] = {path, &item.shape, number}; });
      }
      ground_.visitor.visit_balls(ground_.visitor.context, balls.data(), size);
      for (std::size_t k = 0; k < size; ++k) {
        if (waders_[balls[k].path].latest != never) take_stock(balls[k].path, true);
      }
    }
  }

  /// After a visit.
  SEGCIRCLE_INLINE void take_stock(std::size_t path, bool goes_on) noexcept {
    Wader& wader = waders_[path];
    wader.latest =
        goes_on && --wader.visits_left > 0 ? ground_.courses[path].template latest<float>() : never;
    wader.probe.latest = smaller(wader.probe.latest, wader.latest);
  }

  const Ground<Point, Shape>& ground_;
  std::array<Wader, block> waders_;
};

/// It has its own frame, so that one path alone does not pay for this stack.
template <class Node, class Point, class Shape>
SEGCIRCLE_NOINLINE void search_together(const Ground<Point, Shape>& ground,
                                        std::size_t count) noexcept {
  Waves<Node, Point, Shape>(ground).search(count);
}
