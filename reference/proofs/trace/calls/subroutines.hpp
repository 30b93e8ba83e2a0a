// Where one traced function calls another. Each overload here is chosen in the place of the
// library's function of its name, runs that function through an `Explorer` of its own, and makes it
// one step of the caller's program. Without them the ways through a call would multiply.
#pragma once

#include "calling.hpp"
#include "segcircle/detail/queries/relations.hpp"

/// The library's own functions, named before the overloads below are declared.
namespace segcircle::trace::library {

inline constexpr auto sign_of = [](const auto& a) { return detail::sign_of(a); };
inline constexpr auto guess_path = [](const auto& in) { return detail::guess_path(in); };

template <class Predicate>
constexpr auto second_filter =
    [](const auto&... in) { return detail::second_filter<Predicate>(in...); };
template <class Predicate, int Bits>
constexpr auto on_grid = [](const auto&... in) { return detail::on_grid<Predicate, Bits>(in...); };
template <class Predicate>
constexpr auto interval_stage =
    [](const auto& query) { return detail::interval_stage<Predicate>(query); };
template <class Predicate>
constexpr auto exact_stage =
    [](const auto& query) { return detail::exact_stage<Predicate>(query); };
template <class Predicate>
constexpr auto decide = [](const auto& query) { return detail::decide<Predicate>(query); };

inline constexpr auto contact_in_close_call = [](const auto& query) {
  return detail::contact_in_close_call(query);
};
inline constexpr auto contact_of = [](const auto& query) { return detail::contact_of(query); };
inline constexpr auto meets = [](const auto& query) { return as_sign(detail::meets(query)); };
inline constexpr auto relate = [](const auto& query) { return detail::relate(query).contact; };

}  // namespace segcircle::trace::library

// Each wins by its constraint. Each returns `auto`, so that its symbol is not the library's.
namespace segcircle::detail {

template <class>
concept Traced = true;

template <int K, int Bits>
  requires true
auto sign_of(Bounded<K, Bits> a) noexcept {
  const trace::Text key =
      trace::term_in(a.value_and_size.x()) + trace::term_in(a.value_and_size.y());
  return trace::Explorer::step<Sign>(key, [a] { return trace::library::sign_of(a); });
}

template <Traced Vector>
auto guess_path(const AtCapsule<Vector, Fenced>& in) noexcept {
  // Its caller is traced only with the inputs in their usual places, so the form settles it.
  const auto sign = trace::Explorer::step<Sign>(std::to_string(static_cast<int>(in.form)), [&] {
    const Guess guess = trace::library::guess_path(in);
    return guess.is_certain ? trace::as_sign(!guess.is_negative) : Sign::undecided;
  });
  return Guess{sign == Sign::negative || sign == Sign::positive, sign == Sign::negative};
}

template <class Predicate, Traced Query>
auto second_filter(const Query& query, FencedPair scale) noexcept {
  return trace::stage(query, scale,
                      [&] { return trace::library::second_filter<Predicate>(query, scale); });
}

template <class Predicate, int Bits, Traced Query>
auto on_grid(const Query& query, FencedPair scale) noexcept {
  return trace::stage(query, scale,
                      [&] { return trace::library::on_grid<Predicate, Bits>(query, scale); });
}

template <class Predicate, Traced Query>
auto interval_stage(const Query& query) noexcept {
  return trace::call<Sign>(query, trace::library::interval_stage<Predicate>);
}

template <class Predicate, Traced Query>
auto exact_stage(const Query& query) noexcept {
  return trace::call<Sign>(query, trace::library::exact_stage<Predicate>);
}

template <class Predicate, Traced Query>
auto decide(const Query& query) noexcept {
  return trace::call<Sign>(query, trace::library::decide<Predicate>);
}

template <Traced Query>
auto contact_in_close_call(const Query& query) noexcept {
  return trace::call<Contact>(query, trace::library::contact_in_close_call);
}

template <Traced Query>
auto contact_of(const Query& query) noexcept {
  return trace::call<Contact>(query, trace::library::contact_of);
}

// The public functions call these two. Their arguments are always written down.

template <Traced Query>
auto meets(const Query& query) noexcept {
  const trace::Text callee = trace::program_for(query, trace::library::meets);
  return trace::Explorer::result_of<Sign>(trace::with_arguments(query, callee)) == Sign::positive;
}

template <Traced Query>
auto relate(const Query& query) noexcept {
  const trace::Text callee = trace::program_for(query, trace::library::relate);
  return Relation{
      trace::Explorer::result_of<Contact>(trace::with_arguments(query, callee)), {}, {}, 0};
}

/// The sides of the ends are not traced. If a contact came to depend on them, this step would stay
/// in the program, and Coq knows no such name.
template <Traced Query>
auto side_of_start(const Query& /*query*/) noexcept {
  return static_cast<Side>(trace::Explorer::result_of<int>("a_side") % 3);
}
template <Traced Query>
auto side_of_end(const Query& query) noexcept {
  return side_of_start(query);
}

}  // namespace segcircle::detail
