// What is counted in each family. docs/formats.md defines each count.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace segcircle::audit {

struct Counts {
  std::uint64_t cases = 0, wrong = 0, false_hit = 0, false_miss = 0;
  std::uint64_t gross = 0, gross_false_hit = 0, below_resolution = 0, rounding = 0, disallowed = 0;
  std::uint64_t crashed = 0, timed_out = 0, errors = 0, skipped = 0, abandoned = 0, unrepeated = 0;
  std::uint64_t gross_disallowed = 0, with_numbers = 0, wrong_numbers = 0;
  std::uint64_t leaks = 0, sunk = 0, snags = 0;

  Counts& operator+=(const Counts& other);

  /// How often the engine broke, as opposed to answering wrongly.
  [[nodiscard]] std::uint64_t breakdowns() const {
    return crashed + timed_out + errors + abandoned + unrepeated;
  }
};

struct NamedCount {
  std::string_view name;
  std::uint64_t Counts::* member;
  bool is_in_every_report = true;  ///< Earlier releases lack the others.
};

inline constexpr std::array named_counts{
    NamedCount{"cases", &Counts::cases},
    NamedCount{"wrong", &Counts::wrong},
    NamedCount{"false_hit", &Counts::false_hit},
    NamedCount{"false_miss", &Counts::false_miss},
    NamedCount{"gross", &Counts::gross},
    NamedCount{"gross_false_hit", &Counts::gross_false_hit},
    NamedCount{"below_resolution", &Counts::below_resolution},
    NamedCount{"rounding", &Counts::rounding},
    NamedCount{"disallowed", &Counts::disallowed},
    NamedCount{"crashed", &Counts::crashed},
    NamedCount{"timed_out", &Counts::timed_out},
    NamedCount{"errors", &Counts::errors},
    NamedCount{"skipped", &Counts::skipped},
    NamedCount{"abandoned", &Counts::abandoned},
    NamedCount{"unrepeated", &Counts::unrepeated},
    NamedCount{"gross_disallowed", &Counts::gross_disallowed, false},
    NamedCount{"with_numbers", &Counts::with_numbers, false},
    NamedCount{"wrong_numbers", &Counts::wrong_numbers, false},
    NamedCount{"leaks", &Counts::leaks, false},
    NamedCount{"sunk", &Counts::sunk, false},
    NamedCount{"snags", &Counts::snags, false},
};

inline Counts& Counts::operator+=(const Counts& other) {
  for (const NamedCount& count : named_counts) this->*count.member += other.*count.member;
  return *this;
}

}  // namespace segcircle::audit
