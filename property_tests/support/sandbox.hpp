// A scratch directory, and a shell in it that has `segcircle` on its path.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace segcircle::test {

using testing::HasSubstr;
using testing::Not;

struct Outcome {
  int status;
  std::string out, err;
};

std::string contents_of(const std::filesystem::path& path);

class Sandbox : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// In bash, with $SOURCE and $BINARY set to the project's directories.
  [[nodiscard]] Outcome run(const std::string& script) const;

  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path root_;
};

}  // namespace segcircle::test
