(** [collides] with a wall or a capsule, past its first filter: the two lines decide if they are
    nearest between the ends, and otherwise four balls do, one at each end. *)
From Segcircle Require Export Balls Segments.
Open Scope R_scope.

(** * A predicate that has no first filter *)

Definition without_filter inputs t answer :=
  let never := Below (Literal 0) (Literal 0) in {|
  inputs := inputs; predicate := t; answer := answer; is_allowed := true;
  range_test := never; margin_test := never; sign_test := never; known_tests := [] |}.

Definition decides w t p :=
  forallb (fun answer => always (without_filter (inputs_of w Pair) t answer) (when_finite true) p answer)
          [Negative; Tie; Positive; Undecided].

Definition has_no_other_inputs w (x : nat -> double) := forall n, ~ In n (inputs_of w Pair) -> x n = B754_zero false.

Lemma decided c x w t p : decides w t p = true -> In t other_predicates -> is_valid w Pair x ->
  has_no_other_inputs w x -> exec c x p = true_answer (reals x) t.
Proof.
  intros Check Predicate (F%(finite_by_field c)%Z.ltb_lt & _) Unused. remember (true_answer _ _) as answer.
  pose proof (at_first (without_filter (inputs_of w Pair) t answer) c x) as Facts.
  cbn [inputs without_filter] in Facts. rewrite F in Facts. refine (always_is_right _ c x _ _ _ _ Facts _).
  - split; [now right | exact Unused | assumption | discriminate | constructor].
  - apply (proj1 (forallb_forall _ _) Check). clear. destruct answer; cbn; tauto.
Qed.

(** * The shape of the program *)

Fixpoint deepest so_far calls :=
  match calls with
  | [] => Return so_far
  | call :: rest => Then call (deepest so_far rest) (deepest (match so_far with Negative => Tie | _ => so_far end) rest)
                         (deepest Positive rest) (Return Undecided)
  end.

Definition from_list (sources : list nat) n := nth n sources n.

(** The path against each cap, and the axis against the mover at each end of its path. *)
Definition at_four_ends w ball :=
  map (fun sources => With (arguments_for w Pair (from_list sources)) ball)
      [[0; 1; 2; 3; 4; 5; 6; 7; 8; 6; 7; 8]; [0; 1; 2; 3; 4; 5; 9; 10; 11];
       [6; 7; 8; 9; 10; 11; 0; 1; 2; 0; 1; 2; 13; 12]; [6; 7; 8; 9; 10; 11; 3; 4; 5; 3; 4; 5; 13; 12]]%nat.

Definition as_contact p := Then p (Return Negative) (Return Tie) (Return Positive) (Return Undecided).

Definition by_lines w lines :=
  match w with
  | Plane => If (zero_test 12) (If (zero_test 13) (Return Tie) (Return Positive)) (Return Positive)
  | Space => as_contact lines
  end.

Definition exact_contact w scale between_ends lines ball :=
  let by_balls := deepest Negative (at_four_ends w ball) in
  If (Below scale (Literal exponent_mask))
     (If (negative_test 12) (Return Undecided) (If (negative_test 13) (Return Undecided)
       (Then between_ends by_balls by_balls (by_lines w lines) by_balls)))
     (Return Undecided).

Definition meets guess contact :=
  let close_call := Then contact (Return Negative) (Return Positive) (Return Positive) (Return Negative) in
  Then guess (Return Negative) close_call (Return Positive) close_call.

Definition between_ends_in w := match w with Plane => between_ends_in_plane | Space => between_ends_in_space end.

Section Capsule.

Variables (c : computer) (x : nat -> double).

Definition tells_by p (this : Prop) := exec c x p <> Undecided /\ tells (verdict_of (exec c x p)) this.

Lemma deepest_tells calls cases : Forall2 tells_by calls cases -> forall so_far earlier,
  tells_by (Return so_far) earlier -> tells_by (deepest so_far calls) (fold_left or cases earlier).
Proof.
  induction 1 as [| call this calls cases (Valid & Tells) _ IH]; [auto |]. intros so_far earlier Earlier.
  unfold tells_by in *. cbn [deepest exec fold_left] in *.
  destruct (exec c x call); [apply IH .. | easy]; clear IH; destruct so_far; unfold tells in *; cbn in *;
    intuition discriminate.
Qed.

Definition from w i j axis := point w (reals x) j axis - point w (reals x) i axis.
Definition limit := (reals x 12 + reals x 13) * (reals x 12 + reals x 13).
Notation "f 'in_world' w" := (f (from w 0%nat 2%nat) (from w 0%nat 1%nat) (from w 2%nat 3%nat)) (at level 10).

