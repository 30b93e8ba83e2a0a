#pragma once

#include <box2d/b2_distance.h>

#include <array>
#include <optional>

namespace segcircle::engines {

/// Of a wall's inputs, in order.
inline std::optional<b2ShapeCastOutput> box2d_shape_cast(const std::array<float, 10>& inputs) {
  const auto [x1, y1, x2, y2, r1, x3, y3, x4, y4, r2] = inputs;
  const b2Vec2 start(x1, y1);
  const std::array<b2Vec2, 2> axis{{{x3, y3}, {x4, y4}}};
  b2ShapeCastInput cast{};
  cast.proxyA.Set(axis.data(), 2, r2);
  cast.proxyB.Set(&start, 1, r1);
  cast.transformA.SetIdentity();
  cast.transformB.SetIdentity();
  cast.translationB = {x2 - x1, y2 - y1};
  b2ShapeCastOutput output{};
  return b2ShapeCast(&output, &cast) ? std::optional(output) : std::nullopt;
}

}  // namespace segcircle::engines
