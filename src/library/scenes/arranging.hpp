// Orders a tree's items so that each node's lie close together, by halving at a median. No answer
// depends on how well it does that.
#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "tree.hpp"

namespace segcircle::detail {

/// An obstacle's axis, by its middle and half of its length.
template <class Point>
struct Stick {
  Coordinates<Point> middle, half;
};

template <class Point, class Shape>
SEGCIRCLE_INLINE Stick<Point> stick_of(const Shape& shape) noexcept {
  if constexpr (slant_count<Point, Shape> == 0) {
    return {coordinates_of(shape.center), {}};
  } else {
    Stick<Point> stick{coordinates_of(shape.axis.start), coordinates_of(shape.axis.end)};
    for (std::size_t i = 0; i < stick.half.size(); ++i) {
      stick.half[i] = (stick.half[i] - stick.middle[i]) / 2;
      stick.middle[i] += stick.half[i];
    }
    return stick;
  }
}

/// At most 16 items, from all over the range, stand for the rest.
template <class Item, class Visit>
SEGCIRCLE_INLINE void each_sample(const Item* first, const Item* last, Visit visit) noexcept {
  const std::ptrdiff_t count = last - first, stride = (count + 15) / 16;
  for (std::ptrdiff_t i = 0; i < count; i += stride) visit(first[i]);
}

/// Unit vectors at right angles. The first is the way that these capsules mostly lie.
template <class Point, class Shape>
std::array<Coordinates<Point>, WorldOf<Point>::dimension> frame_of(
    const Item<Shape>* first, const Item<Shape>* last) noexcept {
  Coordinates<Point> sum{};
  each_sample(first, last, [&](const Item<Shape>& item) {
    const Coordinates<Point> half = stick_of<Point>(item.shape).half;
    const double sign = dot_of(unit_along(sum), half) < 0 ? -1 : 1;
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += sign * half[i];
  });
  const Coordinates<Point> u = unit_along(sum);
  if constexpr (WorldOf<Point>::dimension == 2) {
    return {{u, {-u[1], u[0]}}};
  } else {
    const Coordinates<Point> v =
        unit_along(std::abs(u[0]) > std::abs(u[2]) ? Coordinates<Point>{-u[1], u[0], 0}
                                                   : Coordinates<Point>{0, -u[2], u[1]});
    return {
        {u, v, {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]}}};
  }
}

/// What items are halved by: where their middles lie along a direction, or how they lean that way.
template <class Point>
struct Key {
  Coordinates<Point> direction{};
  bool is_of_leaning = false;
  Coordinates<Point> forward{};  ///< An axis that points against this is turned round first.
  bool is_of_radius = false;

  template <class Shape>
  SEGCIRCLE_INLINE double operator()(const Item<Shape>& item) const noexcept {
    if (!SEGCIRCLE_LIKELY(!is_of_radius)) return item.shape.radius;
    const Stick<Point> stick = stick_of<Point>(item.shape);
    if (slant_count<Point, Shape> == 0 || !is_of_leaning) return dot_of(stick.middle, direction);
    return dot_of(stick.half, direction) * (dot_of(stick.half, forward) < 0 ? -1 : 1);
  }
};

/// About how far apart the two halves would lie. Halving along long capsules parts nothing.
template <class Point, class Shape>
SEGCIRCLE_INLINE double gain_of(const Key<Point>& key, const Item<Shape>* first,
                                const Item<Shape>* last) noexcept {
  double least = key(*first), most = least, lengths = 0, count = 0;
  each_sample(first, last, [&](const Item<Shape>& item) {
    least = smaller(least, key(item));
    most = larger(most, key(item));
    if constexpr (slant_count<Point, Shape> > 0) {
      lengths += 2 * std::abs(dot_of(stick_of<Point>(item.shape).half, key.direction));
      ++count;
    }
  });
  return most - least - (count == 0 || key.is_of_leaning ? 0 : lengths / count);
}

