#include "sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace segcircle::test {

std::string contents_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  EXPECT_TRUE(file) << "cannot read " << path;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void Sandbox::SetUp() {
  std::string pattern = testing::TempDir() + "segcircle-XXXXXX";
  ASSERT_NE(mkdtemp(pattern.data()), nullptr);
  root_ = pattern;
  std::filesystem::create_directory(root_ / "work");
}

void Sandbox::TearDown() { std::filesystem::remove_all(root_); }

Outcome Sandbox::run(const std::string& script) const {
  std::ofstream(root_ / "script") << "PATH=$BINARY:$PATH\ncd work\n" << script << '\n';
  setenv("SOURCE", SOURCE_DIR, 1);
  setenv("BINARY", BINARY_DIR, 1);
  setenv("SANDBOX", root_.c_str(), 1);
  const int status = std::system("cd \"$SANDBOX\" && bash script >out 2>err </dev/null");
  return {WEXITSTATUS(status), contents_of(root_ / "out"), contents_of(root_ / "err")};
}

void Sandbox::write(const std::string& name, const std::string& text) const {
  std::ofstream(root_ / "work" / name, std::ios::binary) << text;
}

std::string Sandbox::read(const std::string& name) const {
  return contents_of(root_ / "work" / name);
}

}  // namespace segcircle::test
