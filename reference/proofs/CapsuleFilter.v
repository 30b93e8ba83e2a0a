(** [guess_capsule]: its terms, that they do not overflow, and that CapsuleBound.v applies to them. *)
From Segcircle Require Export Guesses CapsuleBound.
Open Scope R_scope.

Notation one := (Const 4503599627370496 (-52)).

Definition share part whole := Min (Max (Quotient part (Add whole underflow_bound)) Zero) one.

(** Whatever the quotient is, NaN and the infinities too. *)
Lemma share_is_clamped m x part whole : let t := share part whole in below m x t (2 ^ 251) /\ in_unit (ideal m x t).
Proof.
  intros t. enough (good m x t /\ in_unit (ideal m x t)) as (G & U)
    by (repeat split; try apply G; try apply U; unfold in_unit in U; change (IZR (2 ^ 251)) with (two_to 251); linear).
  destruct (below_constant m x 4503599627370496 (-52) ltac:(vm_compute; reflexivity)) as ((F1 & E1) & _).
  assert (One : ideal m x one = 1) by (cbn [ideal true_value]; numbers; lra).
  unfold t, share. set (guess := Quotient _ _). unfold good, in_unit.
  change (ideal m x (Min _ _)) with (Rmin (Rmax (match run m x guess with B754_infinity false => 2 | y => B2R y end) 0) (ideal m x one)).
  change (run m x (Min _ _)) with (let y := if Bltb (B754_zero false) (run m x guess) then run m x guess else B754_zero false in
                                   if Bltb y (run m x one) then y else run m x one).
  rewrite One in *. revert F1 E1. generalize (run m x one) (run m x guess). clear. intros top y F E. cbv zeta.
  destruct (is_finite y) eqn:Fy.
  - replace (match y with B754_infinity false => 2 | _ => _ end) with (B2R y) by now destruct y.
    rewrite (Bltb_correct _ _ (B754_zero false) y) by easy. cbn [B2R].
    case Rlt_bool_spec; intros; rewrite Bltb_correct, <- E by easy; cbn [B2R]; case Rlt_bool_spec; intros;
      rewrite <- ?E; cbn [B2R]; unfold Rmin, Rmax; repeat destruct Rle_dec; repeat split; easy || lra.
  - destruct y as [| [] | |]; try easy; cbn [B2R];
      repeat match goal with |- context [Bltb (B754_zero false) ?y] =>
        lazymatch y with top => fail | _ => let b := eval cbv in (Bltb (B754_zero false) y) in change (Bltb (B754_zero false) y) with b end end; cbv iota;
      [| replace (Bltb (B754_infinity false) top) with false by (now destruct top as [| | | []]) |];
      rewrite ?Bltb_correct, ?Rlt_bool_true, <- ?E by (easy || (cbn [B2R]; lra)); cbn [B2R];
      unfold Rmin, Rmax; repeat destruct Rle_dec; repeat split; easy || lra.
Qed.

Section Terms.

Variable is_fused : bool.

Definition multiply_add_term a b c := if is_fused then Fma a b c else Add (Mul a b) c.
Definition dot_term (u v : nat -> term) :=
  multiply_add_term (u 2%nat) (v 2%nat) (multiply_add_term (u 0%nat) (v 0%nat) (Mul (u 1%nat) (v 1%nat))).

Let a := leg 0 2.
Let d := leg 0 1.
Let e := leg 2 3.
Let L := dot_term d d.
Let E := dot_term e e.
Let de := dot_term d e.
Let R := Mul radii radii.

Definition along_axis :=
  let ae := dot_term a e in
  let first := share (Sub (Mul (dot_term a d) E) (Mul ae de)) (Sub (Mul L E) (Mul de de)) in
  share (if is_fused then Fma first de (Neg ae) else Sub (Mul first de) ae) E.
Definition along_path := share (multiply_add_term along_axis de (dot_term a d)) L.

Variables t u : term.

Definition across i := Sub (Mul t (d i)) (Add (a i) (Mul u (e i))).

Let W := dot_term across across.
Let size := Add (Add L E) (Add (dot_term a a) R).
Let doubt := Mul size relative_bound.
Let gap := Max (Sub (Min (dot_term across d) Zero) (Add (Max (dot_term across e) Zero) (dot_term across a))) Zero.

Definition capsule_size := Add size W.
Definition meeting_term := Sub (Add (Add W doubt) underflow_bound) R.
Definition parting_term := Sub (Add (Mul W (Add R doubt)) underflow_bound) (Mul gap gap).

Variables (x : nat -> double) (v : term -> Rdefinitions.R).
Hypotheses (H : rounds (reals x) v) (T : in_unit (v t)) (U : in_unit (v u)).

Let loads_each (s : nat -> term) (vector : nat -> Rdefinitions.R) := forall i, loaded (v (s i)) (vector i).

Lemma dot_term_value s1 s2 u1 u2 : loads_each s1 u1 -> loads_each s2 u2 -> dotted (v (dot_term s1 s2)) u1 u2.
Proof.
  intros A B. apply (dot_value _ _ H _ (s1 0, s1 1, s1 2)%nat (s2 0, s2 1, s2 2)%nat); [| repeat split; auto ..].
  unfold dot_term, multiply_add_term. destruct is_fused; eapply in_space; constructor.
Qed.

Lemma checks_are_right : let near := are_near (from x Space 0 2) (from x Space 0 1) (from x Space 2 3) (limit x) in
  (v meeting_term <= 0 -> near) /\ (v capsule_size < two_to 500 -> v parting_term <= 0 -> ~ near).
