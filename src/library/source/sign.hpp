#pragma once

namespace segcircle::detail {

/// What a stage, or one of its numbers, can tell.
enum class Sign { negative, zero, positive, undecided };

}  // namespace segcircle::detail
