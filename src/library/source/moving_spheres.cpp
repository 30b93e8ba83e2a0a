// The kernel, compiled for the moving spheres of <segcircle/space.hpp>.
#include "segcircle/detail/definitions.hpp"
#include "segcircle/space_types.hpp"

namespace segcircle::detail {

using InSpace = Sweep<space::Point>;

template Contact contact_in_close_call(const InSpace&) noexcept;
template Relation relation_in_close_call(const InSpace&) noexcept;
template std::optional<space::Impact> impact_within<Target::ball>(const InSpace&, Contact) noexcept;
template std::optional<InSpace> rebound_within<Target::ball>(const InSpace&, Contact) noexcept;

}  // namespace segcircle::detail
