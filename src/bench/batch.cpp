#include "segcircle/batch.hpp"

#include <cmath>
#include <functional>
#include <memory>

#include "cases/dice.hpp"
#include "engines/cgal.hpp"
#include "entries.hpp"
#include "vector_peers.hpp"

namespace segcircle::bench {
namespace {

constexpr std::size_t in_cache = std::size_t{1} << 14;
constexpr Segment path{{-61.3, -47.1}, {58.7, 42.9}};  // Along (0.8, 0.6).

/// Plain vectors, as a caller has them, with no special alignment.
struct Arrays {
  std::vector<double> x, y, radius;
  std::vector<Circle> circles;
  std::vector<std::uint8_t> hits;

  Arrays(std::size_t count, const std::function<Circle(cases::Dice&)>& make) : hits(count) {
    cases::Dice dice(1);
    for (std::size_t i = 0; i < count; ++i) {
      const Circle circle = make(dice);
      x.push_back(circle.center.x);
      y.push_back(circle.center.y);
      radius.push_back(circle.radius);
      if (count <= in_cache) circles.push_back(circle);
    }
  }

  [[nodiscard]] CircleColumns columns() const { return {x, y, radius}; }
};

/// Makes its scene when first timed. Times are for one circle.
class Group {
 public:
  Group(std::string name, std::size_t count, Circle (*make)(cases::Dice&))
      : name_(std::move(name)), count_(count), make_(make) {}

  template <class Call>
  void enter(const std::string& contender, const Call& call) const {
    benchmark::RegisterBenchmark(
        (name_ + "/" + contender).c_str(), [*this, call](benchmark::State& state) {
          if (!*scene_) scene_->emplace(count_, make_);
          while (state.KeepRunningBatch(static_cast<std::int64_t>(count_))) {
            benchmark::DoNotOptimize(call(**scene_));
            benchmark::ClobberMemory();
          }
        });
  }

 private:
  std::string name_;
  std::size_t count_;
  Circle (*make_)(cases::Dice&);
  std::shared_ptr<std::optional<Arrays>> scene_ = std::make_shared<std::optional<Arrays>>();
};

Circle ordinary(cases::Dice& dice) {
  return {{dice.real(-100, 100), dice.real(-100, 100)}, dice.real(1, 100)};
}

Circle near_tie(cases::Dice& dice) {
  const double along = dice.real(10, 140);
  const double r = dice.real(1, 50);
  const double across = dice.sign() * r;
  return {{path.start.x + 0.8 * along - 0.6 * across, path.start.y + 0.6 * along + 0.8 * across},
          r};
}

Circle small(cases::Dice& dice) {
  return {{dice.real(-100, 100), dice.real(-100, 100)}, dice.real(0.1, 1)};
}

template <class Test>
auto one_by_one(Test test) {
  return [test](Arrays& scene) {
    Segment segment = path;
    benchmark::DoNotOptimize(segment);
    std::size_t count = 0;
    for (std::size_t i = 0; i < scene.hits.size(); ++i) {
      count += scene.hits[i] =
          test(Segment(segment), Circle{{scene.x[i], scene.y[i]}, scene.radius[i]});
    }
    return count;
  };
}

}  // namespace

Ratios enter_batch() {
  const auto batch = [](Arrays& scene) { return mark_hits(path, scene.columns(), scene.hits); };
  const auto scalar =
      one_by_one([](const Segment& s, const Circle& c) { return intersects(s, c); });

  const Group cached("in_cache", in_cache, ordinary);
  cached.enter("mark_hits", batch);
  cached.enter("mark_hits_on_structs",
               [](Arrays& scene) { return mark_hits(path, scene.circles, scene.hits); });
  cached.enter("textbook",
               [](Arrays& scene) { return vector_textbook(path, scene.columns(), scene.hits); });
  cached.enter("scalar", scalar);
  cached.enter("cgal", one_by_one(engines::cgal_intersects));

  const Group large("ten_million", 10'000'000, ordinary);
  large.enter("mark_hits", batch);
  large.enter("reading", [](Arrays& scene) { return sum_of(scene.columns()); });

  const Group ties("near_ties", in_cache, near_tie);
  ties.enter("mark_hits", batch);
  ties.enter("scalar", scalar);

  const Group sparse("small_circles", in_cache, small);
  sparse.enter("first_hit",
               [](Arrays& scene) { return first_hit(path, scene.columns(), StartInside::ignore); });
  sparse.enter("mark_hits", batch);
  // As many segments as the scene has circles, against one circle that they all miss.
  sparse.enter("polyline", [points = std::make_shared<std::vector<Point>>()](Arrays& scene) {
    for (std::size_t i = points->size(); i < in_cache; ++i)
      points->push_back(scene.circles[i].center);
    const Circle far{{300, 0}, 1};
    return any_hit(Polyline{*points}, std::span(&far, 1));
  });

  const Named marks{"`mark_hits`", "in_cache/mark_hits"};
  const Named sparse_marks{"`mark_hits`", "small_circles/mark_hits"};
  return {{marks, {"the textbook in vectors", "in_cache/textbook"}},
          {{"A loop over `intersects`", "in_cache/scalar"}, marks},
          {{"A loop over CGAL", "in_cache/cgal"}, marks},
          {{"`mark_hits`, on structs", "in_cache/mark_hits_on_structs"}, marks},
          {{"`mark_hits`, on ten million", "ten_million/mark_hits"},
           {"only reading them", "ten_million/reading"}},
          {{"`mark_hits`, on near-ties", "near_ties/mark_hits"},
           {"a loop over `intersects`", "near_ties/scalar"}},
          {{"`first_hit`, on small circles", "small_circles/first_hit"}, sparse_marks},
          {{"`any_hit`, a polyline and one circle", "small_circles/polyline"}, sparse_marks}};
}

}  // namespace segcircle::bench
