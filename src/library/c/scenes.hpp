// What a C scene is, in either dimension.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "results.hpp"

namespace segcircle::c {

/// What it adds to its parent follows it in the same block of memory: a mask, or else the list of
/// all its layers and then the last of them.
struct SceneHandle {
  detail::SceneView view;
  std::size_t size;
  const SceneHandle* parent;  ///< It holds the rest of what `view` points to.
  bool adds_a_layer;
  mutable std::atomic<std::size_t> owners{1};  ///< The user, and each scene whose parent it is.
};

/// A null scene has no obstacles.
inline detail::SceneView view_of(const SceneHandle* scene) {
  return scene == nullptr ? detail::SceneView{} : scene->view;
}

inline std::size_t size_of(const SceneHandle* scene) { return scene == nullptr ? 0 : scene->size; }

inline const SceneHandle* shared(const SceneHandle* scene) {
  if (scene != nullptr) ++scene->owners;
  return scene;
}

inline void release(const SceneHandle* scene) {
  while (scene != nullptr && --scene->owners == 0) {
    const SceneHandle* const parent = scene->parent;
    std::free(const_cast<SceneHandle*>(scene));
    scene = parent;
  }
}

template <class Point, class Scene>
Scene* scene_with(const Scene* parent, const void* balls, std::size_t ball_count,
                  const void* capsules, std::size_t capsule_count) {
  if ((balls == nullptr && ball_count > 0) || (capsules == nullptr && capsule_count > 0))
    return nullptr;
  detail::SceneView view = view_of(parent);
  const std::size_t head = sizeof(Scene) + (view.layer_count + 1) * sizeof(void*);
  const std::size_t room = detail::room_for_layer<Point>(ball_count, capsule_count);
  if (room == 0) return nullptr;
  char* const memory = static_cast<char*>(std::malloc(head + detail::layer_alignment + room));
  if (memory == nullptr) return nullptr;

  char* layer = memory + head;
  layer += (0 - reinterpret_cast<std::uintptr_t>(layer)) % detail::layer_alignment;
  detail::build_layer<Point>(layer, balls, ball_count, capsules, capsule_count, size_of(parent));
  auto* const layers = reinterpret_cast<const detail::Layer**>(memory + sizeof(Scene));
  *std::copy_n(view.layers, view.layer_count, layers) = reinterpret_cast<detail::Layer*>(layer);
  view.layers = layers;
  ++view.layer_count;
  return new (memory)
      Scene{{view, size_of(parent) + ball_count + capsule_count, shared(parent), true}};
}

template <class Scene>
Scene* scene_of_only(const Scene* scene, const std::uint8_t* mask, std::size_t size) {
  if (size != size_of(scene) || (mask == nullptr && size > 0)) return nullptr;
  auto* const memory = static_cast<std::uint8_t*>(std::malloc(sizeof(Scene) + size));
  if (memory == nullptr) return nullptr;
  detail::SceneView view = view_of(scene);
  detail::narrow_the_mask(view, mask, size, memory + sizeof(Scene));
  view.mask = memory + sizeof(Scene);
  view.mask_size = size;
  // The new mask replaces the old, so a scene that adds only a mask need not be kept.
  const SceneHandle* const parent = scene == nullptr || scene->adds_a_layer ? scene : scene->parent;
  return new (memory) Scene{{view, size, shared(parent), false}};
}

/// Returns how many turns it made.
template <class Point, class Move, class Turn>
std::size_t give_move(const SceneHandle* scene, const detail::MoverOf<Point>& mover,
                      detail::Response response, Move* move, Turn* turns, std::size_t room) {
  static_assert(sizeof(Turn) == sizeof(detail::TurnOf<Point>));
  detail::TurnList list{turns, turns == nullptr ? 0 : room};
  give(detail::move_in<Point>(view_of(scene), mover, response, list), move);
  return list.count;
}

}  // namespace segcircle::c

struct segcircle_scene : segcircle::c::SceneHandle {};
struct segcircle_space_scene : segcircle::c::SceneHandle {};
