// Ways of calling `intersects`, each beside the textbook formula called the same way. callers.cpp
// is compiled as users' code is: once for each compiler and set of flags, and with no others.
#pragma once

#include <array>
#include <cstddef>

#include "segcircle/space_types.hpp"
#include "segcircle/types.hpp"

namespace segcircle::bench {

inline constexpr std::size_t case_count = std::size_t{1} << 16;

/// An engine's own record. For each axis it has the start, the end and the centre.
template <class Number, std::size_t Dimension>
struct Record {
  Number axes[Dimension][3];
  Number radius;
};

/// The same cases in each form.
template <class Path, class Ball, std::size_t Dimension>
struct Cases {
  struct Stored {
    Path path;
    Ball ball;
  };

  Stored structs[case_count];
  Record<double, Dimension> doubles[case_count];
  Record<float, Dimension> floats[case_count];
  Record<double, Dimension> velocities[case_count];  ///< In place of the ends.
};

struct AllCases {
  Cases<Segment, Circle, 2> circles;
  Cases<space::Segment, space::Sphere, 3> spheres;
};

/// Each loop asks about every case, one call at a time.
struct Way {
  const char* name;
  void (*exact)(const AllCases&);
  void (*textbook)(const AllCases&);
};

using Ways = std::array<Way, 10>;

/// Each build of callers.cpp calls this before `main`.
bool add_build(const char* name, const Ways& ways) noexcept;

}  // namespace segcircle::bench

// The textbook formula behind a call, as the C interface is.
extern "C" int textbook_in_c(double x1, double y1, double x2, double y2, double cx, double cy,
                             double r);
extern "C" int textbook_in_c_sphere(double x1, double y1, double z1, double x2, double y2,
                                    double z2, double cx, double cy, double cz, double r);
