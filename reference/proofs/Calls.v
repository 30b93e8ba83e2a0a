(** The public functions, as they were traced. Coq runs the checks of Balls.v and Capsules.v on each. *)
From Segcircle Require Export WallFilter CapsuleFilter.

Definition as_verdict p := Then p (Return Negative) (Return Negative) (Return Positive) (Return Negative).
Definition fusing_of (is_fused : bool) := if is_fused then Fused else Unfused.

Lemma same_verdict c x p this : tells (exec c x p) this -> tells (exec c x (as_verdict p)) this.
Proof. cbn [exec as_verdict]. intros [(-> & ?) | (-> & ?)]; [now left | now right]. Qed.

Lemma verdict_on_a_ball c x fusing w s source p : finds_contact fusing w s verdict_of p = true ->
  let x' n := x (source n) in
  tells (exec c x (as_verdict (With (arguments_for w s source) p)))
        (is_valid w s x' /\ comes_within (query_of w s (reals x'))).
Proof.
  intros (contact & E & Is)%(calling c _ _ _ source _ _ x). apply same_verdict. rewrite E. now apply verdict_is_right.
Qed.

Lemma contact_with_a_ball c x fusing w s source p : finds_contact fusing w s (fun contact => contact) p = true ->
  contact_is w s (fun n => x (source n)) (exec c x (as_contact (With (arguments_for w s source) p))).
Proof.
  intros (contact & E & Is)%(calling c _ _ _ source _ _ x). revert E. generalize (With (arguments_for w s source) p).
  cbn [exec as_contact]. intros call ->. now destruct contact.
Qed.

Ltac by_running := vm_cast_no_check (eq_refl true).

Theorem intersects_proof : the_function_intersects_is_exact.
Proof.
  intros c is_fused w is_ray x.
  pose proof (verdict_on_a_ball c x (fusing_of is_fused) w (if is_ray then Ray else Segment) (fun n => n)) as Verdict.
  destruct is_fused, w, is_ray; refine (Verdict _ _); by_running.
Qed.

Theorem classify_proof : the_function_classify_is_exact.
Proof.
  intros c is_fused w x. pose proof (contact_with_a_ball c x (fusing_of is_fused) w) as Contact. split.
  - intros s. specialize (Contact s (fun n => n)). destruct is_fused, w, s; refine (Contact _ _); by_running.
  - destruct is_fused, w; refine (Contact Pair start_for_end _ _); by_running.
Qed.

Theorem balls_proof : the_function_collides_is_exact_for_balls.
Proof.
  intros c is_fused w x. pose proof (verdict_on_a_ball c x (fusing_of is_fused) w Pair) as Verdict.
  destruct is_fused, w; (split; [refine (Verdict (fun n => n) _ _) | refine (Verdict start_for_end _ _)]); by_running.
Qed.

(** The part of [p] that is reached by taking these of its branches, each counted from 0. *)
Definition part_at ways p := fold_left (fun p way =>
  match p with
  | Then first n z q u => nth way [first; n; z; q; u] p
  | If _ yes no => nth way [yes; no] p
  | With _ callee => callee
  | _ => p
  end) ways p.

Definition first_compared p := match p with If (Below w _) _ _ => w | _ => Literal 0 end.

Theorem capsules_proof : the_function_collides_is_exact_for_capsules.
Proof.
  intros c is_fused w x.
  pose (guess := part_at [0; 0; 0]%nat (collides_with_capsule (library is_fused) w)).
  assert (Filter : forall x, is_right_guess (exec c x guess) (meets_capsule w x)).
  { intros y. destruct w.
    - rewrite (by_table c y wall_tests wall_table); [apply wall_guess | clear; destruct is_fused; by_running].
    - rewrite (by_table c y (capsule_tests is_fused) capsule_table); [apply capsule_guess | clear; destruct is_fused; by_running]. }
  pose (contact := part_at [0; 0; 2; 0]%nat (collides_with_capsule (library is_fused) w)).
  pose (when_valid := part_at [0; 1; 1]%nat contact).
  assert (Check : are_right (fusing_of is_fused) w (first_compared contact) (part_at [0]%nat when_valid)
                            (part_at [3; 0]%nat when_valid) (part_at [1; 0; 0]%nat when_valid) = true)
    by (clear; destruct is_fused, w; by_running).
  apply (calling_for_a_capsule c x _ _ _ _ _ _ _ Filter), same_verdict in Check.
  refine (eq_ind _ (fun p => tells (exec c x p) _) Check _ _). clear. destruct is_fused, w; reflexivity.
Qed.

(** The theorems are not empty: IEEE 754 with exact loops is such a computer. *)
Theorem computer_proof : the_assumptions_can_all_be_met.
Proof.
  constructor.
  refine {| hardware := ieee mode_NE; nan_bits _ _ := (2 ^ 63 - 1)%Z;
            fixed_loops _ x p := sign_of (true_value (reals x) p); long_loops x p := sign_of (true_value (reals x) p);
            interval_words x p := stage_in (intervals (fun n => significand (x n)) (fun n => scale (x n))) interval_sign
                                           (Question p Zero Zero 0 0) |}; try easy.
  intros leaf x steps p _ Same _. f_equal.
  induction p; cbn [true_value]; try reflexivity; [apply Same; now left | ..];
    rewrite ?IHp, ?IHp1, ?IHp2; try reflexivity; intros n I; apply Same; cbn [parts]; auto using in_cons, in_or_app.
Qed.
