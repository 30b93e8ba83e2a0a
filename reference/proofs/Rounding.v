(** The exact stage's numbers: they are the geometry's, and are rounded by the right test. *)
From Segcircle Require Export Model.
Open Scope R_scope.

Theorem sum_proof : the_sign_of_a_sum_is_right.
Proof.
  intros is_long x root G S.
  assert (E : x 1%nat * x 1%nat * x 2%nat = root * root)
    by (unfold root; rewrite <- (sqrt_sqrt _ G) at 1; ring).
  destruct is_long; cbn [sign_of_sum follow true_value]; rewrite E, <- S; clearbody root; clear;
    by_signs; easy || nra.
Qed.

Theorem midpoint_proof : the_midpoint_decides.
Proof.
  intros m e u (M & E & Normal) midpoint. pose proof (bpow_gt_0 radix2 e) as Step.
  assert (Mid : midpoint = (IZR m + / 2) * two_to e).
  { unfold midpoint, Z.sub. rewrite plus_IZR, mult_IZR, bpow_plus. change (two_to (- (1))) with (/ 2). lra. }
  assert (Format : forall k, (0 <= k <= 2 ^ 53)%Z -> generic_format radix2 (FLT_exp (-1074) 53) (IZR k * two_to e)).
  { intros k K. destruct (Z.eq_dec k (2 ^ 53)) as [-> |].
    - change (IZR (2 ^ 53)) with (two_to 53). rewrite <- bpow_plus.
      apply generic_format_FLT_bpow; [easy | lia].
    - apply generic_format_FLT. exists (Float radix2 k e); [easy | | easy]. cbn [Fnum].
      change (radix2 ^ 53)%Z with (2 ^ 53)%Z. lia. }
  assert (Valid : Valid_exp (FLT_exp (-1074) 53)) by now apply FLT_exp_valid.
  rewrite Mid. clear Mid midpoint. destruct (Rle_or_lt u (IZR m * two_to e)) as [Low | Low].
  { apply (round_le_generic radix2 (FLT_exp (-1074) 53) ZnearestE) in Low as R; [lra | apply Format; lia]. }
  destruct (Rle_or_lt (IZR (m + 1) * two_to e) u) as [High | High].
  { apply (round_ge_generic radix2 (FLT_exp (-1074) 53) ZnearestE) in High as R; [| apply Format; lia].
    rewrite plus_IZR in *. lra. }

  (* Between the two, the number is rounded to a whole number of steps. *)
  assert (M0 : 0 <= IZR m) by now apply IZR_le.
  assert (Pos : 0 < u) by nra.
  assert (Exp : cexp radix2 (FLT_exp (-1074) 53) u = e).
  { assert (mag radix2 u <= 53 + e)%Z.
    { apply mag_le_bpow; [lra |]. rewrite Rabs_pos_eq, bpow_plus by lra.
      assert (IZR (m + 1) <= two_to 53) by (apply (IZR_le _ (2 ^ 53)); lia). nra. }
    unfold cexp, FLT_exp. destruct Normal as [| N%IZR_le]; [lia |].
    assert (53 + e <= mag radix2 u)%Z; [| lia]. apply mag_ge_bpow. rewrite Rabs_pos_eq by lra.
    replace (53 + e - 1)%Z with (52 + e)%Z by lia. rewrite bpow_plus.
    change (IZR (2 ^ 52)) with (two_to 52) in N. nra. }
  unfold round, scaled_mantissa, F2R. rewrite Exp. cbn [Fnum Fexp].
  assert (U : u = u * two_to (- e) * two_to e) by (rewrite bpow_opp; field; lra).
  set (steps := u * two_to (- e)) in *. clearbody steps. subst u.
  assert (Between : IZR m < steps < IZR (m + 1)) by (split; nra).
  assert (Floor : Zfloor steps = m) by (apply Zfloor_imp; lra).
  unfold Znearest. rewrite Zceil_floor_neq, Floor, Z.negb_even by (rewrite Floor; lra).
  clear - Step. case Rcompare_spec; intros C; destruct (Z.odd m); rewrite ?plus_IZR;
    (split; [intros | intros [| (? & ?)]]); try easy; first [nra | left; nra | right; split; [nra | easy]].
Qed.

Section Roots.

Variable q : query.
Let L := dot (direction q) (direction q).
Let p := dot (center q) (direction q).

Definition discriminant := p * p - L * (dot (center q) (center q) - reach q * reach q).

Lemma roots (is_exit : bool) : 0 < L -> (exists t, clearance q t <= 0) -> 0 <= discriminant /\
  exists t, clearance q t = 0 /\ (forall u, clearance q u <= 0 -> if is_exit then u <= t else t <= u) /\
    sqrt discriminant = if is_exit then t * L - p else p - t * L.
Proof.
  assert (Square : forall t, L * clearance q t = (t * L - p) * (t * L - p) - discriminant)
    by (intros; rewrite parabola; unfold discriminant, L, p; ring).
  intros HL (t & T). assert (D : 0 <= discriminant).
  { pose proof (Square t). pose proof (pow2_ge_0 (t * L - p)). nra. }
  split; [easy |]. clear t T. pose proof (sqrt_pos discriminant) as S0.
  rewrite <- (sqrt_sqrt _ D) in Square. set (s := sqrt discriminant) in *. clearbody s L p.
  set (t := (p + if is_exit then s else - s) / L). exists t.
  assert (T : t * L = p + if is_exit then s else - s) by (unfold t; field; lra). clearbody t.
  split; [| split].
  - specialize (Square t). rewrite T in Square. destruct is_exit; nra.
  - intros u U. specialize (Square u). assert (L * clearance q u <= 0) by nra.
    assert (- s <= u * L - p <= s) by (generalize dependent (u * L - p); intros; split; nra).
    clear Square. destruct is_exit; nra.
  - destruct is_exit; lra.
Qed.

Lemma denoting x n u root : 0 <= discriminant -> sqrt discriminant = root -> 0 < L ->
  true_value x (gamma n) = discriminant ->
  true_value x (delta n) = L \/ (0 < reach q /\ true_value x (delta n) = reach q * L) ->
  true_value x (alpha n) + true_value x (beta n) * root = u * true_value x (delta n) -> denotes x n u.
Proof.
  intros D <- HL G Delta E. unfold denotes. rewrite G. repeat split; try easy.
  destruct Delta as [-> | (? & ->)]; nra.
Qed.

End Roots.

Theorem crossings_proof : the_crossings_are_the_geometry's.
Proof.
  intros is_exit w s x q c L Meets. destruct (roots q is_exit L Meets) as (D & t & On & First & Root).
  exists t. do 2 (split; [easy |]). clear Meets On First. subst c q.
  destruct is_exit, w, s; cbv [crossing moment places normals axes];
    (split; [| split; [| intros Reach]]); repeat apply Forall2_cons; try apply Forall2_nil;
    (apply (denoting _ _ _ _ _ D Root L); clear D Root L;
     [by_algebra | first [right; split; [exact Reach |] | left]; by_algebra
      | try (cbv -[Rplus IZR Rlt] in Reach); reduce; field; lra]).
Qed.
