#include <stdexcept>

#include "blocks.hpp"

void segcircle::detail::refuse(const char* why) { throw std::invalid_argument(why); }
