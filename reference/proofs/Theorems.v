(** Each statement of Statements.v and TopStatements.v. prove.sh checks that none is left out, and that they rest on
    nothing but the standard library's real numbers. *)
From Segcircle Require Import Calls Rounding Estimate.

Definition theorems := (
  margin_proof : Statements.the_margin_is_the_contact,
  path_filter_proof : Statements.the_path_filter_is_right,
  point_filters_proof : Statements.the_point_filters_are_right,
  batch_filter_proof : Statements.the_batch_filter_is_right,
  enclosing_proof : Statements.any_enclosing_stage_is_sound,
  second_filter_proof : Statements.the_second_filter_is_right,
  grid_proof : Statements.the_grid_keeps_signs_and_has_room,
  interval_proof : Statements.the_interval_stage_is_sound,
  exact_proof : Statements.the_exact_stage_has_room,
  rules_proof : Statements.the_rules_are_the_code's,
  crossings_proof : Statements.the_crossings_are_the_geometry's,
  sum_proof : Statements.the_sign_of_a_sum_is_right,
  midpoint_proof : Statements.the_midpoint_decides,
  estimate_proof : Statements.the_estimate's_operations_keep_their_bounds,
  short_rules_proof : Statements.the_estimate's_short_rules_keep_their_bounds,
  doubt_proof : Statements.the_estimate_rounds_rightly,
  computer_proof : TopStatements.the_assumptions_can_all_be_met,
  intersects_proof : TopStatements.the_function_intersects_is_exact,
  classify_proof : TopStatements.the_function_classify_is_exact,
  balls_proof : TopStatements.the_function_collides_is_exact_for_balls,
  capsules_proof : TopStatements.the_function_collides_is_exact_for_capsules).

Print Assumptions theorems.
