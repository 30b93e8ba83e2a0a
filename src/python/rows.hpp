// A generalized ufunc's loop, from a function of one row.
#pragma once

#include <Python.h>
#include <numpy/npy_common.h>

#include <array>
#include <bit>
#include <cfenv>
#include <cmath>
#include <cstring>

#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::python {

/// Reads a row's arguments in order, and then writes its results in order.
template <class Point>
class Row {
 public:
  Row(char* const* arrays, const npy_intp* steps, std::size_t operands, npy_intp index)
      : arrays_(arrays), steps_(steps), axis_steps_(steps + operands), index_(index) {}

  template <class Number = double>
  Number number() {
    Number value{};
    std::memcpy(&value, next(), sizeof value);
    return value;
  }

  double radius() {
    const double value = number();
    is_refused |= value < 0 || std::isinf(value);
    return value;
  }

  Point point() {
    const char* const first = next();
    const npy_intp step = *axis_steps_++;
    std::array<double, axes> coordinates{};
    for (std::size_t i = 0; i < axes; ++i)
      std::memcpy(&coordinates[i], first + static_cast<npy_intp>(i) * step, sizeof(double));
    for (const double coordinate : coordinates) is_refused |= std::isinf(coordinate);
    return std::bit_cast<Point>(coordinates);
  }

  template <class... Results>
  void put(const Results&... results) {
    (put_one(results), ...);
  }

  bool is_refused = false;  ///< It has an infinity or a negative radius.

 private:
  static constexpr std::size_t axes = sizeof(Point) / sizeof(double);

  char* next() { return *arrays_++ + index_ * *steps_++; }

  template <class Result>
  void put_one(const Result& result) {
    char* const first = next();
    if constexpr (std::is_class_v<Result>) {
      const auto coordinates = std::bit_cast<std::array<double, axes>>(result);
      const npy_intp step = *axis_steps_++;
      for (std::size_t i = 0; i < axes; ++i)
        std::memcpy(first + static_cast<npy_intp>(i) * step, &coordinates[i], sizeof(double));
    } else {
      std::memcpy(first, &result, sizeof result);
    }
  }

  char* const* arrays_;
  const npy_intp *steps_, *axis_steps_;
  npy_intp index_;
};

/// Returns why the rows are refused, or null.
template <class Query, class Point>
const char* answer_rows(char** arrays, npy_intp count, const npy_intp* steps) {
  bool is_refused = false;
  for (npy_intp i = 0; i < count; ++i) {
    Row<Point> row(arrays, steps, Query::types.size(), i);
    Query::answer(row);
    is_refused |= row.is_refused;
  }
  return is_refused ? "an argument is infinite, or a radius negative" : nullptr;
}

/// NumPy calls it without the GIL. The Python functions add the argument's name to an error.
template <class Query>
void loop(char** arrays, const npy_intp* sizes, const npy_intp* steps, void* /*data*/) {
  const char* refusal = "the points have a number of coordinates that this query does not take";
  if (sizes[1] == 2) refusal = answer_rows<Query, Point>(arrays, sizes[0], steps);
  if constexpr (Query::works_in_space) {
    if (sizes[1] == 3) refusal = answer_rows<Query, space::Point>(arrays, sizes[0], steps);
  }
  // The filters may overflow on the way to a right answer, which NumPy would warn of.
  std::feclearexcept(FE_ALL_EXCEPT);
  if (refusal == nullptr) return;
  const PyGILState_STATE state = PyGILState_Ensure();
  PyErr_SetString(PyExc_ValueError, refusal);
  PyGILState_Release(state);
}

}  // namespace segcircle::python
