// The definitions of <segcircle/reference_queries.inc>, for the world of this namespace.

template <class Path, class Obstacle>
IfPath<Problem, Path> validate(const Path& path, const Obstacle& obstacle) {
  return problem_of(encounter_of(path, obstacle));
}

template <class Path, class Obstacle>
IfPath<Relation, Path> classify(const Path& path, const Obstacle& obstacle) {
  return Queries<Rational, Path>::classify(path, obstacle);
}

Problem validate(const Segment& segment, const Ball& ball) {
  return problem_of(encounter_of(segment, ball));
}

Relation classify(const Segment& segment, const Ball& ball) {
  return Queries<Rational, Segment>::classify(segment, ball);
}

template <class Path, class Obstacle>
IfPath<bool, Path> intersects(const Path& path, const Obstacle& obstacle) {
  return is_meeting(Queries<Rational, Path>::classify(path, obstacle).contact);
}

template <class Path, class Obstacle>
IfPath<std::optional<Hit>, Path> raycast(const Path& path, const Obstacle& obstacle,
                                         StartInside mode) {
  return Queries<Rational, Path>::raycast(path, obstacle, mode);
}

template <class Path>
IfPath<Nearest, Path> find_nearest(const Path& path, Point point) {
  return Queries<Rational, Path>::find_nearest(path, point);
}

template <class Path>
IfPath<bool, Path> intersects_outline(const Path& path, const Ball& ball) {
  return Queries<Rational, Path>::classify(path, ball).crossings > 0;
}

template <class Path>
IfPath<Crossings, Path> find_crossings(const Path& path, const Ball& ball) {
  return Queries<Rational, Path>::find_crossings(path, ball);
}

template <class Path>
IfPath<std::optional<double>, Path> incidence_angle(const Path& path, const Ball& ball,
                                                    StartInside mode) {
  if (geometry::problem_of(path, ball) != Problem::none) return std::nullopt;
  return angle_of(geometry::scene_of<Rational>(path, ball), mode);
}

template <class Path>
IfPath<std::optional<Path>, Path> bounce_off(const Path& path, const Ball& ball) {
  return Queries<Rational, Path>::bounce_off(path, ball);
}

template <class Target>
Problem validate(const Mover& mover, const Target& target) {
  return problem_of(encounter_of(mover, target));
}

template <class Target>
Relation classify(const Mover& mover, const Target& target) {
  return geometry::relation_of<Rational>(encounter_of(mover, target));
}

template <class Target>
bool collides(const Mover& mover, const Target& target) {
  return is_meeting(geometry::relation_of<Rational>(encounter_of(mover, target)).contact);
}

template <class Target>
std::optional<Impact> find_impact(const Mover& mover, const Target& target) {
  return lowered_for<Mover>(geometry::impact_of<Rational>(encounter_of(mover, target)));
}

template <class A, class B>
IfStill<double, A> clearance(const A& a, const B& b) {
  return geometry::clearance_of<Rational>(pair_of(a, b));
}

template <class A, class B>
IfStill<bool, A> is_within(const A& a, const B& b, double distance) {
  return geometry::is_within<Rational>(pair_of(a, b), distance);
}

SEGCIRCLE_FOR_PATH(Segment);
SEGCIRCLE_FOR_PATH(Ray);
SEGCIRCLE_FOR_PATH(RayThrough<Point>);
template std::optional<Segment> bounce_off(const Segment&, const Ball&);
template std::optional<Ray> bounce_off(const Ray&, const Ball&);

SEGCIRCLE_FOR_TARGET(Ball);
SEGCIRCLE_FOR_TARGET(detail::CapsuleOf<Point>);
SEGCIRCLE_FOR_TARGET(Mover);

SEGCIRCLE_FOR_STILL(Point);
SEGCIRCLE_FOR_STILL(Segment);
SEGCIRCLE_FOR_STILL(Ball);
SEGCIRCLE_FOR_STILL(detail::CapsuleOf<Point>);
