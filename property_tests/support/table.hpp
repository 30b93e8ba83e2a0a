#pragma once

#include <map>
#include <string>
#include <vector>

namespace segcircle::test {

using Table = std::vector<std::map<std::string, std::string>>;

/// The rows of comma-separated `text`, by the names in its header.
Table table_of(const std::string& text);

}  // namespace segcircle::test
