(** [guess_wall]: four margins, each of an end against the other segment, and four cross products. *)
From Segcircle Require Export Guesses.
Open Scope R_scope.

(** * The point [k] against the segment from [i] to [j] *)

Section Terms.

Variables i j k : nat.

Let flat_dot u v := Add (Mul (u 0%nat) (v 0%nat)) (Mul (u 1%nat) (v 1%nat)).
Definition length_term := flat_dot (leg i j) (leg i j).
Definition distance_term := flat_dot (leg i k) (leg i k).
Definition scale_term := Add (Mul radii radii) distance_term.
Definition margin_term :=
  let p := flat_dot (leg i k) (leg i j) in let q := clamped true p length_term in
  Add (Mul (Sub (Mul radii radii) distance_term) length_term) (Mul q (Sub (Add p p) q)).
Definition bound_term := Add (Mul scale_term (Mul length_term relative_bound)) underflow_bound.
Definition side_term := Sub (Mul (leg i k 0) (leg i j 1)) (Mul (leg i k 1) (leg i j 0)).
Definition doubt_term := Sub bound_term (Min (Abs margin_term) (Mul side_term side_term)).

Variable x : nat -> double.

Definition end_query :=
  {| has_end := true; center := from x Plane i k; direction := from x Plane i j; reach := reals x 12 + reals x 13 |}.
Definition true_side := from x Plane i k 0 * from x Plane i j 1 - from x Plane i k 1 * from x Plane i j 0.

Variable v : term -> R.
Hypothesis H : rounds (reals x) v.

Lemma sum_is_positive a b : 0 <= v a -> 0 <= v b -> 0 <= v (Add a b).
Proof. intros. apply (on_add H). lra. Qed.

Lemma parts_are_positive : 0 <= v scale_term /\ 0 <= v length_term.
Proof. split; repeat apply sum_is_positive; apply (on_mul H), Rle_0_sqr. Qed.

Let flat_leg a b := (leg a b 0, leg a b 1, Zero).

Lemma leg_loads a b : loads v (from x Plane a b) (flat_leg a b).
Proof. repeat split; (apply (loaded_plain _ _ H); [constructor | unfold from; cbn [true_value leg point]; ring]). Qed.

Lemma radii_load : loaded (v radii) (reals x 12 + reals x 13).
Proof. now apply (loaded_plain _ _ H); constructor. Qed.

Hypothesis in_range : v scale_term + v length_term < 1.001 * two_to 500.
Hypothesis certain : v doubt_term <= 0.

Lemma own_size : v (Add scale_term length_term) < 1.01 * two_to 500.
Proof.
  pose proof (proj1 (on_add H scale_term length_term)) as C. pose proof parts_are_positive as P.
  clear - C P in_range. linear.
Qed.

Lemma both_clear : v bound_term - 2 * lambda <= Rabs (v margin_term) /\ v bound_term - 2 * lambda <= v (Mul side_term side_term).
Proof.
  pose proof (proj1 (on_sub H bound_term (Min (Abs margin_term) (Mul side_term side_term)))) as C.
  fold doubt_term in C. rewrite (on_min H), (on_abs H) in C. revert C. generalize (Rabs (v margin_term)). intros m.
  unfold Rmin. clear - certain. destruct Rle_dec; intros; linear.
Qed.

Lemma margin_is_right : v margin_term <> 0 /\ is_contact end_query (sign_of (v margin_term)).
Proof.
  refine (path_filter_is_right _ _ H (Filtered margin_term bound_term (Add scale_term length_term)) end_query
            radii distance_term length_term _ (flat_leg i k) (flat_leg i j) _ _ scale_term
            (unfused _ _ _) (subtracted _ _ _) _ _ _ (doubled _ _) eq_refl (unfused _ _ _) (unfused _ _ _)
            radii_load (leg_loads i k) _ own_size (proj1 both_clear)); try (apply in_plane; constructor).
  destruct (leg_loads i j) as (? & ? & ?). split; [| split]; now apply steady_loaded.
Qed.

