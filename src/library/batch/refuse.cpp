#include <stdexcept>

#include "scene.hpp"

void segcircle::detail::refuse(const char* why) { throw std::invalid_argument(why); }
