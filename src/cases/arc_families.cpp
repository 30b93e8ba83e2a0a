// An arc, and a segment or another arc. Each figure is drawn once, and serves all three geometries.
#include "drafting.hpp"

namespace segcircle::cases::of_arcs {
namespace {

// Parts

/// An arc in both of its forms. With no bulge it is a segment.
struct Piece {
  Point start, middle, end;
  double bulge;
};

struct Figure {
  Piece first, second;
};

Point moved(Point p, double times, Vector v) { return {p.x + times * v.x, p.y + times * v.y}; }
Vector left_of(Vector v) { return {-v.y, v.x}; }

/// As complex numbers: `a`, turned by the angle of `b`.
Vector product(Vector a, Vector b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }

/// Its middle is its apex, where it runs along its chord. For short numbers that is exact.
Piece piece(Point start, Vector chord, double bulge) {
  return {start, moved(moved(start, 0.5, chord), -bulge / 2, left_of(chord)),
          moved(start, 1, chord), bulge};
}

/// Rolls the dice for one geometry.
struct Hand {
  Dice& dice;
  const World& world;
  Geometry geometry;

  /// Only in a pair may the first piece bend.
  [[nodiscard]] double first(double bulge) const {
    return geometry == Geometry::arc_pair ? bulge : 0;
  }

  [[nodiscard]] Point point(double reach) const {
    return {dice.real(-reach, reach), dice.real(-reach, reach)};
  }
  [[nodiscard]] Vector vector(double reach) const {
    return {dice.real(-reach, reach), dice.real(-reach, reach)};
  }
  [[nodiscard]] Point whole_point(int reach) const {
    return {dice.whole(-reach, reach), dice.whole(-reach, reach)};
  }
  [[nodiscard]] Vector whole_vector() const { return {dice.whole(1, 5), dice.whole(-5, 5)}; }

  [[nodiscard]] double short_bulge() const {
    const double sign = dice.sign();
    return sign * dice.whole(1, 8) / 4;
  }

  [[nodiscard]] Piece whole_piece(Point start, double bulge) const {
    return piece(start, product(whole_vector(), {8, 0}), bulge);
  }

