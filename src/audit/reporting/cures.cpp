#include "cures.hpp"

#include <algorithm>
#include <sstream>

#include "io/text.hpp"
#include "recipes_page.hpp"

namespace segcircle::audit {

std::string anchor_of(std::string_view heading) {
  std::string anchor = io::lowered(heading);
  std::ranges::replace(anchor, ' ', '-');
  return anchor;
}

std::string link_to_cure(std::string_view heading) {
  return "docs/recipes.md#" + anchor_of(heading);
}

std::vector<Passage> passages_under(std::string_view heading) {
  std::vector<Passage> passages;
  std::istringstream page(recipes_page);
  Passage next{"", false};
  bool is_under = false;
  for (std::string line; std::getline(page, line);) {
    const bool is_fence = line.starts_with("```");
    if (line.starts_with("## ")) {
      is_under = line.substr(3) == heading;
    } else if (is_fence || (line.empty() && !next.is_code)) {
      if (!next.text.empty()) passages.push_back(next);
      next = {"", is_fence && !next.is_code};
    } else if (is_under) {
      if (!next.is_code) std::erase(line, '`');
      next.text += line + '\n';
    }
  }
  if (!next.text.empty()) passages.push_back(next);
  return passages;
}

}  // namespace segcircle::audit
