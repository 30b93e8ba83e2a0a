(** A program that finds the contact with a ball is checked in each situation that input can be in. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Filters Outcomes.
Open Scope Z_scope.

Lemma one_contact q a b : is_contact q a -> is_contact q b -> a = b.
Proof.
  destruct a, b; cbn; try easy; intros A B; exfalso;
    repeat match goal with H : _ /\ _ |- _ => destruct H | H : exists _, _ |- _ => destruct H end;
    match goal with All : forall t, _, D : during _ _ |- _ => specialize (All _ D); lra end.
Qed.

Definition radius_bits s :=
  match s with Pair => Op Or (BitsOf (Input 12)) (BitsOf (Input 13)) | _ => BitsOf (Input 12) end.

Definition in_range_test f s :=
  Below (Op Or (BitsOf (size f)) (Op And (radius_bits s) (Literal sign_word))) (Literal (1523 * 2 ^ 52)).

Lemma passing_the_range (c : computer) x f s : is_input (size f) = false -> passes c x (in_range_test f s) = true ->
  is_in_range c x f /\ Forall (fun n => passes c x (negative_test n) = false) (radii_of s).
Proof.
  intros H%(held_when_computed c x) L%Z.ltb_lt. cbn [word_value operate] in L.
  pose proof (bits_in_parts c x (size f)) as S. cbv zeta in S. rewrite H in S.
  pose proof (proj1 (bits_in_parts c x (Input 12))) as A. pose proof (proj1 (bits_in_parts c x (Input 13))) as B.
  destruct (or_without_sign _ _ (proj1 A) (proj1 B)) as (Or & Both).
  set (r := word_value c x (radius_bits s)) in *. assert (R : 0 <= r) by (unfold r; destruct s; easy).
  change sign_word with (Z.ones 1 * 2 ^ 63) in L. rewrite masked in L by easy.
  assert (r < 2 ^ 64).
  { unfold r. destruct s; try easy. cbn [radius_bits word_value operate]. apply Z.div_small in A, B.
    enough (Z.lor (bits_in c x (Input 12)) (bits_in c x (Input 13)) / 2 ^ 64 = 0) by (clear - H0; integers).
    now rewrite <- Z.shiftr_div_pow2, Z.shiftr_lor, !Z.shiftr_div_pow2, A, B. }
  destruct (or_without_sign (bits_in c x (size f)) ((r / 2 ^ 63) mod 2 ^ 1 * 2 ^ 63)) as (_ & Low); [easy | integers |].
  assert (Unsigned : r < 2 ^ 63) by (clear - Low L R H0; integers).
  rewrite (Z.div_small r), Z.lor_0_r in L by easy. clear Low. split.
  - unfold is_in_range. replace (true_value _ size_limit) with (two_to (1523 - 1023))
      by (change (1523 - 1023) with 500; cbn [true_value size_limit]; numbers; lra).
    apply below_power; [easy |]. clear - S L. destruct is_finite; integers.
  - unfold r in Unsigned. clear - Unsigned Both. destruct s; repeat constructor; apply Z.ltb_ge;
      cbn [word_value radius_bits operate] in *; lia.
Qed.

Definition situation_of fusing w s answer (all_finite : bool) (negative : list bool) :=
  let f := path_filter fusing w s in {|
  inputs := inputs_of w s; predicate := margin w s; answer := answer;
  is_allowed := all_finite && forallb negb negative;
  range_test := in_range_test f s; margin_test := exceeds (value f) (bound f);
  sign_test := sign_bit_test (value f);
  known_tests := combine (map negative_test (radii_of s)) negative |}.

Fixpoint choices n := match n with O => [[]] | S n => flat_map (fun l => [true :: l; false :: l]) (choices n) end.

Lemma each_choice l : In l (choices (length l)).
Proof. induction l as [| b]; [now left |]. apply in_flat_map. exists l. destruct b; cbn; auto. Qed.

(** [result] turns a contact into what the program should return. *)
Definition finds_contact fusing w s (result : sign -> sign) p :=
  forallb (fun answer => forallb (fun all_finite => forallb (fun negative =>
    let situation := situation_of fusing w s answer all_finite negative in
    always situation (when_finite all_finite) p (result (if is_allowed situation then answer else Undecided)))
  (choices (length (radii_of s)))) [true; false]) [Negative; Tie; Positive].

Lemma validity c w s x : is_valid w s x <->
  (greatest_field c x (inputs_of w s) <? 2047) && forallb negb (map (fun n => passes c x (negative_test n)) (radii_of s)) = true.
Proof.
  unfold is_valid. rewrite andb_true_iff, Z.ltb_lt, finite_by_field, forallb_forall, <- Forall_forall, Forall_map.
  split; intros (F & R); (split; [easy |]); apply Forall_app in F as (_ & F); rewrite Forall_forall in *;
    intros n I; specialize (R n I); rewrite ?negb_true_iff in *; now apply (negative_by_bits c x n (F n I)).
Qed.

Lemma valid_by_tests c w s x : Forall (fun n => finite (x n)) (inputs_of w s) ->
  Forall (fun n => passes c x (negative_test n) = false) (radii_of s) -> is_valid w s x.
Proof.
  intros Finite Radii. apply (validity c). apply (finite_by_field c), Z.ltb_lt in Finite as ->.
  apply forallb_forall, Forall_forall, Forall_map. revert Radii. apply Forall_impl. now intros n ->.
Qed.

Lemma filter_passed (c : computer) x fusing w s : let f := path_filter fusing w s in
  passes c x (in_range_test f s) = true -> passes c x (exceeds (value f) (bound f)) = true ->
  is_valid w s x /\
  true_answer (reals x) (margin w s) = if passes c x (sign_bit_test (value f)) then Positive else Negative.
Proof.
  intros f (Range & Radii)%passing_the_range Margin; [| now destruct fusing, w, s].
  assert (held c x (value f) = run c x (value f) /\ held c x (bound f) = run c x (bound f)) as (V & B)
    by (split; apply held_when_computed; now destruct fusing, w, s).
  destruct (path_filter_proof c x fusing w s Range) as (Finite & F & Contact).
  { unfold is_clear. fold f. rewrite <- V, <- B. intros. now apply Rlt_le, exceeding. }
  split.
  - exact (valid_by_tests c _ _ _ Finite Radii).
  - fold f in F, Contact. rewrite <- V in *. rewrite <- sign_by_mask by easy. exact (one_contact _ _ _ (margin_proof _ _ _) Contact).
Qed.

Theorem found_contact c fusing w s result p x : finds_contact fusing w s result p = true ->
  (forall n, ~ In n (inputs_of w s) -> x n = B754_zero false) ->
  exists contact, exec c x p = result contact /\ contact_is w s x contact.
Proof.
  intros Check Unused. pose proof (margin_proof w s (reals x)) as Contact. pose proof (validity c w s x) as Valid.
  pose proof (filter_passed c x fusing w s) as Filter. cbv zeta in Filter.
  remember (true_answer _ _) as answer. set (negative := map _ (radii_of s)) in Valid.
  pose proof (at_first (situation_of fusing w s answer (greatest_field c x (inputs_of w s) <? 2047) negative) c x) as Facts.
  cbn [inputs situation_of] in Facts. set (all_finite := _ <? 2047) in *.
  exists (if all_finite && forallb negb negative then answer else Undecided). split.
  - refine (always_is_right _ c x _ _ _ _ Facts _).
    + split; cbn [situation_of predicate inputs Outcomes.answer is_allowed range_test margin_test sign_test known_tests];
        [left; eauto | easy | easy | rewrite <- Valid; exact Filter |].
      unfold negative. generalize (radii_of s). intros l. now induction l; constructor.
    + assert (A : In answer [Negative; Tie; Positive]) by (destruct answer; cbn; tauto).
      assert (F : In all_finite [true; false]) by (destruct all_finite; cbn; tauto).
      pose proof (each_choice negative) as N. unfold negative at 2 in N. rewrite map_length in N.
      exact (proj1 (forallb_forall _ _) (proj1 (forallb_forall _ _) (proj1 (forallb_forall _ _) Check _ A) _ F) _ N).
  - unfold contact_is. rewrite Valid. now destruct (_ && _).
Qed.

Open Scope R_scope.

Definition verdict_of contact := match contact with Tie | Positive => Positive | _ => Negative end.

Lemma norm_within v r : 0 <= r -> norm v <= r <-> dot v v <= r * r.
Proof.
  intros R. assert (P : 0 <= dot v v) by (unfold dot; nra). pose proof (sqrt_pos (dot v v)).
  pose proof (sqrt_sqrt _ P). unfold norm. split; nra.
Qed.

Lemma reach_is_positive w s x : is_valid w s x -> 0 <= reach (query_of w s (reals x)).
Proof. intros (_ & R). destruct s; repeat apply Forall_cons_iff in R as (? & R); cbn; lra. Qed.

Lemma verdict_of_contact q contact : is_contact q contact ->
  contact <> Undecided /\ tells (verdict_of contact) (exists t, during q t /\ clearance q t <= 0).
Proof.
  destruct contact; try easy; cbn; intros H; (split; [easy |]).
  - right. split; [easy |]. intros (t & ?%H & ?). lra.
  - left. split; [easy |]. destruct H as ((t & ? & ?) & _). exists t. split; [easy | lra].
  - left. split; [easy |]. destruct H as (t & ? & ?). exists t. split; [easy | lra].
Qed.

Lemma tells_alike result (P Q : Prop) : (P <-> Q) -> tells result P -> tells result Q.
Proof. unfold tells. tauto. Qed.

Lemma verdict_is_right w s x contact : contact_is w s x contact ->
  tells (verdict_of contact) (is_valid w s x /\ comes_within (query_of w s (reals x))).
Proof.
  intros (Valid & Invalid). destruct (Classical_Prop.classic (is_valid w s x)) as [V | V].
  - eapply tells_alike, verdict_of_contact, Valid, V. pose proof (reach_is_positive _ _ _ V) as R.
    unfold comes_within, clearance. setoid_rewrite (fun v => norm_within v _ R).
    split; [intros (t & ? & ?); split; [easy |] | intros (_ & t & ? & ?)]; exists t; (split; [easy | lra]).
  - rewrite (Invalid V). right. tauto.
Qed.

(** * A call, which hands on some of its caller's inputs *)

(** The callee's input [n] is the caller's input [source n]. *)
Definition arguments_for w s (source : nat -> nat) :=
  map (fun n => if are_among [n] (inputs_of w s) then Some (source n) else None) (seq 0 14).

Lemma received w s source x n :
  (In n (inputs_of w s) -> given (arguments_for w s source) x n = x (source n)) /\
  (~ In n (inputs_of w s) -> given (arguments_for w s source) x n = B754_zero false).
Proof.
  destruct w, s; do 15 (destruct n; [split; intros I; try reflexivity; cbn in I; lia |]);
    (split; [cbn; lia | now destruct n]).
Qed.

Definition agree w s (x y : nat -> double) := forall n, In n (inputs_of w s) -> x n = y n.

Lemma same_validity w s x y : agree w s x y -> is_valid w s x <-> is_valid w s y.
Proof.
  intros E. unfold is_valid, reals. rewrite !Forall_forall.
  assert (forall n, In n (radii_of s) -> x n = y n) as R by (intros; apply E, in_or_app; now right).
  split; intros (A & B); split; intros n I; first [rewrite <- (E n I) | rewrite <- (R n I) | rewrite (E n I) | rewrite (R n I)]; auto.
Qed.

Ltac in_coordinates :=
  cbv [clearance dot offset query_of direction center reach motion point along reals Nat.add Nat.mul].

Lemma same_contact w s x y contact : agree w s x y -> contact_is w s x contact -> contact_is w s y contact.
Proof.
  intros E. unfold contact_is. rewrite (same_validity _ _ _ _ E).
  assert (Same : clearance (query_of w s (reals x)) = clearance (query_of w s (reals y))).
  { destruct w, s; in_coordinates; now rewrite !E by (cbn; tauto). }
  unfold is_contact. now rewrite Same.
Qed.

Theorem calling c fusing w s source result p x : finds_contact fusing w s result p = true ->
  exists contact, exec c x (With (arguments_for w s source) p) = result contact /\
                  contact_is w s (fun n => x (source n)) contact.
Proof.
  intros Check. destruct (found_contact c _ _ _ _ _ _ Check (fun n => proj2 (received w s source x n))) as (contact & E & Is).
  exists contact. split; [exact E |]. exact (same_contact _ _ _ _ _ (fun n => proj1 (received w s source x n)) Is).
Qed.
