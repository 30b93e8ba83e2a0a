// The extension: each query as a generalized ufunc.
#include <Python.h>
// After Python.h, as NumPy asks.
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "rows.hpp"
#include "scenes.hpp"

namespace segcircle::python {
namespace {

constexpr char real = NPY_DOUBLE, flag = NPY_BOOL, code = NPY_INT8;

template <class P>
constexpr bool is_flat = std::is_same_v<P, Point>;

template <class P>
auto segment_in(Row<P>& row) {
  return std::conditional_t<is_flat<P>, Segment, space::Segment>{row.point(), row.point()};
}

template <class P>
auto ball_in(Row<P>& row) {
  return std::conditional_t<is_flat<P>, Circle, space::Sphere>{row.point(), row.radius()};
}

template <class P>
auto mover_in(Row<P>& row) {
  return std::conditional_t<is_flat<P>, MovingCircle, space::MovingSphere>{segment_in(row),
                                                                           row.radius()};
}

template <class P>
P nowhere() {
  return detail::each_axis<P>([](double /*zero*/) { return double{NAN}; }, P{});
}

struct OfBall {
  static constexpr bool works_in_space = true;
};

struct Intersects : OfBall {
  static constexpr const char* signature = "(n),(n),(n),()->()";
  static constexpr std::array types{real, real, real, real, flag};

  static void answer(auto& row) {
    const auto segment = segment_in(row);
    const bool hit = intersects(segment, ball_in(row));
    row.put(hit);
  }
};

struct Classify : OfBall {
  static constexpr const char* signature = "(n),(n),(n),()->(),(),(),()";
  static constexpr std::array types{real, real, real, real, code, code, code, code};

  static void answer(auto& row) {
    const auto segment = segment_in(row);
    const auto [contact, start, end, crossings] = classify(segment, ball_in(row));
    const auto small = [](auto value) { return static_cast<std::int8_t>(value); };
    row.put(small(contact), small(start), small(end), small(crossings));
  }
};

struct FindNearest : OfBall {
  static constexpr const char* signature = "(n),(n),(n)->(),(n),()";
  static constexpr std::array types{real, real, real, real, real, real};

  static void answer(auto& row) {
    const auto segment = segment_in(row);
    const auto nearest = find_nearest(segment, row.point());
    row.put(nearest.t, nearest.point, nearest.distance);
  }
};

struct FindCrossings : OfBall {
  static constexpr const char* signature = "(n),(n),(n),()->(),(),(n),(),(n)";
  static constexpr std::array types{real, real, real, real, code, real, real, real, real};

  template <class P>
  static void answer(Row<P>& row) {
    const auto segment = segment_in(row);
    const auto crossings = find_crossings(segment, ball_in(row));
    row.put(static_cast<std::int8_t>(crossings.size()));
    for (const auto& [t, point] : crossings) row.put(t, point);
    for (std::size_t i = crossings.size(); i < 2; ++i) row.put(double{NAN}, nowhere<P>());
  }
};

struct Raycast : OfBall {
  static constexpr const char* signature = "(n),(n),(n),(),()->(),(),(n),(n),(n),()";
  static constexpr std::array types{real, real, real, real, code, flag,
                                    real, real, real, real, flag};

  template <class P>
  static void answer(Row<P>& row) {
    const auto segment = segment_in(row);
    const auto ball = ball_in(row);
    const auto hit =
        raycast(segment, ball, static_cast<StartInside>(row.template number<std::int8_t>()));
    if (!hit) return row.put(false, double{NAN}, nowhere<P>(), nowhere<P>(), nowhere<P>(), false);
    row.put(true, hit->t, hit->point, hit->normal, hit->reflected, hit->started_inside);
  }
};

template <bool IsWall>
struct FindImpact {
  static constexpr bool works_in_space = !IsWall;
  static constexpr const char* signature = "(n),(n),(),(n),(n),()->(),(),(n),(n),(n),(n),(),()";
  static constexpr std::array types{real, real, real, real, real, real, flag,
                                    real, real, real, real, real, flag, flag};

  template <class P>
  static void answer(Row<P>& row) {
    const auto mover = mover_in(row);
    const auto other = mover_in(row);
    const auto impact = find_impact(
        mover, std::conditional_t<IsWall, Wall, decltype(mover)>{other.path, other.radius});
    if (!impact)
      return row.put(false, double{NAN}, nowhere<P>(), nowhere<P>(), nowhere<P>(), nowhere<P>(),
                     false, false);
    row.put(true, impact->t, impact->center, impact->point, impact->normal, impact->reflected,
            impact->approaching, impact->started_inside);
  }
};

template <class Query>
bool add_ufunc(PyObject* module, const char* name) {
  // NumPy keeps these pointers.
  static PyUFuncGenericFunction function = loop<Query>;
  static void* data = nullptr;
  static auto types = Query::types;
  const std::string_view signature = Query::signature;
  const auto inputs =
      static_cast<int>(std::ranges::count(signature.substr(0, signature.find('-')), '('));
  PyObject* const ufunc = PyUFunc_FromFuncAndDataAndSignature(
      &function, &data, types.data(), 1, inputs, static_cast<int>(types.size()) - inputs,
      PyUFunc_None, name, nullptr, 0, Query::signature);
  const bool is_added = PyModule_AddObjectRef(module, name, ufunc) == 0;
  Py_XDECREF(ufunc);
  return is_added;
}

}  // namespace
}  // namespace segcircle::python

// NOLINTNEXTLINE(bugprone-reserved-identifier): Python fixes the name.
PyMODINIT_FUNC PyInit__native() {
  using namespace segcircle::python;
  if (_import_array() < 0 || _import_umath() < 0) return nullptr;
  static PyModuleDef definition{PyModuleDef_HEAD_INIT,
                                "segcircle._native",
                                nullptr,
                                -1,
                                scene_methods(),
                                nullptr,
                                nullptr,
                                nullptr,
                                nullptr};
  PyObject* const module = PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
  // Nothing here changes once it is made, so importing it need not turn the GIL back on.
  if (module != nullptr) PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
  if (module != nullptr && add_ufunc<Intersects>(module, "intersects") &&
      add_ufunc<Classify>(module, "classify") && add_ufunc<FindNearest>(module, "find_nearest") &&
      add_ufunc<FindCrossings>(module, "find_crossings") && add_ufunc<Raycast>(module, "raycast") &&
      add_ufunc<FindImpact<false>>(module, "find_impact") &&
      add_ufunc<FindImpact<true>>(module, "find_wall_impact")) {
    return module;
  }
  Py_XDECREF(module);
  return nullptr;
}
