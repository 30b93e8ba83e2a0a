#include "scenes.hpp"

#include <new>

#include "segcircle/scene.hpp"

namespace segcircle::python {
namespace {

constexpr const char* capsule_name = "segcircle.Scene";

/// An argument's memory, for as long as the call lasts.
struct Buffer : Py_buffer {
  Buffer() : Py_buffer{} {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(this); }

  template <class Item>
  [[nodiscard]] std::span<const Item> items() const {
    return {static_cast<const Item*>(buf), static_cast<std::size_t>(len) / sizeof(Item)};
  }
};

/// False, with an error set, if memory ran out.
template <class Work>
bool without_the_gil(Work work) {
  bool is_done = true;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    work();
  } catch (const std::bad_alloc&) {
    is_done = false;
  }
  PyEval_RestoreThread(state);
  if (!is_done) PyErr_NoMemory();
  return is_done;
}

PyObject* build_scene(PyObject* /*module*/, PyObject* argument) {
  Buffer circles;
  std::unique_ptr<Scene> scene;
  if (PyObject_GetBuffer(argument, &circles, PyBUF_SIMPLE) != 0 ||
      !without_the_gil([&] { scene = std::make_unique<Scene>(circles.items<Circle>()); })) {
    return nullptr;
  }
  return PyCapsule_New(scene.release(), capsule_name, [](PyObject* capsule) {
    delete static_cast<Scene*>(PyCapsule_GetPointer(capsule, capsule_name));
  });
}

/// The bytes of every hit's segment, and then of every hit's circle, as `size_t`.
PyObject* query_scene(PyObject* /*module*/, PyObject* arguments) {
  PyObject* capsule = nullptr;
  Buffer starts, ends;
  if (PyArg_ParseTuple(arguments, "Oy*y*", &capsule, static_cast<Py_buffer*>(&starts),
                       static_cast<Py_buffer*>(&ends)) == 0)
    return nullptr;
  const auto* const scene = static_cast<const Scene*>(PyCapsule_GetPointer(capsule, capsule_name));
  std::vector<std::size_t> segments, circles, hits;
  const auto find_all = [&] {
    const std::span<const Point> from = starts.items<Point>(), to = ends.items<Point>();
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
      scene->find_hits(Segment{from[i], to[i]}, hits);
      circles.insert(circles.end(), hits.begin(), hits.end());
      segments.resize(circles.size(), i);
    }
    segments.insert(segments.end(), circles.begin(), circles.end());
  };
  if (scene == nullptr || !without_the_gil(find_all)) return nullptr;
  return PyByteArray_FromStringAndSize(
      reinterpret_cast<const char*>(segments.data()),
      static_cast<Py_ssize_t>(segments.size() * sizeof(std::size_t)));
}

}  // namespace

PyMethodDef* scene_methods() {
  static std::array<PyMethodDef, 3> methods{{{"build_scene", build_scene, METH_O, nullptr},
                                             {"query_scene", query_scene, METH_VARARGS, nullptr},
                                             {}}};
  return methods.data();
}

}  // namespace segcircle::python
