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
  using Turn = detail::TurnOf<Point>;
  using Move = detail::MoveOf<Point>;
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
    for (std::size_t i = 0; i < detail::count_pieces(path); ++i) {
      if constexpr (detail::HasPoints<Path>) {
        if (obstacles.size() > size()) return add_new_hits(path.points.subspan(i), obstacles);
      }
      append_hits(piece(path, i), obstacles);
    }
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

  /// The `first_hit` of each segment, or of each ray. It is faster than a loop. Throws
  /// `std::invalid_argument` unless there are as many `hits` as paths.
  void first_hits(std::span<const Segment> paths, std::span<std::optional<FirstHit>> hits,
                  StartInside start_inside = StartInside::hit) const {
    find_first_hits(paths, hits, start_inside);
  }
  void first_hits(std::span<const typename detail::WorldOf<Point>::Ray> paths,
                  std::span<std::optional<FirstHit>> hits,
                  StartInside start_inside = StartInside::hit) const {
    find_first_hits(paths, hits, start_inside);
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

  /// Moves it along its path, and mirrors the rest at each impact. Judged exactly, it never passes
  /// into an obstacle, and may leave one that it starts in: see docs/moves.md.
  [[nodiscard]] Move bounce(const Mover& mover) const noexcept {
    detail::TurnList none;
    return detail::move_in<Point>(store_->view(), mover, detail::Response::bounce, none);
  }

  /// As `bounce`, but it keeps the asked motion less its part into whatever it touches.
  [[nodiscard]] Move slide(const Mover& mover) const noexcept {
    detail::TurnList none;
    return detail::move_in<Point>(store_->view(), mover, detail::Response::slide, none);
  }

  /// These also replace the contents of `turns`.
  Move bounce(const Mover& mover, std::vector<Turn>& turns) const {
    return move_with_turns(mover, detail::Response::bounce, turns);
  }
  Move slide(const Mover& mover, std::vector<Turn>& turns) const {
    return move_with_turns(mover, detail::Response::slide, turns);
  }

  /// A scene that sees only those of this one's obstacles whose byte is not 0. Their numbers stay.
  /// It copies the mask, and shares the index. Throws `std::invalid_argument` unless the mask has
  /// `size()` bytes.
  [[nodiscard]] Scene only(std::span<const std::uint8_t> mask) const {
    return changed([&](detail::SceneStore& store) { store.hide(mask); });
  }

  /// A scene with a few more obstacles, which number from `size()`. It shares the index of the
  /// rest.
  [[nodiscard]] Scene with(std::span<const Ball> balls,
                           std::span<const Capsule> capsules = {}) const {
    return changed([&](detail::SceneStore& store) { store.add_layer<Point>(balls, capsules); });
  }

 private:
  Scene changed(const auto& change) const {
    auto store = std::make_shared<detail::SceneStore>(*store_);
    change(*store);
    Scene scene = static_cast<const Scene&>(*this);
    scene.store_ = std::move(store);
    return scene;
  }

  /// The vector grows outside the move, since that may throw. A move of many turns is made twice.
  Move move_with_turns(const Mover& mover, detail::Response response,
                       std::vector<Turn>& turns) const {
    std::array<Turn, 32> few;
    detail::TurnList list{few.data(), few.size()};
    const Move move = detail::move_in<Point>(store_->view(), mover, response, list);
    if (list.count <= few.size()) {
      turns.assign(few.data(), few.data() + list.count);
      return move;
    }
    turns.resize(list.count);
    list = {turns.data(), turns.size()};
    return detail::move_in<Point>(store_->view(), mover, response, list);
  }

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

  /// For the rest of a trail that meets the same obstacles again and again. Each is hidden once it
  /// is found, so the trail takes no more memory, and whole stretches of it are passed over.
  void add_new_hits(std::span<const Point> points, std::vector<std::size_t>& obstacles) const {
    const detail::SceneView view = store_->view();
    std::vector<std::uint8_t> unmet(size());
    for (std::size_t i = 0; i < size(); ++i) unmet[i] = detail::sees(view, i);
    for (const std::size_t obstacle : obstacles) unmet[obstacle] = 0;
    detail::hide_what_a_trail_meets(view, points.data(), points.size(), unmet.data(), size());
    obstacles.clear();
    for (std::size_t i = 0; i < size(); ++i) {
      if (unmet[i] == 0 && detail::sees(view, i)) obstacles.push_back(i);
    }
  }

  void find_first_hits(auto paths, std::span<std::optional<FirstHit>> hits,
                       StartInside start_inside) const {
    if (paths.size() != hits.size())
      throw std::invalid_argument("segcircle: hits must have one place for each path");
    std::array<detail::Traveller<Point>, 64> block;
    std::array<std::optional<detail::Found<typename detail::WorldOf<Point>::Hit>>, 64> found;
    for (std::size_t first = 0; first < paths.size(); first += block.size()) {
      const std::size_t count = detail::smaller(block.size(), paths.size() - first);
      for (std::size_t i = 0; i < count; ++i) block[i] = piece(paths[first + i], 0);
      detail::first_hits_in(store_->view(), block.data(), count, start_inside, found.data());
      for (std::size_t i = 0; i < count; ++i) {
        hits[first + i].reset();
        if (const auto& each = found[i])
          hits[first + i] = FirstHit{each->obstacle, 0, each->result};
      }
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
