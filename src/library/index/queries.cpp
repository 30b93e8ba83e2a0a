// A scene's queries: the scalar ones, asked of whatever the walk finds.
#include <algorithm>

#include "padding.hpp"
#include "segcircle/detail/index/index.hpp"
#include "segcircle/motion.hpp"

namespace segcircle::detail {
namespace {

constexpr double stop = -1;

/// A probe, and how its time is to the path's t.
struct Search {
  Probe probe;
  double time_per_t;
};

/// Every box is met at time 0, and no hit shortens that.
constexpr Search everything{{{0, 0, 1}, {0, 0, 1}, 1}, 0};

Probe::Axis axis_of(double start, double motion, double radius) {
  const double per_length = 1 / (std::abs(motion) < least_speed ? least_speed : motion);
  const double start_time = start * per_length;
  const double half_time = padded(radius, start) * std::abs(per_length);
  return {per_length, start_time, half_time};
}

Search search_of(const MovingCircle& mover) {
  const auto& [a, b] = mover.path;
  if (!are_tame(a.x, a.y, b.x, b.y, mover.radius)) return everything;
  return {{axis_of(a.x, b.x - a.x, mover.radius), axis_of(a.y, b.y - a.y, mover.radius), 1}, 1};
}

Search search_of(const Segment& segment) { return search_of(MovingCircle{segment, 0}); }

Search search_of(const Ray& ray) {
  const auto& [a, d] = ray;
  const double speed = from_bits(std::max(magnitude_bits(d.x), magnitude_bits(d.y)));
  if (is_zero(speed)) return search_of(Segment{a, a});
  if (!are_tame(a.x, a.y, speed) || bits_of(speed) < bits_of(1 / tame_limit)) return everything;
  const double unit = from_bits(bits_of(speed) & infinity_bits);
  return {{axis_of(a.x, d.x / unit, 0), axis_of(a.y, d.y / unit, 0), 16 * tame_limit}, unit};
}

/// Walks the trees. `visit(shape, obstacle)` returns whether to go on.
class Walker {
 public:
  Walker(const Index& index, const Search& search) : index_(index), search_(search) {}

  /// From now on only what may be hit by `t` is visited.
  void stop_after(double t) {
    if (search_.time_per_t != 0)
      search_.probe.limit = std::min<double>(search_.probe.limit, t * search_.time_per_t);
  }

  template <class Visit>
  void over_circles(Visit visit) {
    over(index_.circles, [&](const Entry& entry) {
      return visit(Circle{{entry.x, entry.y}, entry.half_y}, static_cast<std::size_t>(entry.id));
    });
  }

  template <class Visit>
  void over_all(Visit visit) {
    over_circles(visit);
    over(index_.walls, [&](const Entry& entry) {
      const auto id = static_cast<std::size_t>(entry.id);
      return visit(index_.wall_shapes[id - index_.circle_count], id);
    });
  }

  [[nodiscard]] bool was_stopped() const { return search_.probe.limit == stop; }

 private:
  template <class Visit>
  void over(const Tree& tree, Visit visit) {
    auto visit_and_limit = [&](const Entry& entry) {
      if (!was_stopped() && !visit(entry)) search_.probe.limit = stop;
      return search_.probe.limit;
    };
    const Visitor visitor{[](void* context, const Entry& entry) {
                            return (*static_cast<decltype(visit_and_limit)*>(context))(entry);
                          },
                          &visit_and_limit};
    for (std::size_t i = 0; i < tree.outlier_count; ++i)
      visitor.visit(visitor.context, tree.outliers[i]);
    if (tree.node_count > 0) index_.walk(tree, search_.probe, visitor);
  }

