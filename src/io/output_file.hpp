// Output that replaces its file only once it is whole.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cleanup.hpp"

namespace segcircle::io {

/// Every member throws `Error` if the output cannot be written.
class OutputFile {
 public:
  /// "-" is standard output. A device or a pipe is written directly.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);

  /// Without this, the file stays as it was.
  void commit();

  [[nodiscard]] bool is_standard_output() const { return file_ == stdout; }

 private:
  void open_draft();
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path target_;
  std::string draft_;
  std::optional<Cleanup> remove_draft_;
  std::FILE* file_ = nullptr;
};

inline void write_file(const std::string& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

}  // namespace segcircle::io
