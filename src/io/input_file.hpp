#pragma once

#include <cerrno>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

#include "error.hpp"

namespace segcircle::io {

/// A file, or standard input for "-". Throws `Error` if it cannot be opened.
class InputFile {
 public:
  explicit InputFile(const std::string& path) : name_(path == "-" ? "standard input" : path) {
    if (path == "-") return;
    file_.open(path, std::ios::binary);
    if (!file_) throw Error("cannot read " + path + ": " + std::generic_category().message(errno));
  }

  std::istream& stream() { return file_.is_open() ? file_ : std::cin; }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::ifstream file_;
};

}  // namespace segcircle::io
