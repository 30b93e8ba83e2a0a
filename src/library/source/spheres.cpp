// The kernel, compiled for the segments and rays of <segcircle/space.hpp>.
#include "segcircle/detail/definitions.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::detail {

using AtSphere = Shot<space::Point>;

template Contact contact_in_close_call(const AtSphere&) noexcept;
template Relation relation_in_close_call(const AtSphere&) noexcept;
template space::Nearest nearest_to(const AtSphere&) noexcept;
template space::Crossings crossings_within(const AtSphere&, Contact) noexcept;
template std::optional<space::Hit> cast_within(const AtSphere&, Contact, StartInside) noexcept;
template std::optional<double> angle_within(const AtSphere&, Contact, StartInside) noexcept;
template std::optional<AtSphere> bounce_within(const AtSphere&, Contact) noexcept;
template space::Box box_of_ball(const space::Point&, double) noexcept;
template space::Box box_of_path(const AtSphere&) noexcept;

}  // namespace segcircle::detail
