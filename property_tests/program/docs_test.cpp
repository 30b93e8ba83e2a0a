// The docs' `console` blocks are run. Their code blocks are quoted from docs/examples, which other
// tests build and run.
#include <regex>
#include <sstream>

#include "io/text.hpp"
#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

namespace fs = std::filesystem;

using Lines = std::vector<std::string>;

struct Block {
  std::string language;
  Lines lines;
};

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream input(text);
  for (std::string line; std::getline(input, line);) lines.push_back(line);
  return lines;
}

std::vector<Block> blocks_of(const std::string& page) {
  std::vector<Block> blocks;
  bool is_open = false;
  for (const std::string& line : lines_of(page)) {
    if (line.starts_with("```")) {
      is_open = !is_open;
      if (is_open) blocks.push_back({line.substr(3), {}});
    } else if (is_open) {
      blocks.back().lines.push_back(line);
    }
  }
  return blocks;
}

std::string unindented(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty()) text.append(io::trimmed(line)).append("\n");
  }
  return text;
}

std::string all_examples() {
  std::string text;
  for (const auto& entry : fs::recursive_directory_iterator(SOURCE_DIR "/docs/examples")) {
    if (entry.is_regular_file()) text += unindented(lines_of(contents_of(entry.path())));
  }
  return text;
}

std::vector<fs::path> pages() {
  std::vector<fs::path> found{SOURCE_DIR "/README.md"};
  for (const auto& entry : fs::directory_iterator(SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") found.push_back(entry.path());
  }
  return found;
}

class Docs : public Sandbox, public testing::WithParamInterface<fs::path> {
 protected:
  /// In the shown output, a line of "..." stands for any lines.
  void expect_transcript(const Lines& lines) const {
    std::string script = "exec 2>&1\n";
    std::vector<std::string> pieces(1);
    for (const std::string& line : lines) {
      if (line.starts_with("$ ")) {
        script += std::regex_replace(line.substr(2), std::regex("\\./run "), "segcircle ") + '\n';
      } else if (line == "...") {
        pieces.emplace_back();
      } else {
        pieces.back() += line + '\n';
      }
    }
    std::string output = run(script).out;
    if (pieces.size() == 1) {
      EXPECT_EQ(output, pieces[0]) << script;
    }
    for (const std::string& piece : pieces) {
      ASSERT_THAT(output, HasSubstr(piece)) << script;
      output.erase(0, output.find(piece) + piece.size());
    }
  }
};

TEST_P(Docs, ExamplesWork) {
  ASSERT_EQ(run("ln -s \"$SOURCE\"/{docs,docs/examples/adapters/*.py} .").status, 0);
  for (const auto& [language, lines] : blocks_of(contents_of(GetParam()))) {
    if (language == "console") {
      expect_transcript(lines);
    } else if (language != "text" && language != "sh") {
      EXPECT_NE(all_examples().find(unindented(lines)), std::string::npos)
          << "not in docs/examples:\n"
          << unindented(lines);
    }
  }
}

TEST_P(Docs, LinksLeadSomewhere) {
  const std::string page = contents_of(GetParam());
  const std::regex link(R"(\]\(([^):#]+)[)#])");
  for (std::sregex_iterator match(page.begin(), page.end(), link), end; match != end; ++match) {
    EXPECT_TRUE(fs::exists(GetParam().parent_path() / match->str(1))) << match->str(1);
  }
}

INSTANTIATE_TEST_SUITE_P(, Docs, testing::ValuesIn(pages()),
                         [](const auto& page) { return page.param.stem().string(); });

}  // namespace
}  // namespace segcircle::test
