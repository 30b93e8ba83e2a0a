// A generalized ufunc's loop, from one form of a query.
#pragma once

#include <Python.h>
#include <numpy/npy_common.h>

#include <array>
#include <bit>
#include <cfenv>
#include <chrono>
#include <cmath>
#include <cstring>
#include <limits>

#include "table/queries.hpp"

namespace segcircle::python {

/// The type in which NumPy holds a leaf of a shape or a result. A point has one for each axis.
template <class Leaf>
using Cell = std::conditional_t<
    table::has_axes<Leaf>, double,
    std::conditional_t<std::is_enum_v<Leaf> || std::is_same_v<Leaf, int>, std::int8_t, Leaf>>;

/// Reads a row's arguments in order, and then writes its results in order.
class Row {
 public:
  Row(char* const* arrays, const npy_intp* steps, std::size_t operands, npy_intp index)
      : arrays_(arrays), steps_(steps), axis_steps_(steps + operands), index_(index) {}

  template <class Leaf>
  SEGCIRCLE_INLINE void read(Leaf& value, bool is_radius) {
    Cells<Leaf> cells{};
    each_cell<Leaf>([&](const char* place, std::size_t i) {
      // NOLINTNEXTLINE(bugprone-sizeof-expression): a scene's cell is a pointer.
      std::memcpy(static_cast<void*>(&cells[i]), place, sizeof(Cell<Leaf>));
    });
    if constexpr (std::is_same_v<Cell<Leaf>, double>) {
      for (const double number : cells)
        is_refused |= std::isinf(number) | (is_radius & (number < 0));
      value = std::bit_cast<Leaf>(cells);
    } else {
      value = static_cast<Leaf>(cells[0]);
    }
  }

  template <class Leaf>
  SEGCIRCLE_INLINE void skip(const Leaf& /*value*/) {
    each_cell<Leaf>([](const char* /*place*/, std::size_t /*i*/) {});
  }

  /// What is not there is NaN, false, or for an obstacle's number −1.
  template <class Leaf>
  SEGCIRCLE_INLINE void write(const Leaf& value, bool is_there) {
    Cells<Leaf> cells{};
    if constexpr (std::is_same_v<Cell<Leaf>, double>) {
      cells.fill(std::numeric_limits<double>::quiet_NaN());
      if (is_there) cells = std::bit_cast<Cells<Leaf>>(value);
    } else if constexpr (std::is_same_v<Leaf, std::size_t>) {
      cells[0] = is_there ? value : SIZE_MAX;
    } else {
      cells[0] = static_cast<Cell<Leaf>>(value);
    }
    each_cell<Leaf>(
        [&](char* place, std::size_t i) { std::memcpy(place, &cells[i], sizeof(Cell<Leaf>)); });
  }

  bool is_refused = false;  ///< It has an infinity or a negative radius.

 private:
  template <class Leaf>
  using Cells = std::array<Cell<Leaf>, table::has_axes<Leaf> ? detail::dimension_of<Leaf> : 1>;

  template <class Leaf>
  SEGCIRCLE_INLINE void each_cell(auto visit) {
    char* const first = *arrays_++ + index_ * *steps_++;
    const npy_intp step = table::has_axes<Leaf> ? *axis_steps_++ : 0;
    for (std::size_t i = 0; i < std::tuple_size_v<Cells<Leaf>>; ++i)
      visit(first + static_cast<npy_intp>(i) * step, i);
  }

