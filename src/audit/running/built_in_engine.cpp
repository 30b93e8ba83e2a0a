#include <functional>
#include <utility>

#include "answers/asking.hpp"
#include "answers/either_dimension.hpp"
#include "answers/room.hpp"
#include "audit/judging/judge.hpp"
#include "engine.hpp"
#include "engines/textbook.hpp"
#include "engines/textbook_arcs.hpp"
#include "engines/textbook_in_general.hpp"
#include "engines/textbook_loop.hpp"

namespace segcircle::audit {
namespace {

class BuiltIn : public Engine {
 public:
  BuiltIn(std::string_view name, std::function<Reply(const Case&)> answer)
      : name_(name), answer_(std::move(answer)) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::vector<std::string> arguments() const override {
    return {"--engine " + name_};
  }

  Replies ask(std::span<const Case> cases, int /*patience*/) override {
    Replies replies;
    for (const Case& c : cases) replies.each.push_back(answer_(c));
    return replies;
  }

 private:
  std::string name_;
  std::function<Reply(const Case&)> answer_;
};

/// The library's own `Ray` has a direction, which B − A must give exactly.
template <class Visit>
bool with_public_shapes(const Case& c, Visit visit) {
  if (!c.is_ray() || !cases::has_exact_direction(c, Precision::f64))
    return cases::with_shapes(c, visit);
  return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    return visit(cases::ray_of<In>(c), cases::ball_of<In>(c));
  });
}

template <class Path, class Target>
bool library_hits(const Path& path, const Target& target, Convention convention) {
  const bool is_plain = convention == Convention::disk || convention == Convention::ray;
  if constexpr (is_mover<Path>) {
    if (is_plain) return collides(path, target);
    if (convention == Convention::approach) {
      const auto impact = find_impact(path, target);
      return impact && impact->approaching;
    }
  } else if constexpr (!std::is_same_v<Path, RayThrough<PointFor<Path>>>) {
    if (is_plain) return intersects(path, target);
    if (convention == Convention::outline) return intersects_outline(path, target);
    if (convention == Convention::cast)
      return raycast(path, target, StartInside::ignore).has_value();
  }
  return hits_under(convention, {of_library::classify(path, target)});
}

/// Numbers are graded against the library's. So to judge the library, these are the reference's.
std::vector<ReturnedNumber> numbers_of(const Case& c) {
  const answers::Answer answer = answers::fast_reference_answer(c, answers::all_parts);
  std::vector<ReturnedNumber> numbers;
  for (const answers::Column& column : answers::all_columns(c.geometry())) {
    const io::Value value = column.value_of(answer);
    const double* const number = std::get_if<double>(&value);
    if (number != nullptr && column.measure != answers::Measure::verdict)
      numbers.push_back({&column, *number});
  }
  return numbers;
}

bool textbook_hits(const Case& c) {
  if (cases::has_arc(c.geometry()))
    return cases::with_arcs(
        c, [](const auto&... shapes) { return engines::textbook_meets(shapes...); });
  const auto hits = [](const auto&... shapes) { return engines::textbook_intersects(shapes...); };
  if (cases::is_impact(c.geometry())) return cases::with_mover(c, hits);
  return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    return hits(cases::segment_of<In>(c), cases::ball_of<In>(c));
  });
}

Reply reply_in_room(bool hit, const Point& end) {
  Reply reply = verdict(hit);
  reply.numbers = {{answers::reply_column_named("end_x", Geometry::room), end.x},
                   {answers::reply_column_named("end_y", Geometry::room), end.y}};
  return reply;
}

Reply textbook_in_room(const Case& room, cases::Response response) {
  const MovingCircle mover = cases::mover_of(room);
  const std::array<Wall, 4> walls = cases::walls_of(room);
  const engines::TextbookLevel level{walls};
  const Point end = engines::textbook_move(mover, level, response == cases::Response::bounce,
                                           [](const auto&... /*turn*/) {});
  return reply_in_room(engines::textbook_first_impact(mover, level).has_value(), end);
}

Reply library_in_room(const Case& room, cases::Response response) {
  return reply_in_room(library_truth_of(room).approaches,
                       answers::way_through(room, response).back());
}

}  // namespace

std::unique_ptr<Engine> built_in_engine(std::string_view name, const Options& options) {
  if (options.geometry == Geometry::room) {
    const auto loop = name == "textbook" ? textbook_in_room : library_in_room;
    return std::make_unique<BuiltIn>(
        name, [loop, response = options.response](const Case& c) { return loop(c, response); });
  }
  if (name == "textbook") {
    return std::make_unique<BuiltIn>(name, [](const Case& c) { return verdict(textbook_hits(c)); });
  }
  return std::make_unique<BuiltIn>(name, [options](const Case& c) {
    const auto hits = [&](const auto& path, const auto& target) {
      return library_hits(path, target, options.convention);
    };
    Reply reply = verdict(cases::has_arc(c.geometry()) ? answers::is_hit(library_truth_of(c))
                                                       : with_public_shapes(c, hits));
    if (options.allow_number_ulps) reply.numbers = numbers_of(c);
    return reply;
  });
}

}  // namespace segcircle::audit
