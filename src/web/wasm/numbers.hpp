// Arguments and results pass between JavaScript and the library as a run of doubles, in the order
// of their fields in the table.
#pragma once

#include <array>
#include <cstring>

#include "table/queries.hpp"

namespace segcircle::web {

/// A call's arguments, and then its result.
inline std::array<double, 32> numbers;

/// An instance of the module asks one scene at a time, so that takes up no number.
inline table::SceneCall scene;

/// Reads an argument, and moves `place` past it. A shape is doubles alone, so it is used where it
/// lies, which makes each form far less code than a copy would.
template <class Value>
[[gnu::always_inline]] inline decltype(auto) read_from(const double*& place) {
  if constexpr (std::is_pointer_v<Value>) {
    return &scene;
  } else if constexpr (std::is_enum_v<Value>) {
    return static_cast<Value>(static_cast<int>(*place++));
  } else {
    const auto* value = reinterpret_cast<const Value*>(place);
    place += detail::doubles_in<Value>;
    return *value;
  }
}

template <class Result>
void write_result(const Result& result) {
  double* place = numbers.data();
  table::each_part(result, [&]<class Part>(table::Leaf /*leaf*/, Part part, bool /*is_there*/) {
    if constexpr (table::has_axes<Part>) {
      std::memcpy(place, &part, sizeof part);
      place += sizeof part / sizeof(double);
    } else {
      *place++ = static_cast<double>(part);
    }
  });
}

}  // namespace segcircle::web
