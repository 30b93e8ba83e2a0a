// Namespaces in which one name finds the plane's query and space's, for code that serves both.
#pragma once

#include "exact/shapes.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/space.hpp"

namespace segcircle::of_library {
using namespace segcircle;
using namespace segcircle::space;
}  // namespace segcircle::of_library

namespace segcircle::of_reference {
using namespace segcircle::reference;
using namespace segcircle::reference::space;
}  // namespace segcircle::of_reference
