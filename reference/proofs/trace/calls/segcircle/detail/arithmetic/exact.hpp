// Stands in for the library's header of this name.
#pragma once

#include "polynomials.hpp"
