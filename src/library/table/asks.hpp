// The queries of the table that are more than a call by name. Some have a member `each`, which asks
// a block of rows faster than a loop would. A block shares its scene and its `StartInside`.
#pragma once

#include <span>

#include "fields.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/space.hpp"

namespace segcircle::table {

inline constexpr std::size_t rows_in_a_block = 64;
static_assert(rows_in_a_block <= detail::casts_in_a_block);

/// A scene, as one call sees it. Every member is as wide as a pointer.
struct SceneCall {
  const detail::Layer* const* layers;
  std::size_t layer_count;
  const std::uint8_t* mask;
  std::size_t mask_size;
  void* list;        ///< Where hits are appended, or a move's turns written, while it has `room`.
  std::size_t room;  ///< In bytes.
  std::size_t used;  ///< It goes on counting past `room`.
  const volatile bool* is_stopped;  ///< For Python: another thread sets it to end a long call.

  [[nodiscard]] detail::SceneView view() const { return {layers, layer_count, mask, mask_size}; }

  /// `find(obstacles, room)` writes a list, and returns its length.
  std::size_t append_hits(auto find) {
    const std::size_t size = sizeof(std::size_t), taken = detail::smaller(used, room) / size;
    const std::size_t count = find(static_cast<std::size_t*>(list) + taken, room / size - taken);
    used += count * size;
    return count;
  }

  template <class Point>
  detail::MoveOf<Point> move(const detail::MoverOf<Point>& mover, detail::Response response) {
    detail::TurnList turns{list, room / sizeof(detail::TurnOf<Point>)};
    const auto move = detail::move_in<Point>(view(), mover, response, turns);
    used = turns.count * sizeof(detail::TurnOf<Point>);
    return move;
  }

  /// One of the entries of the list, if there are so many.
  template <class Entry>
  [[nodiscard]] std::optional<Entry> listed(double index) const {
    const std::size_t count = detail::smaller(used, room) / sizeof(Entry);
    const bool is_listed = index >= 0 && index < static_cast<double>(count);
    if (!is_listed) return std::nullopt;
    return static_cast<const Entry*>(list)[static_cast<std::size_t>(index)];
  }
};

inline constexpr std::array scene_call_words{"layers", "layer_count", "mask", "mask_size",
                                             "list",   "room",        "used", "is_stopped"};
static_assert(sizeof(SceneCall) == scene_call_words.size() * sizeof(void*));

/// `make(row)` for each row of a block.
template <class Row, class Make>
SEGCIRCLE_INLINE auto from_each(std::span<const Row> rows, Make make) {
  std::array<decltype(make(rows[0])), rows_in_a_block> made;
  for (std::size_t i = 0; i < rows.size(); ++i) made[i] = make(rows[i]);
  return made;
}

template <class Point, class Row>
SEGCIRCLE_INLINE auto travellers_of(std::span<const Row> rows) {
  return from_each(rows,
                   [](const Row& row) { return detail::traveller_of<Point>(std::get<1>(row)); });
}

template <class Point>
struct Raycast {
  auto operator()(const auto&... arguments) const { return raycast(arguments...); }

  template <class Path>
  static void each(std::span<const std::tuple<Path, detail::BallOf<Point>, StartInside>> rows,
                   auto* hits) {
    const auto shots = from_each(rows, [](const auto& row) {
      return detail::cast_of<Point>(std::get<0>(row), std::get<1>(row));
    });
    detail::cast_each(shots.data(), rows.size(), std::get<2>(rows[0]), hits);
  }
};

template <class Point>
struct AnyHit {
  bool operator()(SceneCall* call, const auto& who) const {
    return detail::any_hit_in(call->view(), detail::traveller_of<Point>(who));
  }

  static void each(auto rows, bool* hits) {
    detail::any_hits_in(std::get<0>(rows[0])->view(), travellers_of<Point>(rows).data(),
                        rows.size(), hits);
  }
};

template <class Point>
struct FindHits {
  std::size_t operator()(SceneCall* call, const auto& who) const {
    return call->append_hits([&](std::size_t* obstacles, std::size_t room) {
      return detail::find_hits_in(call->view(), detail::traveller_of<Point>(who), obstacles, room);
    });
  }

  static void each(auto rows, std::size_t* counts) {
    SceneCall* const call = std::get<0>(rows[0]);
    call->append_hits([&](std::size_t* obstacles, std::size_t room) {
      return detail::find_all_hits_in(call->view(), travellers_of<Point>(rows).data(), rows.size(),
                                      counts, obstacles, room);
    });
  }
};

template <class Point>
struct FirstHit {
  auto operator()(SceneCall* call, const auto& path, StartInside start_inside) const {
    return detail::first_hit_in(call->view(), detail::traveller_of<Point>(path), start_inside);
  }

  static void each(auto rows, auto* hits) {
    detail::first_hits_in(std::get<0>(rows[0])->view(), travellers_of<Point>(rows).data(),
                          rows.size(), std::get<2>(rows[0]), hits);
  }
};

}  // namespace segcircle::table
