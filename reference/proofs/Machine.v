(** One operation of Flocq's binary64, with its infinities and NaN, flushed or not. *)
From Flocq Require Import Relative.
From Segcircle Require Export Model.
Open Scope R_scope.

(** [z] stands for [v]. If either is of moderate size, there was no overflow: neither to infinity,
    nor to the largest double, as rounding toward zero has it. *)
Definition faithful (z : double) v :=
  (0 <= v -> 0 <= B2R z) /\
  (Rabs v <= two_to 1022 -> finite z /\ close (B2R z) v) /\
  (finite z -> Rabs (B2R z) <= two_to 1022 -> close (B2R z) v).

Notation rounded mode := (round radix2 (SpecFloat.fexp 53 1024) (round_mode mode)).

Lemma rounded_within mode v e : (-1074 <= e)%Z -> Rabs v <= two_to e ->
  Rabs (rounded mode v) <= two_to e.
Proof.
  intros. apply abs_round_le_generic; auto with typeclass_instances.
  - now apply fexp_correct.
  - now apply (generic_format_FLT_bpow radix2 (-1074) 53).
Qed.

Lemma rounding_error mode v :
  Rabs (rounded mode v - v) <= eps * Rabs v + 2 * two_to (-1022).
Proof.
  destruct (Rle_or_lt (two_to (-1022)) (Rabs v)) as [H | H%Rlt_le].
  - pose proof (relative_error_FLT radix2 (-1074) 53 eq_refl (round_mode mode) v H) as E.
    change (Rabs (rounded mode v - v) < eps * Rabs v) in E.
    pose proof (bpow_ge_0 radix2 (-1022)). lra.
  - pose proof (rounded_within mode v (-1022) ltac:(lia) H). linear.
Qed.

Lemma sign_bit_of (x : double) : if Bsign x then B2R x <= 0 else 0 <= B2R x.
Proof.
  destruct x as [[] | [] | | [] m e B]; simpl; try lra.
  - now apply F2R_le_0.
  - now apply F2R_ge_0.
Qed.

Lemma overflowed mode sign (x : double) : B2SF x = binary_overflow 53 1024 mode sign ->
  Bsign x = sign /\ (finite x -> two_to 1023 <= Rabs (B2R x)).
Proof.
  unfold binary_overflow. destruct overflow_to_inf, x; try discriminate; intros [= ->]; [easy |].
  split; [easy |]. intros _. subst. unfold B2R. rewrite <- F2R_Zabs, abs_cond_Zopp.
  unfold F2R; cbn [Fnum Fexp Z.abs]. numbers. lra.
Qed.

(** The shape that Flocq's theorems on the three operations share. *)
Lemma faithful_result mode sign (x z : double) v : flushed x z ->
  (if Rlt_bool (Rabs (rounded mode v)) (two_to 1024)
   then B2R x = rounded mode v /\ finite x
   else B2SF x = binary_overflow 53 1024 mode sign /\ (sign = true -> v <= 0)) ->
  faithful z v.
Proof.
  intros Hz. case Rlt_bool_spec; intros Hsize (Hx & Hrest).
  - pose proof (rounding_error mode v) as E. rewrite <- Hx in E.
    assert (finite z /\ close (B2R z) v /\ (0 <= v -> 0 <= B2R z)); [| unfold faithful; tauto].
    unfold close. destruct Hz as [-> | (_ & Hsmall & s & ->)]; repeat split; try easy.
    + clear Hsize. linear.
    + intros. rewrite Hx. apply round_ge_generic; auto using generic_format_0 with typeclass_instances.
      now apply fexp_correct.
    + clear Hsize. cbn [B2R]. linear.
    + simpl; lra.
  - destruct (overflowed _ _ _ Hx) as (Hsign & Hlarge).
    assert (Hv : ~ Rabs v <= two_to 1022).
    { intros H%(rounded_within mode); [numbers; lra | lia]. }
    destruct Hz as [-> | (F%Hlarge & Hsmall & _)]; [| numbers; lra].
    split; [| split; [easy | intros F%Hlarge ?; numbers; lra]].
    intros. pose proof (sign_bit_of x) as S. rewrite Hsign in S. destruct sign; [| easy].
    specialize (Hrest eq_refl). exfalso; apply Hv. linear.
Qed.

Lemma flushed_finite x y : flushed x y -> finite y -> finite x.
Proof. now intros [-> | (? & _)]. Qed.

Section Operations.

Variable m : machine.

Lemma read_close x : finite (read m x) ->
  finite x /\ Rabs (B2R (read m x) - B2R x) <= lambda.
Proof.
  intros F. split; [eauto using flushed_finite, read_spec |].
  destruct (read_spec m x) as [-> | (_ & H & s & ->)]; cbn [B2R]; linear.
Qed.

Lemma add_faithful x y : finite x -> finite y -> faithful (add m x y) (B2R x + B2R y).
Proof.
  intros Fx Fy. destruct (add_spec m x y) as (mode & H).
  apply (faithful_result mode (Bsign x) _ _ _ H).
  pose proof (Bplus_correct 53 1024 _ _ mode x y Fx Fy) as C. destruct Rlt_bool; [easy |].
  destruct C as (C & S). split; [easy |]. intros E.
  pose proof (sign_bit_of x) as Sx. pose proof (sign_bit_of y) as Sy. rewrite <- S, E in *. lra.
Qed.

Lemma sub_faithful x y : finite x -> finite y -> faithful (sub m x y) (B2R x - B2R y).
Proof.
  intros Fx Fy. destruct (sub_spec m x y) as (mode & H).
  apply (faithful_result mode (Bsign x) _ _ _ H).
  pose proof (Bminus_correct 53 1024 _ _ mode x y Fx Fy) as C. destruct Rlt_bool; [easy |].
  destruct C as (C & S). split; [easy |]. intros E.
  pose proof (sign_bit_of x) as Sx. pose proof (sign_bit_of y) as Sy.
  rewrite E in *. destruct (Bsign y); [easy | lra].
Qed.

Lemma mul_faithful x y : finite x -> finite y -> faithful (mul m x y) (B2R x * B2R y).
Proof.
  intros Fx Fy. destruct (mul_spec m x y) as (mode & H).
  apply (faithful_result mode (xorb (Bsign x) (Bsign y)) _ _ _ H).
  pose proof (Bmult_correct 53 1024 _ _ mode x y) as C. rewrite Fx, Fy in C.
  destruct Rlt_bool; [easy |]. split; [easy |].
  pose proof (sign_bit_of x). pose proof (sign_bit_of y). destruct (Bsign x), (Bsign y); try easy; nra.
Qed.

(** An infinity or a NaN never turns finite again. *)
Lemma add_finite x y : finite (add m x y) -> finite x /\ finite y.
Proof.
  destruct (add_spec m x y) as (mode & H). intros F%(flushed_finite _ _ H).
  now destruct x as [| [] | |], y as [| [] | |].
Qed.

Lemma sub_finite x y : finite (sub m x y) -> finite x /\ finite y.
Proof.
  destruct (sub_spec m x y) as (mode & H). intros F%(flushed_finite _ _ H).
  now destruct x as [| [] | |], y as [| [] | |].
Qed.

Lemma mul_finite x y : finite (mul m x y) -> finite x /\ finite y.
Proof.
  destruct (mul_spec m x y) as (mode & H). intros F%(flushed_finite _ _ H).
  now destruct x, y.
Qed.

Lemma fma_faithful x y z : finite x -> finite y -> finite z ->
  faithful (fma m x y z) (B2R x * B2R y + B2R z).
Proof.
  intros Fx Fy Fz. destruct (fma_spec m x y z) as (mode & H).
  apply (faithful_result mode (Rlt_bool (B2R x * B2R y + B2R z) 0) _ _ _ H).
  pose proof (Bfma_correct 53 1024 _ _ mode x y z Fx Fy Fz) as C. cbv zeta in C.
  destruct (Rlt_bool (Rabs _)); [easy |]. split; [easy |]. case Rlt_bool_spec; [lra | easy].
Qed.

Lemma fma_finite x y z : finite (fma m x y z) -> finite x /\ finite y /\ finite z.
Proof.
  destruct (fma_spec m x y z) as (mode & H). intros F%(flushed_finite _ _ H).
  now destruct x as [| [] | | []], y as [| [] | | []], z as [| [] | |].
Qed.

End Operations.
