#include "screen.hpp"

#include <algorithm>
#include <limits>

namespace segcircle::audit {
namespace {

constexpr std::string_view continuation = "\n      ";
constexpr int footer_rank = -1;

/// A byte counts as a column, which is never too few.
std::string wrapped(std::string_view line) {
  std::string text;
  for (std::size_t room = Screen::columns; line.size() > room;
       room = Screen::columns + 1 - continuation.size()) {
    std::size_t end = line.rfind(' ', room);
    const bool is_a_space = end != std::string_view::npos && end > room / 4;
    if (!is_a_space) end = room;
    while (!is_a_space && (static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80) --end;
    text.append(line.substr(0, end)).append(continuation);
    line.remove_prefix(is_a_space ? end + 1 : end);
  }
  return text.append(line).append("\n");
}

}  // namespace

void Screen::add(int rank, std::string_view text) {
  Paragraph paragraph{rank, ""};
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    paragraph.text += wrapped(line);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  paragraphs_.push_back(paragraph);
}

void Screen::add_command(int rank, const std::string& heading,
                         const std::vector<std::string>& words) {
  Paragraph paragraph{rank, heading + "\n "};
  std::size_t used = 1;
  for (const std::string& word : words) {
    if (used + word.size() + 3 > columns) {
      paragraph.text += " \\\n ";
      used = 1;
    }
    paragraph.text += ' ' + word;
    used += 1 + word.size();
    paragraph.fits = paragraph.fits && used + 2 <= columns;
  }
  paragraph.text += '\n';
  paragraphs_.push_back(paragraph);
}

void Screen::add_footer(std::string_view footer) { add(footer_rank, footer); }

std::string Screen::whole() const {
  std::string text;
  for (const Paragraph& paragraph : paragraphs_) {
    if (paragraph.rank != footer_rank) text += paragraph.text;
  }
  return text;
}

std::string Screen::fitted() const {
  const auto height_of = [](const std::string& text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
  };
  if (std::string all = whole();
      height_of(all) <= rows && std::ranges::all_of(paragraphs_, &Paragraph::fits))
    return all;

  std::vector<const Paragraph*> by_rank;
  by_rank.reserve(paragraphs_.size());
  for (const Paragraph& paragraph : paragraphs_) by_rank.push_back(&paragraph);
  std::ranges::stable_sort(by_rank, {}, &Paragraph::rank);
  std::vector<const Paragraph*> shown;
  std::size_t height = 0;
  int full_at = std::numeric_limits<int>::max();
  for (const Paragraph* paragraph : by_rank) {
    // Once one of a rank is left out, so are the later ones, and a list has no holes.
    if (height + height_of(paragraph->text) > rows) full_at = paragraph->rank;
    if (!paragraph->fits || paragraph->rank == full_at) continue;
    shown.push_back(paragraph);
    height += height_of(paragraph->text);
  }
  std::ranges::sort(shown);
  std::string text;
  for (const Paragraph* paragraph : shown) text += paragraph->text;
  return text;
}

}  // namespace segcircle::audit
