#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  const std::string version = fmt::format("{}.{}", btGetVersion() / 100, btGetVersion() % 100);
  return engines::serve_floats<10>(
      argc, version, [](const std::array<float, 10>& c) -> std::string {
        const auto at = [&](std::size_t x) {
          return btTransform(btMatrix3x3::getIdentity(), {c[x], c[x + 1], c[x + 2]});
        };
        btSphereShape shape(c[9]);
        btCollisionObject object;
        object.setCollisionShape(&shape);
        object.setWorldTransform(at(6));
        btCollisionWorld::ClosestRayResultCallback result(at(0).getOrigin(), at(3).getOrigin());
        btCollisionWorld::rayTestSingle(at(0), at(3), &object, &shape, at(6), result);
        return result.hasHit() ? fmt::format("1 first_t={}", result.m_closestHitFraction) : "0";
      });
}
