// The queries of <segcircle/reference.hpp>, which includes them once for each world. Bare braces
// mean a segment and a ball.

using Ball = detail::BallOf<Point>;
using Mover = detail::MoverOf<Point>;

template <class Result, class Path>
using IfPath = IfOneOf<Result, Path, Segment, Ray, detail::RayThrough<Point>>;
template <class Result, class Shape>
using IfStill = IfOneOf<Result, Shape, Point, Segment, Ball, detail::CapsuleOf<Point>>;

// A segment or a ray, and a ball, a wall or a capsule.

template <class Path = Segment, class Obstacle = Ball>
IfPath<Problem, Path> validate(const Path& path, const Obstacle& obstacle);
template <class Path = Segment, class Obstacle = Ball>
IfPath<Relation, Path> classify(const Path& path, const Obstacle& obstacle);
template <class Path = Segment, class Obstacle = Ball>
IfPath<bool, Path> intersects(const Path& path, const Obstacle& obstacle);
template <class Path = Segment, class Obstacle = Ball>
IfPath<std::optional<Hit>, Path> raycast(const Path& path, const Obstacle& obstacle,
                                         StartInside mode = StartInside::hit);

// A mover has these two queries too, and bare braces around two points would also make a mover.
Problem validate(const Segment& segment, const Ball& ball);
Relation classify(const Segment& segment, const Ball& ball);

// A segment or a ray, and a point or a ball.

template <class Path = Segment>
IfPath<Nearest, Path> find_nearest(const Path& path, Point point);
template <class Path = Segment>
IfPath<bool, Path> intersects_outline(const Path& path, const Ball& ball);
template <class Path = Segment>
IfPath<Crossings, Path> find_crossings(const Path& path, const Ball& ball);
template <class Path = Segment>
IfPath<std::optional<double>, Path> incidence_angle(const Path& path, const Ball& ball,
                                                    StartInside mode = StartInside::hit);
template <class Path = Segment>
IfPath<std::optional<Path>, Path> bounce_off(const Path& path, const Ball& ball);

// A mover and any target. There is no `bounce_off`, which has many right answers.

template <class Target = Ball>
Problem validate(const Mover& mover, const Target& target);
template <class Target = Ball>
Relation classify(const Mover& mover, const Target& target);
template <class Target = Ball>
bool collides(const Mover& mover, const Target& target);
template <class Target = Ball>
std::optional<Impact> find_impact(const Mover& mover, const Target& target);

// Two shapes that stand still.

template <class A = Segment, class B = Ball>
IfStill<double, A> clearance(const A& a, const B& b);
template <class A = Segment, class B = Ball>
IfStill<bool, A> is_within(const A& a, const B& b, double distance);