template <class Point, class Shape>
Key<Point> best_key(const Item<Shape>* first, const Item<Shape>* last) noexcept {
  Key<Point> best;
  double best_gain = std::numeric_limits<double>::lowest();
  const auto consider = [&](const Key<Point>& key, double weight) {
    const double gain = weight * gain_of(key, first, last);
    if (gain > best_gain) best = key, best_gain = gain;
  };
  for (std::size_t axis = 0; axis < best.direction.size(); ++axis) {
    Key<Point> key;
    key.direction[axis] = 1;
    consider(key, 1);
  }
  if constexpr (slant_count<Point, Shape> > 0) {
    // A slanted cut loosens the boxes, so it must gain twice as much.
    const auto frame = frame_of<Point>(first, last);
    for (std::size_t i = 1; i < frame.size(); ++i) {
      consider({frame[i]}, 0.5);
      consider({frame[i], true, frame[0]}, 0.5);
    }
  }
  // They lie in one place. By their radii, each pile of copies comes together.
  best.is_of_radius = best_gain == 0;
  return best;
}

/// About the key that belongs at `middle`. Among many items, a closer guess saves whole passes.
template <class Item, class Key>
SEGCIRCLE_INLINE double pivot_for(const Item* first, const Item* middle, const Item* last,
                                  const Key& key) noexcept {
  if (last - first < 200) {
    const double a = key(first[0]), b = key(first[(last - first) / 2]), c = key(last[-1]);
    return larger(smaller(a, b), smaller(larger(a, b), c));
  }
  std::array<double, 16> sorted{};
  std::ptrdiff_t count = 0;
  each_sample(first, last, [&](const Item& item) {
    double rest = key(item);
    for (double* each = sorted.data(); each != sorted.data() + count; ++each)
      rest = larger(rest, std::exchange(*each, smaller(*each, rest)));
    sorted[static_cast<std::size_t>(count++)] = rest;
  });
  // It errs toward the centre, so that `middle` mostly falls in the smaller part.
  const std::ptrdiff_t between_samples = (last - first) / larger<std::ptrdiff_t>(count - 2, 1) + 1;
  const std::ptrdiff_t rank = (middle - first) / between_samples + 1;
  return sorted[static_cast<std::size_t>(rank)];
}

/// As `std::nth_element`. Which side an item goes to is a coin toss, so it is not branched on.
template <class Item, class Key>
void select(Item* first, Item* middle, Item* last, const Key key) noexcept {
  for (int rounds = 0; last - first > 3 && rounds < 64; ++rounds) {
    const double pivot = pivot_for(first, middle, last, key);
    const auto move_to_the_front = [&](auto belongs) {
      Item* rest = first;
      for (Item* next = first; next != last; ++next) {
        // As bytes, since g++ would store an item's fields one by one, and stall on the next load.
        const bool goes_first = belongs(key(*next));
        std::array<char, sizeof(Item)> item, other;
        std::memcpy(item.data(), next, sizeof(Item));
        std::memcpy(other.data(), rest, sizeof(Item));
        std::memcpy(static_cast<void*>(next), other.data(), sizeof(Item));
        std::memcpy(static_cast<void*>(rest), item.data(), sizeof(Item));
        rest += goes_first;
      }
      return rest;
    };
    Item* above = move_to_the_front([pivot](double value) { return value < pivot; });
    if (above == first) {
      // The pivot is the least, so its equals go first.
      above = move_to_the_front([pivot](double value) { return value <= pivot; });
      if (middle < above) return;
    }
    (middle < above ? last : first) = above;
  }
  // A heap takes no more than n log n for any input, and is little code.
  if (middle != first && middle != last)
    std::partial_sort(first, middle, last,
                      [&](const Item& a, const Item& b) { return key(a) < key(b); });
}

/// Afterwards each run of `size` items lies close together, and so on down. `size` is a power of
/// the node's width.
template <class Point, class Shape>
void arrange(Item<Shape>* first, Item<Shape>* last, std::size_t size) noexcept {
  const auto count = static_cast<std::size_t>(last - first);
  if (count <= node_width) return;
  while (count <= size) size /= node_width;
  Item<Shape>* const middle = first + (count + size - 1) / size / 2 * size;
  select(first, middle, last, best_key<Point>(first, last));
  arrange<Point>(first, middle, size);
  arrange<Point>(middle, last, size);
}

}  // namespace segcircle::detail
