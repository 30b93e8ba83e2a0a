(** Every result that a program may have in one situation, found by following each of its ways that
    the situation allows. Whatever is not understood may have any result. *)
From Segcircle Require Export Climb.
Open Scope Z_scope.

(** What the tests so far have shown: the range of the scale's exponent field, and whether the first
    filter has passed each of its two tests. *)
Record facts := Facts { least : Z; beyond : Z; has_range : bool; has_margin : bool }.

Record situation := {
  inputs : list nat; predicate : tree question; answer : sign; is_allowed : bool;
  range_test : test; margin_test : test; sign_test : test;
  known_tests : list (test * bool) }.

Definition narrowed k low high :=
  let k := Facts (Z.max low (least k)) (Z.min high (beyond k)) (has_range k) (has_margin k) in
  if least k <? beyond k then Some k else None.

Section Outcomes.

Variable s : situation.

Definition compared_field t :=
  match t with
  | Below w (Literal n) | Same w (Literal n) =>
    if is_scale (inputs s) w &&& (n =? n / 2 ^ 52 * 2 ^ 52) then Some (n / 2 ^ 52) else None
  | _ => None
  end.

(** The facts after a test has had this result, or none if it cannot. *)
Definition learn t (result : bool) k :=
  match compared_field t, t, result with
  | Some f, Below _ _, true => narrowed k 0 f
  | Some f, Below _ _, false => narrowed k f 2048
  | Some f, Same _ _, true => narrowed k f (f + 1)
  | Some f, Same _ _, false => if f =? 2047 then narrowed k 0 f else Some k
  | None, _, _ =>
    if existsb (fun '(known, r) => xorb r result &&& test_beq t known) (known_tests s) then None
    else if has_range k &&& has_margin k &&& test_beq t (sign_test s) then
      if is_allowed s &&& sign_beq (answer s) (if result then Positive else Negative) then Some k else None
    else Some (Facts (least k) (beyond k) (has_range k || result &&& test_beq t (range_test s))
                     (has_margin k || result &&& test_beq t (margin_test s)))
  end.

Definition is_one_of sign := existsb (sign_beq sign).

Fixpoint outcomes k p :=
  if is_exact_stage (predicate s) (beyond k) p then [answer s]
  else if is_sound_stage (inputs s) (predicate s) (least k) (beyond k) p then [answer s; Undecided]
  else match p with
  | Return sign => [sign]
  | If t yes no =>
    match learn t true k with Some k => outcomes k yes | None => [] end ++
    match learn t false k with Some k => outcomes k no | None => [] end
  | Then first n z p u =>
    let signs := outcomes k first in
    (if is_one_of Negative signs then outcomes k n else []) ++ (if is_one_of Tie signs then outcomes k z else []) ++
    (if is_one_of Positive signs then outcomes k p else []) ++ (if is_one_of Undecided signs then outcomes k u else [])
  | _ => [Negative; Tie; Positive; Undecided]
  end.

Definition always k p result := forallb (sign_beq result) (outcomes k p).

Variables (c : computer) (x : nat -> double).

Record is_the_case : Prop := {
  is_a_predicate : is_predicate (predicate s);
  others_are_zero n : ~ In n (inputs s) -> x n = B754_zero false;
  answer_is_true : answer s = true_answer (reals x) (predicate s);
  filter_is_right : passes c x (range_test s) = true -> passes c x (margin_test s) = true ->
    is_allowed s = true /\ answer s = if passes c x (sign_test s) then Positive else Negative;
  tests_are_known : Forall (fun '(t, result) => passes c x t = result) (known_tests s) }.

Hypothesis Case : is_the_case.

Let field := greatest_field c x (inputs s).

Definition are_true k := least k <= field < beyond k /\
  (has_range k = true -> passes c x (range_test s) = true) /\
  (has_margin k = true -> passes c x (margin_test s) = true).

Lemma narrowing k low high : are_true k -> low <= field < high -> exists j, narrowed k low high = Some j /\ are_true j.
Proof.
  intros (R & K) ?. unfold narrowed. cbn [least beyond]. case Z.ltb_spec; [| lia].
  eexists. split; [easy |]. split; [cbn [least beyond]; lia | easy].
Qed.

Lemma learning t k : are_true k -> exists j, learn t (passes c x t) k = Some j /\ are_true j.
Proof.
  intros K. pose proof (greatest_range c x (inputs s)) as Range. fold field in Range.
  unfold learn. destruct (compared_field t) as [f |] eqn:C.
  - destruct t as [w [| n |] | w [| n |]]; try easy; cbn [compared_field] in C;
      destruct (is_scale _ w) eqn:W; try easy; destruct (Z.eqb_spec n (n / 2 ^ 52 * 2 ^ 52)) as [N |]; try easy;
      apply (scale_value c x) in W;
      assert (F : n / 2 ^ 52 = f) by congruence; rewrite F in N; clear C F; fold field in W;
      cbn [passes word_value]; rewrite W.
    + case Z.ltb_spec; intros; apply narrowing; easy || lia.
    + case Z.eqb_spec; intros; [| case Z.eqb_spec; intros; [| now exists k]]; apply narrowing; easy || lia.
  - clear C. destruct existsb eqn:E.
    { apply existsb_exists in E as ((known, r) & I & (X & ->%internal_test_dec_bl)%both_hold).
      now rewrite (proj1 (Forall_forall _ _) (tests_are_known Case) _ I), xorb_nilpotent in X. }
    clear E. destruct K as (R & InRange & Clear).
    destruct (has_range k &&& has_margin k &&& test_beq t (sign_test s)) eqn:E.
    + apply both_hold in E as ((A%InRange & B%Clear)%both_hold & ->%internal_test_dec_bl).
      destruct (filter_is_right Case A B) as (-> & ->). exists k. now destruct (passes c x (sign_test s)).
    + eexists. split; [easy |]. split; [easy |]. cbn [has_range has_margin].
      split; (intros [| (P & <-%internal_test_dec_bl)%both_hold]%orb_prop; auto).
Qed.

Lemma one_of sign signs : In sign signs -> is_one_of sign signs = true.
Proof. intros. apply existsb_exists. exists sign. now destruct sign. Qed.

Lemma among_outcomes p : forall k, are_true k -> In (exec c x p) (outcomes k p).
Proof.
  pose proof Case as [Predicate Unused Answer _ _].
  induction p; intros k K; cbn [outcomes];
    (destruct is_exact_stage eqn:E;
     [left; rewrite Answer; symmetry; apply (exact_program _ _ _ _ Predicate Unused _ _ (proj2 (proj1 K)) E) |]);
    (destruct is_sound_stage eqn:S;
     [rewrite Answer; destruct (sound_program _ _ _ _ Predicate Unused _ _ _ (proj1 K) S) as [-> | ->]; cbn; auto |]);
    clear E S; try (match goal with |- In ?result _ => destruct result end; cbn; tauto).
  - now left.
  - destruct (learning c0 k K) as (j & L & J). cbn [exec]. apply in_or_app.
    destruct (passes c x c0); rewrite L; auto.
  - cbn [exec]. cbv zeta. rewrite !in_app_iff. pose proof (one_of _ _ (IHp1 k K)) as First.
    destruct (exec c x p1); rewrite First; auto 7.
Qed.

Theorem always_is_right k p result : are_true k -> always k p result = true -> exec c x p = result.
Proof.
  intros K A. symmetry. apply internal_sign_dec_bl, (proj1 (forallb_forall _ _) A). now apply among_outcomes.
Qed.

End Outcomes.

Definition when_finite (is_finite : bool) := if is_finite then Facts 0 2047 false false else Facts 2047 2048 false false.

Lemma at_first s c x : are_true s c x (when_finite (greatest_field c x (inputs s) <? 2047)).
Proof.
  pose proof (greatest_range c x (inputs s)). case Z.ltb_spec; (split; [cbn [when_finite least beyond]; lia | easy]).
Qed.
