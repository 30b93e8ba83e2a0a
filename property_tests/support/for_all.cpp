#include "for_all.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/Configuration.h>

#include <cstdlib>

#include "cases/simpler.hpp"
#include "io/numbers.hpp"

namespace segcircle::test {
namespace {

/// RapidCheck would print an array of doubles in six digits.
struct Drawn {
  Case c;
};

[[maybe_unused]] void showValue(const Drawn& drawn, std::ostream& out) { out << text_of(drawn.c); }

rc::Seq<Drawn> simpler_than(const Drawn& drawn) {
  return rc::seq::map(rc::seq::fromContainer(cases::simpler_cases(drawn.c, {})),
                      [](const Case& c) { return Drawn{c}; });
}

rc::Gen<Drawn> cases_of(const cases::Family& family) {
  return [&family](const rc::Random& random, int /*size*/) {
    const Drawn drawn{cases::make_case(family, rc::Random(random).next(), 0)};
    return rc::shrinkable::shrinkRecur(drawn, &simpler_than);
  };
}

}  // namespace

testing::AssertionResult for_all(const cases::Family& family, const Property& holds, int count) {
  // `rc::check` would read its parameters once in a process, so each call passes its own.
  const char* const asked = std::getenv("RC_PARAMS");
  const std::string params =
      "seed=1 max_success=" + std::to_string(count) + " " + (asked == nullptr ? "" : asked);
  Case simplest{};
  int tried = 0;
  const auto property = [&] {
    const Case c = (*cases_of(family)).c;
    ++tried;
    if (holds(c)) return true;
    simplest = c;
    return false;
  };
  const bool passed = rc::detail::checkTestable(property, rc::detail::TestMetadata(),
                                                rc::detail::configFromString(params).testParams)
                          .is<rc::detail::SuccessResult>();
  if (tried == 0) return testing::AssertionFailure() << "no case was tried";
  if (passed) return testing::AssertionSuccess();
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  return testing::AssertionFailure()
         << "\n./run query --geometry " << cases::name_of(family.geometry) << ' '
         << text_of(simplest) << "\nRC_PARAMS='" << params << "' ./run test -R "
         << test.test_suite_name() << '.' << test.name();
}

std::string text_of(const Case& c) {
  std::string text;
  for (const double number : c) text += (text.empty() ? "" : " ") + io::number_text(number);
  return text;
}

testing::AssertionResult EachGeometry::always(const Property& holds, int count) {
  for (const cases::Family& family : cases::families(GetParam())) {
    testing::AssertionResult result = for_all(family, holds, count);
    if (!result) return result << "\nin the family " << family.name;
  }
  return testing::AssertionSuccess();
}

std::vector<const cases::Family*> circle_families() {
  std::vector<const cases::Family*> all;
  for (const cases::Family& family : cases::families()) all.push_back(&family);
  return all;
}

}  // namespace segcircle::test