  char* const* arrays_;
  const npy_intp *steps_, *axis_steps_;
  npy_intp index_;
};

/// `visit(leaf, member)` for each argument's leaves.
template <class Arguments>
SEGCIRCLE_INLINE constexpr void each_input(Arguments& arguments, auto visit) {
  std::apply([&](auto&... each) { (table::each_leaf(each, visit), ...); }, arguments);
}

template <class Form>
constexpr std::size_t count_operands() {
  std::size_t count = 0;
  const auto one_more = [&](const auto&... /*leaf*/) { ++count; };
  typename Form::Arguments arguments{};
  each_input(arguments, one_more);
  table::each_part(typename Form::Result{}, one_more);
  return count;
}

template <class Work>
void with_the_gil(Work work) {
  const PyGILState_STATE state = PyGILState_Ensure();
  work();
  PyGILState_Release(state);
}

/// One row of a scene may ask every obstacle, so its loop looks out for Ctrl-C itself. That needs
/// the GIL, which another thread may be slow to give up, so it goes by the clock and not by the
/// row.
class Lookout {
 public:
  /// For Ctrl-C, Python's error is then set.
  bool is_interrupted(const table::SceneCall& call) {
    if (*call.is_stopped) return true;
    if (Clock::now() - last_look_ < std::chrono::milliseconds(50)) return false;
    bool has_raised = false;
    with_the_gil([&] { has_raised = PyErr_CheckSignals() != 0; });
    last_look_ = Clock::now();
    return has_raised;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_look_ = Clock::now();
};

template <class Form>
constexpr bool is_of_a_scene = std::is_pointer_v<std::tuple_element_t<0, typename Form::Arguments>>;

template <class Form>
using Block = std::span<const typename Form::Arguments>;

template <class Form>
concept AsksBlocks =
    requires(Block<Form> rows, typename Form::Result* results) { Form::Ask::each(rows, results); };

/// A scene's rows go in blocks too, to look at the clock less often. A lone row stays in registers.
template <class Form>
constexpr std::size_t block_size = AsksBlocks<Form>      ? table::rows_in_a_block
                                   : is_of_a_scene<Form> ? 16
                                                         : 1;

template <class Form>
SEGCIRCLE_INLINE void ask(Block<Form> rows, typename Form::Result* results) {
  if constexpr (AsksBlocks<Form>) {
    Form::Ask::each(rows, results);
  } else {
    for (const auto& row : rows) *results++ = std::apply(typename Form::Ask(), row);
  }
}

template <class Arguments>
SEGCIRCLE_INLINE bool has_an_arc_that_doubles_back(const Arguments& arguments) {
  const auto doubles_back = []<class Shape>(const Shape& shape) {
    if constexpr (std::is_same_v<Shape, Arc>) return validate(shape) == Problem::middle_beyond_end;
    return false;
  };
  return std::apply([&](const auto&... each) { return (doubles_back(each) || ...); }, arguments);
}

/// NumPy calls it without the GIL. The Python functions add the argument's name to an error.
template <class Form>
[[gnu::flatten]] void loop(char** arrays, const npy_intp* sizes, const npy_intp* steps,
                           void* /*data*/) {
  constexpr std::size_t operands = count_operands<Form>();
  [[maybe_unused]] std::conditional_t<is_of_a_scene<Form>, Lookout, bool> lookout{};
  const char* refusal = nullptr;
  std::array<typename Form::Arguments, block_size<Form>> block{};
  std::array<typename Form::Result, block.size()> results{};
  for (npy_intp first = 0; first < sizes[0] && refusal == nullptr; first += std::ssize(block)) {
    const auto count =
        block.size() == 1 ? 1 : std::min(static_cast<std::size_t>(sizes[0] - first), block.size());
    for (std::size_t i = 0; i < count; ++i) {
      Row row(arrays, steps, operands, first + static_cast<npy_intp>(i));
      each_input(block[i],
                 [&](table::Leaf leaf, auto& member) { row.read(member, leaf.is_radius); });
      if (row.is_refused) refusal = "an argument is infinite, or a radius negative";
      if (has_an_arc_that_doubles_back(block[i]))
        refusal =
            "middle or arc_middle: an arc's points are in line, and its middle is beyond an end";
    }
    if constexpr (is_of_a_scene<Form>) {
      if (lookout.is_interrupted(*std::get<0>(block[0]))) break;
    }
    ask<Form>({block.data(), count}, results.data());
    for (std::size_t i = 0; i < count; ++i) {
      Row row(arrays, steps, operands, first + static_cast<npy_intp>(i));
      each_input(block[i], [&](table::Leaf /*leaf*/, const auto& member) { row.skip(member); });
      table::each_part(results[i], [&](table::Leaf /*leaf*/, const auto& member, bool is_there) {
        row.write(member, is_there);
      });
    }
  }
  // The filters may overflow on the way to a right answer, which NumPy would warn of.
  std::feclearexcept(FE_ALL_EXCEPT);
  if (refusal != nullptr) with_the_gil([refusal] { PyErr_SetString(PyExc_ValueError, refusal); });
}

}  // namespace segcircle::python
