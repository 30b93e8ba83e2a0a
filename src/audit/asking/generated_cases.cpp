#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cases/families.hpp"
#include "source.hpp"

namespace segcircle::audit {
namespace {

class GeneratedCases : public Source {
 public:
  explicit GeneratedCases(Options options) : options_(std::move(options)) {}

  std::optional<Batch> next() override {
    if (family_ == options_.families.size()) return std::nullopt;
    const cases::Family& family =
        cases::family_named(options_.families[family_], options_.geometry);
    Batch batch{std::string(family.name)};
    const std::uint64_t end = index_ + std::min<std::uint64_t>(batch_size, options_.count - index_);
    for (; index_ < end; ++index_) {
      const auto c = cases::make_case(family, options_.seed, index_, options_.world());
      if (c) {
        batch.cases.push_back(*c);
        batch.ids.push_back(fmt::format("{}-{}", family.name, index_));
      } else if (std::ranges::count(short_families_, family.name) == 0) {
        short_families_.push_back(family.name);
      }
    }
    if (index_ == options_.count) {
      ++family_;
      index_ = 0;
    }
    return batch;
  }

  [[nodiscard]] std::vector<std::string> notes() const override {
    if (short_families_.empty()) return {};
    return {fmt::format("The range is too narrow for some cases of {}.",
                        fmt::join(short_families_, ", "))};
  }

  [[nodiscard]] Leeway leeway() const override {
    const auto [precision, range, is_ray, radii] = options_.world();
    return {has_cases_in({precision, range, !is_ray, radii}),
            has_cases_in({other_than(precision), range, is_ray, radii})};
  }

 private:
  /// Looks only at the first few of each family.
  [[nodiscard]] bool has_cases_in(const cases::World& world) const {
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(options_.count, 10); ++index) {
      for (const std::string& family : options_.families) {
        if (cases::make_case(cases::family_named(family, options_.geometry), options_.seed, index,
                             world))
          return true;
      }
    }
    return false;
  }

  Options options_;
  std::size_t family_ = 0;
  std::uint64_t index_ = 0;
  std::vector<std::string_view> short_families_;
};

}  // namespace

std::unique_ptr<Source> generated_cases(const Options& options) {
  return std::make_unique<GeneratedCases>(options);
}

}  // namespace segcircle::audit
