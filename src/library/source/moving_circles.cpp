// The kernel, compiled for <segcircle/motion.hpp>.
#include "segcircle/detail/definitions.hpp"
#include "segcircle/motion_types.hpp"

namespace segcircle::detail {

using InPlane = Sweep<Point>;

template Contact contact_in_close_call(const InPlane&) noexcept;
template Relation relation_in_close_call(const InPlane&) noexcept;
template std::optional<Impact> impact_within<Target::ball>(const InPlane&, Contact) noexcept;
template std::optional<InPlane> rebound_within<Target::ball>(const InPlane&, Contact) noexcept;
template std::optional<Impact> impact_within<Target::wall>(const InPlane&, Contact) noexcept;
template std::optional<InPlane> rebound_within<Target::wall>(const InPlane&, Contact) noexcept;
template Contact contact_with_wall(const InPlane&) noexcept;
template Relation relation_with_wall(const InPlane&) noexcept;
template bool ray_meets_wall(const InPlane&) noexcept;
template bool impacts_sooner(const InPlane&, Target, const InPlane&, Target) noexcept;

}  // namespace segcircle::detail
