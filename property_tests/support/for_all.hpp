// Properties over the case families. RapidCheck stays in for_all.cpp, as it is slow to compile.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "cases/families.hpp"
#include "io/columns.hpp"

namespace segcircle {

inline std::ostream& operator<<(std::ostream& out, const Relation& relation) {
  return out << io::name_of(relation.contact) << ", start " << io::name_of(relation.start)
             << ", end " << io::name_of(relation.end) << ", crossings " << relation.crossings;
}

namespace test {

using cases::Case;
using cases::circle_of;
using cases::segment_of;

using Property = std::function<bool(const Case&)>;

/// A failure gives the shrunk case in numbers that read back exactly, and how to replay it.
/// RC_PARAMS can set another seed or number of cases.
testing::AssertionResult for_all(const cases::Family& family, const Property& holds,
                                 int count = 300);

/// In numbers that read back exactly.
std::string text_of(const Case& c);

/// The ray along the segment, or where that overflows, along B itself.
Ray finite_ray_of(const Case& c);

/// A test that runs once for each family.
class EachFamily : public testing::TestWithParam<std::string> {
 protected:
  static testing::AssertionResult always(const Property& holds, int count = 300) {
    return for_all(cases::family_named(GetParam()), holds, count);
  }
};

std::vector<std::string> family_names();

// NOLINTBEGIN(bugprone-macro-parentheses): a class name takes none.
#define FOR_EACH_FAMILY(Suite)                                         \
  class Suite : public EachFamily {};                                  \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(family_names()), \
                           [](const auto& family) { return family.param; })
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace test
}  // namespace segcircle