Ltac expand := unfold is_near, gap, lines_margin, on_path, on_axis, slant, from, limit; in_coordinates.

(** With each difference of two inputs as a variable, the polynomials stay small. *)
Ltac same_polynomial :=
  cbn [true_value polynomial]; expand;
  repeat match goal with |- context [B2R (x ?i) - B2R (x ?j)] => generalize (B2R (x i) - B2R (x j)); intro end; ring.

Lemma meets_when_near w : is_valid w Pair x -> meets_capsule w x <-> (are_near in_world w) limit.
Proof.
  intros V. pose proof (reach_is_positive _ _ _ V) as R. cbn [reach query_of] in R.
  assert (Near : forall t u, norm (fun axis => along w (reals x) 0 t axis - along w (reals x) 2 u axis)
                             <= reals x 12 + reals x 13 <-> (is_near in_world w) limit t u).
  { intros t u. rewrite norm_within by easy. destruct w; expand; lra. }
  unfold meets_capsule, are_near, in_unit. setoid_rewrite Near. tauto.
Qed.

Lemma all_positive q rest this : tells (true_answer (reals x) rest) this ->
  forall v, true_value (reals x) (polynomial q) = v ->
  tells (true_answer (reals x) (Ask q (Answer Negative) (Answer Negative) rest (Answer Undecided))) (0 < v /\ this).
Proof.
  unfold true_answer, tells. cbn [follow]. intros Rest v ->. destruct (sign_cases v); [right .. | tauto]; (split; [easy | lra]).
Qed.

Lemma between_the_ends w : tells (true_answer (reals x) (between_ends_in w)) (are_nearest_inside in_world w).
Proof.
  set (s := slant (from w 0 1) (from w 2 3)). set (t := on_path in_world w). set (u := on_axis in_world w).
  apply (tells_alike _ (0 < u /\ 0 < s - u /\ 0 < t /\ 0 < s - t /\ True)).
  { unfold are_nearest_inside. fold s t u. intuition lra. }
  subst s t u. destruct w; do 4 (apply all_positive; [| same_polynomial]); now left.
Qed.

Lemma lines_meet_in_the_plane : are_nearest_inside in_world Plane -> 0 <= (lines_margin in_world Plane) limit.
Proof.
  intros ((? & ?) & _).
  replace (lines_margin _ _ _ _) with (limit * slant (from Plane 0 1) (from Plane 2 3)) by same_polynomial.
  apply Rmult_le_pos; [apply Rle_0_sqr | lra].
Qed.

Lemma of_the_lines w lines : (w = Space -> exec c x lines = true_answer (reals x) margin_of_lines) ->
  are_nearest_inside in_world w -> tells (verdict_of (exec c x (by_lines w lines))) (0 <= (lines_margin in_world w) limit).
Proof.
  intros Lines Inside. destruct w; cbn [by_lines as_contact exec].
  - left. split; [now destruct (passes c x (zero_test 12)), (passes c x (zero_test 13)) | now apply lines_meet_in_the_plane].
  - rewrite Lines by reflexivity. unfold true_answer. cbn [follow margin_of_lines].
    replace (true_value _ _) with ((lines_margin in_world Space) limit) by same_polynomial.
    destruct (sign_cases ((lines_margin in_world Space) limit)); [right | left ..]; (split; [easy | lra]).
Qed.

Lemma of_one_end fusing w ball source (near : R -> Prop) :
  finds_contact fusing w Pair (fun contact => contact) ball = true -> is_valid w Pair x ->
  are_among (map source (inputs_of w Pair)) (inputs_of w Pair) && are_among (map source [12; 13]%nat) [12; 13]%nat = true ->
  (forall t, clearance (query_of w Pair (reals (fun n => x (source n)))) t <= 0 <-> near t) ->
  tells_by (With (arguments_for w Pair source) ball) (exists t, in_unit t /\ near t).
Proof.
  intros Check (F & R) (I%among & J%among)%andb_prop Near. unfold tells_by.
  destruct (calling c _ _ _ source _ _ x Check) as (contact & -> & Is & _).
  assert (V : is_valid w Pair (fun n => x (source n))).
  { split; [exact (proj1 (Forall_map _ _ _) (incl_Forall I F)) | exact (proj1 (Forall_map _ _ _) (incl_Forall J R))]. }
  destruct (verdict_of_contact _ _ (Is V)) as (? & Tells). split; [easy |].
  revert Tells. apply tells_alike. setoid_rewrite Near. unfold during, in_unit. cbn [has_end query_of].
  clear. split; intros (t & ?); exists t; tauto.
Qed.

