// Many paths against many obstacles, through an index that is built once: `Scene` for circles and
// walls, and `space::Scene` for spheres and capsules. Its answers are exactly those of asking every
// obstacle. C++20; link segcircle::segcircle.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "segcircle/batch.hpp"
#include "segcircle/detail/scenes/pieces.hpp"
#include "segcircle/detail/scenes/store.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle {

/// Obstacles number from 0, the balls first. An invalid one meets nothing. A scene never changes,
/// so any thread may ask it, and its copies share their memory. Bare braces mean a segment.
template <class Point, class Scene>
class BasicScene {
  using Segment = typename detail::WorldOf<Point>::Segment;
  using Ball = detail::BallOf<Point>;
  using Capsule = detail::CapsuleOf<Point>;
  using Mover = detail::MoverOf<Point>;
  using FirstHit = detail::Pick<Point, SceneHit, space::SceneHit>;
  using FirstImpact = detail::Pick<Point, SceneImpact, space::SceneImpact>;

 public:
  /// Copies the obstacles.
  explicit BasicScene(std::span<const Ball> balls, std::span<const Capsule> capsules = {}) {
    auto store = std::make_shared<detail::SceneStore>();
    store->add_layer<Point>(balls, capsules);
    store_ = std::move(store);
  }

  // With no move of its own, a scene that was moved from is still whole.
  BasicScene(const BasicScene&) = default;
  BasicScene& operator=(const BasicScene&) = default;
  ~BasicScene() = default;

  /// How many obstacles it has.
  [[nodiscard]] std::size_t size() const noexcept { return store_->size(); }

  /// Whether a `Segment`, a `Ray`, a `Polyline` or a mover meets any obstacle.
  template <detail::PathOrMoverIn<Point> Path = Segment>
  [[nodiscard]] bool any_hit(const Path& path) const noexcept {
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      if (detail::any_hit_in(store_->view(), piece(path, i))) return true;
    }
    return false;
  }

  /// Replaces the contents of `obstacles` with those that the path meets, in ascending order.
  template <detail::PathOrMoverIn<Point> Path = Segment>
  void find_hits(const Path& path, std::vector<std::size_t>& obstacles) const {
    obstacles.clear();
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i)
      append_hits(piece(path, i), obstacles);
    if (detail::count_pieces(path) < 2) return;
    std::ranges::sort(obstacles);
    obstacles.erase(std::unique(obstacles.begin(), obstacles.end()), obstacles.end());
  }

  /// The first of the `raycast` hits: on the first segment that has any, at the least exact t. A
  /// true tie goes to the lower number.
  template <detail::PathIn<Point> Path = Segment>
  [[nodiscard]] std::optional<FirstHit> first_hit(
      const Path& path, StartInside start_inside = StartInside::hit) const noexcept {
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      const auto found = detail::first_hit_in(store_->view(), piece(path, i), start_inside);
      if (found) return FirstHit{found->obstacle, i, found->result};
    }
    return std::nullopt;
  }

  /// Of the impacts that are `approaching`, the one at the least exact t. A true tie goes to the
  /// lower number.
  [[nodiscard]] std::optional<FirstImpact> first_impact(const Mover& mover) const noexcept {
    const auto found = detail::first_impact_in(store_->view(), piece(mover, 0));
    return found ? std::optional(FirstImpact{found->obstacle, found->result}) : std::nullopt;
  }

  /// The obstacle of the least exact `clearance` from a point, a segment or an obstacle. A true tie
  /// goes to the lower number. Empty if the shape is invalid, or every obstacle is.
  template <class Shape = Segment>
  [[nodiscard]] auto nearest(const Shape& shape) const noexcept
      -> detail::IfStill<Point, std::optional<SceneClearance>, Shape> {
    const auto found =
        detail::nearest_in<Point>(store_->view(), detail::Shapes<Point>::capsule(shape));
    return found ? std::optional(SceneClearance{found->obstacle, found->result}) : std::nullopt;
  }

 private:
  static detail::Traveller<Point> piece(const auto& path, std::size_t i) noexcept {
    return detail::traveller_of<Point>(detail::piece_at(path, i));
  }

  /// The vector grows outside the search, since that may throw.
  void append_hits(const detail::Traveller<Point>& traveller,
                   std::vector<std::size_t>& obstacles) const {
    std::array<std::size_t, 256> few;
    const std::size_t count =
        detail::find_hits_in(store_->view(), traveller, few.data(), few.size());
    if (count <= few.size()) {
      obstacles.insert(obstacles.end(), few.data(), few.data() + count);
    } else {
      obstacles.resize(obstacles.size() + count);
      detail::find_hits_in(store_->view(), traveller, &obstacles[obstacles.size() - count], count);
    }
  }

  std::shared_ptr<const detail::SceneStore> store_;
};

/// Of circles and walls.
class Scene : public BasicScene<Point, Scene> {
 public:
  using BasicScene::BasicScene;
};

namespace space {

/// Of spheres and capsules.
class Scene : public BasicScene<Point, Scene> {
 public:
  using BasicScene::BasicScene;
};

}  // namespace space
}  // namespace segcircle
