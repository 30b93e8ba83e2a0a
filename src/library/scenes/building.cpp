// Builds a layer: its items in order, and the boxes around them.
#include <cstring>
#include <new>
#include <utility>

#include "arranging.hpp"
#include "segcircle/detail/decisions/validity.hpp"

namespace segcircle::detail {
namespace {

constexpr std::size_t groups_of(std::size_t size, std::size_t count) {
  return (count + size - 1) / size;
}

constexpr std::size_t aligned(std::size_t bytes) {
  return groups_of(layer_alignment, bytes) * layer_alignment;
}

/// `visit(first, last)` for each run of `size` items.
template <class Item, class Visit>
void each_run(const Item* items, std::size_t count, std::size_t size, Visit visit) {
  for (std::size_t first = 0; first < count; first += size)
    visit(items + first, items + smaller(first + size, count));
}

/// The range of places along one direction.
struct Span {
  double low = Padding<double>::tame_limit * 16, high = -low;

  void include(double middle, double half) {
    low = smaller<double>(low, middle - half);
    high = larger<double>(high, middle + half);
  }
  [[nodiscard]] double size() const { return larger(std::abs(low), std::abs(high)); }
};

template <class Point, class Shape>
class TreeBuilder {
  using Items = const Item<Shape>*;
  static constexpr std::size_t dimension = WorldOf<Point>::dimension;
  using Box = std::array<Span, dimension>;

 public:
  static std::size_t room_for(std::size_t count) {
    std::size_t nodes = 0;
    for (std::size_t children = count; children > 0;
         children = children > node_width ? groups_of(node_width, children) : 0)
      nodes += groups_of(node_width, children);
    return aligned(count * sizeof(Item<Shape>)) + nodes * sizeof(NodeFor<double, Point, Shape>);
  }

  /// Writes from `used` bytes into the layer's memory, and moves that on.
  TreeBuilder(char* memory, std::size_t& used, Tree& tree)
      : memory_(memory), used_(used), tree_(tree) {}

  void build(const void* shapes, std::size_t count, std::size_t first_number) {
    tree_.items_at = used_;
    used_ += aligned(count * sizeof(Item<Shape>));
    take_items(static_cast<const char*>(shapes), count, first_number);
    if (tree_.count == 0) return;
    choose_the_origin();
    put_in_order();
    if (merge_copies()) put_in_order();
    choose_the_precision();
    tree_.is_in_floats ? write_nodes<float>() : write_nodes<double>();
  }

 private:
  Item<Shape>* items() const { return reinterpret_cast<Item<Shape>*>(memory_ + tree_.items_at); }

  /// Leaves out those that are invalid, and puts the outliers last.
  void take_items(const char* shapes, std::size_t count, std::size_t first_number) {
    for (std::size_t i = 0; i < count; ++i) {
      Item<Shape> item{{}, first_number + i};
      std::memcpy(static_cast<void*>(&item.shape), shapes + i * sizeof(Shape), sizeof(Shape));
      const Shot<Point> outline = Shapes<Point>::outline(Shapes<Point>::capsule(item.shape));
      if (find_problem(outline) != Problem::none) continue;
      Item<Shape>& last = *new (items() + tree_.count + tree_.outlier_count) Item<Shape>(item);
      if (scale_of(outline).x() < Padding<double>::tame_limit / 16) {
        std::swap(last, items()[tree_.count++]);
      } else {
        ++tree_.outlier_count;
      }
    }
  }

  void put_in_order() {
    std::size_t size = node_width;
    while (size < tree_.count) size *= node_width;
    arrange<Point>(items(), items() + tree_.count, size);
  }

