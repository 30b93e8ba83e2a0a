// Everything that is not compiled into the caller. The folders are layers, and each uses only those
// before it:
//
//   arithmetic     kinds of number, and vectors of them
//   formulas       the geometry, once, for any kind of number and either dimension
//   decisions      signs: the first filter, and the stages after it
//   constructions  correctly rounded numbers
//   queries        from the public shapes to all that
//   index          which obstacles of a scene to ask about
#pragma once

#include "segcircle/detail/constructions/bounces.hpp"
#include "segcircle/detail/constructions/boxes.hpp"
#include "segcircle/detail/constructions/casts.hpp"
#include "segcircle/detail/constructions/impacts.hpp"
#include "segcircle/detail/decisions/close_calls.hpp"
#include "segcircle/detail/decisions/order.hpp"