Proof.
  assert (Leg : forall i j, loads_each (leg i j) (from x Space i j)) by (intros i j k; now apply (loaded_plain _ _ H); constructor).
  assert (Own : loads_each across (fun i => v (across i))) by (intros i; unfold loaded, padded; generalize (v (across i)); clear; intros; linear).
  assert (Radii : loaded (v radii) (reals x 12 + reals x 13)) by now apply (loaded_plain _ _ H); constructor.
  pose proof (fun a b => proj1 (on_add H a b)) as Sum. pose proof (fun a b => proj1 (on_sub H a b)) as Difference.
  pose proof (fun a b => proj1 (on_mul H a b)) as Product.
  pose proof (fun i (_ : (i < 3)%nat) => near_gap _ _ _ _ _ _ _ _ _ _ _ _ T U (Leg 0 2 i)%nat (Leg 0 1 i)%nat (Leg 2 3 i)%nat
                                          (Product _ _) (Product _ _) (Sum _ _) (Difference _ _)) as Across.
  pose proof (fun i j => dot_term_value _ _ _ _ (Leg i j) (Leg i j)) as Length.
  pose proof (fun i j => dot_term_value _ _ _ _ Own (Leg i j)) as Along.
  pose proof (dot_term_value _ _ _ _ Own Own) as HW. pose proof (near_product _ _ _ _ _ Radii Radii (Product _ _)) as HR.
  pose proof (Product size relative_bound) as Doubt. pose proof (fun a => Sum a underflow_bound) as Padded.
  rewrite (power_value _ _ H) in Doubt, Padded. split.
  - exact (they_meet _ _ _ (fun i => v (across i)) _ _ _ _ _ _ _ _ _ _ _ _ T U Across (Length 0 1)%nat (Length 2 3)%nat (Length 0 2)%nat HW HR
             (Sum _ _) (Sum _ _) (Sum _ _) Doubt _ _ _ (Sum _ _) (Padded _) (Difference _ _)).
  - intros Range. pose proof (Sum (Max (dot_term across e) Zero) (dot_term across a)) as Behind.
    pose proof (Difference (Min (dot_term across d) Zero) (Add (Max (dot_term across e) Zero) (dot_term across a))) as Gap.
    pose proof (Product gap gap) as Square. unfold gap at 3 4 in Square.
    rewrite (on_max H) in Behind, Square. rewrite (on_min H) in Gap. rewrite (on_zero H) in Behind, Gap, Square.
    refine (they_are_apart _ _ _ (fun i => v (across i)) _ (v t) (v u) _ _ _ _ _ _ _ _ _ Across (Length 0 1)%nat (Length 2 3)%nat (Length 0 2)%nat HW HR
             (Sum _ _) (Sum _ _) (Sum _ _) Doubt _ _ _ _ _ (Along 0 1)%nat (Along 2 3)%nat (Along 0 2)%nat Behind Gap
             _ _ _ _ _ _ (Sum _ _) Range (Sum _ _) (Product _ _) (Padded _) Square (Difference _ _)).
Qed.

End Terms.

Section Guess.

Variable is_fused : bool.
Notation guessed f := (f (along_path is_fused) (along_axis is_fused)).

Definition capsule_tests :=
  [in_range_test (sized (guessed (capsule_size is_fused))) Pair;
   sign_bit_test (guessed (meeting_term is_fused)); sign_bit_test (guessed (parting_term is_fused))].

Definition capsule_table results :=
  match results with
  | [true; false; _] => Positive
  | [true; true; false] => Negative
  | _ => Undecided
  end.

Theorem capsule_guess (c : computer) x : is_right_guess (capsule_table (map (passes c x) capsule_tests)) (meets_capsule Space x).
Proof.
  Ltac by_running := clear; destruct is_fused; vm_compute; reflexivity.
  cbn [capsule_tests map capsule_table]. destruct (passes c x (in_range_test _ _)) eqn:R; [| now left].
  destruct (valid_in_range c x Space (guessed (capsule_size is_fused)) eq_refl R) as (Range & Valid); [by_running |].
  pose (legs := radii :: flat_map (fun i => [leg 0 1 i; leg 0 2 i; leg 2 3 i]) [0; 1; 2]%nat).
  assert (Legs : are_leaves c x legs).
  { apply (squared_leaves _ _ _ _ Range); [by_running |]. repeat (apply Forall_cons; [left; constructor |]). constructor. }
  pose proof (share_is_clamped c x _ _ : _ (along_path is_fused) _ /\ _) as (Path & T).
  pose proof (share_is_clamped c x _ _ : _ (along_axis is_fused) _ /\ _) as (Axis & U).
  assert (Across : are_leaves c x (map (guessed across) [0; 1; 2]%nat)).
  { apply (squared_leaves _ _ _ _ Range); [by_running |]. eapply Forall_impl; [intros t; apply or_intror |].
    apply (all_fit c x (along_path is_fused :: along_axis is_fused :: legs)); [now do 2 (constructor; [assumption |]) | by_running]. }
  assert (Good : Forall (good c x) [guessed (capsule_size is_fused); guessed (meeting_term is_fused); guessed (parting_term is_fused)])
    by (apply (all_fit c x _ _ (proj2 (Forall_app _ _ _) (conj Across Legs))); by_running).
  rewrite !Forall_cons_iff in Good. destruct Good as (Size%(size_in_range _ _ _ Range) & Meeting & Parting & _).
  apply sign_bit_tells in Meeting, Parting; [| reflexivity ..].
  destruct (checks_are_right is_fused _ _ _ _ (ideal_rounds c x) T U) as (Meet & Part).
  rewrite <- (meets_when_near _ _ Valid) in Meet, Part.
  destruct (passes c x (sign_bit_test (guessed (meeting_term is_fused)))); [| right; left; auto].
  destruct (passes c x (sign_bit_test (guessed (parting_term is_fused)))); [now left | right; right; auto].
Qed.

End Guess.
