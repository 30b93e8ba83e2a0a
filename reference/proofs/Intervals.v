(** The interval stage encloses, and no word of it overflows. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Stages.
Open Scope R_scope.

Definition inside m e k u := Rabs (u - IZR m * two_to k) <= IZR e * two_to k.

Definition has limit a u :=
  (0 <= error a /\ Z.abs (middle a) + error a < limit)%Z /\ inside (middle a) (error a) (exponent a) u.
Notation holds := (has (2 ^ 63)).

Lemma shifted n shift k : (0 <= shift)%Z -> IZR (n * 2 ^ shift) * two_to k = IZR n * two_to (k + shift).
Proof. intros. rewrite mult_IZR, (IZR_Zpower radix2), bpow_plus by easy. ring. Qed.

Lemma holds_normalized m e k u : (0 <= e /\ Z.abs m + e < 2 ^ 63)%Z -> inside m e k u ->
  holds (normalized m e k) u.
Proof.
  intros (E & S). unfold normalized, has, inside. case Z.eqb_spec; intros Z; cbn [middle error exponent].
  - replace m with 0%Z by lia. replace e with 0%Z by lia. now rewrite !Rmult_0_l.
  - set (size := (Z.abs m + e)%Z) in *. assert (P : (0 < size)%Z) by lia.
    apply Z.log2_lt_pow2 in S; [| easy]. pose proof (Z.log2_spec _ P) as (_ & L).
    pose proof (Z.log2_nonneg size). set (shift := (62 - _)%Z).
    rewrite !shifted, Z.sub_add by lia. split; [| easy].
    assert (0 < 2 ^ shift)%Z by (apply Z.pow_pos_nonneg; lia).
    replace 63%Z with (Z.succ (Z.log2 size) + shift)%Z by lia.
    rewrite Z.pow_add_r, Z.abs_mul, (Z.abs_eq (2 ^ shift)) by lia.
    apply (Z.mul_lt_mono_pos_r (2 ^ shift)) in L; [| easy]. unfold size in L at 1. split; [nia | lia].
Qed.

Lemma inside_coarser m e k u m' e' shift : inside m e k u -> (0 <= shift)%Z ->
  (e + Z.abs (m - m' * 2 ^ shift) <= e' * 2 ^ shift)%Z -> inside m' e' (k + shift) u.
Proof.
  unfold inside. intros I S E%IZR_le. rewrite <- !shifted by easy.
  rewrite plus_IZR, abs_IZR, minus_IZR in E. pose proof (bpow_gt_0 radix2 k). split_Rabs; nra.
Qed.

Lemma holds_coarsened a k u : holds a u -> (exponent a + 2 <= k)%Z -> has (2 ^ 62) (coarsened a k) u.
Proof.
  destruct a as (m, e, j). unfold has, coarsened. cbn [middle error exponent]. intros ((E & S) & I) K.
  set (shift := Z.min _ _). set (step := (2 ^ shift)%Z).
  assert (Step : (2 ^ 2 <= step)%Z) by (apply Z.pow_le_mono_r; lia).
  pose proof (Z.div_mod m step ltac:(lia)) as Dm. pose proof (Z.mod_pos_bound m step ltac:(lia)) as Rm.
  pose proof (Z.div_mod (e + step - 1) step ltac:(lia)) as De.
  pose proof (Z.mod_pos_bound (e + step - 1) step ltac:(lia)) as Re.
  set (m' := (m / step)%Z) in *. set (up := ((e + step - 1) / step)%Z) in *.
  set (rest := (m mod step)%Z) in *. set (spare := ((e + step - 1) mod step)%Z) in *.
  clearbody m' up rest spare. assert (Up : (0 <= up)%Z) by (clear - De Re E Step; nia).
  assert (C : inside m' (up + Z.sgn rest) (j + shift) u).
  { apply (inside_coarser _ _ _ _ _ _ _ I); [lia |]. fold step.
    destruct (Z.sgn_spec rest) as [(? & ->) | [(? & ->) | (? & ->)]]; lia. }
  split.
  - assert (Q : ((Z.abs m' + up - 2) * step < 2 ^ 63)%Z)
      by (destruct (Z.abs_spec m') as [(? & ->) | (? & ->)]; lia).
    assert (Z.abs m' + up - 2 < 2 ^ 61)%Z by (clear - Q Step; nia). lia.
  - destruct (Z_le_dec (k - j) 63); [now replace k with (j + shift)%Z by lia |].
    (* All of it is shifted out. What is left holds zero, so it may be scaled up. *)
    assert (Z : (Z.abs m' <= up + Z.sgn rest)%Z).
    { subst step. replace shift with 63%Z in * by lia. clear - Dm Rm S E Up. lia. }
    apply IZR_le in Z. rewrite abs_IZR in Z. assert (two_to (j + shift) <= two_to k) by (apply bpow_le; lia).
    unfold inside in *. clear - C Z H. apply Rabs_le_inv in C, Z. apply Rabs_le. nra.
Qed.

Lemma holds_sum a u b v : holds a u -> holds b v -> holds (interval_sum a b) (u + v).
Proof.
  intros A B. unfold interval_sum. set (k := (_ + 2)%Z).
  apply (holds_coarsened _ k) in A as (A1 & A2), B as (B1 & B2); try lia.
  apply holds_normalized; [lia |]. unfold inside in *. rewrite !plus_IZR.
  change (exponent (coarsened _ k)) with k in *. clear A1 B1. split_Rabs; lra.
Qed.

Lemma holds_negated a u : holds a u -> holds (interval_negated a) (- u).
Proof.
  unfold has, inside, interval_negated. cbn [middle error exponent]. rewrite opp_IZR.
  intros (? & ?). split; [lia | split_Rabs; lra].
Qed.

Lemma holds_product a u b v : holds a u -> holds b v -> holds (interval_product a b) (u * v).
Proof.
  destruct a as (m, e, j), b as (n, f, k). unfold has at 1 2, interval_product. cbn [middle error exponent].
  intros ((E & A) & U) ((F & B) & V). set (farthest := ((_ + e) * _)%Z).
  assert (Far : (Z.abs (m * n) <= farthest < 2 ^ 63 * 2 ^ 63)%Z).
  { rewrite Z.abs_mul. split; [apply Z.mul_le_mono_nonneg | apply Z.mul_lt_mono_nonneg]; lia. }
  assert (I : inside (m * n) (farthest - Z.abs (m * n)) (j + k) (u * v)).
  { unfold inside, farthest in *. rewrite Z.abs_mul, minus_IZR, !mult_IZR, !plus_IZR, !abs_IZR, bpow_plus.
    assert (M : forall m j, Rabs (IZR m * two_to j) <= Rabs (IZR m) * two_to j)
      by (intros; rewrite Rabs_mult, (Rabs_pos_eq (two_to _)) by apply bpow_ge_0; lra).
    pose proof (product_le _ _ _ _ U V) as P1. pose proof (product_le _ _ _ _ U (M n k)) as P2.
    pose proof (product_le _ _ _ _ (M m j) V) as P3. apply Rabs_le_inv in P1, P2, P3. apply Rabs_le. lra. }
  clearbody farthest. clear - Far I. generalize dependent (m * n)%Z. intros p Far I.
  apply holds_normalized; [| apply (inside_coarser _ _ _ _ _ _ _ I); [easy |]];
    destruct (Z.sgn_spec p) as [(? & ->) | [(? & ->) | (? & ->)]]; Z.div_mod_to_equations; lia.
Qed.

Lemma interval_sign_is_right a u : holds a u -> undecided_or (interval_sign a) (sign_of u).
Proof.
  intros ((E & _) & I%Rabs_le_inv). pose proof (bpow_gt_0 radix2 (exponent a)). unfold interval_sign.
  case Z.ltb_spec; [case Z.ltb_spec | case Z.eqb_spec]; intros M S; [right .. | now left].
  - assert (Q : (middle a + error a < 0)%Z) by lia. apply IZR_lt in Q. rewrite plus_IZR in Q.
    by_signs; easy || nra.
  - assert (Q : (error a < middle a)%Z) by lia. apply IZR_lt in Q. by_signs; easy || nra.
  - replace (middle a) with 0%Z in I by lia. rewrite M in I. by_signs; easy || lra.
Qed.

Theorem interval_proof : the_interval_stage_is_sound.
Proof.
  intros significand scale S. apply (enclosing_proof _ _ _ _ holds); [| exact interval_sign_is_right].
  split; [| split; [| split; intros; [split | split; [| split]]]];
    cbn [input zero negated squared sum difference product intervals];
    unfold Rminus; auto using holds_negated, holds_sum, holds_product.
  - intros n. specialize (S n). apply holds_normalized; [lia | unfold inside; split_Rabs; lra].
  - apply holds_normalized; [lia | unfold inside; split_Rabs; lra].
Qed.