Lemma side_is_right : 0 < v side_term * true_side.
Proof.
  pose proof (leg_loads i k) as A. pose proof (leg_loads i j) as D. pose proof parts_are_positive as (PS & PL).
  destruct (dot_value _ _ H distance_term _ _ _ _ (in_plane _ _ _ _ _ (unfused _ _ _)) A A) as (_ & N).
  destruct (dot_value _ _ H length_term _ _ _ _ (in_plane _ _ _ _ _ (unfused _ _ _)) D D) as (_ & L).
  pose proof (proj1 (multiply_add_value _ _ H scale_term _ _ _ (unfused _ _ _))) as S.
  pose proof (proj1 (multiply_add_value _ _ H bound_term _ _ _ (unfused _ _ _))) as B.
  pose proof (proj1 (on_mul H length_term relative_bound)) as Scaled. rewrite (power_value _ _ H) in B, Scaled.
  pose proof (proj1 (on_add H scale_term length_term)) as Size. pose proof own_size as Range. pose proof radii_load as R.
  assert (Covers := bound_covers _ _ _ _ _ R N S PS _ _ L PL _ _ _ Size Range Scaled B). cbv zeta in Covers.
  destruct A as (AX & AY & _), D as (DX & DY & _).
  pose proof (near_sub _ _ _ _ _ _ _ (near_product _ _ _ _ _ AX DY (proj1 (on_mul H _ _)))
                                     (near_product _ _ _ _ _ AY DX (proj1 (on_mul H _ _)))) as E.
  set (a := from x Plane i k) in *. set (d := from x Plane i j) in *. set (K := _ + _) in E.
  pose proof (padded_product (a 0%nat) (d 1%nat)) as P1. pose proof (padded_product (a 1%nat) (d 0%nat)) as P2.
  destruct (near_round _ _ _ _ _ E (proj1 (on_sub H _ _))) as (_ & Error); [lra | clear - P1 P2; unfold K; numbers; lra |].
  change (Rabs (v side_term - true_side) <= (7.04 + 1.01) * eps * K) in Error.
  pose proof (cauchy_schwarz (fun n => padded (a n)) (fun n => match n with 0 => padded (d 1) | 1 => padded (d 0) | _ => padded (d n) end)%nat) as CS.
  assert (KK : K * K <= (padded (reals x 12 + reals x 13) * padded (reals x 12 + reals x 13) + padded_dot a a) * padded_dot d d).
  { pose proof (padded_product (a 2%nat) (d 2%nat)) as P3. pose proof (Rle_0_sqr mu : 0 <= mu * mu) as Mu.
    assert (0 <= K) by (unfold K; lra). apply Rle_trans with ((K + padded (a 2%nat) * padded (d 2%nat)) * (K + padded (a 2%nat) * padded (d 2%nat))).
    - apply Rmult_le_compat; lra.
    - assert (0 <= padded_dot d d) as Q%(Rmult_le_pos _ _ (Rle_0_sqr (padded (reals x 12 + reals x 13))))
        by (pose proof (padded_length d); lra).
      clear - CS Q. unfold K, padded_dot, dot, Rsqr in *. lra. }
  pose proof (product_le _ _ _ _ Error Error) as Square. pose proof (proj2 both_clear) as Clear.
  pose proof (proj1 (on_mul H side_term side_term)) as C.
  pose proof (Rle_0_sqr (v side_term)) as Q1. pose proof (Rle_0_sqr true_side) as Q2. pose proof (Rle_0_sqr K) as Q3.
  clearbody K. clear - Square Clear C KK Covers Q1 Q2 Q3. unfold Rsqr in *. linear.
Qed.

End Terms.

(** * The whole filter *)

Definition each_end {A} (f : nat -> nat -> nat -> A) := [f 0 1 2; f 0 1 3; f 2 3 0; f 2 3 1]%nat.
Definition lane_size i j k l := Add (Add (scale_term i k) (scale_term i l)) (length_term i j).
Definition wall_size := Add (lane_size 0 1 2 3) (lane_size 2 3 0 1).

Definition wall_tests :=
  in_range_test (sized wall_size) Pair :: map sign_bit_test (each_end doubt_term ++ each_end margin_term)
  ++ [same_sign_test (side_term 0 1 2) (side_term 0 1 3); same_sign_test (side_term 2 3 0) (side_term 2 3 1)].

Definition wall_table results :=
  match results with
  | [true; false; false; false; false; a; b; c; d; axis_is_aside; path_is_aside] =>
    if a || b || c || d || negb (axis_is_aside || path_is_aside) then Positive else Negative
  | _ => Undecided
  end.

