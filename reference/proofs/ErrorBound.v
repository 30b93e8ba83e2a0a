(** Steps 2 to 6 of "The error bound" in docs/derivation.md, for any arithmetic whose results are
    [close]. A primed name is the computed value, which has a hat there. They are proved in space,
    and the plane is the case of no heights. *)
From Coq Require Import Reals Psatz.
From Flocq Require Import Core.
From Segcircle Require Import Constants Geometry.
Open Scope R_scope.

Notation two_to := (bpow radix2).
Definition eps := two_to (-52).
Definition lambda := two_to (-1020).
Definition mu := two_to (-480).

(** [z] is what an operation may return, when its exact result is [v]. *)
Definition close z v := Rabs (z - v) <= eps * Rabs v + lambda.

(** What may come of an input, or of the difference of two. *)
Definition loaded z v := Rabs (z - v) <= eps * Rabs v + 4 * lambda.

(** [x] is at most [M] in size, and [x'] is within [k] times [eps * M] of it. *)
Definition near k M x' x := Rabs x <= M /\ Rabs (x' - x) <= k * eps * M.

Ltac evaluate term := let value := eval vm_compute in term in change term with value in *.

Ltac numbers :=
  unfold eps, lambda, mu, relative_bound, underflow_bound, size_limit, bpow in *;
  repeat match goal with
  | |- context [Z.pow_pos ?b ?n] => evaluate (Z.pow_pos b n)
  | _ : context [Z.pow_pos ?b ?n] |- _ => evaluate (Z.pow_pos b n)
  end.

(** Linear arithmetic with absolute values, and with products as atoms. *)
Ltac linear :=
  numbers; repeat match goal with H : Rabs _ <= _ |- _ => apply Rabs_le_inv in H end;
  try apply Rabs_le; try split_Rabs; lra.

Lemma product_le x y X Y : Rabs x <= X -> Rabs y <= Y -> Rabs (x * y) <= X * Y.
Proof. intros; rewrite Rabs_mult; apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma near_weaken k' M' k M x' x : near k M x' x -> 0 <= k <= k' -> M <= M' -> near k' M' x' x.
Proof.
  intros (H1 & H2) Hk HM. pose proof (Rabs_pos x). split; [lra |].
  assert (k * M <= k' * M') by nra. numbers; lra.
Qed.

Lemma near_add k M1 M2 x' x y' y :
  near k M1 x' x -> near k M2 y' y -> near k (M1 + M2) (x' + y') (x + y).
Proof. intros (? & ?) (? & ?); split; split_Rabs; lra. Qed.

Lemma near_sub k M1 M2 x' x y' y :
  near k M1 x' x -> near k M2 y' y -> near k (M1 + M2) (x' - y') (x - y).
Proof. intros (? & ?) (? & ?); split; split_Rabs; lra. Qed.

Lemma near_mul j k M1 M2 x' x y' y : near j M1 x' x -> near k M2 y' y ->
  0 <= j <= 30 -> 0 <= k <= 30 -> near (j + k + 0.01) (M1 * M2) (x' * y') (x * y).
Proof.
  intros (Hx & Ex) (Hy & Ey) Hj Hk. pose proof (product_le _ _ _ _ Hx Hy) as HM. split; [easy |].
  pose proof (product_le _ _ _ _ Ex Hy). pose proof (product_le _ _ _ _ Hx Ey).
  pose proof (product_le _ _ _ _ Ex Ey). pose proof (Rabs_pos (x * y)).
  assert (j * k * (M1 * M2) <= 900 * (M1 * M2)) by (apply Rmult_le_compat_r; nra).
  clear Hx Hy Ex Ey. linear.
Qed.

(** Step 6: once [M] is padded, a rounding costs one [eps], underflow included. *)
Lemma near_round k M z x' x : near k M x' x -> close z x' -> 0 <= k <= 30 -> mu * mu <= M ->
  near (k + 1.01) M z x.
Proof.
  unfold close; intros (Hx & Ex) Hz Hk HM. split; [easy |].
  assert (k * M <= 30 * M) by (apply Rmult_le_compat_r; numbers; lra). linear.
Qed.

Definition padded x := Rabs x + mu.

Lemma near_loaded z v : loaded z v -> near 1 (padded v) z v.
Proof. unfold loaded, padded; split; linear. Qed.

Lemma padded_product x y : mu * mu <= padded x * padded y.
Proof. unfold padded. apply Rmult_le_compat; linear. Qed.

Lemma padded_square x : x * x <= padded x * padded x <= 1.05 * (x * x) + 21 * (mu * mu).
Proof.
  unfold padded. assert (0 < mu) by apply bpow_gt_0. pose proof (pow2_ge_0 (Rabs x - 20 * mu)).
  split_Rabs; nra.
Qed.

(** [z] is the computed product of what came of [x] and [y]. *)
Definition multiplied z x y := exists x' y', loaded x' x /\ loaded y' y /\ close z (x' * y').

(** [z] is the computed dot product of what came of [(x1, y1)] and [(x2, y2)]. *)
Definition dotted z x1 y1 x2 y2 :=
  exists u v, multiplied u x1 x2 /\ multiplied v y1 y2 /\ close z (u + v).

Lemma near_multiplied z x y : multiplied z x y -> near 3.02 (padded x * padded y) z (x * y).
Proof.
  intros (x' & y' & Hx%near_loaded & Hy%near_loaded & Hz). eapply near_weaken.
  - eapply near_round; [apply (near_mul _ _ _ _ _ _ _ _ Hx Hy) | exact Hz | |apply padded_product]; lra.
  - lra.
  - lra.
Qed.

(** Step 2. *)
Lemma near_dotted z x1 y1 x2 y2 : dotted z x1 y1 x2 y2 ->
  near 4.03 (padded x1 * padded x2 + padded y1 * padded y2) z (x1 * x2 + y1 * y2).
Proof.
  intros (u & v & Hu%near_multiplied & Hv%near_multiplied & Hz).
  pose proof (padded_product x1 x2). pose proof (padded_product y1 y2). eapply near_weaken.
  - eapply near_round; [apply (near_add _ _ _ _ _ _ _ Hu Hv) | exact Hz | lra | nra].
  - lra.
  - lra.
Qed.

(** The same for [(x1, y1, z1)] and [(x2, y2, z2)], which takes one more rounding. *)
Definition dotted_in_space s x1 y1 z1 x2 y2 z2 :=
  exists u v, multiplied u z1 z2 /\ dotted v x1 y1 x2 y2 /\ close s (u + v).

Lemma near_dotted_in_space s x1 y1 z1 x2 y2 z2 : dotted_in_space s x1 y1 z1 x2 y2 z2 ->
  near 5.04 (padded z1 * padded z2 + (padded x1 * padded x2 + padded y1 * padded y2)) s
       (z1 * z2 + (x1 * x2 + y1 * y2)).
Proof.
  intros (u & v & Hu%near_multiplied & Hv%near_dotted & Hs).
  apply (near_weaken 4.03 (padded z1 * padded z2)) in Hu; [| lra ..].
  pose proof (padded_product x1 x2). pose proof (padded_product y1 y2).
  pose proof (padded_product z1 z2). pose proof (Rle_0_sqr mu) as Hmu; unfold Rsqr in Hmu.
  eapply near_weaken.
  - eapply near_round; [apply (near_add _ _ _ _ _ _ _ Hu Hv) | exact Hs | lra | lra].
  - lra.
  - lra.
Qed.

Lemma lifted s x1 y1 x2 y2 : dotted s x1 y1 x2 y2 -> dotted_in_space s x1 y1 0 x2 y2 0.
Proof.
  intros H. exists 0, s. split; [exists 0, 0 | split; [exact H |]]; clear H;
    unfold loaded, close; repeat split; linear.
Qed.

(** Step 3. *)
Lemma first_term R' N' L' R N L MR MN ML s z :
  near 5.04 MR R' R -> near 5.04 MN N' N -> near 5.04 ML L' L -> mu * mu <= MR + MN ->
  close s (R' - N') -> close z (s * L') ->
  near 12.12 ((MR + MN) * ML + mu * mu) z ((R - N) * L).
Proof.
  intros HR HN HL HM Hs Hz.
  assert (Hd : near (5.04 + 1.01) (MR + MN) s (R - N))
    by (eapply near_round; eauto using near_sub; lra).
  assert (Hp := near_mul _ _ _ _ _ _ _ _ Hd HL ltac:(lra) ltac:(lra)).
  assert (0 <= (MR + MN) * ML) by (destruct Hp; pose proof (Rabs_pos ((R - N) * L)); lra).
  replace 12.12 with (11.11 + 1.01) by lra.
  eapply near_round; [eapply near_weaken; [exact Hp | lra | nra] | exact Hz | lra | lra].
Qed.

(** Step 4: the slope of [g] in [p], ... *)
Lemma g_slope_in_p has_end p1 p2 L P e : 0 <= L -> Rabs p1 <= P -> Rabs (p1 - p2) <= e ->
  g has_end p1 L - g has_end p2 L <= 2 * P * e.
Proof.
  intros HL HP He. destruct (clamp_range has_end p1 L HL) as (H0 & H1).
  pose proof (g_is_greatest has_end p2 L _ (proj1 H0) H1) as H. unfold g at 1; cbv zeta.
  set (q := clamp has_end p1 L) in *.
  assert (Hq : Rabs q <= P) by (clearbody q; unfold Rmax in H0; destruct Rle_dec; split_Rabs; lra).
  pose proof (product_le _ _ _ _ Hq He). pose proof (Rle_abs (q * (p1 - p2))). lra.
Qed.

(** ... its slope in [L], ... *)
Lemma g_slope_in_L has_end p L1 L2 W e : 0 <= L1 -> 0 <= L2 -> 0 <= W -> p - L2 <= W ->
  Rabs (L1 - L2) <= e -> g has_end p L1 - g has_end p L2 <= 2 * W * e.
Proof.
  intros H1 H2 HW Hp He. assert (0 <= e /\ L1 - L2 <= e) as (? & ?) by (split_Rabs; lra). clear He.
  assert (0 <= W * e) by nra. destruct has_end; [| unfold g, clamp; cbv zeta; lra].
  destruct (clamp_range true p L1 H1) as (Hq & Hend). specialize (Hend eq_refl).
  unfold g at 1; cbv zeta. set (q := clamp true p L1) in *. clearbody q.
  destruct (Rle_or_lt q L2) as [Hin | Hout].
  - pose proof (g_is_greatest true p L2 q (proj1 Hq) (fun _ => Hin)). lra.
  - pose proof (g_is_greatest true p L2 L2 H2 (fun _ => Rle_refl L2)).
    assert ((q - L2) * (2 * p - q - L2) <= e * (2 * W)); [| lra].
    unfold Rmax in Hq; destruct Rle_dec; apply Rmult_le_compat; lra.
Qed.

(** ... and the roundings of its evaluation. *)
Lemma g_evaluated has_end p L P twice rest z : 0 <= L -> Rabs p <= P -> mu * mu <= P ->
  let q := clamp has_end p L in
  close twice (p + p) -> close rest (twice - q) -> close z (q * rest) ->
  Rabs (z - g has_end p L) <= 4.1 * eps * (P * P) + lambda.
Proof.
  intros HL HP HM q H1 H2 H3. destruct (clamp_range has_end p L HL) as (Hq & _).
  unfold g; fold q in Hq |- *; cbv zeta. clearbody q. unfold close, Rmax in *.
  assert (0 <= P * P) by nra. destruct Rle_dec.
  - replace q with 0 in * by lra. clear H1 H2 HP. linear.
  - assert (HpP : p <= P) by (split_Rabs; lra).
    assert (E : Rabs (rest - (2 * p - q)) <= eps * (2 * p - q) + 2.02 * eps * P)
      by (clear H3; linear).
    assert (Hqq : Rabs q <= q) by (split_Rabs; lra). pose proof (product_le _ _ _ _ Hqq E).
    assert (0 <= q * (2 * p - q) <= P * P) by (pose proof (pow2_ge_0 (p - q)); split; nra).
    assert (q * P <= P * P) by nra. clear H1 H2 HP E Hqq. linear.
Qed.

Section Margin.

Variables (has_end : bool) (ax ay az dx dy dz r R' N' L' p' excess first twice rest second S' : R).
Let q' := clamp has_end p' L'.

Hypotheses (HR : multiplied R' r r) (HN : dotted_in_space N' ax ay az ax ay az).
Hypotheses (HL : dotted_in_space L' dx dy dz dx dy dz).
Hypotheses (Hp : dotted_in_space p' ax ay az dx dy dz) (L'_sign : 0 <= L').
Hypotheses (Hexcess : close excess (R' - N')) (Hfirst : close first (excess * L')).
Hypotheses (Htwice : close twice (p' + p')) (Hrest : close rest (twice - q')).
Hypotheses (Hsecond : close second (q' * rest)) (HS : close S' (first + second)).

Let N := az * az + (ax * ax + ay * ay).
Let L := dz * dz + (dx * dx + dy * dy).
Let p := az * dz + (ax * dx + ay * dy).
Let S := (r * r - N) * L + g has_end p L.
Let MR := padded r * padded r.
Let MN := padded az * padded az + (padded ax * padded ax + padded ay * padded ay).
Let ML := padded dz * padded dz + (padded dx * padded dx + padded dy * padded dy).
Let MP := padded az * padded dz + (padded ax * padded dx + padded ay * padded dy).

Lemma L_sign : 0 <= L.
Proof. unfold L. pose proof (pow2_ge_0 dx). pose proof (pow2_ge_0 dy). pose proof (pow2_ge_0 dz). lra. Qed.

Lemma paddings :
  mu * mu <= MR <= 1.05 * (r * r) + 21 * (mu * mu) /\
  (mu * mu <= MN /\ N <= MN <= 1.05 * N + 63 * (mu * mu)) /\
  (mu * mu <= ML <= 1.05 * L + 63 * (mu * mu)) /\ mu * mu <= MP.
Proof.
  pose proof (padded_square r). pose proof (padded_square ax). pose proof (padded_square ay).
  pose proof (padded_square dx). pose proof (padded_square dy). pose proof (padded_product r r).
  pose proof (padded_product ax ax). pose proof (padded_product ay ay).
  pose proof (padded_product dx dx). pose proof (padded_product dy dy).
  pose proof (padded_product ax dx). pose proof (padded_product ay dy).
  pose proof (padded_square az). pose proof (padded_square dz). pose proof (padded_product az az).
  pose proof (padded_product dz dz). pose proof (padded_product az dz).
  unfold MR, MN, ML, MP, N, L. numbers. lra.
Qed.

Lemma cauchy_schwarz : MP * MP <= MN * ML.
Proof.
  pose proof (pow2_ge_0 (padded ax * padded dy - padded ay * padded dx)).
  pose proof (pow2_ge_0 (padded ax * padded dz - padded az * padded dx)).
  pose proof (pow2_ge_0 (padded ay * padded dz - padded az * padded dy)). unfold MP, MN, ML; lra.
Qed.

Lemma second_term : Rabs (second - g has_end p L) <= 17 * eps * (MN * ML) + lambda.
Proof.
  destruct (near_dotted_in_space _ _ _ _ _ _ _ HL) as (_ & EL), (near_dotted_in_space _ _ _ _ _ _ _ Hp) as (BP & EP).
  fold L ML in EL. fold p MP in BP, EP.
  pose proof paddings as Hpad. pose proof cauchy_schwarz as CS.
  pose proof L_sign as HL0.
  assert (Hangle : 10200 * p <= 2601 * N + 10000 * L).
  { pose proof (pow2_ge_0 (51 * ax - 100 * dx)). pose proof (pow2_ge_0 (51 * ay - 100 * dy)).
    pose proof (pow2_ge_0 (51 * az - 100 * dz)). unfold p, N, L; lra. }
  assert (BP' : Rabs p' <= 1.001 * MP) by (clear EL; linear).
  assert (W : 0 <= 0.26 * MN /\ p - L <= 0.26 * MN /\ p - L' <= 0.26 * MN)
    by (clear BP EP BP'; linear).
  destruct W as (W0 & W1 & W2).
  pose proof (g_slope_in_p has_end _ _ _ _ _ L'_sign BP' EP).
  pose proof (g_slope_in_L has_end _ _ _ _ _ L'_sign HL0 W0 W1 EL).
  rewrite Rabs_minus_sym in EP, EL.
  pose proof (g_slope_in_p has_end _ _ _ _ _ L'_sign BP EP).
  pose proof (g_slope_in_L has_end _ _ _ _ _ HL0 L'_sign W0 W2 EL).
  assert (HM : mu * mu <= 1.001 * MP) by (numbers; lra).
  pose proof (g_evaluated has_end _ _ _ _ _ _ L'_sign BP' HM Htwice Hrest Hsecond).
  assert (0 <= MP * MP) by apply Rle_0_sqr. clear BP EP BP' EL. linear.
Qed.

(** Step 5. *)
Lemma margin_error : Rabs (S' - S) <= 31.2 * eps * ((MR + MN) * ML + mu * mu).
Proof.
  pose proof paddings as Hpad.
  assert (ER : near 5.04 MR R' (r * r))
    by (eapply near_weaken; [apply near_multiplied, HR | lra | apply Rle_refl]).
  assert (HM : mu * mu <= MR + MN) by (numbers; lra).
  destruct (first_term _ _ _ _ _ _ _ _ _ _ _ ER (near_dotted_in_space _ _ _ _ _ _ _ HN)
              (near_dotted_in_space _ _ _ _ _ _ _ HL) HM Hexcess Hfirst) as (B1 & E1).
  pose proof second_term as E2. unfold S. fold N L p MN ML in B1, E1 |- *.
  assert (Bg : 0 <= g has_end p L <= MN * ML).
  { destruct (near_dotted_in_space _ _ _ _ _ _ _ Hp) as (BP & _). fold p MP in BP. pose proof cauchy_schwarz.
    assert (p * p <= MP * MP) by (pose proof (product_le _ _ _ _ BP BP); split_Rabs; lra).
    pose proof (pow2_ge_0 (p - clamp has_end p L)).
    pose proof (g_is_greatest has_end p L 0 (Rle_refl 0) (fun _ => L_sign)).
    unfold g in *; cbv zeta in *; lra. }
  assert (0 <= MR * ML) by (apply Rmult_le_pos; numbers; lra).
  unfold close in HS. clear - B1 E1 E2 Bg HS H. linear.
Qed.

Variables scale size product scaled bound : R.
Hypotheses (Hscale : close scale (R' + N')) (scale_sign : 0 <= scale).
Hypotheses (Hsize : close size (scale + L')) (in_range : size < two_to size_limit).
Hypotheses (Hscaled : close scaled (L' * two_to relative_bound)).
Hypotheses (Hproduct : close product (scale * scaled)).
Hypotheses (Hbound : close bound (product + two_to underflow_bound)).

(** The computed bound covers the error. *)
Theorem within_bound : Rabs (S' - S) < bound.
Proof.
  eapply Rle_lt_trans; [apply margin_error |]. pose proof paddings as Hpad.
  destruct (near_multiplied _ _ _ HR) as (BR & ER), (near_dotted_in_space _ _ _ _ _ _ _ HN) as (BN & EN).
  destruct (near_dotted_in_space _ _ _ _ _ _ _ HL) as (_ & EL). fold MR in BR, ER. fold N MN in BN, EN.
  fold L ML in EL. unfold close in *.
  assert (0 <= MR + MN <= 1.06 * scale + 85 * (mu * mu))
    by (clear - Hpad BR BN ER EN Hscale; linear).
  assert (0 <= ML <= 1.06 * L' + 64 * (mu * mu)) by (clear - Hpad EL L'_sign; linear).
  assert ((MR + MN) * ML <= (1.06 * scale + 85 * (mu * mu)) * (1.06 * L' + 64 * (mu * mu)))
    as Hcover by (apply Rmult_le_compat; lra).
  assert (0 <= scale * L') as Hsign by (apply Rmult_le_pos; lra).
  assert (0.999 * two_to relative_bound * L' - lambda <= scaled) as Hlow
    by (clear - Hscaled L'_sign; linear).
  apply (Rmult_le_compat_l _ _ _ scale_sign) in Hlow.
  clear - Hcover Hsign Hsize in_range Hproduct Hlow Hbound scale_sign L'_sign. linear.
Qed.

End Margin.
