#include "pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "answers/arcs.hpp"
#include "answers/asking.hpp"
#include "answers/close_up.hpp"
#include "answers/drawing.hpp"
#include "answers/room.hpp"
#include "answers/svg.hpp"
#include "audit/judging/ends.hpp"

namespace segcircle::audit {
namespace {

/// The point of the path whose distance from the target sets the gap.
answers::Spot spot_of(const Failure& failure, const answers::Sketch& sketch, const Relation& truth,
                      const Options& options) {
  const Case& c = failure.shrunk;
  const fast_reference::Gap& gap = failure.fault.gap;
  Options as_disk = options;
  if (options.convention != Convention::ray) as_disk.convention = Convention::disk;
  if (gap_of(c, as_disk).ulps == gap.ulps)
    return {sketch.nearest_t(), gap, truth.contact == Contact::apart, options.ulp_in(c)};
  const bool is_end =
      options.convention == Convention::outline && sketch.distance_at(1) > sketch.distance_at(0);
  return {is_end ? 1.0 : 0.0, gap, (is_end ? truth.end : truth.start) == Side::outside,
          options.ulp_in(c)};
}

/// The vector or the time that the wrong number belongs to.
answers::Claim claim_of(const Failure& failure) {
  using answers::Measure;
  const answers::Column* const worst = failure.fault.number.column;
  if (worst == nullptr || !std::isfinite(failure.fault.number.got)) return {};
  if (worst->measure == Measure::time) return {.t = failure.fault.number.got};
  if (worst->measure == Measure::distance || worst->measure == Measure::approaching) return {};
  std::array<double, 3> xyz{};
  std::size_t given = 0;
  for (const auto& [column, value] : failure.reply.numbers) {
    if (column->stem != worst->stem || !std::isfinite(value)) continue;
    xyz.at(column->axis) = value;
    ++given;
  }
  if (given < failure.shrunk.dimension()) return {};
  if (worst->measure == Measure::place || worst->measure == Measure::touch)
    return {.place = space::Point{xyz[0], xyz[1], xyz[2]}};
  return {.direction = space::Vector{xyz[0], xyz[1], xyz[2]},
          .is_normal = worst->measure == Measure::normal};
}

std::string picture_of_room(const Failure& failure, const Options& options) {
  const answers::Column* column = failure.fault.number.column;
  if (column == nullptr) column = answers::reply_column_named("end_x", Geometry::room);
  std::optional<Point> end = end_in(failure.reply, *column);
  if (end && (!std::isfinite(end->x) || !std::isfinite(end->y))) end.reset();
  return answers::svg::picture(
      answers::draw_room(failure.shrunk, response_of(*column, options), end), "The whole case");
}

}  // namespace

std::string picture_of(const Failure& failure, const Options& options) {
  if (options.geometry == Geometry::room) return picture_of_room(failure, options);
  const Case& c = failure.shrunk;
  if (cases::has_arc(c.geometry())) {
    const answers::Answer answer = answers::library_answer(c, answers::all_parts);
    return answers::svg::picture(answers::draw_arcs(c, answer, claim_of(failure)),
                                 "The whole case");
  }
  const Fault& fault = failure.fault;
  const answers::Parts parts =
      fault.number.column != nullptr ? fault.number.column->needs : answers::Parts{};
  const answers::Answer answer = answers::library_answer(c, parts);
  std::string close_up;
  // Under `approach` the gap may be one of heading, which a close-up of the outline cannot show.
  const bool is_of_heading =
      options.convention == Convention::approach && answer.relation.start != Side::outside;
  if (fault.is_wrong_verdict() && !is_of_heading &&
      answers::is_too_small_to_see(fault.gap.length, c)) {
    const answers::Sketch sketch(c);
    // A picture of its own, so that a narrow screen can put it below the other.
    close_up = answers::svg::picture(
        answers::draw_close_up(sketch, spot_of(failure, sketch, answer.relation, options)),
        "Close-up");
  }
  return answers::svg::picture(answers::draw_case(c, answer, claim_of(failure)), "The whole case") +
         close_up;
}

std::string picture_of(const UlpMap& map) {
  // The style sheet gives each class its colour.
  constexpr std::array classes{"right-miss", "right-hit", "false-hit", "false-miss", "no-verdict"};
  std::array<std::string, classes.size()> squares;
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    squares.at(static_cast<std::size_t>(map.cells[i])) +=
        fmt::format("M{} {}h.9v.9h-.9z", i % UlpMap::side, i / UlpMap::side);
  }
  std::string picture = fmt::format(
      R"(<svg viewBox="0 0 {0} {0}" role="img"><title>Answers around a tangent</title>)",
      UlpMap::side);
  for (std::size_t i = 0; i < classes.size(); ++i) {
    picture += fmt::format(R"(<path class="{}" d="{}"/>)", classes[i], squares[i]);
  }
  return picture + "</svg>";
}

}  // namespace segcircle::audit