  /// A first piece that passes exactly through `p`, along `way`. A segment may stop short of it.
  [[nodiscard]] Piece through(Point p, Vector way) const {
    const double bulge = first(short_bulge()), half = dice.whole(1, 6);
    const double back = bulge == 0 ? dice.whole(-1, 8) : half;
    return piece(moved(moved(p, bulge * half, left_of(way)), -back, way),
                 product(way, {2 * half, 0}), bulge);
  }
};

using Drawing = Figure (*)(const Hand&);

template <class Move>
Figure with_each_point(Figure figure, Move move) {
  for (Piece* each : {&figure.first, &figure.second}) {
    for (Point* point : {&each->start, &each->middle, &each->end}) *point = move(*point);
  }
  return figure;
}

/// Turned and stretched so that (1, 0) becomes `way`, and then moved.
Figure placed(const Figure& figure, Vector way, Point origin) {
  return with_each_point(figure,
                         [&](Point p) { return moved(origin, 1, product({p.x, p.y}, way)); });
}

Case case_of(const Figure& figure, Geometry geometry) {
  const auto& [a, m, b, bulge] = figure.second;
  const auto& [start, middle, end, unused] = figure.first;
  if (geometry == Geometry::bulge_arc)
    return {geometry, std::array{start.x, start.y, end.x, end.y, a.x, a.y, b.x, b.y, bulge}};
  if (geometry == Geometry::arc)
    return {geometry, std::array{start.x, start.y, end.x, end.y, a.x, a.y, m.x, m.y, b.x, b.y}};
  return {geometry, std::array{start.x, start.y, middle.x, middle.y, end.x, end.y, a.x, a.y, m.x,
                               m.y, b.x, b.y}};
}

template <Geometry Kind, Drawing Draw>
Case drawn(Dice& dice, const World& world) {
  return reoriented(case_of(Draw({dice, world, Kind}), Kind), dice);
}

// Figures

Figure anywhere(const Hand& hand) {
  const auto any_piece = [&](bool is_first) {
    const Point start = hand.point(100), end = hand.point(100);
    const double bulge = hand.dice.real(-2, 2);
    return piece(start, {end.x - start.x, end.y - start.y}, is_first ? hand.first(bulge) : bulge);
  };
  return {any_piece(true), any_piece(false)};
}

Piece any_whole_piece(const Hand& hand) {
  const Point start = hand.whole_point(20);
  return hand.whole_piece(start, hand.short_bulge());
}

Vector chord_of(const Piece& p) { return {p.end.x - p.start.x, p.end.y - p.start.y}; }

Figure from_one_end(const Hand& hand) {
  const Piece second = any_whole_piece(hand);
  return {hand.whole_piece(second.start, hand.first(hand.short_bulge())), second};
}

Figure through_an_end(const Hand& hand) {
  const Piece second = any_whole_piece(hand);
  return {hand.through(second.start, hand.whole_vector()), second};
}

/// As a fillet meets a track, or in a cusp. An arc leaves its chord by the angle of (1 + i·bulge)².
Figure smoothly_joined(const Hand& hand) {
  const Piece second = any_whole_piece(hand);
  const double bulge = hand.first(hand.short_bulge()), sign = hand.dice.sign();
  const auto turn = [](double b) { return Vector{1 - b * b, 2 * b}; };
  const Vector tangent = product(chord_of(second), turn(-second.bulge));
  return {piece(second.start, product(product(tangent, turn(bulge)), {sign / 4, 0}), bulge),
          second};
}

Figure touching(const Hand& hand, double bulge) {
  const Piece second = hand.whole_piece(hand.whole_point(20), bulge);
  return {hand.through(second.middle, product(chord_of(second), {0.125, 0})), second};
}

Figure tangent(const Hand& hand) { return touching(hand, hand.short_bulge()); }

/// The first piece is moved across the tangent by a part of the size, down to a few ulps.
Figure nearly_tangent(const Hand& hand) {
  Figure figure = tangent(hand);
  const Vector across =
      product(chord_of(figure.second), {0, nearly_one(hand.dice, hand.world) - 1});
  figure.first = placed(figure, {1, 0}, {across.x, across.y}).first;
  return figure;
}

Figure in_small_integers(const Hand& hand) {
  const auto small = [&] {
    return Piece{hand.whole_point(3), hand.whole_point(3), hand.whole_point(3),
                 hand.dice.whole(-4, 4) / 2};
  };
  return {small(), small()};
}

/// One of the 20 whole points that are 25 from the origin.
Point on_the_ring(const Hand& hand) {
  constexpr std::array<Vector, 5> quarter{{{25, 0}, {24, 7}, {20, 15}, {15, 20}, {7, 24}}};
  Vector v = quarter.at(hand.dice.between<std::size_t>(0, 4));
  for (int turns = hand.dice.between(0, 3); turns > 0; --turns) v = left_of(v);
  return {v.x, v.y};
}

Figure on_one_circle(const Hand& hand) {
  const auto on_ring = [&] {
    return Piece{on_the_ring(hand), on_the_ring(hand), on_the_ring(hand), 0};
  };
  Figure figure{on_ring(), on_ring()};
  if (hand.dice.one_in(2)) figure.first.start = figure.second.end;
  if (hand.dice.one_in(3)) figure.first.end = figure.second.start;
  return placed(figure, {1, 0}, hand.whole_point(20));
}

Figure half_circle(const Hand& hand) {
  Figure figure = touching(hand, hand.dice.sign());
  const Point center = moved(figure.second.start, 0.5, chord_of(figure.second));
  if (hand.dice.one_in(2))
    figure.first = hand.through(center, product(hand.whole_vector(), {4, 0}));
  return figure;
}

/// A bulge cannot close, so it comes as near as it likes.
Figure whole_circle(const Hand& hand) {
  Figure figure = half_circle(hand);
  auto& [start, middle, end, bulge] = figure.second;
  if (hand.geometry == Geometry::bulge_arc) {
    const double large = hand.dice.magnitude(4, 20);
    figure.second = piece(start, product(chord_of(figure.second), {0, 2 / large}), large);
  } else {
    middle = std::exchange(end, start);
  }
  return figure;
}

/// Along x, where a middle can be as near to the chord as the numbers allow. The first piece runs
/// along the arc, or across it.
Figure of_flatness(const Hand& hand, double bulge) {
  const Piece second = piece({hand.dice.whole(-8, 0), 0}, {hand.dice.whole(1, 16), 0}, bulge);
  const double height = hand.dice.one_in(3) ? 1 : 2 * bulge;
  const Point start{hand.dice.whole(-8, 8), height * hand.dice.whole(-4, 4)};
  const Vector chord{hand.dice.whole(-12, 12), height * hand.dice.whole(-4, 4)};
  return {piece(start, chord, hand.first(bulge * hand.short_bulge())), second};
}

Figure flat(const Hand& hand) {
  return of_flatness(hand, hand.dice.magnitude(-digits_of(hand.world.precision), -10));
}

Figure flatter_than_any_radius(const Hand& hand) {
  return of_flatness(
      hand, std::ldexp(1, -exponent_limit_of(hand.world.precision) - hand.dice.between(6, 12)));
}

/// Half of them lie along one line.
Figure straight(const Hand& hand) {
  const Vector way = hand.whole_vector();
  const Point origin = hand.whole_point(20);
  const auto on_the_line = [&] {
    const Point start = moved(origin, hand.dice.whole(-4, 4), way);
    Piece line = piece(start, product(way, {hand.dice.whole(1, 4), 0}), 0);
    if (hand.dice.one_in(4)) line.middle = line.start;
    return line;
  };
  const Piece second = on_the_line();
  return {hand.dice.one_in(2) ? on_the_line() : hand.through(second.middle, hand.whole_vector()),
          second};
}

Figure with_a_point(const Hand& hand) {
  Figure figure = tangent(hand);
  if (hand.dice.one_in(2)) std::swap(figure.first, figure.second);
  const bool is_first = hand.first(1) == 0 ? figure.second.bulge != 0 : true;
  const Piece& kept = is_first ? figure.second : figure.first;
  const std::array places{kept.start, kept.middle, moved(kept.start, 0.5, chord_of(kept)),
                          hand.whole_point(20)};
  (is_first ? figure.first : figure.second) =
      piece(places.at(hand.dice.between<std::size_t>(0, 3)), {}, 1);
  return figure;
}

Figure any_tie(const Hand& hand) {
  constexpr std::array<Drawing, 4> ties{from_one_end, through_an_end, smoothly_joined, tangent};
  return ties.at(hand.dice.between<std::size_t>(0, 3))(hand);
}

Figure tie_or_not(const Hand& hand) { return hand.dice.one_in(2) ? any_tie(hand) : anywhere(hand); }

/// Turned at random, so that a tie is lost to rounding.
template <Drawing Draw>
Figure at_any_angle(const Hand& hand) {
  Figure figure = Draw(hand);
  // Two arcs with one middle would still share it, so the first takes a point nearer its start.
  auto& [start, middle, end, bulge] = figure.first;
  middle = piece(start, {middle.x - start.x, middle.y - start.y},
                 bulge / (1 + std::sqrt(1 + bulge * bulge)))
               .middle;
  const Vector way = hand.dice.direction();
  return placed(figure, way, hand.point(20));
}

Figure rounded_to(const Figure& figure, double parts) {
  return with_each_point(figure, [parts](Point p) {
    return Point{std::round(p.x * parts) / parts, std::round(p.y * parts) / parts};
  });
}

Figure surveyed(const Hand& hand) {
  return rounded_to(placed(at_any_angle<tie_or_not>(hand), {0.5, 0}, {2.6e6, 1.2e6}), 1000);
}

Figure in_nanometres(const Hand& hand) {
  return rounded_to(placed(at_any_angle<tie_or_not>(hand), {2e4, 0}, {1e8, 6e7}), 1);
}

template <int Way>
Figure at_an_extreme(const Hand& hand) {
  const auto [low, high] = exponents_of(hand.world);
  const int exponent =
      Way > 0 ? hand.dice.between(high / 4, high) - 10 : hand.dice.between(low, low / 4);
  return placed(tie_or_not(hand), {std::ldexp(1, exponent), 0}, {});
}

/// A small piece at an end of a large one.
Figure of_two_sizes(const Hand& hand) {
  const Figure figure = anywhere(hand);
  const Figure large = placed(figure, {1, 0}, {-figure.second.start.x, -figure.second.start.y});
  const Figure small =
      placed(figure, {std::ldexp(1, -spread(hand.dice, hand.world, 8, 100)), 0}, {});
  return {small.first, large.second};
}

// Families

template <Geometry Kind>
constexpr auto families_of = [] {
  auto families = std::to_array<Family>({
      {"ordinary", "anywhere, and bent either way", drawn<Kind, anywhere>},
      {"shared_end", "an end of each is the same point", drawn<Kind, from_one_end>},
      {"through_end", "one passes exactly through an end of the other",
       drawn<Kind, through_an_end>},
      {"rounded_through_end", "the same at any angle, rounded",
       drawn<Kind, at_any_angle<through_an_end>>},
      {"smooth_joint", "they share an end, and the tangent there", drawn<Kind, smoothly_joined>},
      {"tangent", "they touch exactly, from inside or outside", drawn<Kind, tangent>},
      {"rounded_tangent", "the same at any angle, rounded", drawn<Kind, at_any_angle<tangent>>},
      {"near_tangent", "they just cross, or just miss", drawn<Kind, at_any_angle<nearly_tangent>>},
      {"half_circle", "a half circle, touched or crossed from its centre",
       drawn<Kind, half_circle>},
      {"whole_circle", "a whole circle, or for a bulge nearly", drawn<Kind, whole_circle>},
      {"flat", "an arc that is nearly its chord", drawn<Kind, flat>},
      {"centre_overflows", "so flat that its centre is beyond the largest number",
       drawn<Kind, flatter_than_any_radius>},
      {"straight", "an arc that is a segment", drawn<Kind, straight>},
      {"zero_length", "one of them is a point", drawn<Kind, with_a_point>},
      {"small_integers", "whole numbers up to 3", drawn<Kind, in_small_integers>},
      {"survey", "millimetres, near 2,600,000 and 1,200,000 metres", drawn<Kind, surveyed>},
      {"nanometres", "whole numbers near 100,000,000, as on a circuit board",
       drawn<Kind, in_nanometres>},
      {"huge", "fourth powers overflow", drawn<Kind, at_an_extreme<+1>>},
      {"tiny", "fourth powers underflow", drawn<Kind, at_an_extreme<-1>>},
      {"mixed_scales", "a small piece at an end of a large one", drawn<Kind, of_two_sizes>},
      {"one_circle", "two arcs of one circle", drawn<Kind, on_one_circle>},
  });
  for (Family& family : families) std::tie(family.geometry, family.edition) = std::pair(Kind, 2);
  return families;
}();

/// Only a pair has the last family.
template <Geometry Kind>
constexpr std::span<const Family> all =
    std::span(families_of<Kind>)
        .first(families_of<Kind>.size() - (Kind == Geometry::arc_pair ? 0 : 1));

// Edge cases

std::vector<EdgeCase> edges_of_arcs(Precision /*precision*/) {
  constexpr auto edge = edge_case<Geometry::arc>;
  // clang-format off
  return {
    edge("through", {-10, 3, 10, 3, 5, 0, 0, 5, -5, 0}, "Testing only the chord"),
    edge("other_side", {-10, -3, 10, -3, 5, 0, 0, 5, -5, 0}, "Testing the whole circle"),
    edge("clockwise", {-10, 3, 10, 3, -5, 0, 0, 5, 5, 0}, "Assuming one direction"),
    edge("major", {-10, -4, 0, -4, 4, 3, -5, 0, 4, -3}, "Taking the shorter way round"),
    edge("across_pi", {-10, 0, 0, 0, -3, 4, -4, 3, -3, -4}, "Comparing angles across the cut of atan2"),
    edge("tangent", {-1, 7, 7, 1, 5, 0, 0, 5, -5, 0}, "A strict comparison at a tangent"),
    edge("at_end", {5, -1, 5, 1, 5, 0, 0, 5, -5, 0}, "Leaving out the ends"),
    edge("flat", {0, 0, 2, 0, 4, 0, 2, 1e-9, 0, 0}, "Rounding the centre of a flat arc"),
    edge("straight", {1, -1, 1, 1, 0, 0, 2, 0, 4, 0}, "Dividing by a zero area"),
    edge("along", {1, 0, 9, 0, 0, 0, 2, 0, 4, 0}, "Missing a shared stretch"),
    edge("whole", {0, 0, 0, -9, 5, 0, -5, 0, 5, 0}, "Taking a whole circle for a point"),
  };
  // clang-format on
}

std::vector<EdgeCase> edges_of_bulges(Precision /*precision*/) {
  constexpr auto edge = edge_case<Geometry::bulge_arc>;
  // clang-format off
  return {
    edge("through", {-10, 3, 10, 3, 5, 0, -5, 0, 1}, "Testing only the chord"),
    edge("other_side", {-10, 3, 10, 3, 5, 0, -5, 0, -1}, "Ignoring the bulge's sign"),
    edge("major", {0, 0, 0, 9, 4, 0, -4, 0, 2}, "Putting the centre on the wrong side"),
    edge("tangent", {-9, 2, 9, 2, 4, 0, -4, 0, 0.5}, "A strict comparison at a tangent"),
    edge("straight", {1, -1, 1, 1, 0, 0, 4, 0, 0}, "Dividing by a zero bulge"),
    edge("point", {0, 0, 4, 4, 1, 1, 1, 1, 1}, "Dividing by a zero chord"),
    edge("flat_crossed", {0, 0, 1, 1, 1, 0, 0, 2, 0x1p-36}, "Losing a flat arc in its far centre and its angles"),
    edge("flat_passed", {1, 2, 0, 2, 0, 0, 0, 1, 0x1p-40}, "Taking a tiny sweep for a whole turn"),
  };
  // clang-format on
}

std::vector<EdgeCase> edges_of_pairs(Precision /*precision*/) {
  constexpr auto edge = edge_case<Geometry::arc_pair>;
  // clang-format off
  return {
    edge("cross", {5, 0, 0, 5, -5, 0, 11, 0, 6, 5, 1, 0}, "Testing only the chords"),
    edge("other_sides", {5, 0, 0, 5, -5, 0, 11, 0, 6, -5, 1, 0}, "Testing the whole circles"),
    edge("outside", {5, 0, 0, 5, -5, 0, 2, 7, 0, 5, -2, 7}, "A strict comparison at a tangent"),
    edge("inside", {5, 0, 0, 5, -5, 0, 2, 3, 0, 5, -2, 3}, "Forgetting a tangent from inside"),
    edge("concentric", {5, 0, 0, 5, -5, 0, 2, 0, 0, 2, -2, 0}, "Dividing by the centres' distance"),
    edge("overlap", {5, 0, 4, 3, 0, 5, 3, 4, -3, 4, -5, 0}, "Missing a shared stretch"),
    edge("two_halves", {5, 0, 0, 5, -5, 0, -5, 0, 0, -5, 5, 0}, "Taking shared ends for an overlap"),
    edge("apart_on_circle", {5, 0, 4, 3, 3, 4, 0, 5, -3, 4, -5, 0}, "Taking one circle for a hit"),
    edge("lens", {0, 0, 2, -1e-9, 4, 0, 4, 0, 2, 1e-9, 0, 0}, "Rounding the centres of flat arcs"),
  };
  // clang-format on
}

}  // namespace
}  // namespace segcircle::cases::of_arcs

namespace segcircle::cases {

constinit const Catalogue arcs{of_arcs::all<Geometry::arc>, of_arcs::edges_of_arcs};
constinit const Catalogue bulge_arcs{of_arcs::all<Geometry::bulge_arc>, of_arcs::edges_of_bulges};
constinit const Catalogue arc_pairs{of_arcs::all<Geometry::arc_pair>, of_arcs::edges_of_pairs};

}  // namespace segcircle::cases
