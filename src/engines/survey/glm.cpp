#define GLM_ENABLE_EXPERIMENTAL
#include <fmt/format.h>

#include <glm/glm.hpp>
#include <glm/gtx/intersect.hpp>

#include "serve.hpp"

using namespace segcircle;

int main(int argc, char** /*argv*/) {
  const std::string version = fmt::format("{}.{}.{}.{}", GLM_VERSION_MAJOR, GLM_VERSION_MINOR,
                                          GLM_VERSION_PATCH, GLM_VERSION_REVISION);
  return engines::serve(
      argc, version, [](const Segment& segment, const Circle& circle) -> std::string {
        // GLM asks for a direction of unit length, which a point does not have.
        if (segment.start == segment.end) return "skip";
        const auto vector = [](const Point& p) { return glm::dvec2(p.x, p.y); };
        const glm::dvec2 direction = glm::normalize(vector(segment.end) - vector(segment.start));
        glm::dvec2 point{};
        glm::dvec2 normal{};
        const bool hit = glm::intersectRaySphere(
            vector(segment.start), direction, vector(circle.center), circle.radius, point, normal);
        return hit ? engines::hit_with(fmt::format("first_x={} first_y={}", point.x, point.y),
                                       normal.x, normal.y)
                   : "0";
      });
}