  /// No box can part the copies of one obstacle, so each long run of them becomes one item. Their
  /// numbers take less room than the nodes that this saves. Returns whether there was such a run.
  bool merge_copies() {
    constexpr std::size_t shortest_run = 16;
    Item<Shape>* const all = items();
    const auto are_alike = [&](std::size_t i, std::size_t j) {
      const auto [a, radius] = Shapes<Point>::capsule(all[i].shape);
      const auto [b, other_radius] = Shapes<Point>::capsule(all[j].shape);
      return rank_of(radius) == rank_of(other_radius) &&
             ((coincide(a.start, b.start) && coincide(a.end, b.end)) ||
              (coincide(a.start, b.end) && coincide(a.end, b.start)));
    };
    std::size_t kept = 0;
    for (std::size_t first = 0, last = 0; first < tree_.count; first = last) {
      last = first + 1;
      while (last < tree_.count && are_alike(first, last)) ++last;
      if (last - first < shortest_run) {
        while (first < last) all[kept++] = all[first++];
        continue;
      }
      auto* const list = reinterpret_cast<std::size_t*>(memory_ + used_);
      list[0] = last - first;
      for (std::size_t i = 0; i < list[0]; ++i) list[i + 1] = all[first + i].number;
      sort_numbers(list + 1, list[0]);
      all[kept++] = {all[first].shape, many_copies + used_};
      used_ += aligned((list[0] + 1) * sizeof *list);
    }
    for (std::size_t i = 0; i < tree_.outlier_count; ++i) all[kept + i] = all[tree_.count + i];
    return std::exchange(tree_.count, kept) != kept;
  }

  /// A median, which a stray obstacle cannot drag away from the rest.
  void choose_the_origin() {
    std::array<Item<Shape>, 16> samples{};
    Item<Shape>* end = samples.data();
    each_sample(items(), items() + tree_.count, [&](const Item<Shape>& item) { *end++ = item; });
    Item<Shape>* const middle = samples.data() + (end - samples.data()) / 2;
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      Key<Point> key;
      key.direction[axis] = 1;
      select(samples.data(), middle, end, key);
      tree_.origin[axis] = key(*middle);
    }
  }

  /// `visit(place, radius)` for each centre or end of an axis.
  template <class Visit>
  void each_end(Items first, Items last, Visit visit) const {
    for (; first != last; ++first) {
      const auto [axis, radius] = Shapes<Point>::capsule(first->shape);
      visit(from_origin(axis.start, tree_), radius);
      if (slant_count<Point, Shape> > 0) visit(from_origin(axis.end, tree_), radius);
    }
  }

  Box box_of(Items first, Items last) const {
    Box box;
    each_end(first, last, [&](const Coordinates<Point>& place, double radius) {
      for (std::size_t axis = 0; axis < dimension; ++axis) box[axis].include(place[axis], radius);
    });
    return box;
  }

  static double size_of(const Box& box) {
    double size = 0;
    for (const Span& span : box) size = larger(size, span.size());
    return size;
  }

  /// Floats, unless they would blur over one lowest node in eight.
  void choose_the_precision() {
    std::size_t blurred = 0;
    Word mean_bits = 0;
    each_run(items(), tree_.count, node_width, [&](Items first, Items last) {
      const Box box = box_of(first, last);
      double width = 0;
      for (const Span& span : box) width = larger<double>(width, span.high - span.low);
      blurred += width < 16 * Padding<float>::around(size_of(box));
      // A double's bits are about its logarithm.
      mean_bits += bits_of(width) / groups_of(node_width, tree_.count);
      tree_.extent = larger(tree_.extent, size_of(box));
    });
    tree_.grain = from_bits(mean_bits);
    tree_.is_in_floats = tree_.extent < Padding<float>::tame_limit / 4 &&
                         8 * blurred <= groups_of(node_width, tree_.count);
  }

  template <class Real>
  static void write(const Span& span, double padding, std::size_t lane, Slabs<Real>& slabs) {
    slabs.faces[0][lane] = static_cast<Real>(span.low - padding);
    slabs.faces[1][lane] = static_cast<Real>(span.high + padding);
  }

