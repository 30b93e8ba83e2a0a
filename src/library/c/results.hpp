// From the library's answers to the C interface's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "../table/fields.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/segcircle.h"
#include "segcircle/space.hpp"

namespace segcircle::c {

template <class Enum>
constexpr std::int32_t code(Enum value) {
  return static_cast<std::int32_t>(value);
}

static_assert(code(Contact::apart) == SEGCIRCLE_CONTACT_APART &&
              code(Contact::touch) == SEGCIRCLE_CONTACT_TOUCH &&
              code(Contact::overlap) == SEGCIRCLE_CONTACT_OVERLAP &&
              code(Contact::invalid) == SEGCIRCLE_CONTACT_INVALID);
static_assert(code(Side::inside) == SEGCIRCLE_SIDE_INSIDE && code(Side::on) == SEGCIRCLE_SIDE_ON &&
              code(Side::outside) == SEGCIRCLE_SIDE_OUTSIDE);
static_assert(code(Problem::none) == SEGCIRCLE_PROBLEM_NONE &&
              code(Problem::not_finite) == SEGCIRCLE_PROBLEM_NOT_FINITE &&
              code(Problem::negative_radius) == SEGCIRCLE_PROBLEM_NEGATIVE_RADIUS &&
              code(Problem::middle_beyond_end) == SEGCIRCLE_PROBLEM_MIDDLE_BEYOND_END);
static_assert(code(StartInside::hit) == SEGCIRCLE_START_INSIDE_HIT &&
              code(StartInside::exit) == SEGCIRCLE_START_INSIDE_EXIT &&
              code(StartInside::ignore) == SEGCIRCLE_START_INSIDE_IGNORE);

inline bool is_start_inside(int value) {
  return value >= SEGCIRCLE_START_INSIDE_HIT && value <= SEGCIRCLE_START_INSIDE_IGNORE;
}

/// A flag or a code is an `int32_t` in C.
template <class Member>
constexpr auto as_in_c(const Member& member) {
  if constexpr (std::is_enum_v<Member> || table::is_one_of<Member, bool, int>) {
    return code(member);
  } else {
    return member;
  }
}

template <class Result>
constexpr std::size_t size_in_c() {
  std::size_t size = 0;
  const Result result{};
  table::each_leaf(
      result, [&](table::Leaf /*leaf*/, const auto& member) { size += sizeof(as_in_c(member)); });
  return size;
}

/// A C struct has the result's fields in their order. The narrow ones come last, so none is padded.
template <class Result, class Out>
void give(const Result& result, Out* out) {
  static_assert(size_in_c<Result>() <= sizeof(Out) && sizeof(Out) < size_in_c<Result>() + 8);
  if (out == nullptr) return;
  char* next = reinterpret_cast<char*>(out);
  table::each_leaf(result, [&](table::Leaf /*leaf*/, const auto& member) {
    const auto value = as_in_c(member);
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  });
}

template <class Result, class Out>
int give(const std::optional<Result>& result, Out* out) {
  if (result) give(*result, out);
  return result.has_value();
}

template <class Result, class Out>
int give(const std::optional<detail::Found<Result>>& found, std::size_t* obstacle, Out* out) {
  if (!found) return 0;
  give(found->obstacle, obstacle);
  give(found->result, out);
  return 1;
}

template <class Crossings, class Out>
int give_each(const Crossings& crossings, Out* out) {
  for (std::size_t i = 0; out != nullptr && i < crossings.size(); ++i) give(crossings[i], out + i);
  return static_cast<int>(crossings.size());
}

}  // namespace segcircle::c
