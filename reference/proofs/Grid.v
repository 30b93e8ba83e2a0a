(** The grid's test in doubles: an input that passes it is a whole number of steps, and its product
    with the steps in one is that number. *)
From Flocq Require Import Mult_error.
From Segcircle Require Export Patterns.
Open Scope R_scope.

Definition is_multiple e u := exists k, u = IZR k * two_to e.

Lemma multiple_of_less e f k : (e <= f)%Z -> is_multiple e (IZR k * two_to f).
Proof.
  intros. exists (k * 2 ^ (f - e))%Z.
  rewrite mult_IZR, (IZR_Zpower radix2), Rmult_assoc, <- bpow_plus by lia. do 2 f_equal. lia.
Qed.

Lemma multiple_zero e : is_multiple e 0.
Proof. exists 0%Z. ring. Qed.

Lemma multiple_abs e u : is_multiple e (Rabs u) <-> is_multiple e u.
Proof.
  unfold Rabs. destruct Rcase_abs; [| easy]. split; intros (k & E); exists (- k)%Z; rewrite opp_IZR; lra.
Qed.

Lemma large_is_multiple e (y : double) : two_to (52 + e) <= Rabs (B2R y) -> is_multiple e (B2R y).
Proof.
  intros L. rewrite (generic_format_B2R 53 1024 y). apply multiple_of_less.
  assert (53 + e <= mag radix2 (B2R y))%Z by (apply mag_ge_bpow; now replace (53 + e - 1)%Z with (52 + e)%Z by lia).
  cbn [Fexp]. unfold cexp, SpecFloat.fexp. lia.
Qed.