  /// A box holds those below it, so only the slanted slabs need every item again.
  template <class Node>
  void write_child(Items first, Items last, const Box& box, std::size_t lane, Node& node) const {
    using Real = typename Node::Real;
    const double padding = Padding<Real>::around(size_of(box));
    for (std::size_t axis = 0; axis < dimension; ++axis)
      write(box[axis], padding, lane, node.along[axis]);
    if constexpr (Node::slants > 0) {
      const auto frame = frame_of<Point>(first, last);
      for (std::size_t i = 0; i < Node::slants; ++i) {
        Span span;
        each_end(first, last, [&](const Coordinates<Point>& place, double radius) {
          span.include(dot_of(place, frame[i + 1]), radius);
        });
        write(span, padding, lane, node.across[i]);
        for (std::size_t axis = 0; axis < dimension; ++axis)
          node.across[i].normal[axis][lane] = static_cast<Real>(frame[i + 1][axis]);
      }
    }
  }

  template <class Node>
  static Box box_around_children(const Node& node) {
    Box box;
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      const auto& [lows, highs] = node.along[axis].faces;
      box[axis] = {*std::min_element(lows.begin(), lows.end()),
                   *std::max_element(highs.begin(), highs.end())};
    }
    return box;
  }

  template <class Real>
  void write_nodes() {
    using Node = NodeFor<Real, Point, Shape>;
    // No path meets a box that is inside out.
    Node empty{};
    for (Slabs<Real>& slabs : empty.along) {
      slabs.faces[0].fill(static_cast<Real>(16 * Padding<Real>::tame_limit));
      slabs.faces[1].fill(static_cast<Real>(-16 * Padding<Real>::tame_limit));
    }
    const Node* below = nullptr;
    for (std::size_t size = 1; size == 1 || size < tree_.count; size *= node_width) {
      Node* const level = reinterpret_cast<Node*>(memory_ + used_);
      tree_.level_at[tree_.levels++] = used_;
      std::size_t child = 0;
      each_run(items(), tree_.count, size, [&](Items first, Items last) {
        if (child % node_width == 0) new (level + child / node_width) Node(empty);
        const Box box = below == nullptr ? box_of(first, last) : box_around_children(below[child]);
        write_child(first, last, box, child % node_width, level[child / node_width]);
        ++child;
      });
      used_ += groups_of(node_width, child) * sizeof(Node);
      below = level;
    }
  }

  char* memory_;
  std::size_t& used_;
  Tree& tree_;
};

}  // namespace

template <class Point>
std::size_t room_for_layer(std::size_t ball_count, std::size_t capsule_count) noexcept {
  if (larger(ball_count, capsule_count) > SIZE_MAX / 512) return 0;
  return aligned(sizeof(Layer)) + TreeBuilder<Point, BallOf<Point>>::room_for(ball_count) +
         TreeBuilder<Point, CapsuleOf<Point>>::room_for(capsule_count);
}

template <class Point>
std::size_t build_layer(void* memory, const void* balls, std::size_t ball_count,
                        const void* capsules, std::size_t capsule_count,
                        std::size_t first_number) noexcept {
  Layer& layer = *new (memory) Layer{};
  std::size_t used = aligned(sizeof(Layer));
  TreeBuilder<Point, BallOf<Point>>(static_cast<char*>(memory), used, layer.balls)
      .build(balls, ball_count, first_number);
  TreeBuilder<Point, CapsuleOf<Point>>(static_cast<char*>(memory), used, layer.capsules)
      .build(capsules, capsule_count, first_number + ball_count);
  return used;
}

template std::size_t room_for_layer<Point>(std::size_t, std::size_t) noexcept;
template std::size_t room_for_layer<space::Point>(std::size_t, std::size_t) noexcept;
template std::size_t build_layer<Point>(void*, const void*, std::size_t, const void*, std::size_t,
                                        std::size_t) noexcept;
template std::size_t build_layer<space::Point>(void*, const void*, std::size_t, const void*,
                                               std::size_t, std::size_t) noexcept;

}  // namespace segcircle::detail
