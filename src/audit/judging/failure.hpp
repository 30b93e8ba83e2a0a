#pragma once

#include <string>

#include "audit/running/engine.hpp"
#include "fault.hpp"

namespace segcircle::audit {

/// A case that an engine got wrong.
struct Failure {
  std::string id, family;
  Case original;
  Case shrunk;  ///< At first the same, or its everyday twin.
  Fault fault;  ///< Of `shrunk`.
  Reply reply;  ///< Likewise.
  std::string cause{};
};

}  // namespace segcircle::audit
