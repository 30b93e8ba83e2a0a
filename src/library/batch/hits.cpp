// mark_hits and any_hit.
#include <type_traits>

#include "blocks.hpp"

namespace segcircle {
namespace detail {
namespace {

/// Whether the filter fails on a run of circles, as in a scene of ties. Vectors would then decide
/// little, and wide ones lower some CPUs' clocks for the stages that follow.
template <class Piece, class Circles>
bool starts_undecided(const Piece& piece, const Circles& block) {
  if (size_of(block) < block_size) return false;
  for (std::size_t i = 0; i < 8; ++i) {
    if (guess_path(cast_of<Point>(piece, circle_at(block, i)).in(AsFenced())).is_certain)
      return false;
  }
  return true;
}

/// Adds the circles of one block that `piece` meets.
template <class Piece, class Circles>
void mark_block(const Piece& piece, const Circles& block, Marks& marks) {
  Screening screening;
  if (starts_undecided(piece, block)) {
    screening.fill({0, ~std::uint64_t{0}});
  } else {
    screen(course_of(piece), block, screening);
  }
  for (std::size_t group = 0, groups = groups_in(size_of(block)); group < groups; ++group) {
    std::uint64_t bits = marks[group] | screening[group].hits;
    any_bit(screening[group].undecided & ~bits, [&](std::size_t i) {
      bits |= std::uint64_t{intersects(piece, circle_at(block, group * group_size + i))} << i;
      return false;
    });
    marks[group] = bits;
  }
}

bool meets_along(const Polyline& path, const Circle& circle) {
  for (std::size_t first = 0; first < count_pieces(path); first += block_size) {
    const Polyline block = block_of(path, first);
    Screening screening;
    screen(block, circle, screening);
    for (std::size_t group = 0; group < groups_in(count_pieces(block)); ++group) {
      const auto meets = [&](std::size_t i) {
        return intersects(piece_at(block, group * group_size + i), circle);
      };
      if (screening[group].hits != 0 || any_bit(screening[group].undecided, meets)) return true;
    }
  }
  return false;
}

/// The circles of a block that the path meets; with `one_will_do`, perhaps only some.
template <class Path, class Circles>
Marks marks_of(const Path& path, const Circles& block, bool one_will_do) {
  Marks marks{};
  const auto is_done = [&] { return one_will_do && marks != Marks{}; };
  if constexpr (std::is_same_v<Path, Polyline>) {
    if (goes_along(path, size_of(block))) {
      for (std::size_t i = 0; i < size_of(block) && !is_done(); ++i) {
        marks[0] |= std::uint64_t{meets_along(path, circle_at(block, i))} << i;
      }
      return marks;
    }
  }
  for (std::size_t i = 0; i < count_pieces(path) && !is_done(); ++i) {
    mark_block(piece_at(path, i), block, marks);
  }
  return marks;
}

template <class Path, class Circles>
std::size_t mark_all(const Path& path, const Circles& circles, std::span<std::uint8_t> hits) {
  if (size_of(circles) != hits.size()) {
    refuse("segcircle: hits must have one byte for each circle");
  }
  std::size_t count = 0;
  for (std::size_t first = 0; first < hits.size(); first += block_size) {
    const Circles block = block_of(circles, first);
    count += write_bytes(marks_of(path, block, false), hits.subspan(first, size_of(block)));
  }
  return count;
}

template <class Path, class Circles>
bool meets_any(const Path& path, const Circles& circles) {
  for (std::size_t first = 0; first < size_of(circles); first += block_size) {
    if (marks_of(path, block_of(circles, first), true) != Marks{}) return true;
  }
  return false;
}

}  // namespace
}  // namespace detail

template <detail::PathIn<Point> Path>
std::size_t mark_hits(const Path& path, const CircleColumns& circles,
                      std::span<std::uint8_t> hits) {
  return detail::mark_all(path, circles, hits);
}

template <detail::PathIn<Point> Path>
std::size_t mark_hits(const Path& path, std::span<const Circle> circles,
                      std::span<std::uint8_t> hits) {
  return detail::mark_all(path, circles, hits);
}

template <detail::PathIn<Point> Path>
bool any_hit(const Path& path, const CircleColumns& circles) {
  return detail::meets_any(path, circles);
}

template <detail::PathIn<Point> Path>
bool any_hit(const Path& path, std::span<const Circle> circles) {
  return detail::meets_any(path, circles);
}

template std::size_t mark_hits(const Segment&, const CircleColumns&, std::span<std::uint8_t>);
template std::size_t mark_hits(const Segment&, std::span<const Circle>, std::span<std::uint8_t>);
template std::size_t mark_hits(const Ray&, const CircleColumns&, std::span<std::uint8_t>);
template std::size_t mark_hits(const Ray&, std::span<const Circle>, std::span<std::uint8_t>);
template std::size_t mark_hits(const Polyline&, const CircleColumns&, std::span<std::uint8_t>);
template std::size_t mark_hits(const Polyline&, std::span<const Circle>, std::span<std::uint8_t>);
template bool any_hit(const Segment&, const CircleColumns&);
template bool any_hit(const Segment&, std::span<const Circle>);
template bool any_hit(const Ray&, const CircleColumns&);
template bool any_hit(const Ray&, std::span<const Circle>);
template bool any_hit(const Polyline&, const CircleColumns&);
template bool any_hit(const Polyline&, std::span<const Circle>);

}  // namespace segcircle
