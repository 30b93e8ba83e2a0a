// The sections of docs/recipes.md, which the program carries so that a report stands alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace segcircle::audit {

/// Such as "a-moving-pair", as GitHub links to a heading.
std::string anchor_of(std::string_view heading);

/// Such as "docs/recipes.md#a-moving-pair".
std::string link_to_cure(std::string_view heading);

struct Passage {
  std::string text;
  bool is_code;
};

/// The paragraphs and blocks of code under a heading. None if there is no such heading.
std::vector<Passage> passages_under(std::string_view heading);

}  // namespace segcircle::audit
