// Runs the library's own headers on numbers that write down what is done to them, and prints
// Source.v: the formulas. This folder comes first on the include path, and replaces two headers.
#include <iostream>
#include <random>
#include <set>

#include "queries.hpp"
#include "questions.hpp"
#include "segcircle/detail/arithmetic/interval.hpp"
#include "segcircle/detail/arithmetic/surd.hpp"
#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/formulas/surfaces.hpp"

namespace segcircle::trace {
namespace {

using namespace detail;

template <class Describe>
Text arms_by_query(const Text& first, Describe describe) {
  return arm(first + "Plane, Segment", describe(shot<Plane>(Form::segment))) +
         arm(first + "Plane, Ray", describe(shot<Plane>(Form::ray_along))) +
         arm(first + "Plane, Pair", describe(sweep<Plane>())) +
         arm(first + "Space, Segment", describe(shot<Space>(Form::segment))) +
         arm(first + "Space, Ray", describe(shot<Space>(Form::ray_along))) +
         arm(first + "Space, Pair", describe(sweep<Space>()));
}

template <class Arms>
Text arms_by_fusing(Arms arms) {
  Text all;
  for (const auto& [way, name] : {std::pair{Fusing::unfused_batch, "UnfusedBatch, "},
                                  {Fusing::fused, "Fused, "},
                                  {Fusing::unfused, "Unfused, "}}) {
    fusing() = way;
    all += arms(Text(name));
  }
  return all;
}

template <class Arms>
Text arms_by_flag(Arms arms) {
  return arms(false, Text("false, ")) + arms(true, Text("true, "));
}

void define(const Text& name, const Text& body) {
  std::cout << "Definition " << name << " :=\n" << body << ".\n\n";
}

void define_by_cases(const Text& name, const Text& arms) {
  define(name + " i j k", "match i, j, k with\n" + arms + "end");
}

Text text_of(const Filtered<Fenced>& margin, Fenced size) {
  return applied("Filtered", margin.value.term(), margin.bound.term(), size.term());
}

Fenced fenced(double number) { return Fenced(number); }

template <class Describe>
void define_filter(const Text& name, Describe describe) {
  define_by_cases(name, arms_by_fusing([&](const Text& way) {
                    return arms_by_query(way, [&](const auto& query) {
                      // Without fusing, the inline filter keeps x and y in one register.
                      return fusing() == Fusing::unfused ? describe(query.in(AsFenced()))
                                                         : describe(query.in(fenced));
                    });
                  }));
}

/// As `course_of`, `shortened` and `ManyCircles` give it.
Text batch_filter(bool is_ray, bool is_shortened) {
  auto in = shot<Plane>(is_ray ? Form::ray_along : Form::segment).in(fenced);
  in.aim = is_shortened ? Pair{in.d().x * fenced(double_for(input(13))),
                               in.d().y * fenced(double_for(input(13)))}
                        : in.d();
  in.form = Form::ray_along;
  const Terms<Fenced> terms = filter_terms(in);
  const Filtered<Fenced> margin = filter_path(terms, is_shortened || !is_ray);
  return text_of(margin, margin.scale + terms.L);
}

void define_filters() {
  define("size_limit", term_in(size_limit));
  define_filter("path_filter", [](const auto& in) {
    const Terms<Fenced> terms = filter_terms(in);
    const Filtered<Fenced> margin = filter_path(terms, in.has_end());
    return text_of(margin, margin.scale + terms.L);
  });
  define_filter("start_filter", [](const auto& in) {
    const Filtered<Fenced> margin = filter_point(in.r(), dot(in.a(), in.a()));
    return text_of(margin, margin.scale);
  });
  for (const auto& [name, lane] :
       {std::pair{"classify_start", &FencedPair::x}, {"classify_end", &FencedPair::y}}) {
    define_filter(name, [lane = lane](const auto& in) {
      const auto [value, bound, scale] = filter_ends(in, filter_terms(in));
      return applied("Filtered", term_in((value.*lane)()), term_in((bound.*lane)()),
                     term_in((scale.*lane)()));
    });
  }
  define_by_cases("batch_filter", arms_by_fusing([](const Text& way) {
                    return arms_by_flag([&](bool is_ray, const Text& flag) {
                      return arm(way + flag + "false", batch_filter(is_ray, false)) +
                             arm(way + flag + "true", batch_filter(is_ray, true));
                    });
                  }));
}

template <class Predicate, class Query>
Text tree_of(const Query& query) {
  const auto in = query.in([](double number) {
    return Staged{term_in(number), BoundedInput{Fenced(number)}, OnEachGrid{},
                  Exact<double_bits>{}};
  });
  return Interview::current().tree_of([&] { return Predicate::of(in); });
}

/// A set, since many predicates are the same for a segment and a ray.
using Trees = std::set<Text>;

template <class... Predicates, class Query>
void add_trees(const Query& query, Trees& trees) {
  (trees.insert(tree_of<Predicates>(query)), ...);
}

/// One of the two signs that `EntryPart` adds up. As one tree, it would have thousands of leaves.
template <bool IsOfTheEnd>
struct PastAnEnd {
  template <class Inputs>
  static Sign of(const Inputs& in) {
    const auto k = cross(in.d(), in.e());
    const auto c = cross(in.a(), in.d());
    if constexpr (IsOfTheEnd) {
      return EntryPart::past_an_end(in, c - k, k);
    } else {
      return EntryPart::past_an_end(in, c, k);
    }
  }
};

template <class Point>
void add_other_predicates(Trees& trees) {
  add_trees<NearestPart, Discriminant, Heading, OffCentre>(sweep<Point>(), trees);
  add_trees<Margin>(shot<Point>(Form::ray_through), trees);
  for (const Form form : {Form::segment, Form::ray_through, Form::ray_along}) {
    add_trees<NearestPart, Discriminant, Heading, OffCentre>(shot<Point>(form), trees);
    const AtCapsule<Point> query = at_capsule<Point>(form);
    add_trees<NearestBetweenEnds, HeadingToAxis, PastAnEnd<false>, PastAnEnd<true>>(query, trees);
    if constexpr (dimension_of<Point> == 2) {
      add_trees<Height, Descent>(query, trees);
    } else {
      add_trees<MarginOfLines>(query, trees);
    }
  }
}

template <std::size_t Padding>
Text tree_of_sum() {
  using Number = Polynomial<Padding>;
  return Interview::current().tree_of(
      [] { return sign_of_sum(Number{input(0)}, radical(Number{input(1)}, Number{input(2)})); });
}

void define_predicates() {
  const Text margins = arms_by_query("", [](const auto& query) { return tree_of<Margin>(query); });
  define("margin i j", "match i, j with\n" + margins + "end");
  define("input_bits", integer(bounded_input_bits) + "%Z");
  Trees trees;
  add_other_predicates<Plane>(trees);
  add_other_predicates<Space>(trees);
  // Those that `collides` asks of a wall or a capsule have names.
  Text others;
  for (const auto& [name, tree] :
       {std::pair{"between_ends_in_plane",
                  tree_of<NearestBetweenEnds>(at_capsule<Plane>(Form::segment))},
        {"between_ends_in_space", tree_of<NearestBetweenEnds>(at_capsule<Space>(Form::segment))},
        {"margin_of_lines", tree_of<MarginOfLines>(at_capsule<Space>(Form::segment))}}) {
    define(name, tree);
    trees.erase(tree);
    others += name + Text(" ::\n");
  }
  for (const Text& tree : trees) others += tree + " ::\n";
  define("other_predicates", others + "nil");
  Text rules, widths;
  for (const Text& rule : fixed_rules()) rules += rule + " ::\n";
  define("fixed_rules", rules + "nil");
  std::apply([&](const auto&... each) { ((widths += type_of(each) + " :: "), ...); }, OnEachGrid{});
  define("grid_inputs", widths + "nil");
  define("sign_of_sum (is_long : bool)",
         "if is_long then " + tree_of_sum<100>() + " else " + tree_of_sum<1>());
}

struct Axis {
  int index;

