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

Lemma rescaled x step t : 0 < step -> is_homogeneous t = true ->
  true_value (fun n => step * x n) t = powerRZ step (degree t) * true_value x t.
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

Theorem grid_proof : the_grid_keeps_signs_and_has_room.
Proof.
  intros q bits step steps Q S X. split.
  - rewrite rescaled; [| easy | apply (homogeneous q _ Q); destruct (polynomial q); now left].
    pose proof (powerRZ_lt _ (degree (polynomial q)) S). by_signs; easy || nra.
  - intros t T. eapply Rlt_le_trans; [exact (within_width _ _ _ X (homogeneous _ _ Q T)) |].
    apply bpow_le. unfold words_of_fixed. Z.div_mod_to_equations. lia.
Qed.

Theorem exact_proof : the_exact_stage_has_room.
Proof.
  intros q x t Q T low. pose proof (homogeneous _ _ Q T) as Form. split.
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
  split; [| vm_compute; reflexivity]. intros q Q. rewrite <- !Z.eqb_eq, <- !andb_true_iff. revert Q.
  match goal with |- _ -> ?check = true => match eval pattern q in check with
    ?f _ => apply (each_question f) end end.
  vm_compute. reflexivity.
Qed.