  const Index& index_;
  Search search_;
};

template <class Path, class Shape>
bool is_met(const Path& path, const Shape& shape) {
  if constexpr (std::is_same_v<Path, MovingCircle>) {
    return collides(path, shape);
  } else if constexpr (std::is_same_v<Shape, Circle>) {
    return intersects(path, shape);
  } else if constexpr (std::is_same_v<Path, Segment>) {
    return collides(MovingCircle{path, 0}, shape);
  } else {
    return ray_meets_wall(
        sweep_of(MovingCircle{{path.origin, as<Point>(path.direction)}, 0}, shape));
  }
}

/// Whether `next` comes before `best`. Rounding keeps order, so only equal t need `is_sooner(a,
/// b)`, which compares them exactly: 0 stands for `next`, and 1 for `best`.
template <class Result, class IsSooner>
bool comes_first(const Found<Result>& next, const std::optional<Found<Result>>& best,
                 IsSooner is_sooner) {
  if (!best) return true;
  if (bits_of(next.result.t) != bits_of(best->result.t))
    return bits_of(next.result.t) < bits_of(best->result.t);
  const bool wins_a_tie = next.obstacle < best->obstacle;
  return is_sooner(wins_a_tie, !wins_a_tie) != wins_a_tie;
}

}  // namespace

template <class Path>
bool each_hit(const Index& index, const Path& path, OnHit on_hit) noexcept {
  if (validate(path, Circle{}) != Problem::none) return false;
  Walker walker(index, search_of(path));
  walker.over_all([&](const auto& shape, std::size_t obstacle) {
    return !is_met(path, shape) || on_hit.take(on_hit.context, obstacle);
  });
  return walker.was_stopped();
}

template <class Path>
std::optional<Found<Hit>> first_hit_in(const Index& index, const Path& path,
                                       StartInside start_inside) noexcept {
  std::optional<Found<Hit>> best;
  if (validate(path, Circle{}) != Problem::none) return best;
  std::array<Circle, 2> rivals{};
  Walker walker(index, search_of(path));
  walker.over_circles([&](const Circle& circle, std::size_t obstacle) {
    const std::optional<Hit> hit = raycast(path, circle, start_inside);
    if (!hit) return true;
    rivals[0] = circle;
    const auto is_sooner = [&](std::size_t a, std::size_t b) {
      return hits_sooner(shot_of(path, rivals[a]), shot_of(path, rivals[b]), start_inside);
    };
    if (!comes_first({obstacle, *hit}, best, is_sooner)) return true;
    best = {obstacle, *hit};
    rivals[1] = circle;
    walker.stop_after(hit->t);
    return true;
  });
  return best;
}

std::optional<Found<Impact>> first_impact_in(const Index& index,
                                             const MovingCircle& mover) noexcept {
  std::optional<Found<Impact>> best;
  if (validate(mover, Circle{}) != Problem::none) return best;
  std::array<Sweep<Point>, 2> rivals{};
  std::array<Target, 2> kinds{};
  Walker walker(index, search_of(mover));
  walker.over_all([&](const auto& shape, std::size_t obstacle) {
    const std::optional<Impact> impact = find_impact(mover, shape);
    if (!impact || !impact->approaching) return true;
    rivals[0] = sweep_of(mover, shape);
    kinds[0] = target_of<std::decay_t<decltype(shape)>>;
    const auto is_sooner = [&](std::size_t a, std::size_t b) {
      return impacts_sooner(rivals[a], kinds[a], rivals[b], kinds[b]);
    };
    if (!comes_first({obstacle, *impact}, best, is_sooner)) return true;
    best = {obstacle, *impact};
    rivals[1] = rivals[0];
    kinds[1] = kinds[0];
    walker.stop_after(impact->t);
    return true;
  });
  return best;
}

template bool each_hit(const Index&, const Segment&, OnHit) noexcept;
template bool each_hit(const Index&, const Ray&, OnHit) noexcept;
template bool each_hit(const Index&, const MovingCircle&, OnHit) noexcept;
template std::optional<Found<Hit>> first_hit_in(const Index&, const Segment&, StartInside) noexcept;
template std::optional<Found<Hit>> first_hit_in(const Index&, const Ray&, StartInside) noexcept;

}  // namespace segcircle::detail
