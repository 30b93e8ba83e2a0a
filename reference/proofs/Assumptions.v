(** prove.sh checks that these rest on nothing but the standard library's real numbers. *)
From Segcircle Require Import Geometry ErrorBound Filter.

Print Assumptions division_free_form.
Print Assumptions later_stages_decide.
Print Assumptions within_bound.
Print Assumptions filter_is_right.
Print Assumptions decides_a_hit.
