// The memory of a C++ scene, which its copies share. A copy of a store shares its layers and mask.
#pragma once

#include <array>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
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

  /// Hides the obstacles whose byte is 0, beside those that are hidden already.
  void hide(std::span<const std::uint8_t> mask) {
    if (mask.size() != size_) {
      throw std::invalid_argument("segcircle: the mask has " + std::to_string(mask.size()) +
                                  " bytes, but the scene has " + std::to_string(size_) +
                                  " obstacles");
    }
    std::shared_ptr<std::uint8_t[]> narrowed(new std::uint8_t[size_]);
    narrow_the_mask(view(), mask.data(), size_, narrowed.get());
    mask_ = std::move(narrowed);
    mask_size_ = size_;
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

  [[nodiscard]] SceneView view() const noexcept {
    return {layers_.data(), layers_.size(), mask_.get(), mask_size_};
  }

 private:
  struct alignas(layer_alignment) Line {
    std::array<std::byte, layer_alignment> bytes;
  };

  std::vector<std::shared_ptr<Line[]>> owners_;
  std::vector<const Layer*> layers_;
  std::shared_ptr<std::uint8_t[]> mask_;
  std::size_t size_ = 0, mask_size_ = 0;
};

}  // namespace segcircle::detail
