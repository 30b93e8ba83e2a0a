// The kernel, compiled for <segcircle/segcircle.hpp>.
#include "segcircle/detail/definitions.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

using AtCircle = Shot<Point>;

template Contact contact_in_close_call(const AtCircle&) noexcept;
template Relation relation_in_close_call(const AtCircle&) noexcept;
template Nearest nearest_to(const AtCircle&) noexcept;
template Crossings crossings_within(const AtCircle&, Contact) noexcept;
template std::optional<Hit> cast_within(const AtCircle&, Contact, StartInside) noexcept;
template std::optional<double> angle_within(const AtCircle&, Contact, StartInside) noexcept;
template std::optional<AtCircle> bounce_within(const AtCircle&, Contact) noexcept;
template Box box_of_ball(const Point&, double) noexcept;
template Box box_of_path(const AtCircle&) noexcept;
template bool hits_sooner(const AtCircle&, const AtCircle&, StartInside) noexcept;

}  // namespace segcircle::detail