Section Wall.

Variables (c : computer) (x : nat -> double).

Notation v := (ideal c x).
Notation is_clear t := (passes c x (sign_bit_test t)).
Let H := ideal_rounds c x.

Definition is_end_near i j k := exists t, during (end_query i j k x) t /\ clearance (end_query i j k x) t <= 0.

Lemma one_end i j k : Forall (good c x) [doubt_term i j k; margin_term i j k; side_term i j k] ->
  v (scale_term i k) + v (length_term i j) < 1.001 * two_to 500 -> is_clear (doubt_term i j k) = false ->
  (if is_clear (margin_term i j k) then is_end_near i j k else ~ is_end_near i j k) /\
  (if is_clear (side_term i j k) then 0 < true_side i j k x else true_side i j k x < 0).
Proof.
  rewrite !Forall_cons_iff. intros (D%sign_bit_tells & M%sign_bit_tells & S%sign_bit_tells & _) Range Certain; [| reflexivity ..].
  rewrite Certain in D. destruct (margin_is_right _ _ _ _ _ H Range D) as (N & (_ & T)%verdict_of_contact).
  pose proof (side_is_right _ _ _ _ _ H Range D) as Side. fold (is_end_near i j k) in T. split.
  - revert T. clear - M N. unfold tells. destruct (is_clear (margin_term i j k)); by_signs; cbn; intuition (discriminate || lra).
  - clear - S Side. destruct (is_clear (side_term i j k)); nra.
Qed.

Notation of_wall f := (f (from x Plane 0 2) (from x Plane 0 1) (from x Plane 2 3)).

Ltac expand := unfold true_side, end_query, is_near, gap, lines_margin, on_path, on_axis, slant, from, limit; in_coordinates.

Lemma near_in_the_plane : of_wall are_near (limit x) <->
  (is_end_near 0 1 2 \/ is_end_near 0 1 3 \/ is_end_near 2 3 0 \/ is_end_near 2 3 1) \/
  true_side 0 1 2 x * true_side 0 1 3 x < 0 /\ true_side 2 3 0 x * true_side 2 3 1 x < 0.
Proof.
  set (near := of_wall is_near (limit x)).
  assert (Ends : forall i j k (P : R -> Prop), (forall t, clearance (end_query i j k x) t <= 0 <-> P t) ->
                 is_end_near i j k <-> exists t, in_unit t /\ P t).
  { intros i j k P E. unfold is_end_near, during, in_unit. setoid_rewrite E. cbn [has_end end_query].
    clear. split; intros (t & ?); exists t; tauto. }
  rewrite (Ends 0 1 2 (fun t => near t 0%R))%nat, (Ends 0 1 3 (fun t => near t 1%R))%nat, (Ends 2 3 0 (near 0%R))%nat, (Ends 2 3 1 (near 1%R))%nat
    by (intros t; unfold near; expand; lra).
  assert (Shares : forall k a b, b = a - k -> a * b < 0 <-> 0 < a * k < k * k).
  { intros k a b ->. clear. destruct (Rtotal_order k 0) as [| [-> |]]; split; try split; try nra;
      destruct (Rtotal_order a 0) as [| [-> |]]; nra. }
  set (k := true_side 0 1 2 x - true_side 0 1 3 x).
  assert (Slant : slant (from x Plane 0 1) (from x Plane 2 3) = k * k) by (unfold k; expand; ring).
  rewrite (Shares k (true_side 0 1 2 x)), (Shares (- k) (true_side 2 3 0 x)) by (unfold k; expand; ring).
  replace (true_side 0 1 2 x * k) with (of_wall on_axis) by (unfold k; expand; ring).
  replace (true_side 2 3 0 x * - k) with (of_wall on_path) by (unfold k; expand; ring).
  replace (- k * - k) with (k * k) by ring. rewrite <- Slant. clear Ends Shares Slant k. fold (of_wall are_nearest_inside).
  assert (in_unit 0 /\ in_unit 1) as (? & ?) by (unfold in_unit; lra). split.
  - destruct (Classical_Prop.classic (of_wall are_nearest_inside)) as [| Outside]; [auto |].
    intros (t & u & N & ? & ? & [[-> | ->] | [-> | ->]])%(near_an_end _ _ _ _ Outside); fold near in N; left; eauto 7.
  - intros [E | Inside]; [| now apply near_inside, lines_meet_in_the_plane].
    unfold are_near. fold near. destruct E as [E | [E | [E | E]]]; destruct E as (t & ? & ?); eauto.
