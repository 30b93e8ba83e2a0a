// Makes Clang take the library's code path for MSVC. The standard headers come first, since they
// are GNU's.
#pragma once

#include <bits/stdc++.h>
#include <xmmintrin.h>

#undef __GNUC__
#undef __SIZEOF_INT128__
