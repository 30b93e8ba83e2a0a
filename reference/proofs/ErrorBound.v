(** Steps 2 to 6 of the first filter's bound in docs/error-analysis.md. A primed name is the
    computed value, which has a hat there. They are proved in space, and the plane is the case of no
    heights. *)
From Segcircle Require Export Model.
Open Scope R_scope.

(** [x] is at most [M] in size, and [x'] is within [k] times [eps * M] of it. *)
Definition near k M x' x := Rabs x <= M /\ Rabs (x' - x) <= k * eps * M.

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

(** What may come of a, d or r. A batch's shortened direction has been through three operations. *)
Definition loaded z v := Rabs (z - v) <= 3.01 * eps * padded v.

Lemma near_loaded z v : loaded z v -> near 3.01 (padded v) z v.
Proof. unfold loaded, padded; split; linear. Qed.

Lemma padded_product x y : mu * mu <= padded x * padded y.
Proof. unfold padded. apply Rmult_le_compat; linear. Qed.

Lemma padded_square x : x * x <= padded x * padded x <= 1.0625 * (x * x) + 17 * (mu * mu).
Proof.
  unfold padded. assert (0 < mu) by apply bpow_gt_0. pose proof (pow2_ge_0 (Rabs x - 16 * mu)).
  split_Rabs; nra.
Qed.

(** [z] is a * b + c, fused or not. *)
Definition multiply_add z a b c := exists u, close u (a * b) /\ close z (u + c).

Lemma near_product z x' x y' y : loaded x' x -> loaded y' y -> close z (x' * y') ->
  near 7.04 (padded x * padded y) z (x * y).
Proof.
  intros Hx%near_loaded Hy%near_loaded Hz. replace 7.04 with (3.01 + 3.01 + 0.01 + 1.01) by lra.
  eapply near_round; [apply (near_mul _ _ _ _ _ _ _ _ Hx Hy) | exact Hz | | apply padded_product]; lra.
Qed.

(** Step 2, a term at a time. *)
Lemma near_multiply_add k M z x' x y' y c' c : loaded x' x -> loaded y' y -> near k M c' c ->
  multiply_add z x' y' c' -> 7.04 <= k <= 30 ->
  near (k + 1.01) (padded x * padded y + M) z (x * y + c).
Proof.
  intros Hx Hy Hc (u & Hu%(near_product _ _ _ _ _ Hx Hy) & Hz) Hk.
  eapply near_round; [apply near_add; [| exact Hc] | exact Hz | lra |].
  - eapply near_weaken; [exact Hu | lra ..].
  - pose proof (padded_product x y). pose proof (Rabs_pos c). destruct Hc. lra.
Qed.

Lemma near_opp k M x' x : near k M x' x -> near k M (- x') (- x).
Proof. intros (? & ?); split; split_Rabs; lra. Qed.

Definition padded_dot (u v : nat -> R) := dot (fun k => padded (u k)) (fun k => padded (v k)).
Definition dotted z u v := near 9.06 (padded_dot u v) z (dot u v).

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

Lemma padded_length u : mu * mu <= padded_dot u u /\
  0 <= dot u u <= padded_dot u u /\ padded_dot u u <= 1.0625 * dot u u + 51 * (mu * mu).
Proof.
  unfold padded_dot, dot. generalize (u 0%nat), (u 1%nat), (u 2%nat). intros x y z.
  pose proof (padded_square x). pose proof (padded_square y). pose proof (padded_square z).
  pose proof (padded_product x x).
  pose proof (pow2_ge_0 x). pose proof (pow2_ge_0 y). pose proof (pow2_ge_0 z). lra.
Qed.

Lemma cauchy_schwarz u v : dot u v * dot u v <= dot u u * dot v v.
Proof.
  pose proof (fun i j => pow2_ge_0 (u i * v j - u j * v i)) as H.
  pose proof (H 0 1)%nat. pose proof (H 0 2)%nat. pose proof (H 1 2)%nat. clear H. unfold dot; lra.
Qed.

Section Margin.

Variables (a : nat -> R) (r r' N' excess scale : R).
Hypotheses (Hr : loaded r' r) (HN : dotted N' a a).
Hypotheses (Hexcess : multiply_add excess r' r' (- N')) (Hscale : multiply_add scale r' r' N').
Hypothesis scale_sign : 0 <= scale.

Let N := dot a a.
Let MN := padded_dot a a.
Let M := padded r * padded r + MN.

Lemma excess_error : near 10.07 M excess (r * r - N).
Proof.
  replace 10.07 with (9.06 + 1.01) by lra.
  apply (near_multiply_add _ _ _ _ _ _ _ _ _ Hr Hr (near_opp _ _ _ _ HN) Hexcess). lra.
Qed.

Lemma scale_covers : mu * mu <= MN <= M /\ M <= 1.0626 * scale + 68.01 * (mu * mu).
Proof.
  destruct (near_multiply_add _ _ _ _ _ _ _ _ _ Hr Hr HN Hscale) as (_ & E); [lra |].
  pose proof (padded_length a). pose proof (padded_square r). pose proof (pow2_ge_0 r).
  unfold M, MN. clear - E H H0 H1. linear.
Qed.

Theorem point_within_bound bound : multiply_add bound scale (two_to (-46)) (two_to (-500)) ->
  Rabs (excess - (r * r - N)) < bound - 2 * lambda.
Proof.
  intros (u & Hu & Hbound). destruct excess_error as (_ & E). pose proof scale_covers as H.
  eapply Rle_lt_trans; [exact E |]. clearbody M MN. clear - Hu Hbound H scale_sign. linear.
Qed.

Variables (has_end : bool) (d : nat -> R) (L' p' rest second S' : R).
Let q' := clamp has_end p' L'.
Hypotheses (HL : dotted L' d d) (Hp : dotted p' a d) (L'_sign : 0 <= L').
Hypotheses (Hrest : multiply_add rest p' 2 (- q')) (Hsecond : close second (q' * rest)).
Hypothesis HS : multiply_add S' excess L' second.

Let L := dot d d.
Let p := dot a d.
Let S := (r * r - N) * L + g has_end p L.
Let ML := padded_dot d d.
Let MP := padded_dot a d.

(** Step 3. *)
Lemma first_term z : close z (excess * L') -> near 20.15 (M * ML + mu * mu) z ((r * r - N) * L).
Proof.
  intros Hz. assert (H := near_mul _ _ _ _ _ _ _ _ excess_error HL ltac:(lra) ltac:(lra)).
  fold L ML in H. assert (0 <= M * ML) by (destruct H; pose proof (Rabs_pos ((r * r - N) * L)); lra).
  replace 20.15 with (19.14 + 1.01) by lra. pose proof (pow2_ge_0 mu).
  eapply near_round; [eapply near_weaken; [exact H | lra ..] | exact Hz | lra ..].
Qed.

Lemma second_term : Rabs (second - g has_end p L) <= 27 * eps * (MN * ML) + lambda.
Proof.
  destruct HL as (_ & EL), Hp as (BP & EP), Hrest as (twice & Htwice & Hless).
  pose proof (padded_length a) as Pa. pose proof (padded_length d) as Pd.
  fold N MN in Pa. fold L ML in EL, Pd. fold p MP in BP, EP.
  assert (CS : MP * MP <= MN * ML) by apply cauchy_schwarz.
  assert (HL0 : 0 <= L) by lra.
  assert (HM : mu * mu <= 1.001 * MP).
  { pose proof (fun k => padded_product (a k) (d k)) as H. pose proof (pow2_ge_0 mu).
    pose proof (H 0%nat). pose proof (H 1%nat). specialize (H 2%nat). unfold MP, padded_dot, dot. lra. }
  assert (Hangle : 10200 * p <= 2601 * N + 10000 * L).
  { pose proof (fun k => pow2_ge_0 (51 * a k - 100 * d k)) as H.
    pose proof (H 0%nat). pose proof (H 1%nat). specialize (H 2%nat). unfold p, N, L, dot. lra. }
  clearbody N L p MN ML MP.
  assert (BP' : Rabs p' <= 1.001 * MP) by (clear - BP EP; linear).
  assert (0 <= 0.26 * MN /\ p - L <= 0.26 * MN /\ p - L' <= 0.26 * MN) as (W0 & W1 & W2)
    by (clear - Pa Pd EL Hangle; linear).
  pose proof (g_slope_in_p has_end _ _ _ _ _ L'_sign BP' EP) as G1.
  pose proof (g_slope_in_L has_end _ _ _ _ _ L'_sign HL0 W0 W1 EL) as G2.
  rewrite Rabs_minus_sym in EP, EL.
  pose proof (g_slope_in_p has_end _ _ _ _ _ L'_sign BP EP) as G3.
  pose proof (g_slope_in_L has_end _ _ _ _ _ HL0 L'_sign W0 W2 EL) as G4.
  replace (p' * 2) with (p' + p') in Htwice by ring.
  pose proof (g_evaluated has_end _ _ _ _ _ _ L'_sign BP' HM Htwice Hless Hsecond) as G5.
  assert (0 <= MP * MP) by apply Rle_0_sqr. clear - G1 G2 G3 G4 G5 CS H. linear.
Qed.

(** Step 5. *)
Lemma margin_error : Rabs (S' - S) <= 49.3 * eps * (M * ML + mu * mu).
Proof.
  destruct HS as (first & (B1 & E1)%first_term & Hsum). pose proof second_term as E2.
  pose proof (padded_length d) as Pd. fold L ML in Pd.
  assert (Bg : 0 <= g has_end p L <= MN * ML).
  { destruct Hp as (BP & _). fold p MP in BP. assert (MP * MP <= MN * ML) by apply cauchy_schwarz.
    pose proof (product_le _ _ _ _ BP BP). pose proof (Rle_abs (p * p)).
    pose proof (pow2_ge_0 (p - clamp has_end p L)).
    pose proof (g_is_greatest has_end p L 0 (Rle_refl 0) ltac:(lra)).
    unfold g in *; cbv zeta in *; lra. }
  assert (H : MN * ML <= M * ML) by (pose proof scale_covers; apply Rmult_le_compat_r; lra).
  unfold S. clear - B1 E1 E2 Bg Hsum H. linear.
Qed.

Variables size scaled bound : R.
Hypotheses (Hsize : close size (scale + L')) (in_range : size < 1.01 * two_to 500).
Hypothesis Hscaled : close scaled (L' * two_to (-46)).
Hypothesis Hbound : multiply_add bound scale scaled (two_to (-500)).

Lemma bound_covers : 52.4 * eps * (M * ML + mu * mu) < bound - 2 * lambda.
Proof.
  pose proof scale_covers as HM. pose proof (padded_length d) as Pd. destruct HL as (_ & EL).
  fold L ML in Pd, EL. pose proof (pow2_ge_0 mu) as Hmu.
  assert (ML <= 1.0626 * L' + 51.01 * (mu * mu)) by (clear - Pd EL; linear).
  assert (Hcover : M * ML <= (1.0626 * scale + 68.01 * (mu * mu)) * (1.0626 * L' + 51.01 * (mu * mu)))
    by (apply Rmult_le_compat; [clear - HM Hmu | clear - Pd Hmu | clear - HM | clear - H]; lra).
  assert (Hsign : 0 <= scale * L') by now apply Rmult_le_pos.
  assert (Hlow : 0.999 * two_to (-46) * L' - lambda <= scaled) by (clear - Hscaled L'_sign; linear).
  apply (Rmult_le_compat_l _ _ _ scale_sign) in Hlow. destruct Hbound as (u & Hu & Hlast).
  clear - Hcover Hsign Hsize in_range Hu Hlow Hlast scale_sign L'_sign. linear.
Qed.

(** The computed bound covers the error, with enough left over for a pair's moved ends, and for a
    comparison by a difference that may be flushed. *)
Theorem within_bound : Rabs (S' - S) + 3.1 * eps * M * L < bound - 2 * lambda.
Proof.
  pose proof margin_error as E. pose proof bound_covers as B. pose proof scale_covers as HM.
  pose proof (padded_length d) as Pd. fold L ML in Pd. pose proof (pow2_ge_0 mu) as Hmu.
  assert (HML : M * L <= M * ML) by (apply Rmult_le_compat_l; lra).
  clear - E B HML. numbers. lra.
Qed.

End Margin.
