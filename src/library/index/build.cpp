// Packs the boxes into full nodes, by halving at the median of the wider axis.
#include <algorithm>
#include <cstring>
#include <new>

#include "padding.hpp"
#include "segcircle/detail/index/index.hpp"
#include "segcircle/motion.hpp"

namespace segcircle::detail {
namespace {

static_assert(sizeof(Node) == node_width * sizeof(Entry), "a leaf takes the place of its entries");

/// No path meets it.
constexpr Entry no_entry{0, 0, -16 * tame_limit, -16 * tame_limit, ~std::uint64_t{0}};

std::size_t groups_of(std::size_t size, std::size_t count) { return (count + size - 1) / size; }

/// Its entries, with room to fill a last leaf, and then its inner nodes.
std::size_t nodes_for_tree(std::size_t count) {
  const std::size_t leaves = count / node_width + 2;
  return count == 0 ? 0 : leaves + leaves / (node_width - 1) + 24;
}

struct Bounds {
  double left = HUGE_VAL, right = -HUGE_VAL, bottom = HUGE_VAL, top = -HUGE_VAL;

  void include(double x, double y, double half_x, double half_y) {
    *this = {std::min<double>(left, x - half_x), std::max<double>(right, x + half_x),
             std::min<double>(bottom, y - half_y), std::max<double>(top, y + half_y)};
  }

  [[nodiscard]] Entry entry(std::uint64_t id) const {
    const double x = (left + right) / 2, y = (bottom + top) / 2;
    return {x, y, padded((right - left) / 2, x), padded((top - bottom) / 2, y), id};
  }
};

/// As `std::nth_element`. Which side an entry goes to is a coin toss, so it is not branched on.
template <double Entry::* Axis>
void select(Entry* first, Entry* middle, Entry* last) {
  for (int rounds = 0; last - first > 16 && rounds < 48; ++rounds) {
    std::array<double, 3> samples{first[1].*Axis, first[(last - first) / 2].*Axis, last[-2].*Axis};
    const double pivot = std::max(std::min(samples[0], samples[1]),
                                  std::min(std::max(samples[0], samples[1]), samples[2]));
    Entry* above = first;
    for (Entry* next = first; next != last; ++next) {
      const Entry entry = *next;
      *next = *above;
      *above = entry;
      above += entry.*Axis < pivot;
    }
    if (above == first) break;
    (middle < above ? last : first) = above;
  }
  std::nth_element(first, middle, last,
                   [](const Entry& a, const Entry& b) { return a.*Axis < b.*Axis; });
}

/// Orders the entries so that each run of `size`, a power of the node's width, lies close together.
void arrange(Entry* first, Entry* last, std::size_t size, Bounds cell) {
  const auto count = static_cast<std::size_t>(last - first);
  if (count <= node_width) return;
  if (count <= size) {
    Bounds tight;
    for (const Entry* entry = first; entry != last; ++entry)
      tight.include(entry->x, entry->y, 0, 0);
    return arrange(first, last, size / node_width, tight);
  }
  Entry* const middle = first + groups_of(size, count) / 2 * size;
  Bounds upper = cell;
  if (cell.right - cell.left > cell.top - cell.bottom) {
    select<&Entry::x>(first, middle, last);
    cell.right = upper.left = middle->x;
  } else {
    select<&Entry::y>(first, middle, last);
    cell.top = upper.bottom = middle->y;
  }
  arrange(first, middle, size, cell);
  arrange(middle, last, size, upper);
}

/// `entry_at(i)` may read the node's own memory.
template <class EntryAt>
void write_node(Node* place, std::size_t count, EntryAt entry_at) {
  Node node{};
  for (std::size_t i = 0; i < node_width; ++i) {
    const auto [x, y, half_x, half_y, id] = i < count ? entry_at(i) : no_entry;
    node.x[i] = x, node.y[i] = y, node.half_x[i] = half_x, node.half_y[i] = half_y, node.id[i] = id;
  }
  std::memcpy(static_cast<void*>(place), &node, sizeof node);
}

Entry entry_around(const Node* nodes, std::size_t id, bool holds_circles) {
  const Node& node = nodes[id];
  Bounds bounds;
  for (std::size_t i = 0; i < node_width && node.id[i] != no_entry.id; ++i) {
    bounds.include(node.x[i], node.y[i], node.half_x[i],
                   (holds_circles ? node.half_x : node.half_y)[i]);
  }
  return bounds.entry(id);
}

/// An invalid obstacle has none. One that is not tame has a `half_x` that is not.
std::optional<Entry> entry_of(const Circle& circle, std::size_t id) {
  const auto& [center, radius] = circle;
  if (are_tame(center.x, center.y, radius) && !is_negative(radius)) {
    return Entry{center.x, center.y, padded(radius, std::abs(center.x) + std::abs(center.y)),
                 radius, id};
  }
  if (validate(Segment{}, circle) != Problem::none) return std::nullopt;
  return Entry{center.x, center.y, HUGE_VAL, radius, id};
}

std::optional<Entry> entry_of(const Wall& wall, std::size_t id) {
  const auto& [a, b] = wall.axis;
  if (validate(MovingCircle{}, wall) != Problem::none) return std::nullopt;
  if (!are_tame(a.x, a.y, b.x, b.y, wall.radius)) return Entry{0, 0, HUGE_VAL, 0, id};
  Bounds bounds;
  for (const Point& end : {a, b}) bounds.include(end.x, end.y, wall.radius, wall.radius);
  return bounds.entry(id);
}

template <class Shape>
Tree tree_in(Node* nodes, const void* shapes, std::size_t count, std::size_t first_id) {
  Tree tree{nodes, 0, 0, nullptr, 0, std::is_same_v<Shape, Circle>};
  if (count == 0) return tree;
  // The outliers go at the far end, behind the inner nodes.
  auto* const entries = reinterpret_cast<Entry*>(nodes);
  Entry* const end = entries + nodes_for_tree(count) * node_width;
  std::size_t tame = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Shape shape{};
    std::memcpy(static_cast<void*>(&shape), static_cast<const char*>(shapes) + i * sizeof shape,
                sizeof shape);
    const std::optional<Entry> entry = entry_of(shape, first_id + i);
    if (entry)
      new (is_finite(entry->half_x) ? entries + tame++ : end - ++tree.outlier_count) Entry(*entry);
  }
  tree.outliers = end - tree.outlier_count;

