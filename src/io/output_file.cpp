#include "output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "error.hpp"

namespace segcircle::io {

namespace fs = std::filesystem;

OutputFile::OutputFile(const std::string& path) : name_(path), target_(path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(target_, ignored);
  if (path == "-" || path == "/dev/stdout") {
    name_ = "the output";
    file_ = stdout;
  } else if (status.type() == fs::file_type::not_found && !path.empty()) {
    open_draft();
  } else if (fs::is_regular_file(status)) {
    if (access(path.c_str(), W_OK) != 0) fail();
    open_draft();
    fs::permissions(draft_, status.permissions(), ignored);
  } else {
    file_ = std::fopen(path.c_str(), "wb");
    if (file_ == nullptr) fail();
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr && file_ != stdout) (void)std::fclose(file_);
}

void OutputFile::open_draft() {
  while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
  draft_ = target_.parent_path() / fmt::format(".segcircle-{:08x}", std::random_device()());
  remove_draft_.emplace(
      [this] {
        file_ = std::fopen(draft_.c_str(), "wbxe");
        if (file_ == nullptr) fail();
      },
      [draft = draft_] { unlink(draft.c_str()); });
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) fail();
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0) fail();
  if (draft_.empty()) return;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
}

void OutputFile::fail() const {
  if (errno == EPIPE) throw ClosedPipe(name_);
  throw Error(fmt::format("cannot write {}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace segcircle::io