Lemma rounded_multiple e mode v : is_multiple e v \/ two_to (52 + e) <= Rabs v -> is_multiple e (rounded mode v).
Proof.
  intros H. destruct (Z.le_gt_cases e (cexp radix2 (SpecFloat.fexp 53 1024) v)) as [| C]; [now apply multiple_of_less |].
  destruct H as [(k & E) | L].
  - rewrite round_generic; [now exists k | auto with typeclass_instances |].
    apply (generic_format_F2R' _ _ _ (Float radix2 k e)); [easy | cbn [Fexp]; lia].
  - assert (53 + e <= mag radix2 v)%Z by (apply mag_ge_bpow; now replace (53 + e - 1)%Z with (52 + e)%Z by lia).
    unfold cexp, SpecFloat.fexp in C. lia.
Qed.

Lemma result_multiple e mode sign (exact y : double) v : (e <= 971)%Z -> flushed exact y -> finite y ->
  (if Rlt_bool (Rabs (rounded mode v)) (two_to 1024) then B2R exact = rounded mode v
   else B2SF exact = binary_overflow 53 1024 mode sign) ->
  is_multiple e v \/ two_to (52 + e) <= Rabs v -> is_multiple e (B2R y).
Proof.
  intros E [-> | (_ & _ & ? & ->)] F; [| intros; apply multiple_zero]. destruct Rlt_bool.
  - intros ->. apply rounded_multiple.
  - intros (_ & L)%overflowed _. apply large_is_multiple. eapply Rle_trans, L, F. apply bpow_le. lia.
Qed.

Section Operations.

Variable m : machine.

(** [coarse] is 2^53 steps. *)
Lemma there_and_back e a coarse : (e <= 971)%Z -> B2R coarse = two_to (53 + e) ->
  let y := add m (sub m (Babs a) coarse) coarse in finite y -> is_multiple e (B2R y).
Proof.
  intros E C y F. destruct (add_finite _ _ _ F) as (Fz & Fc), (sub_finite _ _ _ Fz) as (Fa & _).
  set (z := sub m (Babs a) coarse) in *.
  assert (Mc : is_multiple e (B2R coarse)) by (rewrite C, <- Rmult_1_l; apply multiple_of_less; lia).
  assert (Mz : is_multiple e (B2R z)).
  { destruct (sub_spec m (Babs a) coarse) as (mode & S).
    apply (result_multiple e mode (Bsign (Babs a)) _ _ (B2R (Babs a) - B2R coarse) E S Fz).
    - pose proof (Bminus_correct 53 1024 _ _ mode _ _ Fa Fc) as B. now destruct Rlt_bool.
    - destruct (Rle_or_lt (two_to (52 + e)) (Rabs (B2R (Babs a)))) as [(i & ->)%large_is_multiple | L].
      + left. destruct Mc as (j & ->). exists (i - j)%Z. rewrite minus_IZR. ring.
      + right. rewrite C. replace (53 + e)%Z with (52 + e + 1)%Z by lia. rewrite bpow_plus_1.
        change (IZR radix2) with 2. clear - L. split_Rabs; lra. }
  destruct (add_spec m z coarse) as (mode & S).
  apply (result_multiple e mode (Bsign z) _ _ (B2R z + B2R coarse) E S F).
  - pose proof (Bplus_correct 53 1024 _ _ mode _ _ Fz Fc) as B. now destruct Rlt_bool.
  - left. destruct Mz as (i & ->), Mc as (j & ->). exists (i + j)%Z. rewrite plus_IZR. ring.
Qed.

Lemma exact_scaling a b e : finite a -> finite b -> B2R b = two_to e -> let v := B2R a * two_to e in
  v = 0 \/ two_to (-1022) < Rabs v < two_to 1024 -> finite (mul m a b) /\ B2R (mul m a b) = v.
Proof.
  intros Fa Fb B v H. destruct (mul_spec m a b) as (mode & S).
  pose proof (Bmult_correct 53 1024 _ _ mode a b) as C. rewrite B, Fa, Fb in C. fold v in C.
  rewrite round_generic, Rlt_bool_true in C; auto with typeclass_instances.
  - destruct C as (V & F & _), S as [-> | (_ & Small & ? & ->)]; [easy |]. rewrite V in Small.
    split; [easy |]. cbn [B2R]. lra.
  - destruct H as [-> |]; [rewrite Rabs_R0; apply bpow_gt_0 | easy].
  - destruct H as [-> | (L%Rlt_le & _)]; [apply generic_format_0 |].
    apply (generic_format_FLT_FLX radix2 (-1074) 53 _ L), mult_bpow_exact_FLX.
    apply (generic_format_FLX_FLT radix2 (-1074)), (generic_format_B2R 53 1024).
Qed.

End Operations.

Section Steps.

Variables (c : computer) (x : nat -> double).

Definition power_term e := Const (2 ^ 52) (e - 52).
Definition has_power e := is_power (binary_normalize 53 1024 _ _ mode_NE (2 ^ 52) (e - 52) false) e.

Lemma power_product n e f : is_power (x n) e = true -> has_power f = true ->
  (-1022 <= e /\ -1022 < e + f < 1024)%Z ->
  let y := run c x (Mul (Input n) (power_term f)) in finite y /\ B2R y = two_to (e + f).
Proof.
  intros (Fa & A & _)%value_of_power (Fb & B & _)%value_of_power H. cbn [run power_term].
  rewrite normal_is_read by (rewrite A, Rabs_pos_eq by apply bpow_ge_0; now apply bpow_le).
  rewrite bpow_plus, <- A. apply exact_scaling; try easy. right.
  rewrite A, <- bpow_plus, Rabs_pos_eq by apply bpow_ge_0. split; now apply bpow_lt.
Qed.

Definition lost_of coarse n := Op Xor (BitsOf (Add (Sub (Abs (Input n)) coarse) coarse)) (BitsOf (Input n)).

Lemma nothing_lost coarse e n : (e <= 971)%Z -> B2R (run c x coarse) = two_to (53 + e) -> finite (x n) ->
  Z.land (word_value c x (lost_of coarse n)) magnitude_mask = 0%Z -> is_multiple e (reals x n).
Proof.
  intros E C F L%same_under_mask. cbn [word_value] in L. rewrite !and_magnitude in L.
  set (back := Add _ _) in L. pose proof (bits_in_parts c x back) as B.
  pose proof (bits_in_parts c x (Input n)) as I. cbv zeta in *. cbn [held back] in B, I. rewrite F in I.
  fold back in B. destruct (is_finite (run c x back)) eqn:Fb; [| lia].
  apply multiple_abs. unfold reals. rewrite <- (same_magnitude (run c x back)) by (easy || lia).
  now apply multiple_abs, there_and_back.
Qed.

Lemma whole_steps factor e n : (-1022 <= e)%Z -> finite (x n) -> is_multiple e (reals x n) ->
  finite (run c x factor) -> B2R (run c x factor) = two_to (- e) -> Rabs (reals x n / two_to e) < two_to 1024 ->
  let y := run c x (Mul (Input n) factor) in
  finite y /\ B2R y = reals x n / two_to e /\ is_whole (reals x n / two_to e).
Proof.
  intros E F (k & K) Ff V Size. cbn [run]. pose proof (bpow_gt_0 radix2 e) as P.
  assert (W : reals x n / two_to e = IZR k) by (rewrite K; field; lra).
  assert (Cases : k = 0%Z \/ 1 <= Rabs (IZR k))
    by (rewrite <- abs_IZR; destruct (Z.eq_dec k 0); [now left | right; apply IZR_le; lia]).
  assert (finite (read c (x n)) /\ B2R (read c (x n)) = reals x n) as (Fr & R).
  { destruct Cases as [-> | L].
    - destruct (read_spec c (x n)) as [-> | (_ & _ & ? & ->)]; [easy |]. split; [easy | rewrite K; cbn; ring].
    - rewrite normal_is_read; [easy |]. fold (reals x n). rewrite K, Rabs_mult, (Rabs_pos_eq (two_to e)) by lra.
      pose proof (bpow_le radix2 _ _ E). nra. }
  assert (S := exact_scaling c _ _ _ Fr Ff V). cbv zeta in S. rewrite R, (bpow_opp _ e) in S.
  fold (reals x n / two_to e) in S. destruct S; [| repeat split; [easy .. | now exists k]].
  rewrite W in *. destruct Cases as [-> | L]; [now left | right; split; [clear - L; numbers; lra | easy]].
Qed.

End Steps.
