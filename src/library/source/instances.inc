// The library's part of every query, for the dimension whose point is `POINT`.

template Contact contact_in_close_call(const Shot<POINT>&) noexcept;
template Contact contact_in_close_call(const Sweep<POINT>&) noexcept;
template Contact contact_in_close_call(const AtCapsule<POINT>&) noexcept;
template Relation relation_in_close_call(const Shot<POINT>&) noexcept;
template Relation relation_in_close_call(const Sweep<POINT>&) noexcept;
template Relation relation_in_close_call(const AtCapsule<POINT>&) noexcept;

template std::optional<WorldOf<POINT>::Hit> cast_within(const Shot<POINT>&, Contact,
                                                        StartInside) noexcept;
template std::optional<WorldOf<POINT>::Hit> cast_within(const AtCapsule<POINT>&, Contact,
                                                        StartInside) noexcept;
template WorldOf<POINT>::Nearest nearest_to(const Shot<POINT>&) noexcept;
template WorldOf<POINT>::Crossings crossings_within(const Shot<POINT>&, Contact) noexcept;
template std::optional<double> angle_within(const Shot<POINT>&, Contact, StartInside) noexcept;
template std::optional<Shot<POINT>> bounce_within(const Shot<POINT>&, Contact) noexcept;

template std::optional<WorldOf<POINT>::Impact> impact_within(const Sweep<POINT>&, Contact) noexcept;
template std::optional<WorldOf<POINT>::Impact> impact_within(const AtCapsule<POINT>&,
                                                             Contact) noexcept;
template std::optional<Stop<POINT>> stop_within(const Sweep<POINT>&, Contact) noexcept;
template std::optional<Stop<POINT>> stop_within(const AtCapsule<POINT>&, Contact) noexcept;
template std::optional<Sweep<POINT>> rebound_within(const Sweep<POINT>&, Contact) noexcept;
template std::optional<AtCapsule<POINT>> rebound_within(const AtCapsule<POINT>&, Contact) noexcept;

template Sign compare_times(const AtCapsule<POINT>&, const AtCapsule<POINT>&, StartInside) noexcept;
template Sign compare_times(const AtCapsule<POINT>&, const Sweep<POINT>&, StartInside) noexcept;
template Sign compare_times(const Sweep<POINT>&, const AtCapsule<POINT>&, StartInside) noexcept;
template Sign compare_times(const Sweep<POINT>&, const Sweep<POINT>&, StartInside) noexcept;

template double clearance_of(const AtCapsule<POINT>&) noexcept;
template bool is_clearance_within(const AtCapsule<POINT>&, double) noexcept;
template Sign compare_clearances(const AtCapsule<POINT>&, const AtCapsule<POINT>&) noexcept;
template WorldOf<POINT>::Box box_around(const Shot<POINT>&) noexcept;
