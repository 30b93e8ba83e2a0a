// What a C scene is, in either dimension.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <new>

#include "segcircle/detail/scenes/view.hpp"

namespace segcircle::c {

/// Its layer follows it, in the same block of memory.
struct SceneHandle {
  const detail::Layer* layer;
};

/// A null scene has no obstacles.
inline detail::SceneView view_of(const SceneHandle* scene) {
  return scene == nullptr ? detail::SceneView{} : detail::SceneView{&scene->layer, 1, nullptr, 0};
}

template <class Scene, class Point>
Scene* new_scene(const void* balls, std::size_t ball_count, const void* capsules,
                 std::size_t capsule_count) {
  if ((balls == nullptr && ball_count > 0) || (capsules == nullptr && capsule_count > 0))
    return nullptr;
  const std::size_t room = detail::room_for_layer<Point>(ball_count, capsule_count);
  void* const memory =
      room == 0 ? nullptr : std::malloc(sizeof(Scene) + detail::layer_alignment + room);
  if (memory == nullptr) return nullptr;
  char* layer = static_cast<char*>(memory) + sizeof(Scene);
  layer += (0 - reinterpret_cast<std::uintptr_t>(layer)) % detail::layer_alignment;
  detail::build_layer<Point>(layer, balls, ball_count, capsules, capsule_count, 0);
  return new (memory) Scene{{reinterpret_cast<const detail::Layer*>(layer)}};
}

}  // namespace segcircle::c

struct segcircle_scene : segcircle::c::SceneHandle {};
struct segcircle_space_scene : segcircle::c::SceneHandle {};
