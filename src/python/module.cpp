// The extension: a generalized ufunc for each form in the table of queries, and a function that
// builds a scene's layer.
#include <Python.h>
// After Python.h, as NumPy asks.
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#include <list>
#include <string>

#include "rows.hpp"

namespace segcircle::python {
namespace {

template <class Cell>
constexpr char numpy_type() {
  if constexpr (std::is_same_v<Cell, double>) return NPY_DOUBLE;
  if constexpr (std::is_same_v<Cell, bool>) return NPY_BOOL;
  if constexpr (std::is_same_v<Cell, std::int8_t>) return NPY_INT8;
  return std::is_pointer_v<Cell> ? NPY_UINTP : NPY_INTP;
}

/// What NumPy must know of a form. It keeps pointers into this.
struct Description {
  PyUFuncGenericFunction function;
  void* data = nullptr;
  std::string key{};  ///< Such as "raycast 2 segment ball start_inside".
  std::string types{}, signature{}, result_names{};
  int inputs = 0;

  /// A point's size is fixed in the signature, so NumPy refuses any other.
  template <class Leaf>
  void add_operand() {
    if (!signature.empty() && signature.back() == ')') signature += ',';
    signature +=
        table::has_axes<Leaf> ? '(' + std::to_string(detail::dimension_of<Leaf>) + ')' : "()";
    types += numpy_type<Cell<Leaf>>();
  }
};

template <class Form>
Description describe(const char* name, std::size_t dimension) {
  Description form{loop<Form>};
  form.key = name + (' ' + std::to_string(dimension));
  typename Form::Arguments arguments{};
  std::apply(
      [&]<class... Types>(Types... /*each*/) {
        ((form.key += std::string(" ") + table::kind_of<Types>()), ...);
      },
      arguments);
  each_input(arguments,
             [&]<class Leaf>(table::Leaf /*leaf*/, Leaf /*member*/) { form.add_operand<Leaf>(); });
  form.inputs = static_cast<int>(form.types.size());
  form.signature += "->";
  table::each_part(typename Form::Result{},
                   [&]<class Leaf>(table::Leaf leaf, Leaf /*member*/, bool /*is_there*/) {
                     form.add_operand<Leaf>();
                     form.result_names += std::string(" ") + leaf.name;
                   });
  return form;
}

/// A dict from each form's key to its ufunc, whose `__doc__` ends with the names of its results.
PyObject* make_forms() {
  static std::list<Description> all;
  const auto add_those_in = [&]<class In>(In /*world*/) {
    table::each_form<In>([&]<class Form>(const char* name, Form /*form*/) {
      all.push_back(describe<Form>(name, In::dimension));
    });
  };
  add_those_in(detail::InPlane());
  add_those_in(detail::InSpace());
  PyObject* forms = PyDict_New();
  for (Description& form : all) {
    PyObject* const ufunc = PyUFunc_FromFuncAndDataAndSignature(
        &form.function, &form.data, form.types.data(), 1, form.inputs,
        static_cast<int>(form.types.size()) - form.inputs, PyUFunc_None, form.key.c_str(),
        form.result_names.c_str(), 0, form.signature.c_str());
    if (forms != nullptr &&
        (ufunc == nullptr || PyDict_SetItemString(forms, form.key.c_str(), ufunc) != 0))
      Py_CLEAR(forms);
    Py_XDECREF(ufunc);
  }
  return forms;
}

PyObject* make_scene_call_words() {
  std::string words;
  for (const char* word : table::scene_call_words) words += std::string(word) + ' ';
  return PyUnicode_FromString(words.c_str());
}

/// An array of bytes that holds the layer, from its first aligned address. The shapes are tables.
template <class Point>
PyObject* layer_of(PyArrayObject* balls, PyArrayObject* capsules, std::size_t first_number) {
  const auto ball_count =
      static_cast<std::size_t>(PyArray_NBYTES(balls)) / sizeof(detail::BallOf<Point>);
  const auto capsule_count =
      static_cast<std::size_t>(PyArray_NBYTES(capsules)) / sizeof(detail::CapsuleOf<Point>);
  const std::size_t room = detail::room_for_layer<Point>(ball_count, capsule_count);
  if (room == 0) return PyErr_NoMemory();
  auto size = static_cast<npy_intp>(room + detail::layer_alignment);
  PyObject* const memory = PyArray_SimpleNew(1, &size, NPY_UINT8);
  if (memory == nullptr) return nullptr;
  char* layer = PyArray_BYTES(reinterpret_cast<PyArrayObject*>(memory));
  layer += (0 - reinterpret_cast<std::uintptr_t>(layer)) % detail::layer_alignment;
  PyThreadState* const state = PyEval_SaveThread();
  detail::build_layer<Point>(layer, PyArray_DATA(balls), ball_count, PyArray_DATA(capsules),
                             capsule_count, first_number);
  PyEval_RestoreThread(state);
  return Py_BuildValue("NN", memory, PyLong_FromVoidPtr(layer));
}

PyObject* build_layer(PyObject* /*module*/, PyObject* arguments) {
  int dimension = 0;
  Py_ssize_t first_number = 0;
  PyArrayObject *balls = nullptr, *capsules = nullptr;
  if (PyArg_ParseTuple(arguments, "iO!O!n", &dimension, &PyArray_Type, &balls, &PyArray_Type,
                       &capsules, &first_number) == 0)
    return nullptr;
  const auto build = dimension == 2 ? layer_of<Point> : layer_of<space::Point>;
  return build(balls, capsules, static_cast<std::size_t>(first_number));
}

/// Takes over the reference to `value`, which may be null.
bool add(PyObject* module, const char* name, PyObject* value) {
  const bool is_added = PyModule_AddObjectRef(module, name, value) == 0;
  Py_XDECREF(value);
  return is_added;
}

}  // namespace
}  // namespace segcircle::python

// NOLINTNEXTLINE(bugprone-reserved-identifier): Python fixes the name.
PyMODINIT_FUNC PyInit__native() {
  using namespace segcircle::python;
  if (_import_array() < 0 || _import_umath() < 0) return nullptr;
  static std::array<PyMethodDef, 2> methods{
      {{"build_layer", build_layer, METH_VARARGS, nullptr}, {}}};
  static PyModuleDef definition{PyModuleDef_HEAD_INIT,
                                "segcircle._native",
                                nullptr,
                                -1,
                                methods.data(),
                                nullptr,
                                nullptr,
                                nullptr,
                                nullptr};
  PyObject* const module = PyModule_Create(&definition);
  if (module == nullptr) return nullptr;
#ifdef Py_GIL_DISABLED
  // Nothing here changes once it is made, so importing it need not turn the GIL back on.
  PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
  if (add(module, "forms", make_forms()) &&
      add(module, "scene_call_words", make_scene_call_words()))
    return module;
  Py_DECREF(module);
  return nullptr;
}
