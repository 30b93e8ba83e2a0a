// Every header compiles after the macros of <windows.h>. The standard headers come first, since
// GNU's would undefine some of them.
#include <bits/stdc++.h>
#include <gtest/gtest.h>

// NOLINTBEGIN
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
// NOLINTEND

#include "segcircle/detail/definitions.hpp"
#include "segcircle/gtest.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/scene.hpp"
#include "segcircle/segcircle.h"
#include "segcircle/space.hpp"

#define SPELL(major, minor, patch) #major "." #minor "." #patch
#define SPELL_VALUES(...) SPELL(__VA_ARGS__)
static_assert(std::string_view(SEGCIRCLE_VERSION_STRING) == SPELL_VALUES(SEGCIRCLE_VERSION_MAJOR,
                                                                         SEGCIRCLE_VERSION_MINOR,
                                                                         SEGCIRCLE_VERSION_PATCH));
