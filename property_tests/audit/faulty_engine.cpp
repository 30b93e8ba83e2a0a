// An engine with one fault, named by its argument. It never flushes. The faults of behaviour
// strike where r is 7.25.
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "segcircle/segcircle.hpp"

namespace {

using namespace segcircle;

/// Through memory, since g++ 12.2's vectoriser drops a cast to float and back.
float narrow(double value) {
  const volatile auto narrowed = static_cast<float>(value);
  return narrowed;
}

/// A cast by the quadratic formula, in floats, as physics engines have it.
bool quadratic(const Segment& segment, const Circle& circle, bool fused) {
  const auto sum = [fused](float a, float b, float c) {
    return fused ? std::fma(a, b, c) : a * b + c;
  };
  const float sx = narrow(segment.start.x - circle.center.x);
  const float sy = narrow(segment.start.y - circle.center.y);
  const float dx = narrow(segment.end.x - segment.start.x);
  const float dy = narrow(segment.end.y - segment.start.y);
  const float r = narrow(circle.radius);
  const float dd = sum(dx, dx, dy * dy);
  const float along = sum(sx, dx, sy * dy);
  const float discriminant = sum(along, along, -dd * sum(-r, r, sum(sx, sx, sy * sy)));
  const float reach = -along - std::sqrt(discriminant);
  return dd >= 0x1p-23F && reach >= 0 && reach <= dd;
}

bool verdict(std::string_view fault, const Segment& segment, const Circle& circle) {
  const auto narrowed = [](const Point& p) { return Point{narrow(p.x), narrow(p.y)}; };
  const auto& [start, end] = segment;
  if (fault == "quadratic" || fault == "fused") return quadratic(segment, circle, fault == "fused");
  if (fault == "planted")
    return quadratic(segment, circle, false) && (start.x != end.x || start.y <= end.y);
  if (fault == "tolerance") return intersects(segment, {circle.center, circle.radius + 1e-6});
  if (fault == "no_points") return start != end && intersects(segment, circle);
  if (fault == "line")
    return verdict("ray", segment, circle) || verdict("ray", {end, start}, circle);
  if (fault == "inverted") return !intersects(segment, circle);
  if (fault == "floats") {
    return intersects({narrowed(start), narrowed(end)},
                      {narrowed(circle.center), narrow(circle.radius)});
  }
  if (fault == "ray") return intersects(Ray{start, {end.x - start.x, end.y - start.y}}, circle);
  if (fault == "cast") return raycast(segment, circle, StartInside::ignore).has_value();
  if (fault == "no_short_casts")
    return std::hypot(end.x - start.x, end.y - start.y) > 1e-4 && verdict("cast", segment, circle);
  const Relation relation = classify(segment, circle);
  if (fault == "open_disk") return relation.contact == Contact::overlap;
  if (fault == "outline") return relation.crossings > 0;
  return intersects(segment, circle) && (fault != "entry" || relation.start != Side::inside);
}

void forever(std::FILE* stream, const char* text) {
  while (std::fputs(text, stream) >= 0) continue;
}

/// Returns whether the case still gets its reply.
bool misbehave(std::string_view fault) {
  if (fault == "crash") (void)std::raise(SIGKILL);
  if (fault == "exit") std::exit(0);
  if (fault == "hang") pause();
  if (fault == "flood") forever(stderr, "Error: <b>\x1b[31m\xff\n");
  if (fault == "endless_line") forever(stdout, "1");
  if (fault == "endless_replies") forever(stdout, "1\n");
  if (fault == "blank_lines") forever(stdout, "\n");
  if (fault == "extra_line") std::puts("0");
  if (fault == "nonsense") std::puts("maybe");
  if (fault == "error") std::puts("error <script>alert(1)</script> ]]> \x01\x1b[2J\xff {{id}}");
  if (fault == "skip") std::puts("skip");
  return fault != "nonsense" && fault != "error" && fault != "skip" && fault != "lost_line";
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view fault = argc > 1 ? argv[1] : "";
  Segment s{};
  Circle c{};
  while (std::scanf("%lf %lf %lf %lf %lf %lf %lf", &s.start.x, &s.start.y, &s.end.x, &s.end.y,
                    &c.center.x, &c.center.y, &c.radius) == 7) {
    if (c.radius == 7.25 && !misbehave(fault)) continue;
    std::puts(verdict(fault, s, c) ? "1" : "0");
  }
}
