// The box tests of one node, and the walk down a tree. It has no include guard, because each width
// of vector needs its own copy. Before it come `Vector<Real>`, `bits_where_at_most` and
// `multiply_subtract`.

template <class Real>
constexpr std::size_t lane_count = sizeof(Vector<Real>) / sizeof(Real);

template <class Real>
SEGCIRCLE_INLINE Vector<Real> load(const Column<Real>& column, std::size_t lane) noexcept {
  Vector<Real> lanes;
  std::memcpy(&lanes, &column[lane], sizeof lanes);
  return lanes;
}

template <class Real>
SEGCIRCLE_INLINE Vector<Real> all(Real value) noexcept {
  return value - Vector<Real>{};
}

template <class Lanes>
SEGCIRCLE_INLINE Lanes later(Lanes a, Lanes b) noexcept {
  return a > b ? a : b;
}
template <class Lanes>
SEGCIRCLE_INLINE Lanes sooner(Lanes a, Lanes b) noexcept {
  return a < b ? a : b;
}

template <class Real>
struct Stay {
  Vector<Real> enter, leave;
};

/// When the path may be within each child's bounds, up to `latest`. It misses one that it would
/// enter after it leaves.
template <class Node, class Real>
SEGCIRCLE_INLINE Stay<Real> stay_in(const Node& node, std::size_t lane,
                                    const Probe<Real, Node::dimension>& probe,
                                    Real latest) noexcept {
  Vector<Real> enter = all(probe.earliest), leave = all(latest);
  SEGCIRCLE_UNROLL
  for (std::size_t i = 0; i < Node::dimension; ++i) {
    const auto& axis = probe.axes[i];
    const auto& faces = node.along[i].faces;
    enter = later(enter, multiply_subtract(load(faces[axis.near_face], lane), all(axis.per_speed),
                                           all(axis.near_offset)));
    leave = sooner(leave, multiply_subtract(load(faces[1 - axis.near_face], lane),
                                            all(axis.per_speed), all(axis.far_offset)));
  }
  if constexpr (Node::slants > 0) {
    for (const auto& slabs : node.across) {
      Vector<Real> start{}, speed{};
      SEGCIRCLE_UNROLL
      for (std::size_t i = 0; i < Node::dimension; ++i) {
        start += load(slabs.normal[i], lane) * probe.axes[i].start;
        speed += load(slabs.normal[i], lane) * probe.axes[i].speed;
      }
      const Vector<Real> least = all(static_cast<Real>(Padding<Real>::least_speed));
      const Vector<Real> per_speed = 1 / (later(speed, -speed) > least ? speed : least);
      const Vector<Real> low = (load(slabs.faces[0], lane) - (start + probe.radius)) * per_speed;
      const Vector<Real> high = (load(slabs.faces[1], lane) - (start - probe.radius)) * per_speed;
      enter = later(enter, sooner(low, high));
      leave = sooner(leave, later(low, high));
    }
  }
  return {enter, leave};
}

/// A bit for each child that the path may meet by `latest`, and in `times` when it may first.
template <class Node, class Real>
SEGCIRCLE_INLINE unsigned children_met(const Node& node, const Probe<Real, Node::dimension>& probe,
                                       Real latest, Column<Real>& times) noexcept {
  unsigned met = 0;
  SEGCIRCLE_UNROLL
  for (std::size_t lane = 0; lane < node_width; lane += lane_count<Real>) {
    const auto [enter, leave] = stay_in(node, lane, probe, latest);
    std::memcpy(&times[lane], &enter, sizeof enter);
    met |= bits_where_at_most(enter, leave) << lane;
  }
  return met;
}

/// A node or an item that the path may meet, from `time` on.
template <class Real>
struct Waiting {
  Real time;
  unsigned height;  ///< 0 for an item, and otherwise 1 more than its level.
  std::size_t place;
};

/// The child for the lowest bit of `met`. It starts to load what a visit there will need.
template <class Node, class Point, class Shape, class Real>
SEGCIRCLE_INLINE Waiting<Real> child_of(const Ground<Point, Shape>& ground,
                                        const Waiting<Real>& parent, unsigned met,
                                        const Column<Real>& times) noexcept {
  const auto lane = static_cast<std::size_t>(trailing_zeros(met));
  const Waiting<Real> child{times[lane], parent.height - 1, parent.place * node_width + lane};
  if (child.height == 0) {
    prefetch(ground.items + child.place, 1);
  } else {
    prefetch(ground.layer.template at<Node>(ground.tree.level_at[child.height - 1]) + child.place,
             sizeof(Node));
    if (child.height == 1)
      prefetch(ground.items + child.place * node_width, node_width * sizeof *ground.items);
  }
  return child;
}

/// Returns the nearest of the children that are `met`. The rest wait in order, from `top` on.
template <class Node, class Point, class Shape, class Real>
SEGCIRCLE_INLINE Waiting<Real> descend(const Ground<Point, Shape>& ground, Waiting<Real> parent,
                                       unsigned met, const Column<Real>& times,
                                       Waiting<Real>*& top) noexcept {
  const Waiting<Real>* const floor = top;
  Waiting<Real> nearest = child_of<Node>(ground, parent, met, times);
  for (met &= met - 1; met != 0; met &= met - 1) {
    Waiting<Real> other = child_of<Node>(ground, parent, met, times);
    if (other.time < nearest.time) std::swap(other, nearest);
    Waiting<Real>* place = top++;
    for (; place > floor && place[-1].time < other.time; --place) *place = place[-1];
    *place = other;
  }
  return nearest;
}

/// The walk of one path down a tree that has items.
template <class Node, class Point, class Shape>
SEGCIRCLE_INLINE void walk(const Ground<Point, Shape>& ground, std::size_t path,
                           const Probe<typename Node::Real, Node::dimension>& probe) noexcept {
  using Real = typename Node::Real;
  const Layer& layer = ground.layer;
  const Tree& tree = ground.tree;
  std::array<Waiting<Real>, most_levels * node_width> stack;
  Waiting<Real>* top = stack.data();
  Real latest = probe.latest;
  Waiting<Real> next{0, static_cast<unsigned>(tree.levels), 0};
  while (true) {
    if (next.height == 0) {
      if (!ground.visit(path, next.place)) return;
      latest = ground.courses[path].template latest<Real>();
    } else {
      Column<Real> times;
      const Node& node = layer.at<Node>(tree.level_at[next.height - 1])[next.place];
      if (const unsigned met = children_met(node, probe, latest, times); met != 0) {
        next = descend<Node>(ground, next, met, times, top);
        continue;
      }
    }
    do {
      if (top == stack.data()) return;
      next = *--top;
    } while (next.time > latest);
  }
}

template <class Node, class Point, class Shape>
SEGCIRCLE_NOINLINE void search_alone(const Ground<Point, Shape>& ground,
                                     std::size_t path) noexcept {
  Probe<typename Node::Real, Node::dimension> probe;
  const Reach reach = ground.courses[path].aim_at(ground.tree, probe);
  if (reach == Reach::some) walk<Node>(ground, path, probe);
  if (reach == Reach::everything) ground.scan(path, 0, ground.tree.count);
}
