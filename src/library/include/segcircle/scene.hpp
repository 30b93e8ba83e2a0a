// Many paths against many circles and walls, through an index that is built once. Its answers are
// exactly those of asking every obstacle. C++20; link segcircle::batch, or without Highway,
// segcircle::segcircle.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "segcircle/batch.hpp"
#include "segcircle/detail/index/index.hpp"
#include "segcircle/detail/index/pieces.hpp"
#include "segcircle/motion.hpp"

namespace segcircle {

struct SceneImpact {
  std::size_t obstacle;
  Impact impact;  ///< As `find_impact` gives it.
};

namespace detail {

template <class Type>
concept AnyPathOrMover = AnyPath<Type> || std::same_as<Type, MovingCircle>;

#ifdef SEGCIRCLE_WITH_HIGHWAY
constexpr Walk* fastest_walk = walk_in_vectors;
#else
constexpr Walk* fastest_walk = walk_in_pairs;
#endif

}  // namespace detail

/// Obstacles number from 0, the circles first. An invalid one meets nothing. A scene never changes,
/// so any thread may ask it, and its copies share their memory. Bare braces mean a segment.
class Scene {
 public:
  /// Copies the obstacles.
  explicit Scene(std::span<const Circle> circles, std::span<const Wall> walls = {})
      : memory_(new detail::Node[detail::nodes_for(circles.size(), walls.size())]),
        index_(detail::index_in(memory_.get(), circles.data(), circles.size(), walls.data(),
                                walls.size(), detail::fastest_walk)) {}

  // With no move of its own, a scene that was moved from is still whole.
  Scene(const Scene&) = default;
  Scene& operator=(const Scene&) = default;
  ~Scene() = default;

  /// For a `Segment`, a `Ray`, a `Polyline` or a `MovingCircle`.
  template <detail::AnyPathOrMover Path = Segment>
  [[nodiscard]] bool any_hit(const Path& path) const noexcept {
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      if (detail::has_a_hit(index_, detail::piece_at(path, i))) return true;
    }
    return false;
  }

  /// Replaces the contents of `obstacles` with those that the path meets, in ascending order.
  template <detail::AnyPathOrMover Path = Segment>
  void find_hits(const Path& path, std::vector<std::size_t>& obstacles) const {
    obstacles.clear();
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      detail::append_hits(index_, detail::piece_at(path, i), obstacles);
    }
    std::ranges::sort(obstacles);
    obstacles.erase(std::unique(obstacles.begin(), obstacles.end()), obstacles.end());
  }

  /// Among the circles only, as `segcircle::first_hit` gives it.
  template <detail::AnyPath Path = Segment>
  [[nodiscard]] std::optional<SceneHit> first_hit(
      const Path& path, StartInside start_inside = StartInside::hit) const noexcept {
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      const auto found = detail::first_hit_in(index_, detail::piece_at(path, i), start_inside);
      if (found) return SceneHit{found->obstacle, i, found->result};
    }
    return std::nullopt;
  }

  /// Of the impacts that are `approaching`, the one at the least exact t. A true tie goes to the
  /// lower number.
  [[nodiscard]] std::optional<SceneImpact> first_impact(const MovingCircle& mover) const noexcept {
    const auto found = detail::first_impact_in(index_, mover);
    return found ? std::optional(SceneImpact{found->obstacle, found->result}) : std::nullopt;
  }

 private:
  std::shared_ptr<detail::Node[]> memory_;
  detail::Index index_;
};

}  // namespace segcircle