  template <class Number>
  Number& operator()(Pair<Number>& vector) const {
    return index == 0 ? vector.x : vector.y;
  }
  template <class Number>
  const Number& operator()(const Pair<Number>& vector) const {
    return index == 0 ? vector.x : vector.y;
  }
  template <class Vector, std::enable_if_t<is_triple<std::decay_t<Vector>>, int> = 0>
  auto& operator()(Vector&& vector) const {
    return index == 2 ? vector.z : (*this)(vector.xy);
  }

  template <class... Results>
  static bool needs(const Results&... /*results*/) {
    return true;
  }
};

/// Takes each number of a formula where the exact stage would round it.
struct Surds {
  static constexpr bool takes_every_number = true;

  template <class Vector>
  static std::vector<Axis> axes(const Vector& /*any*/) {
    return is_triple<Vector> ? std::vector<Axis>{{0}, {1}, {2}} : std::vector<Axis>{{0}, {1}};
  }

  template <class Number>
  void operator()(double& out, const Number& a) const {
    out =
        double_for(applied("Surd", as_exact(a.alpha).extent.term(), as_exact(a.beta).extent.term(),
                           as_exact(*a.gamma).extent.term(), as_exact(a.delta).extent.term()));
  }
};

template <class Query>
Text crossing(const Query& query, Root root) {
  const auto in = query.in([](double number) {
    Exact<double_bits> exact;
    exact.extent = {place_for(term_in(number)), 1};
    return exact;
  });
  Meeting<Triple<Pair<double>, double>> out{};
  Surds round;
  AtCrossing<BallSurface>{root, {true, false, false, false, true}}(in, out, round);
  Text places;
  Text normals;
  for (const Axis axis : Surds::axes(in.start)) {
    places += term_in(axis(out.place)) + " :: ";
    normals += term_in(axis(out.normal)) + " :: ";
  }
  return applied("Crossing", term_in(out.t), "(" + places + "nil)", "(" + normals + "nil)");
}

Text text_of(const Interval& a) {
  return applied("Interval", integer(a.middle), std::to_string(a.error), integer(a.exponent));
}

/// Words cannot be written down as doubles are, so the interval stage gives examples instead. Each
/// result may be an operand later, so that errors grow, and terms cancel.
void define_interval_examples() {
  std::mt19937_64 dice(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::array<Interval, 4> pool{};
  Text examples;
  for (int i = 0; i < 400; ++i) {
    const auto significand = static_cast<std::int64_t>(dice()) >> (11 + dice() % 2 * 50);
    const int exponent = static_cast<int>(dice() % 80) - 60;
    const Interval fresh = interval_of(static_cast<double>(significand) * power_of_two(exponent));
    const Interval a = pool.at(dice() % pool.size());
    const Interval b = dice() % 2 == 0 ? fresh : pool.at(dice() % pool.size());
    const Text sign = Interview::current().tree_of([&] { return sign_of(a - b); });
    examples += "(" + text_of(a) + ", " + text_of(b) + ", (" + text_of(a + b) + ", " +
                text_of(a * b) + ", " + text_of(square(a)) + ", " + sign + " : tree unit)) ::\n";
    pool.at(dice() % pool.size()) = std::array{fresh, fresh, a + b, a - b, a * b}.at(dice() % 5);
  }
  define("interval_examples", examples + "nil");
}

/// Doubles of each sign and every size, as a significand and an exponent, with their intervals.
void define_interval_inputs() {
  std::mt19937_64 dice(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  Text examples;
  for (int exponent = -1074; exponent <= 971; exponent += exponent < -1020 ? 1 : 11) {
    const auto significand = static_cast<std::int64_t>(dice()) >> (11 + dice() % 53);
    const Interval interval = interval_of(std::ldexp(static_cast<double>(significand), exponent));
    examples += "(" + integer(significand) + "%Z, " + integer(exponent) + "%Z, " +
                text_of(interval) + ") ::\n";
  }
  define("interval_inputs", examples + "nil");
}

}  // namespace
}  // namespace segcircle::trace

int main() try {
  using namespace segcircle::trace;
  std::cout << "From Segcircle Require Export Syntax.\n\n";
  define_filters();
  define_predicates();
  define_by_cases("crossing", arms_by_flag([](bool is_exit, const Text& flag) {
                    return arms_by_query(flag, [&](const auto& query) {
                      return crossing(query, is_exit ? Root::exit : Root::entry);
                    });
                  }));
  define_interval_examples();
  define_interval_inputs();
  require_that_nothing_was_missed();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