Lemma of_the_ends fusing w ball : finds_contact fusing w Pair (fun contact => contact) ball = true -> is_valid w Pair x ->
  ~ are_nearest_inside in_world w ->
  tells (verdict_of (exec c x (deepest Negative (at_four_ends w ball)))) ((are_near in_world w) limit).
Proof.
  intros Check V Outside. set (near := (is_near in_world w) limit).
  assert (Each : Forall2 tells_by (at_four_ends w ball)
    (map (fun at_end => exists t, in_unit t /\ at_end t) [fun t => near t 0; fun t => near t 1; near 0; near 1])).
  { repeat (apply Forall2_cons; [apply (of_one_end _ _ _ _ _ Check V); [now destruct w |] |]); [.. | constructor];
      intros t; subst near; destruct w; expand; cbn [from_list nth]; lra. }
  eapply tells_alike, (deepest_tells _ _ Each Negative False); [| split; [easy | now right]].
  cbn [map fold_left]. clear Each Check V. assert (in_unit 0 /\ in_unit 1) as (? & ?) by (unfold in_unit; lra). split.
  - unfold are_near. fold near. intros [[[[[] | E] | E] | E] | E]; destruct E as (t & ? & ?); eauto.
  - intros (t & u & N & ? & ? & [[-> | ->] | [-> | ->]])%(near_an_end _ _ _ _ Outside); fold near in N; eauto 7.
Qed.

Definition are_right fusing w scale between_ends lines ball :=
  is_scale (inputs_of w Pair) scale &&& decides w (between_ends_in w) between_ends
  &&& match w with Plane => true | Space => decides w margin_of_lines lines end
  &&& finds_contact fusing w Pair (fun contact => contact) ball.

Lemma exact_verdict fusing w scale between_ends lines ball :
  are_right fusing w scale between_ends lines ball = true -> has_no_other_inputs w x ->
  tells (verdict_of (exec c x (exact_contact w scale between_ends lines ball))) (meets_capsule w x).
Proof.
  intros (((Scale%(scale_value c x) & Between)%both_hold & Lines)%both_hold & Ball)%both_hold Unused.
  pose proof (validity c w Pair x) as Valid. cbn [radii_of map forallb] in Valid.
  replace (_ <? 2047)%Z with (passes c x (Below scale (Literal exponent_mask))) in Valid
    by (cbn [passes word_value]; rewrite Scale; clear; do 2 case Z.ltb_spec; lia).
  unfold exact_contact. remember (deepest _ _) as by_balls. cbn [exec].
  destruct (passes c x (Below scale _)), (passes c x (negative_test 12)), (passes c x (negative_test 13));
    try (right; split; [reflexivity | intros (V%Valid & _); discriminate V]).
  assert (V := proj2 Valid eq_refl). apply (tells_alike _ _ _ (iff_sym (meets_when_near _ V))).
  rewrite (decided c x _ _ _ Between) by first [assumption | destruct w; [left | right; left]; reflexivity].
  destruct (between_the_ends w) as [(-> & Inside) | (-> & Outside)]; [| subst; eapply of_the_ends; eassumption].
  apply (tells_alike _ _ _ (iff_sym (near_inside _ _ _ _ Inside))), of_the_lines, Inside.
  intros ->. apply (decided c x _ _ _ Lines); [right; right; left; reflexivity | assumption ..].
Qed.

End Capsule.

Lemma same_meeting w x y : agree w Pair x y -> meets_capsule w x <-> meets_capsule w y.
Proof.
  intros E. unfold meets_capsule, norm. rewrite (same_validity _ _ _ _ E).
  destruct w; in_coordinates; now rewrite !E by (cbn; tauto).
Qed.

Definition is_right_guess result this := result = Undecided \/ tells result this.

Theorem calling_for_a_capsule c x fusing w guess scale between_ends lines ball :
  (forall x, is_right_guess (exec c x guess) (meets_capsule w x)) ->
  are_right fusing w scale between_ends lines ball = true ->
  tells (exec c x (With (arguments_for w Pair (fun n => n)) (meets guess (exact_contact w scale between_ends lines ball))))
        (meets_capsule w x).
Proof.
  intros Filter Check. pose proof (received w Pair (fun n => n) x) as Given.
  apply (tells_alike _ _ _ (same_meeting _ _ _ (fun n => proj1 (Given n)))).
  pose proof (exact_verdict c _ _ _ _ _ _ _ Check (fun n => proj2 (Given n))) as Exact. clear Check Given.
  revert Exact. generalize (exact_contact w scale between_ends lines ball). intros contact. cbn [exec meets].
  destruct (Filter (given (arguments_for w Pair (fun n => n)) x)) as [-> | [(-> & ?) | (-> & ?)]];
    [now destruct (exec c _ contact) | now left | now right].
Qed.
