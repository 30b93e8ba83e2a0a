#include "callers.hpp"

#include "segcircle/segcircle.h"
#include "segcircle/segcircle.hpp"
#include "segcircle/space.hpp"
#include "textbook_variants.hpp"

#ifndef BUILD
#define BUILD "this build"
#endif

namespace segcircle::bench {
namespace {

/// Also stops the loop from being vectorised.
void keep(bool answer) { __asm__ volatile("" : : "r"(answer) : "memory"); }

// Macros, so that each call is written as a user writes it, with its own temporaries.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LOOP(cases, call)                        \
  [](const AllCases& all) {                      \
    for (const auto& it : all.cases) keep(call); \
  }
#define WAY(name, cases, exact, textbook, ...) \
  Way { name, LOOP(cases, exact(__VA_ARGS__)), LOOP(cases, textbook(__VA_ARGS__)) }
#define IN_PLANE(name, cases, ...) \
  WAY("Circle, " name, circles.cases, intersects, branch_free_textbook, __VA_ARGS__)
#define IN_SPACE(name, cases, ...) \
  WAY("Sphere, " name, spheres.cases, space::intersects, textbook_in_space, __VA_ARGS__)
#define XY(i) it.axes[0][i], it.axes[1][i]
#define XYZ(i) XY(i), it.axes[2][i]
#define MOVED(axis) it.axes[axis][0] + it.axes[axis][1]
// NOLINTEND(bugprone-macro-parentheses)

constexpr Ways ways{
    IN_PLANE("stored structs", structs, it.path, it.ball),
    IN_PLANE("the caller's doubles", doubles, {{XY(0)}, {XY(1)}}, {{XY(2)}, it.radius}),
    IN_PLANE("floats", floats, {{XY(0)}, {XY(1)}}, {{XY(2)}, it.radius}),
    IN_PLANE("a position and a velocity", velocities, {{XY(0)}, {MOVED(0), MOVED(1)}},
             {{XY(2)}, it.radius}),
    WAY("Circle, from C", circles.doubles, segcircle_intersects, textbook_in_c, XY(0), XY(1), XY(2),
        it.radius),
    IN_SPACE("stored structs", structs, it.path, it.ball),
    IN_SPACE("the caller's doubles", doubles, {{XYZ(0)}, {XYZ(1)}}, {{XYZ(2)}, it.radius}),
    IN_SPACE("floats", floats, {{XYZ(0)}, {XYZ(1)}}, {{XYZ(2)}, it.radius}),
    IN_SPACE("a position and a velocity", velocities, {{XYZ(0)}, {MOVED(0), MOVED(1), MOVED(2)}},
             {{XYZ(2)}, it.radius}),
    WAY("Sphere, from C", spheres.doubles, segcircle_space_intersects, textbook_in_c_sphere, XYZ(0),
        XYZ(1), XYZ(2), it.radius)};

[[maybe_unused]] const bool is_added = add_build(BUILD, ways);

}  // namespace
}  // namespace segcircle::bench
