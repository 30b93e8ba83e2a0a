#pragma once

#include <Python.h>

namespace segcircle::python {

/// `build_scene(circles)` and `query_scene(scene, starts, ends)`, on contiguous arrays of doubles.
PyMethodDef* scene_methods();

}  // namespace segcircle::python
