(** The grid's and the exact stage's integers have room for every number that a predicate forms. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Stages.
Open Scope R_scope.

Fixpoint is_homogeneous t :=
  match t with
  | Input _ | Zero => true
  | Neg a | Square a => is_homogeneous a
  | Add a b | Sub a b => is_homogeneous a && is_homogeneous b && (degree a =? degree b)%Z
  | Mul a b => is_homogeneous a && is_homogeneous b
  | _ => false
  end.

Ltac by_form t :=
  induction t; cbn [is_homogeneous true_value width degree]; try easy; intros Form; split_checks;
  repeat match goal with
  | IH : ?check = true -> _, H : ?check = true |- _ => specialize (IH H)
  | H : (_ =? _)%Z = true |- _ => apply Z.eqb_eq in H; rewrite <- H in *; clear H
  end.

Lemma within_width x bits t : (forall n, Rabs (x n) < two_to bits) -> is_homogeneous t = true ->
  Rabs (true_value x t) < two_to (width bits t).
Proof.
  intros X. by_form t; rewrite ?bpow_plus_1, ?bpow_plus, ?Rabs_mult, ?Rabs_Ropp, ?Rabs_R0;
    auto using bpow_gt_0, Rmult_le_0_lt_compat, Rabs_pos;
    pose proof (bpow_le radix2 _ _ (Z.le_max_l (width bits t1) (width bits t2)));
    pose proof (bpow_le radix2 _ _ (Z.le_max_r (width bits t1) (width bits t2)));
    change (IZR radix2) with 2; clear X; split_Rabs; lra.
Qed.

Lemma rescaled x k t : 0 < k -> is_homogeneous t = true ->
  true_value (fun n => x n * k) t = powerRZ k (degree t) * true_value x t.
Proof.
  intros S. by_form t; rewrite ?powerRZ_add, ?IHt, ?IHt1, ?IHt2, ?powerRZ_1 by lra; cbn; ring.
Qed.

Lemma whole x e t : (forall n, exists k, x n = IZR k * two_to e) -> is_homogeneous t = true ->
  exists k, true_value x t = IZR k * two_to (e * degree t).
Proof.
  intros X. by_form t; rewrite ?Z.mul_1_r, ?Z.mul_add_distr_l, ?bpow_plus; auto;
    try destruct IHt as (i & ->); try destruct IHt1 as (i & ->), IHt2 as (j & ->);
    [exists 0%Z | exists (- i)%Z | exists (i * i)%Z | exists (i + j)%Z | exists (i - j)%Z
     | exists (i * j)%Z]; rewrite ?opp_IZR, ?plus_IZR, ?minus_IZR, ?mult_IZR; ring.
Qed.

Lemma each_part check q t :
  forallb (fun p => forallb (fun q => forallb check (parts (polynomial q))) (questions p)) predicates = true ->
  is_asked q -> In t (parts (polynomial q)) -> check t = true.
Proof. intros A Q%(each_question _ _ A). now apply forallb_forall. Qed.

Lemma homogeneous q t : is_asked q -> In t (parts (polynomial q)) -> is_homogeneous t = true.
Proof. apply each_part. vm_compute. reflexivity. Qed.

(** A rule's result holds whatever its operands may be. *)
Definition is_safe '(Rule o a b result) :=
  let (bits, may_be_negative) :=
    match o with
    | OfAdd => (Z.max (fixed_bits a) (fixed_bits b) + 1, is_signed a || is_signed b)
    | OfSub => (Z.max (fixed_bits a) (fixed_bits b) + 1, true)
    | OfMul => (fixed_bits a + fixed_bits b, is_signed a || is_signed b)
    | OfSquare => (fixed_bits a + fixed_bits b, false)
    end%Z in
  (bits <=? fixed_bits result)%Z && implb may_be_negative (is_signed result)
  && (fixed_bits result <? 64 * fixed_words result)%Z.

Lemma safe_result rules o a b f : forallb is_safe rules = true -> result_type rules o a b = Some f ->
  is_safe (Rule o a b f) = true.
Proof.
  induction rules as [| [o' a' b' f'] rest IH]; [easy |]. cbn [forallb result_type].
  intros (S & R)%andb_prop. destruct (same_type a a') eqn:A, (same_type b b') eqn:B, o, o'; auto;
    intros [= <-]; apply andb_prop in A as (A1%Z.eqb_eq & A2%eqb_prop), B as (B1%Z.eqb_eq & B2%eqb_prop);
    unfold is_safe; rewrite ?A1, ?A2, ?B1, ?B2; exact S.
Qed.

Definition is_held_by f u := (fixed_bits f < 64 * fixed_words f)%Z /\ is_within_type f u.

Lemma safe_operation o a b f u v : is_safe (Rule o a b f) = true -> is_held_by a u -> is_held_by b v ->
  (o = OfSquare -> v = u) ->
  is_held_by f (match o with OfAdd => u + v | OfSub => u - v | _ => u * v end).
Proof.
  intros S (_ & A & Sa) (_ & B & Sb) Same.
  pose proof (bpow_le radix2 _ _ (Z.le_max_l (fixed_bits a) (fixed_bits b))) as Ma.
  pose proof (bpow_le radix2 _ _ (Z.le_max_r (fixed_bits a) (fixed_bits b))) as Mb.
  destruct o; cbn [is_safe] in S;
    apply andb_prop in S as ((W%Z.leb_le%(bpow_le radix2) & Sign)%andb_prop & ?%Z.ltb_lt);
    rewrite ?bpow_plus_1, ?bpow_plus in W; change (IZR radix2) with 2 in W;
    (split; [easy | split; [eapply Rlt_le_trans, W | intros E; rewrite E in Sign]]);
    rewrite ?Rabs_mult; auto using Rmult_le_0_lt_compat, Rabs_pos; try easy.
  - clear - A B Ma Mb. split_Rabs; lra.
  - destruct (is_signed a), (is_signed b); try easy. apply Rplus_le_le_0_compat; auto.
  - clear - A B Ma Mb. split_Rabs; lra.
  - destruct (is_signed a), (is_signed b); try easy. apply Rmult_le_pos; auto.
  - rewrite Same by easy. apply Rle_0_sqr.
Qed.

Lemma typed_has_room rules leaf x : forallb is_safe rules = true -> is_held_by leaf 0 ->
  (forall n, is_held_by leaf (x n)) -> forall p f, grid_type rules leaf p = Some f ->
  Forall (fun t => exists f, grid_type rules leaf t = Some f /\ is_held_by f (true_value x t)) (parts p).
Proof.
  intros Safe Z X.
  assert (Whole : forall p f, grid_type rules leaf p = Some f -> is_held_by f (true_value x p)).
  { induction p; intros f; cbn [grid_type true_value]; try easy; try (intros [= <-]; easy);
      repeat match goal with IH : forall f, ?part = Some f -> _ |- _ =>
        destruct part; [specialize (IH _ eq_refl) | easy] end;
      intros S%(safe_result _ _ _ _ _ Safe); now apply (safe_operation _ _ _ _ _ _ S). }
  induction p; intros f T; (constructor; [now exists f; auto |]); cbn [grid_type] in T;
    rewrite ?Forall_app; try easy;
    repeat match goal with IH : forall f, ?part = Some f -> Forall _ _ |- _ =>
      destruct part; [specialize (IH _ eq_refl) | easy] end; easy.
Qed.

Definition is_typed q leaf := if grid_type fixed_rules leaf (polynomial q) then true else false.

Theorem grid_proof : the_grid_keeps_signs_and_has_room.
Proof.
  intros q leaf step x Q L S%Rinv_0_lt_compat X. split.
  - unfold Rdiv. rewrite rescaled; [| easy | apply (homogeneous q _ Q); destruct (polynomial q); now left].
    pose proof (powerRZ_lt _ (degree (polynomial q)) S). by_signs; easy || nra.
  - apply (each_question (fun q => forallb (is_typed q) grid_inputs)) in Q; [| vm_compute; reflexivity].
    assert (T := proj1 (forallb_forall _ _) Q _ L). unfold is_typed in T.
    destruct grid_type eqn:E; [clear T | easy].
    assert (Leaf : is_signed leaf = true /\ (fixed_bits leaf < 64 * fixed_words leaf)%Z)
      by (revert L; clear; revert leaf; apply Forall_forall; repeat constructor).
    destruct Leaf as (Signed & ?). unfold has_room_on_grid. apply Forall_forall.
    eapply typed_has_room, E; [vm_compute; reflexivity | | intros n]; repeat split;
      rewrite ?Signed, ?Rabs_R0; auto using bpow_gt_0; easy.
Qed.

Theorem exact_proof : the_exact_stage_has_room.
Proof.
  intros q x Q t T low. pose proof (homogeneous _ _ Q T) as Form. split.
  - replace (-64 * low)%Z with (-1088 * degree t)%Z by lia. apply whole; [intros n | easy].
    unfold reals. destruct (FLT_format_B2R 53 1024 _ (x n)) as [(k, e) -> _ E].
    exists (k * 2 ^ (e + 1088))%Z. change (-1074 <= e)%Z in E.
    rewrite mult_IZR, (IZR_Zpower radix2), Rmult_assoc, <- bpow_plus by lia.
    unfold F2R; cbn [Fnum Fexp]. do 2 f_equal. lia.
  - eapply Rlt_le_trans; [apply (within_width _ 1024); [intros; apply abs_B2R_lt_emax | easy] |].
    apply bpow_le, Z.leb_le. subst low. revert Q T. clear.
    apply (each_part (fun t => width 1024 t <=? 64 * (words_of_exact (width 1075 t) - 1 - 17 * degree t))%Z).
    vm_compute. reflexivity.
Qed.

Theorem rules_proof : the_rules_are_the_code's.
Proof.
  split; [| split; vm_compute; reflexivity]. intros q Q. rewrite <- !Z.eqb_eq, <- !andb_true_iff. revert Q.
  match goal with |- _ -> ?check = true => match eval pattern q in check with
    ?f _ => apply (each_question f) end end.
  vm_compute. reflexivity.
Qed.
