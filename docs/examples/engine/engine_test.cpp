#include <segcircle/gtest.hpp>

#include "../adapters/engine.hpp"

TEST(Engine, PassesTheSuite) {
  EXPECT_TRUE(segcircle::Suite().allow_ulps(16).range(1e-6, 1e6).passes(hits));
}
