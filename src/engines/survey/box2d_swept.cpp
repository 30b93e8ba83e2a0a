#include "engines/box2d_shape_cast.hpp"
#include "serve.hpp"

using namespace segcircle;

namespace {

/// By Box2D's own measure.
bool starts_overlapping(const std::array<float, 10>& inputs) {
  const auto [x1, y1, x2, y2, r1, x3, y3, x4, y4, r2] = inputs;
  const b2Vec2 start(x1, y1);
  const std::array<b2Vec2, 2> axis{{{x3, y3}, {x4, y4}}};
  b2DistanceInput shapes{};
  shapes.proxyA.Set(axis.data(), 2, r2);
  shapes.proxyB.Set(&start, 1, r1);
  shapes.transformA.SetIdentity();
  shapes.transformB.SetIdentity();
  b2SimplexCache cache{};
  b2DistanceOutput between{};
  b2Distance(&between, &cache, &shapes);
  return between.distance < r1 + r2;
}

}  // namespace

int main(int argc, char** /*argv*/) {
  return engines::serve_floats<10>(
      argc, BOX2D_VERSION, [](const std::array<float, 10>& inputs) -> std::string {
        // The cast is not meant for these: it calls some a hit at t = 0, and others a miss.
        if (starts_overlapping(inputs)) return "skip";
        const auto hit = engines::box2d_shape_cast(inputs);
        return hit ? engines::hit_with(fmt::format("first_t={}", hit->lambda), hit->normal.x,
                                       hit->normal.y)
                   : "0";
      });
}
