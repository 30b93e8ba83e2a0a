// Runs the public `intersects`, `classify` and `collides` on numbers that write down what is done
// to them, and prints each as a program of Syntax.v. It is built twice: with
// SEGCIRCLE_FUSED_FILTER, and without.
#include <iostream>
#include <set>

// First, so that the public functions find its overloads.
#include "subroutines.hpp"
// The public functions.
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::trace {
namespace {

/// Long texts, each under a name.
class Definitions {
 public:
  Text abbreviated(const Text& text) {
    return text.size() < 400 ? text : prefix + std::to_string(texts_.place_of(text));
  }

  /// Prints those that `text` needs, each after those that it needs.
  void print_those_in(const Text& text) {  // NOLINT(misc-no-recursion)
    for (std::size_t at = text.find(prefix); at != Text::npos; at = text.find(prefix, at + 1)) {
      const std::size_t place = std::stoul(text.substr(at + prefix.size()));
      if (!printed_.insert(place).second) continue;
      print_those_in(texts_.at(place));
      std::cout << "Definition " << prefix << place << " := " << texts_.at(place) << ".\n";
    }
  }

 private:
  const Text prefix = "part_";
  Register texts_;
  std::set<std::size_t> printed_;
};

/// The arms of each field of `calls`.
struct Fields {
  Text intersects, classify, classify_with_ball, with_ball, with_mover, with_capsule;
};

template <class In>
void add_arms(const Text& world, Fields& fields) {
  using Point = typename In::Point;
  const typename In::Segment path{point<Point>(0), point<Point>(1)},
      other{point<Point>(2), point<Point>(3)};
  const typename In::Ray ray{point<Point>(0), point<typename In::Vector>(1)};
  const typename In::Ball ball{other.start, radius(0)}, target{other.start, radius(1)};
  const typename In::Mover mover{path, radius(0)}, other_mover{other, radius(1)};
  const typename In::Capsule capsule{other, radius(1)};

  const auto add = [&](Text& arms, const Text& more, const auto& function) {
    arms += arm(world + more, Explorer::program_of(function));
  };
  add(fields.intersects, ", false", [&] { return as_sign(intersects(path, ball)); });
  add(fields.intersects, ", true", [&] { return as_sign(intersects(ray, ball)); });
  add(fields.classify, ", Segment", [&] { return classify(path, ball).contact; });
  add(fields.classify, ", Ray", [&] { return classify(ray, ball).contact; });
  add(fields.classify, ", Pair", [&] { return classify(mover, other_mover).contact; });
  add(fields.classify_with_ball, "", [&] { return classify(mover, target).contact; });
  add(fields.with_ball, "", [&] { return as_sign(collides(mover, target)); });
  add(fields.with_mover, "", [&] { return as_sign(collides(mover, other_mover)); });
  add(fields.with_capsule, "", [&] { return as_sign(collides(mover, capsule)); });
}

void print_calls() {
  Definitions definitions;
  habits().abbreviated = [&](const Text& text) { return definitions.abbreviated(text); };
  habits().as_term = [](const Text& text) {
    return text.starts_with(detail::made_from)
               ? Explorer::bound(text.substr(detail::made_from.size()))
               : text;
  };
#ifdef SEGCIRCLE_FUSED_FILTER
  fusing() = Fusing::fused;
#endif
  Fields fields;
  add_arms<detail::InPlane>("Plane", fields);
  add_arms<detail::InSpace>("Space", fields);
  const Text record = "{|\nintersects w i := match w, i with\n" + fields.intersects +
                      "end;\nclassify w s := match w, s with\n" + fields.classify +
                      "end;\nclassify_with_ball w := match w with\n" + fields.classify_with_ball +
                      "end;\ncollides_with_ball w := match w with\n" + fields.with_ball +
                      "end;\ncollides_with_mover w := match w with\n" + fields.with_mover +
                      "end;\ncollides_with_capsule w := match w with\n" + fields.with_capsule +
                      "end |}";
  std::cout << "From Segcircle Require Import Syntax.\n\n";
  definitions.print_those_in(record);
  std::cout << "\nDefinition all := " << record << ".\n";
}

}  // namespace
}  // namespace segcircle::trace

int main() try {
  segcircle::trace::print_calls();
  segcircle::trace::require_that_nothing_was_missed();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
