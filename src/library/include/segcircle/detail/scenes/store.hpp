// The memory of a C++ scene, which its copies share.
#pragma once

#include <array>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "segcircle/detail/scenes/view.hpp"

namespace segcircle::detail {

class SceneStore {
 public:
  template <class Point>
  void add_layer(std::span<const BallOf<Point>> balls, std::span<const CapsuleOf<Point>> capsules) {
    const std::size_t room = room_for_layer<Point>(balls.size(), capsules.size());
    if (room == 0) throw std::bad_alloc();
    const std::shared_ptr<Line[]> memory(new Line[room / sizeof(Line) + 1]);
    build_layer<Point>(memory.get(), balls.data(), balls.size(), capsules.data(), capsules.size(),
                       size_);
    owners_.push_back(memory);
    layers_.push_back(reinterpret_cast<const Layer*>(memory.get()));
    size_ += balls.size() + capsules.size();
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

  [[nodiscard]] SceneView view() const noexcept {
    return {layers_.data(), layers_.size(), nullptr, 0};
  }

 private:
  struct alignas(layer_alignment) Line {
    std::array<std::byte, layer_alignment> bytes;
  };

  std::vector<std::shared_ptr<Line[]>> owners_;
  std::vector<const Layer*> layers_;
  std::size_t size_ = 0;
};

}  // namespace segcircle::detail
