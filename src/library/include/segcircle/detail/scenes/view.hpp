// What a scene is, under its C++, C, JavaScript and Python faces, and its queries. The face owns
// the memory, so none of this needs a C++ runtime.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "segcircle/detail/calls/shapes.hpp"
#include "segcircle/move_types.hpp"

namespace segcircle::detail {

/// Some obstacles and their index, in one block of memory. It holds no pointer, so it may be copied
/// to any address that is aligned as below.
struct Layer;

inline constexpr std::size_t layer_alignment = 64;

/// In bytes: what `build_layer` may need. Zero if that is more than any memory.
template <class Point>
std::size_t room_for_layer(std::size_t ball_count, std::size_t capsule_count) noexcept;

/// Returns how many bytes it used. The shapes are read as bytes, so they may be any structs of the
/// same doubles. They number from `first_number`, the balls first.
template <class Point>
std::size_t build_layer(void* memory, const void* balls, std::size_t ball_count,
                        const void* capsules, std::size_t capsule_count,
                        std::size_t first_number) noexcept;

struct SceneView {
  const Layer* const* layers;
  std::size_t layer_count;
  const std::uint8_t* mask;  ///< An obstacle whose byte is 0 is hidden. Those beyond it are seen.
  std::size_t mask_size;
};

SEGCIRCLE_INLINE bool sees(const SceneView& scene, std::size_t number) noexcept {
  return number >= scene.mask_size || scene.mask[number] != 0;
}

/// What sweeps through a scene: a segment or a ray, whose radius is 0, or a mover.
template <class Point>
struct Traveller {
  typename Shapes<Point>::Path path;
  double radius;
};

template <class Point, class Path>
auto traveller_of(const Path& path) noexcept
    -> decltype(Traveller<Point>{Shapes<Point>::path(path), 0}) {
  return {Shapes<Point>::path(path), 0};
}
template <class Point>
Traveller<Point> traveller_of(const MoverOf<Point>& mover) noexcept {
  return {Shapes<Point>::path(mover.path), mover.radius};
}

template <class Result>
struct Found {
  std::size_t obstacle;
  Result result;
};

template <class Point>
bool any_hit_in(const SceneView& scene, const Traveller<Point>& traveller) noexcept;

/// Returns how many obstacles it meets. If there is `room` for them all, writes their numbers in
/// ascending order.
template <class Point>
std::size_t find_hits_in(const SceneView& scene, const Traveller<Point>& traveller,
                         std::size_t* obstacles, std::size_t room) noexcept;

/// For a segment or a ray.
template <class Point>
std::optional<Found<typename WorldOf<Point>::Hit>> first_hit_in(const SceneView& scene,
                                                                const Traveller<Point>& path,
                                                                StartInside start_inside) noexcept;

/// For a mover.
template <class Point>
std::optional<Found<typename WorldOf<Point>::Impact>> first_impact_in(
    const SceneView& scene, const Traveller<Point>& mover) noexcept;

template <class Point>
std::optional<Found<double>> nearest_in(const SceneView& scene,
                                        const CapsuleOf<Point>& shape) noexcept;

// For many travellers at once, each with its own result. They are faster than a loop.

template <class Point>
void any_hits_in(const SceneView& scene, const Traveller<Point>* travellers, std::size_t count,
                 bool* hits) noexcept;

/// They are all segments, or all rays.
template <class Point>
void first_hits_in(const SceneView& scene, const Traveller<Point>* paths, std::size_t count,
                   StartInside start_inside,
                   std::optional<Found<typename WorldOf<Point>::Hit>>* hits) noexcept;

/// Writes how many obstacles each meets, and returns the sum. Their lists follow each other in
/// `obstacles`, for as many as there is `room` for.
template <class Point>
std::size_t find_all_hits_in(const SceneView& scene, const Traveller<Point>* travellers,
                             std::size_t count, std::size_t* counts, std::size_t* obstacles,
                             std::size_t room) noexcept;

/// `unmet` has a byte for each of the scene's `size` obstacles. Of those that are not 0, it clears
/// each that a segment of the polyline meets.
template <class Point>
void hide_what_a_trail_meets(const SceneView& scene, const Point* points, std::size_t count,
                             std::uint8_t* unmet, std::size_t size) noexcept;

enum class Response { bounce, slide };

/// Memory for a move's first `room` turns. They are written as bytes, so it may hold any structs of
/// the same fields.
struct TurnList {
  void* memory = nullptr;
  std::size_t room = 0;
  std::size_t count = 0;  ///< It goes on counting past `room`.
};

template <class Point>
MoveOf<Point> move_in(const SceneView& scene, const MoverOf<Point>& mover, Response response,
                      TurnList& turns) noexcept;

/// Writes `size` bytes: the mask of a scene that sees only what both this scene and `mask` do.
inline void narrow_the_mask(const SceneView& scene, const std::uint8_t* mask, std::size_t size,
                            std::uint8_t* narrowed) noexcept {
  for (std::size_t i = 0; i < size; ++i) narrowed[i] = sees(scene, i) ? mask[i] : 0;
}

}  // namespace segcircle::detail
