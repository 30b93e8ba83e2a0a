// Text that fits a terminal: paragraphs are wrapped, and the least needed make way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace segcircle::audit {

class Screen {
 public:
  static constexpr std::size_t rows = 24;
  static constexpr std::size_t columns = 100;

  /// Each line of `text` is wrapped by itself. Of two paragraphs, the one of higher `rank` is left
  /// out first.
  void add(int rank, std::string_view text);

  /// Wraps with backslashes, between `words` only. It is left out if a word is too long.
  void add_command(int rank, const std::string& heading, const std::vector<std::string>& words);

  /// One line, which shows only if something is left out.
  void add_footer(std::string_view footer);

  [[nodiscard]] std::string whole() const;
  [[nodiscard]] std::string fitted() const;

 private:
  struct Paragraph {
    int rank;
    std::string text;
    bool fits = true;
  };

  std::vector<Paragraph> paragraphs_;
};

}  // namespace segcircle::audit
