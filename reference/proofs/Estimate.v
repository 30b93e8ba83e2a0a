(** The rows of the estimate's table in docs/error-analysis.md, and its test for rounding. *)
From Flocq Require Import Plus_error Relative.
From Segcircle Require Export Model.
Open Scope R_scope.

Ltac atoms := unfold about, short_by, roundoff in *; numbers; lra.
Ltac bounds := unfold about, short_by, roundoff in *;
  numbers; repeat match goal with H : Rabs _ <= _ |- _ => apply Rabs_le_inv in H end;
  try apply Rabs_le; lra.

(** A rounding, in terms of a bound on what is rounded. *)
Lemma rounded_from B z v : about z v -> Rabs v <= B -> Rabs (z - v) <= roundoff * B.
Proof. intros; atoms. Qed.

Lemma indices K M : 0 <= K <= 1000 -> 0 <= M -> 0 <= K * M <= 1000 * M /\ 0 <= K * K * M <= 1000 * (K * M).
Proof. intros. assert (0 <= K * M) by nra. nra. Qed.

Lemma coarse K X h l M : twofold K X h l M ->
  Rabs h <= 1.000000001 * M /\ Rabs (h + l) <= 1.000000001 * M /\ Rabs X <= 1.000000001 * M.
Proof. intros (HK & HM & E & H & L). pose proof (indices _ _ HK HM). repeat split; bounds. Qed.

(** From the size's formula to the rounded size. *)
Lemma settle j K X hi lo M size : short_by j size M -> 0 <= M -> 2 <= K <= 1000 -> 0 <= j <= 500 ->
  Rabs (X - (hi + lo)) <= (K * K - 0.5) * (roundoff * roundoff) * M ->
  Rabs hi <= (1 + (K * K - j - 0.5) * roundoff) * M -> Rabs lo <= (K - 0.5) * roundoff * M ->
  twofold K X hi lo size.
Proof.
  unfold short_by. intros S HM HK J E H L. assert (JM : 0 <= j * M <= 500 * M) by nra.
  assert (S' : (1 - 500 * roundoff) * M <= size) by (clear - S JM; atoms).
  pose proof (indices K M ltac:(lra) HM) as I.
  pose proof (Rmult_le_compat_l K _ _ ltac:(lra) S') as S1.
  pose proof (Rmult_le_compat_l K _ _ ltac:(lra) S1) as S2.
  unfold twofold. atoms.
Qed.

Lemma twofold_sum K J X Y h l M g k N hi lo size t : twofold K X h l M -> twofold J Y g k N ->
  J <= K <= 998 -> about hi (h + g) -> about t (l + k) -> about lo (h + g - hi + t) ->
  short_by 1 size (M + N) -> twofold (K + 2) (X + Y) hi lo size.
Proof.
  intros (HK & HM & E1 & H1 & L1) (HJ & HN & E2 & H2 & L2) JK Hi T Lo S.
  assert (W : J * N <= K * N /\ J * J * N <= K * K * N) by (split; apply Rmult_le_compat_r; nra).
  pose proof (indices _ _ HK HM) as I1. pose proof (indices _ _ HK HN) as I2.
  assert (H : Rabs (h + g) <= (1 + K * K * roundoff) * (M + N)) by (clear - H1 H2 W; bounds).
  assert (L : Rabs (l + k) <= K * roundoff * (M + N)) by (clear - L1 L2 W; bounds).
  apply (rounded_from _ _ _ Hi) in H as Eh. apply (rounded_from _ _ _ T) in L as Et.
  assert (V : Rabs (h + g - hi + t) <= (K + 1.01) * roundoff * (M + N))
    by (clear - Eh Et L I1 I2; bounds).
  apply (rounded_from _ _ _ Lo) in V as El. clear Hi T Lo H1 H2 L1 L2.
  apply (settle _ _ _ _ _ _ _ S); try lra; clear S; bounds.
Qed.

Lemma twofold_product K J X Y h l M g k N hi lo size t : twofold K X h l M -> twofold J Y g k N ->
  J + K <= 998 -> about hi (h * g) -> adds_product t h k (h * g - hi) -> adds_product lo l g t ->
  short_by 1 size (M * N) -> twofold (J + K + 2) (X * Y) hi lo size.
Proof.
  intros A B JK Hi (p & P & T) (q & Q & Lo) S.
  destruct (coarse _ _ _ _ _ A) as (Ch & Cs & _), (coarse _ _ _ _ _ B) as (Cg & _ & CY).
  destruct A as (HK & HM & E1 & H1 & L1), B as (HJ & HN & E2 & H2 & L2).
  assert (MN : 0 <= M * N) by now apply Rmult_le_pos.
  pose proof (indices _ _ HK MN) as I1. pose proof (indices _ _ HJ MN) as I2.
  pose proof (indices _ _ HJ (proj1 (proj1 I1))) as I3. pose proof (indices _ _ HJ (proj1 (proj2 I1))) as I4.
  pose proof (product_le _ _ _ _ H1 H2) as H. pose proof (product_le _ _ _ _ Ch Cg) as Hc.
  pose proof (product_le _ _ _ _ Ch L2) as HK'. pose proof (product_le _ _ _ _ L1 Cg) as LG.
  pose proof (product_le _ _ _ _ L1 L2) as LK.
  pose proof (product_le _ _ _ _ E1 CY) as X1. pose proof (product_le _ _ _ _ Cs E2) as X2.
  pose proof (rounded_from _ _ _ Hi Hc) as Eh. pose proof (rounded_from _ _ _ P HK') as Ep.
  pose proof (rounded_from _ _ _ Q LG) as Eq.
  assert (V1 : Rabs (p + (h * g - hi)) <= (J + 1.01) * roundoff * (M * N))
    by (clear - Ep HK' Eh I2; bounds).
  pose proof (rounded_from _ _ _ T V1) as Et.
  assert (V2 : Rabs (q + t) <= (J + K + 1.02) * roundoff * (M * N))
    by (clear - Eq LG Et V1 I1 I2; bounds).
  pose proof (rounded_from _ _ _ Lo V2) as El. apply (settle _ _ _ _ _ _ _ S); try lra.
  - clear - X1 X2 LK Ep Eq Et El I1 I2 I3. bounds.
  - clear - H Eh I1 I2 I3 I4. bounds.
  - clear - V2 El I1 I2. bounds.
Qed.

Lemma twofold_square K X h l M hi lo size t : twofold K X h l M -> K <= 499 ->
  about hi (h * h) -> about t (2 * h + l) -> adds_product lo t l (h * h - hi) ->
  short_by (K + 1) size (M * (Rabs h + K * roundoff * M)) -> twofold (2 * K + 2) (X * X) hi lo size.
Proof.
  intros (HK & HM & E & H & L) K' Hi T (p & P & Lo) S. pose proof (indices _ _ HK HM) as I.
  pose proof (Rabs_pos h) as H0. set (w := Rabs h + K * roundoff * M) in *.
  assert (W : Rabs h <= w /\ 0 <= w) by (unfold w; clear - I H0; atoms).
  assert (D : Rabs (2 * h + l) <= 2 * w) by (unfold w; clear - L I; unfold roundoff in *; linear).
  assert (Sum : Rabs (X + (h + l)) <= 2.0000001 * w) by (unfold w; clear - L E I; unfold roundoff in *; linear).
  clearbody w. assert (MW : 0 <= M * w) by now apply Rmult_le_pos.
  pose proof (indices _ _ HK MW) as I'. pose proof (product_le _ _ _ _ H (proj1 W)) as HH.
  pose proof (product_le _ _ _ _ E Sum) as X1. pose proof (product_le _ _ _ _ D L) as DL.
  pose proof (product_le _ _ _ _ (rounded_from _ _ _ T D) L) as Et.
  pose proof (rounded_from _ _ _ Hi HH) as Eh.
  assert (V1 : Rabs (t * l) <= (2 * K + 0.01) * roundoff * (M * w)) by (clear - DL Et I'; bounds).
  pose proof (rounded_from _ _ _ P V1) as Ep.
  assert (V2 : Rabs (p + (h * h - hi)) <= (2 * K + 1.03) * roundoff * (M * w))
    by (clear - V1 Ep Eh I'; bounds).
  pose proof (rounded_from _ _ _ Lo V2) as El. apply (settle _ _ _ _ _ _ _ S); try lra.
  - clear - X1 Et Ep El I'. bounds.
  - clear - HH Eh I'. bounds.
  - clear - V2 El I'. bounds.
Qed.

Lemma about_scaled c z v z' v' : about z v -> z' = z * c -> v' = v * c -> about z' v'.
Proof.
  unfold about. intros A -> ->. rewrite <- Rmult_minus_distr_r, !Rabs_mult, <- Rmult_assoc.
  apply Rmult_le_compat_r; [apply Rabs_pos | easy].
Qed.

(** A root's steps, where the rounded sum is 1, and the true one [s] squared. *)
Lemma root_of_one s hi inverse half t rest lo : 0 < s -> about 1 (s * s) -> about hi 1 ->
  about inverse (/ 2) -> about half (hi * inverse) -> about t (1 - hi * hi) ->
  about rest (t + (s * s - 1)) -> about lo (rest * half) ->
  Rabs (s - 1) <= roundoff /\ Rabs lo <= 2 * roundoff /\ Rabs (s - (hi + lo)) <= 14 * (roundoff * roundoff).
Proof.
  intros S0 S Hi Inv Half T Rest Lo.
  assert (Es : Rabs (s * s - 1) <= 1.001 * roundoff) by (clear - S; unfold about, roundoff in *; linear).
  assert (Ds : Rabs (s - 1) <= 0.6 * roundoff).
  { clear - Es S0. apply Rabs_le_inv in Es. apply Rabs_le. unfold roundoff in *. numbers. split; nra. }
  assert (Dh : Rabs (hi - 1) <= roundoff) by (clear - Hi; unfold about, roundoff in *; linear).
  assert (Di : Rabs (inverse - / 2) <= 0.5 * roundoff) by (clear - Inv; unfold about, roundoff in *; linear).
  pose proof (product_le _ _ _ _ Dh Di) as P1. pose proof (product_le _ _ _ _ Dh Dh) as P2.
  assert (Eh := rounded_from 0.501 _ _ Half ltac:(clear - P1 Dh Di; bounds)).
  assert (Dhalf : Rabs (half - / 2) <= 1.51 * roundoff) by (clear - Eh P1 Dh Di; bounds).
  assert (V1 : Rabs (1 - hi * hi) <= 2.001 * roundoff) by (clear - P2 Dh; bounds).
  pose proof (rounded_from _ _ _ T V1) as Et.
  assert (V2 : Rabs (t + (s * s - 1)) <= 3.003 * roundoff) by (clear - Et V1 Es; bounds).
  pose proof (rounded_from _ _ _ Rest V2) as Er.
  assert (V3 : Rabs rest <= 3.004 * roundoff) by (clear - Er V2; bounds).
  pose proof (product_le _ _ _ _ V3 Dhalf) as P3.
  assert (V4 : Rabs (rest * half) <= 1.503 * roundoff) by (clear - P3 V3; bounds).
  pose proof (rounded_from _ _ _ Lo V4) as El. pose proof (product_le _ _ _ _ Ds Ds) as P4.
  split; [clear - Ds; atoms |]. split; [clear - El V4; bounds | clear - El P3 Er Et P2 P4; bounds].
Qed.

Lemma twofold_root K X h l M hi lo size t H inverse half rest : twofold K X h l M ->
  K <= 996 -> 0 <= X -> 0 < H -> about H (h + l) -> about hi (sqrt H) ->
  about inverse (/ (2 * H)) -> about half (hi * inverse) ->
  about t (H - hi * hi) -> about rest (t + (h + l - H)) -> about lo (rest * half) ->
  short_by 4 size (M / sqrt H) -> twofold (K + 4) (sqrt X) hi lo size.
Proof.
  intros (HK & HM & E & Hh & L) K' X0 H0 Sum Hi Inv Half T Rest Lo S.
  assert (P : 0 < h + l) by (clear - H0 Sum; unfold about, roundoff in *; linear).
  pose proof (sqrt_lt_R0 _ H0) as R0. pose proof (sqrt_lt_R0 _ P) as S0. pose proof (sqrt_pos X) as Y0.
  pose proof (sqrt_sqrt H ltac:(lra)) as ER. pose proof (sqrt_sqrt (h + l) ltac:(lra)) as ES.
  pose proof (sqrt_sqrt X X0) as EY. pose proof (indices _ _ HK HM) as I.
  assert (Top : H <= (1 + (K * K + K + 1.1) * roundoff) * M).
  { unfold about in Sum. rewrite (Rabs_pos_eq (h + l)) in Sum by lra. clear - Sum Hh L I. bounds. }
  set (r := sqrt H) in *. set (s := sqrt (h + l)) in *. set (y := sqrt X) in *. clearbody r s y.
  rewrite <- ES in *. subst H X. clear Hh L I.
  destruct (root_of_one (s / r) (hi / r) (inverse * (r * r)) (half * r) (t / (r * r)) (rest / (r * r)) (lo / r))
    as (Ds & Dl & De).
  { now apply Rdiv_lt_0_compat. }
  { apply (about_scaled (/ (r * r)) _ _ _ _ Sum); field; lra. }
  { apply (about_scaled (/ r) _ _ _ _ Hi); field; lra. }
  { apply (about_scaled (r * r) _ _ _ _ Inv); field; lra. }
  { apply (about_scaled r _ _ _ _ Half); field; lra. }
  { apply (about_scaled (/ (r * r)) _ _ _ _ T); field; lra. }
  { apply (about_scaled (/ (r * r)) _ _ _ _ Rest); field; lra. }
  { apply (about_scaled (/ r) _ _ _ _ Lo); field; lra. }
  assert (U : forall v w B, Rabs v <= B -> w = v * r -> Rabs w <= B * r)
    by (intros v w B V ->; apply product_le; [easy | rewrite Rabs_pos_eq; lra]).
  apply (U _ (s - r)) in Ds; [| field; lra]. apply (U _ lo) in Dl; [| field; lra].
  apply (U _ (s - (hi + lo))) in De; [| field; lra].
  assert (EM : M = M / r * r) by (field; lra). set (N := M / r) in *. clearbody N. subst M.
  assert (N0 : 0 <= N) by (clear - HM R0; nra). pose proof (indices _ _ HK N0) as I.
  assert (Top' : r <= (1 + (K * K + K + 1.1) * roundoff) * N) by (apply (Rmult_le_reg_r r); lra).
  assert (Dy : Rabs (y - s) * (0.9999999 * r) <= K * K * (roundoff * roundoff) * N * r).
  { apply Rle_trans with (Rabs (y - s) * Rabs (y + s)).
    - apply Rmult_le_compat_l; [apply Rabs_pos |]. rewrite Rabs_pos_eq by lra. clear - Ds Y0 R0. bounds.
    - rewrite <- Rabs_mult. replace ((y - s) * (y + s)) with (y * y - s * s) by ring. lra. }
  rewrite <- Rmult_assoc in Dy. apply Rmult_le_reg_r in Dy; [| easy].
  assert (Dy' : Rabs (y - s) <= (K * K + 1) * (roundoff * roundoff) * N) by (clear - Dy I; atoms).
  unfold about in Hi. rewrite (Rabs_pos_eq r) in Hi by lra.
  apply (settle _ _ _ _ _ _ _ S); try lra; clear - Dy' De Dl Hi Top' I R0; bounds.
Qed.

Lemma twofold_reciprocal K X h l M hi lo size t rest : twofold K X h l M ->
  K <= 498 -> M * two_to (-30) < h -> about hi (/ h) ->
  about t (1 - h * hi) -> adds_product rest (- l) hi t -> about lo (rest * hi) ->
  short_by 7 size (M * M / (h * h * h)) -> twofold (2 * K + 3) (/ X) hi lo size.
Proof.
  intros (HK & HM & E & H & L) K' Near Hi T (p & P & Rest) Lo S.
  assert (H0 : 0 < h) by (clear - Near HM; atoms). rewrite Rabs_pos_eq in H by lra.
  assert (U : forall c v w B B', 0 < c -> Rabs v <= B -> w = v * c -> B' = B * c -> Rabs w <= B')
    by (intros c v w B B' C V -> ->; apply product_le; [easy | rewrite Rabs_pos_eq; lra]).
  pose proof (Rinv_0_lt_compat _ H0) as H1.

  (* In units of h. *)
  assert (EM : M = M / h * h) by (field; lra). set (rho := M / h) in *. clearbody rho. subst M.
  assert (Rho : 0 <= rho < two_to 30) by (clear - HM Near H0; numbers; nra).
  assert (Low : 1 <= (1 + K * K * roundoff) * rho) by (apply (Rmult_le_reg_r h); lra).
  apply (U (/ h) _ (X / h - (1 + l / h)) _ (K * K * (roundoff * roundoff) * rho)) in E; try easy; try (field; lra).
  apply (U (/ h) _ (l / h) _ (K * roundoff * rho)) in L; try easy; try (field; lra).
  apply (about_scaled h _ _ (hi * h) 1) in Hi; try (field; lra).
  apply (about_scaled 1 _ _ p (- (l / h) * (hi * h))) in P; try (field; lra).
  apply (about_scaled h _ _ (lo * h) (rest * (hi * h))) in Lo; try (field; lra).
  rewrite (Rmult_comm h hi) in T. pose proof (indices _ _ HK (proj1 Rho)) as I.
  assert (Rho1 : 0.999 <= rho) by (clear - Low I; atoms).
  assert (Up : forall c, 0 <= c -> c <= 1.002 * (c * rho)) by (intros; clear - H2 Rho1; nra).
  pose proof (Up _ (proj1 Rho)) as U0. pose proof (Up _ (proj1 (proj1 I))) as U1.
  pose proof (Up _ (proj1 (proj2 I))) as U2. clear Up.
  assert (I' := indices K (rho * rho) HK ltac:(lra)).
  assert (Dx : Rabs (X / h - 1) <= 1.001 * K * roundoff * rho) by (clear - E L I; bounds).
  assert (X0 : 0.999 <= X / h) by (clear - Dx I Rho; bounds).
  assert (XN : X <> 0) by (intros ->; lra).
  assert (B : Rabs (h / X - (hi * h + lo * h)) <= ((2 * K + 3) * (2 * K + 3) - 0.5) * (roundoff * roundoff) * (rho * rho) /\
              Rabs (hi * h) <= (1 + ((2 * K + 3) * (2 * K + 3) - 7 - 0.5) * roundoff) * (rho * rho) /\
              Rabs (lo * h) <= (2 * K + 3 - 0.5) * roundoff * (rho * rho)).
  { assert (Inv : h / X - (2 - X / h) = (X / h - 1) * (X / h - 1) * / (X / h)) by (field; lra).
    set (x := X / h) in *. set (y := h / X) in *. set (theta := l / h) in *.
    set (i := hi * h) in *. set (z := lo * h) in *. clearbody x y theta i z.
    assert (Ix : Rabs (/ x) <= / 0.999)
      by (rewrite Rabs_pos_eq by (apply Rlt_le, Rinv_0_lt_compat; lra); apply Rinv_le; lra).
    pose proof (product_le _ _ _ _ (product_le _ _ _ _ Dx Dx) Ix) as Dy. rewrite <- Inv in Dy.
    assert (Di : Rabs (i - 1) <= roundoff) by (clear - Hi; unfold about, roundoff in *; linear).
    pose proof (product_le _ _ _ _ L Di) as P1.
    assert (Et := rounded_from roundoff _ _ T ltac:(clear - Di; bounds)).
    assert (V1 : Rabs (- theta * i) <= 1.001 * K * roundoff * rho) by (clear - P1 L I; bounds).
    pose proof (rounded_from _ _ _ P V1) as Ep.
    assert (V2 : Rabs (p + t) <= 1.01 * (K + 1) * roundoff * rho) by (clear - Ep V1 Et Di I Rho1; bounds).
    pose proof (rounded_from _ _ _ Rest V2) as Er.
    assert (V3 : Rabs rest <= 1.02 * (K + 1) * roundoff * rho) by (clear - Er V2 I; bounds).
    pose proof (product_le _ _ _ _ V3 Di) as P2.
    assert (V4 : Rabs (rest * i) <= 1.03 * (K + 1) * roundoff * rho) by (clear - P2 V3 I; bounds).
    pose proof (rounded_from _ _ _ Lo V4) as El. split; [| split].
    - clear - Dy E P1 Et Ep Er P2 El I I' U0 U1 U2 Rho1. bounds.
    - assert (Low2 : 1 * 1 <= (1 + K * K * roundoff) * rho * ((1 + K * K * roundoff) * rho))
        by (apply Rmult_le_compat; lra).
      pose proof (indices _ _ HK (proj1 (proj2 I'))) as I2. clear - Low2 Di I' I2 U0 Rho1. bounds.
    - clear - El V4 I I' U0 U1. bounds. }
  destruct B as (B1 & B2 & B3).
  apply (settle _ _ _ _ _ _ _ S); try lra.
  - replace (_ / _) with (rho * rho * / h) by (field; lra). apply Rmult_le_pos; lra.
  - apply (U (/ h) _ _ _ _ H1 B1); field; lra.
  - apply (U (/ h) _ _ _ _ H1 B2); field; lra.
  - apply (U (/ h) _ _ _ _ H1 B3); field; lra.
Qed.

Theorem estimate_proof : the_estimate's_operations_keep_their_bounds.
Proof.
  intros K X h l M hi lo size t A. split; [intros J Y g k N B; split | split; [| split; intros until rest]].
  - now apply twofold_sum.
  - now apply twofold_product.
  - now apply twofold_square.
  - now apply twofold_root.
  - now apply twofold_reciprocal.
Qed.

Theorem short_rules_proof : the_estimate's_short_rules_keep_their_bounds.
Proof.
  assert (Exact : forall K X hi, 0 <= K <= 2 -> Rabs (X - hi) <= K * roundoff * Rabs hi -> twofold K X hi (X - hi) (Rabs hi)).
  { intros K X hi HK L. pose proof (Rabs_pos hi) as P. pose proof (indices K _ ltac:(lra) P) as I.
    unfold twofold. replace (X - (hi + _)) with 0 by ring. rewrite Rabs_R0. atoms. }
  split; [| split; [| split; [| split]]].
  - intros X. specialize (Exact 0 X X). rewrite Rminus_diag_eq, Rabs_R0 in Exact by easy. apply Exact; lra.
  - intros a b X. apply Exact; [lra |].
    destruct (FLT_plus_error_N_round_ex radix2 (-1074) 53 (fun n => negb (Z.even n)) _ _
                (generic_format_B2R 53 1024 a) (generic_format_B2R 53 1024 b)) as (k & K & E).
    fold X in E. set (hi := nearest X) in *. replace (X - hi) with (k * hi) by lra.
    apply product_le; [| lra]. change (Rabs k <= / 2 * two_to (-52)) in K. atoms.
  - intros X hi Hi. pose proof (Rle_0_sqr X : 0 <= X * X) as P. unfold about in Hi. rewrite (Rabs_pos_eq _ P) in Hi.
    assert (H : Rabs hi = hi) by (apply Rabs_pos_eq; bounds). rewrite <- H at 3. apply Exact; [lra | rewrite H; bounds].
  - intros X h l hi lo (_ & _ & E & _ & L) Hi (p & P & Lo).
    assert (HH : Rabs h * Rabs h = h * h) by (split_Rabs; ring). pose proof (Rle_0_sqr h : 0 <= h * h) as H0.
    assert (Sum : Rabs (X + (h + l)) <= 2.001 * Rabs h) by (clear - E L; unfold roundoff in *; linear).
    pose proof (product_le _ _ _ _ E Sum) as X1. pose proof (product_le _ _ _ _ L L) as LL.
    pose proof (product_le _ _ _ _ (Rle_refl (Rabs h)) L) as HL.
    apply (rounded_from (h * h)) in Hi; [| rewrite Rabs_pos_eq; lra].
    apply (rounded_from (2 * roundoff * (h * h))) in P; [| clear - HL HH; bounds].
    apply (rounded_from (3.01 * roundoff * (h * h))) in Lo; [| clear - HL HH Hi P H0; bounds].
    clear E L Sum. repeat split; bounds.
  - intros K X h l hi lo t rest A K1 H Hi T Rest Lo. rewrite Rabs_pos_eq in A by lra.
    apply (twofold_reciprocal K X h l h hi lo hi t rest); try easy; [lra | clear - H; atoms |].
    replace (h * h / _) with (/ h) by (field; lra). apply Rinv_0_lt_compat in H.
    unfold about in Hi. rewrite (Rabs_pos_eq (/ h)) in Hi by lra. clear - H Hi. bounds.
Qed.

Theorem doubt_proof : the_estimate_rounds_rightly.
Proof.
  intros K X hi lo M doubt upper lower (HK & HM & E & _ & L) K2 D U W Same.
  pose proof (indices _ _ HK HM) as I. assert (KK : 2 * (K * M) <= K * K * M) by (clear - I K2; nra).
  apply (rounded_from (M * (K * K * two_to (-105)))) in D; [| clear - I; bounds].
  apply (rounded_from (1.001 * K * roundoff * M)) in U, W; [| clear - D L I; bounds ..].
  assert (Valid : Valid_exp (FLT_exp (-1074) 53)) by now apply FLT_exp_valid.
  apply Rle_antisym; [| rewrite Same]; apply round_le; auto with typeclass_instances;
    clear - E D U W I KK; bounds.
Qed.
