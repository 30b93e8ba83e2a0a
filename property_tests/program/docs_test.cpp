// The docs' `console` blocks are run. Their code blocks are quoted from docs/examples, which other
// tests build and run.
#include <algorithm>
#include <locale>
#include <regex>
#include <set>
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
    if (const std::string_view text = io::trimmed(line); text.starts_with("```")) {
      is_open = !is_open;
      if (is_open) blocks.push_back({std::string(text.substr(3)), {}});
    } else if (is_open) {
      blocks.back().lines.push_back(line);
    }
  }
  EXPECT_FALSE(is_open) << "a block is never closed";
  return blocks;
}

std::string unindented(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty()) text.append(io::trimmed(line)).append("\n");
  }
  return text;
}

/// The names by which GitHub links to the headings.
std::set<std::string> anchors_of(const std::string& page) {
  std::set<std::string> anchors;
  const std::regex marks("^#+ |[^-\\w ]");
  for (const std::string& line : lines_of(page)) {
    if (!line.starts_with('#')) continue;
    std::string anchor = std::regex_replace(line, marks, "");
    for (char& letter : anchor) letter = letter == ' ' ? '-' : std::tolower(letter, std::locale());
    anchors.insert(anchor);
  }
  return anchors;
}

std::string all_examples() {
  std::string text = "\n";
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
    EXPECT_TRUE(std::ranges::any_of(pieces, [](const auto& piece) { return !piece.empty(); }))
        << "no output is shown, so none is checked:\n"
        << script;
    if (pieces.size() == 1) {
      EXPECT_EQ(output, pieces[0]) << script;
    }
    EXPECT_THAT(output, testing::StartsWith(pieces.front())) << script;
    EXPECT_THAT(output, testing::EndsWith(pieces.back())) << script;
    output.insert(0, "\n");
    for (const std::string& piece : pieces) {
      ASSERT_THAT(output, HasSubstr('\n' + piece)) << script;
      output.erase(0, output.find('\n' + piece) + piece.size());
    }
  }
};

TEST_P(Docs, ExamplesWork) {
  ASSERT_EQ(run("ln -s \"$SOURCE\"/{docs,docs/examples/adapters/*.py} .").status, 0);
  for (const auto& [language, lines] : blocks_of(contents_of(GetParam()))) {
    if (language == "console") {
      expect_transcript(lines);
    } else if (language != "text" && language != "sh") {
      EXPECT_NE(all_examples().find('\n' + unindented(lines)), std::string::npos)
          << "not in docs/examples:\n"
          << unindented(lines);
    }
  }
}

TEST_P(Docs, LinksLeadSomewhere) {
  const std::string page = contents_of(GetParam());
  const std::regex link(R"(\]\(([^):# ]*)(?:#([^)]*))?\))");
  for (std::sregex_iterator match(page.begin(), page.end(), link), end; match != end; ++match) {
    const fs::path target =
        match->length(1) == 0 ? GetParam() : GetParam().parent_path() / match->str(1);
    EXPECT_TRUE(fs::exists(target)) << match->str();
    if (match->length(2) == 0) continue;
    EXPECT_THAT(anchors_of(contents_of(target)), testing::Contains(match->str(2))) << match->str();
  }
}

INSTANTIATE_TEST_SUITE_P(, Docs, testing::ValuesIn(pages()), [](const auto& page) {
  return std::regex_replace(page.param.stem().string(), std::regex("-"), "_");
});

}  // namespace
}  // namespace segcircle::test
