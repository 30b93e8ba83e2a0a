// Under --precision f32 every number is a float, however the program was optimised.
#include <algorithm>
#include <functional>
#include <sstream>

#include "audit/auditing.hpp"
#include "support/floats.hpp"

namespace segcircle::test {
namespace {

class Floats : public Auditing {
 protected:
  /// Audits a `faulty_engine`, and keeps all that it is asked.
  [[nodiscard]] Audited overhear(const std::string& options, const std::string& fault) const {
    return audit("--precision f32 --jobs 1 " + options +
                 " -- sh -c 'tee -a asked | faulty_engine " + fault + "'");
  }

  [[nodiscard]] std::vector<double> numbers_asked() const {
    std::vector<double> numbers;
    std::istringstream asked(read("asked"));
    for (std::string word; asked >> word;) numbers.push_back(std::strtod(word.c_str(), nullptr));
    return numbers;
  }
};

TEST_F(Floats, AreAllThatTheFamiliesAsk) {
  ASSERT_EQ(overhear("--count 100", "none").status, 0);
  const std::vector<double> numbers = numbers_asked();
  EXPECT_GE(numbers.size(), 7 * 2900);
  EXPECT_EQ(std::ranges::count_if(numbers, std::not_fn(is_a_float)), 0);
}

TEST_F(Floats, AreAllThatTheShrinkerAsks) {
  const Audited audited = overhear("--count 20", "inverted");
  ASSERT_EQ(audited.status, 1);
  const std::vector<double> numbers = numbers_asked();
  EXPECT_GT(numbers.size() / 7, audited.total("cases"));
  EXPECT_EQ(std::ranges::count_if(numbers, std::not_fn(is_a_float)), 0);
}

TEST_F(Floats, AreWhatAFileIsRoundedTo) {
  write("cases.csv", "0.1 0.1 0.1 0.1 0.1 0.1 0.1\n");
  ASSERT_EQ(overhear("--cases cases.csv", "none").status, 0);
  EXPECT_THAT(numbers_asked(), testing::AllOf(testing::SizeIs(7), testing::Each(0x1.99999ap-4)));
}

TEST_F(Floats, PassAnEngineThatIsExactInThem) {
  const Audited audited = audit("--precision f32 --count 100 -- faulty_engine floats");
  EXPECT_EQ(audited.status, 0);
  EXPECT_GE(audited.total("cases"), 2900);
  EXPECT_EQ(audited.total("wrong"), 0);
}

}  // namespace
}  // namespace segcircle::test
