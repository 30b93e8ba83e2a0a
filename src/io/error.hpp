#pragma once

#include <stdexcept>

namespace segcircle::io {

/// Bad usage, bad input or failed output. The message is for the user, and names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The reader of our output has gone, as `head` does. That needs no message.
class ClosedPipe : public Error {
 public:
  using Error::Error;
};

}  // namespace segcircle::io
