// The box tests of one node. It has no include guard, because each width of vector needs its own
// copy. Before it come `Vector<Real>`, `bits_where_at_most` and `multiply_subtract`.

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

/// A bit for each child that the path may meet by `latest`, and in `times` when it may first.
template <class Node, class Real>
SEGCIRCLE_INLINE unsigned children_met(const Node& node, const Probe<Real, Node::dimension>& probe,
                                       Real latest, Column<Real>& times) noexcept {
  unsigned met = 0;
  SEGCIRCLE_UNROLL
  for (std::size_t lane = 0; lane < node_width; lane += lane_count<Real>) {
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
    std::memcpy(&times[lane], &enter, sizeof enter);
    met |= bits_where_at_most(enter, leave) << lane;
  }
  return met;
}

template <class Node>
SEGCIRCLE_NOINLINE void walk(const Layer& layer, const Tree& tree,
                             const Probe<typename Node::Real, Node::dimension>& probe,
                             std::size_t item_size, Visitor visitor) noexcept {
  using Real = typename Node::Real;
  struct Waiting {
    Real time;
    unsigned height;  ///< 0 for an item, and otherwise 1 more than its level.
    std::size_t place;
  };
  std::array<Waiting, most_levels * node_width> stack;
  std::size_t waiting = 0;
  Real latest = probe.latest;
  Waiting next{0, static_cast<unsigned>(tree.levels), 0};
  while (true) {
    if (next.height == 0) {
      const double limit = visitor.visit(visitor.context, next.place);
      if (limit == never) return;
      latest = static_cast<Real>(limit);
    } else {
      Column<Real> times;
      const Node& node = layer.at<Node>(tree.level_at[next.height - 1])[next.place];
      unsigned met = children_met(node, probe, latest, times);
      if (met != 0) {
        const Waiting parent = next;
        const auto take_a_child = [&] {
          const auto lane = static_cast<std::size_t>(trailing_zeros(met));
          met &= met - 1;
          const Waiting child{times[lane], parent.height - 1, parent.place * node_width + lane};
          if (child.height == 0) {
            prefetch(layer.at<char>(tree.items_at) + child.place * item_size, 1);
          } else {
            prefetch(layer.at<Node>(tree.level_at[child.height - 1]) + child.place, sizeof(Node));
          }
          return child;
        };
        // The nearest is taken next, and the rest wait in order.
        const std::size_t floor = waiting;
        next = take_a_child();
        while (met != 0) {
          Waiting other = take_a_child();
          if (other.time < next.time) std::swap(other, next);
          std::size_t place = waiting++;
          for (; place > floor && stack[place - 1].time < other.time; --place)
            stack[place] = stack[place - 1];
          stack[place] = other;
        }
        continue;
      }
    }
    do {
      if (waiting == 0) return;
      next = stack[--waiting];
    } while (next.time > latest);
  }
}