  std::size_t size = node_width;
  while (size < tame) size *= node_width;
  arrange(entries, entries + tame, size, {});
  for (; tree.leaf_count * node_width < tame; ++tree.leaf_count) {
    const std::size_t first = tree.leaf_count * node_width;
    write_node(nodes + tree.leaf_count, tame - first,
               [&](std::size_t i) { return entries[first + i]; });
  }

  tree.node_count = tree.leaf_count;
  for (std::size_t first = 0; tree.node_count - first > 1;) {
    const bool are_circles = tree.holds_circles && first == 0;
    const std::size_t level_end = tree.node_count;
    for (; first < level_end; first = std::min(first + node_width, level_end)) {
      write_node(nodes + tree.node_count++, level_end - first,
                 [&](std::size_t i) { return entry_around(nodes, first + i, are_circles); });
    }
  }
  return tree;
}

}  // namespace

std::size_t nodes_for(std::size_t circle_count, std::size_t wall_count) noexcept {
  return nodes_for_tree(circle_count) + nodes_for_tree(wall_count) +
         groups_of(sizeof(Node), wall_count * sizeof(Wall));
}

Index index_in(Node* memory, const void* circles, std::size_t circle_count, const void* walls,
               std::size_t wall_count, Walk* walk) noexcept {
  Node* const for_walls = memory + nodes_for_tree(circle_count);
  void* const copies = for_walls + nodes_for_tree(wall_count);
  if (wall_count > 0) std::memcpy(copies, walls, wall_count * sizeof(Wall));
  return {tree_in<Circle>(memory, circles, circle_count, 0),
          tree_in<Wall>(for_walls, walls, wall_count, circle_count),
          static_cast<const Wall*>(copies), circle_count, walk};
}

}  // namespace segcircle::detail
