// The functions of <segcircle/reference.hpp>, for one dimension: its namespace, `Ball` and `Mover`.

using OnSegments = Queries<Rational, Segment>;
using OnRays = Queries<Rational, Ray>;

Problem validate(const Segment& segment, const Ball& ball) {
  return geometry::problem_of(segment, ball);
}

Relation classify(const Segment& segment, const Ball& ball) {
  return OnSegments::classify(segment, ball);
}

bool intersects(const Segment& segment, const Ball& ball) {
  return OnSegments::intersects(segment, ball);
}

bool intersects_outline(const Segment& segment, const Ball& ball) {
  return OnSegments::classify(segment, ball).crossings > 0;
}

Nearest find_nearest(const Segment& segment, Point point) {
  return OnSegments::find_nearest(segment, point);
}

Crossings find_crossings(const Segment& segment, const Ball& ball) {
  return OnSegments::find_crossings(segment, ball);
}

std::optional<Hit> raycast(const Segment& segment, const Ball& ball, StartInside mode) {
  return OnSegments::raycast(segment, ball, mode);
}

std::optional<double> incidence_angle(const Segment& segment, const Ball& ball, StartInside mode) {
  return angle_of(segment, ball, mode);
}

std::optional<Segment> bounce_off(const Segment& segment, const Ball& ball) {
  return OnSegments::bounce_off(segment, ball);
}

template <>
Problem validate(const Ray& ray, const Ball& ball) {
  return geometry::problem_of(ray, ball);
}

template <>
Relation classify(const Ray& ray, const Ball& ball) {
  return OnRays::classify(ray, ball);
}

template <>
bool intersects(const Ray& ray, const Ball& ball) {
  return OnRays::intersects(ray, ball);
}

template <>
bool intersects_outline(const Ray& ray, const Ball& ball) {
  return OnRays::classify(ray, ball).crossings > 0;
}

template <>
Nearest find_nearest(const Ray& ray, Point point) {
  return OnRays::find_nearest(ray, point);
}

template <>
Crossings find_crossings(const Ray& ray, const Ball& ball) {
  return OnRays::find_crossings(ray, ball);
}

template <>
std::optional<Hit> raycast(const Ray& ray, const Ball& ball, StartInside mode) {
  return OnRays::raycast(ray, ball, mode);
}

template <>
std::optional<double> incidence_angle(const Ray& ray, const Ball& ball, StartInside mode) {
  return angle_of(ray, ball, mode);
}

template <>
std::optional<Ray> bounce_off(const Ray& ray, const Ball& ball) {
  return OnRays::bounce_off(ray, ball);
}

using OnRaysThrough = Queries<Rational, RayThrough<Point>>;

template <>
Relation classify(const RayThrough<Point>& ray, const Ball& ball) {
  return OnRaysThrough::classify(ray, ball);
}

template <>
Nearest find_nearest(const RayThrough<Point>& ray, Point point) {
  return OnRaysThrough::find_nearest(ray, point);
}

template <>
Crossings find_crossings(const RayThrough<Point>& ray, const Ball& ball) {
  return OnRaysThrough::find_crossings(ray, ball);
}

template <>
std::optional<Hit> raycast(const RayThrough<Point>& ray, const Ball& ball, StartInside mode) {
  return OnRaysThrough::raycast(ray, ball, mode);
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
  const Contact contact = geometry::relation_of<Rational>(encounter_of(mover, target)).contact;
  return contact == Contact::touch || contact == Contact::overlap;
}

template <class Target>
std::optional<Impact> find_impact(const Mover& mover, const Target& target) {
  return lowered_for<Mover>(geometry::impact_of<Rational>(encounter_of(mover, target)));
}

SEGCIRCLE_AGAINST(Ball);
SEGCIRCLE_AGAINST(Mover);