Qed.

Lemma lane_in_range i j k l B : 1 <= B -> v (lane_size i j k l) < B -> 0 <= v (lane_size i j k l) /\
  v (scale_term i k) + v (length_term i j) < 1.0001 * B /\ v (scale_term i l) + v (length_term i j) < 1.0001 * B.
Proof.
  pose proof (parts_are_positive i j k _ _ H) as K. pose proof (parts_are_positive i j l _ _ H) as L.
  destruct (on_add H (scale_term i k) (scale_term i l)) as (C1 & S1).
  destruct (on_add H (Add (scale_term i k) (scale_term i l)) (length_term i j)) as (C2 & S2).
  fold (lane_size i j k l) in C2, S2. intros. linear.
Qed.

Theorem wall_guess : is_right_guess (wall_table (map (passes c x) wall_tests)) (meets_capsule Plane x).
Proof.
  cbn [wall_tests each_end map app wall_table]. rewrite !same_sign.
  destruct (passes c x (in_range_test _ _)) eqn:R; [| now left].
  destruct (is_clear (doubt_term 0 1 2)) eqn:D1; [now left |]. destruct (is_clear (doubt_term 0 1 3)) eqn:D2; [now left |].
  destruct (is_clear (doubt_term 2 3 0)) eqn:D3; [now left |]. destruct (is_clear (doubt_term 2 3 1)) eqn:D4; [now left | right].
  destruct (valid_in_range c x Plane wall_size eq_refl R) as (Range & Valid); [vm_compute; reflexivity |].
  assert (Leaves : are_leaves c x (squared_in (sized wall_size))).
  { apply (squared_leaves _ _ _ _ Range); [vm_compute; reflexivity |]. list_squares.
    repeat (apply Forall_cons; [left; constructor |]). constructor. }
  pose proof (fun terms => all_fit c x _ terms Leaves) as Good.
  assert (Size : v wall_size < two_to 500).
  { apply (size_in_range _ _ _ Range), (Forall_inv (l := [])), Good. vm_compute. reflexivity. }
  pose proof (fun i j k l => proj1 (lane_in_range i j k l _ (Rmax_l 1 _) (Rlt_le_trans _ _ _ (Rlt_plus_1 _) (Rmax_r _ _)))) as P.
  assert (v (lane_size 0 1 2 3) < 1.0001 * two_to 500 /\ v (lane_size 2 3 0 1) < 1.0001 * two_to 500) as (X & Y).
  { pose proof (proj1 (on_add H (lane_size 0 1 2 3) (lane_size 2 3 0 1))) as C. fold wall_size in C.
    pose proof (P 0 1 2 3)%nat as P1. pose proof (P 2 3 0 1)%nat as P2. clear - C P1 P2 Size. linear. }
  apply lane_in_range in X, Y; [| clear; numbers; lra ..].
  apply one_end in D1, D2, D3, D4; try (apply Good; vm_compute; reflexivity); [| clear - X Y; numbers; lra ..].
  apply (tells_alike _ _ _ (iff_sym (iff_trans (meets_when_near _ _ Valid) near_in_the_plane))).
  assert (Opposite : forall (a b : bool) p q, (if a then 0 < p else p < 0) -> (if b then 0 < q else q < 0) ->
                     if Bool.eqb a b then ~ p * q < 0 else p * q < 0) by (clear; intros [] []; cbn; intros; nra).
  destruct D1 as (N1 & S1), D2 as (N2 & S2), D3 as (N3 & S3), D4 as (N4 & S4).
  generalize (Opposite _ _ _ _ S1 S2) (Opposite _ _ _ _ S3 S4) N1 N2 N3 N4. clear.
  do 2 destruct (Bool.eqb _ _); repeat match goal with |- context [is_clear ?t] => destruct (is_clear t) end;
    unfold tells; cbn [orb negb]; tauto.
Qed.

End Wall.
