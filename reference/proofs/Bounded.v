(** The rows of the second filter's table, over the reals. [T] is 2^Bits, and [k] is K - 1/2. *)
From Segcircle Require Export Model.
Open Scope R_scope.

(** The size [M] is rounded too, so it may fall short of the value, by [k] times this part. *)
Definition shortfall := two_to (-40).

Definition sized k T u v M :=
  (1 <= k <= 1003 /\ 1000000 <= T /\ 0 <= M) /\ Rabs u <= T /\ M <= T + k * (shortfall * T) /\
  Rabs (u - v) <= k * (eps * M + lambda * T) /\ Rabs v - M <= k * (shortfall * M + lambda * T).

Ltac small_terms := unfold shortfall in *; linear.
Ltac atoms := unfold shortfall in *; numbers; lra.

Definition modest y M T := Rabs y <= 1.000001 * M + 3000 * lambda * T /\ Rabs y <= 1.000001 * T.

Lemma coarsely k T u v M : sized k T u v M ->
  modest u M T /\ modest v M T /\ modest M M T /\ Rabs v <= (1 + shortfall / 2) * T.
Proof.
  intros ((K & HT & HM) & U & B & E & S).
  assert (KM : 0 <= k * M <= 1003 * M) by nra. assert (KT : 0 <= k * T <= 1003 * T) by nra.
  unfold modest. rewrite (Rabs_pos_eq M) by easy.
  pose proof (Rabs_triang_inv u v). pose proof (Rabs_triang_inv v u) as V. rewrite Rabs_minus_sym in V.
  atoms.
Qed.

Lemma scale_up k A B : 0 <= k <= 1010 -> 0 <= B -> A <= 1.00001 * B -> k * A <= (k + 0.011) * B.
Proof. nra. Qed.

Lemma sized_weaken k T k' T' u v M : sized k T u v M -> k <= k' <= 1003 -> T <= T' -> sized k' T' u v M.
Proof.
  intros ((K & HT & HM) & U & B & E & S) K' HT'.
  assert (k * M <= k' * M) by nra. assert (k * T <= k' * T') by nra. unfold sized. atoms.
Qed.

Lemma sized_opp k T u v M : sized k T u v M -> sized k T (- u) (- v) M.
Proof. unfold sized. replace (- u - - v) with (- (u - v)) by ring. now rewrite !Rabs_Ropp. Qed.

(** * Before rounding *)

Lemma exact_sum k T u1 v1 M1 u2 v2 M2 : sized k T u1 v1 M1 -> sized k T u2 v2 M2 ->
  sized k (2 * T) (u1 + u2) (v1 + v2) (M1 + M2).
Proof.
  unfold sized. replace (u1 + u2 - (v1 + v2)) with (u1 - v1 + (u2 - v2)) by ring.
  pose proof (Rabs_triang u1 u2). pose proof (Rabs_triang v1 v2).
  pose proof (Rabs_triang (u1 - v1) (u2 - v2)). lra.
Qed.

(** One factor's error, times the other factor. *)
Lemma carried part k e y M1 T1 M2 T2 : part = eps \/ part = shortfall -> 0 <= k <= 1003 ->
  0 <= M1 <= 1.000001 * T1 -> 0 <= M2 -> 0 <= T2 -> modest y M2 T2 ->
  e <= k * (part * M1 + lambda * T1) ->
  e * Rabs y <= (k + 0.011) * (part * (M1 * M2) + lambda * (T1 * T2)).
Proof.
  intros P K H1 HM HT (Y1 & Y2) E%(Rmult_le_compat_r _ _ _ (Rabs_pos y)).
  apply (Rmult_le_compat_l M1) in Y1; [| lra]. apply (Rmult_le_compat_l T1) in Y2; [| lra].
  assert (0 <= M1 * M2) by (apply Rmult_le_pos; lra). assert (0 <= T1 * T2) by (apply Rmult_le_pos; lra).
  assert (M1 * T2 <= 1.000001 * T1 * T2) by (apply Rmult_le_compat_r; lra).
  eapply Rle_trans; [exact E |]. rewrite Rmult_assoc. clear E.
  apply scale_up; [lra | ..]; destruct P as [-> | ->]; atoms.
Qed.

Lemma exact_product j k T1 T2 u1 v1 M1 u2 v2 M2 : sized j T1 u1 v1 M1 -> sized k T2 u2 v2 M2 ->
  j + k <= 1000 -> sized (j + k + 0.1) (T1 * T2) (u1 * u2) (v1 * v2) (M1 * M2).
Proof.
  intros A B JK. destruct (coarsely _ _ _ _ _ A) as (Mu & _ & MM1 & _).
  destruct (coarsely _ _ _ _ _ B) as (_ & Mv & MM2 & _).
  destruct A as ((J & HT1 & HM1) & U1 & B1 & E1 & S1), B as ((K & HT2 & HM2) & U2 & B2 & E2 & S2).
  assert (C1 : 0 <= M1 <= 1.000001 * T1) by (destruct MM1 as (_ & C); rewrite Rabs_pos_eq in C; lra).
  assert (C2 : 0 <= M2 <= 1.000001 * T2) by (destruct MM2 as (_ & C); rewrite Rabs_pos_eq in C; lra).
  assert (HM : 0 <= M1 * M2) by now apply Rmult_le_pos.
  assert (HT : 1000000 <= T1 * T2) by (clear - HT1 HT2; nra).
  split; [lra |]. split; [now apply product_le |]. split; [| split].
  - assert (Q : M1 * M2 <= (T1 + j * (shortfall * T1)) * (T2 + k * (shortfall * T2)))
      by now apply Rmult_le_compat.
    assert (Q2 : j * k * (T1 * T2) <= 1000000 * (T1 * T2)) by (apply Rmult_le_compat_r; [lra | clear - J K JK; nra]).
    clear - Q Q2 HT. atoms.
  - eapply (carried eps j _ v2 _ _ M2 T2) in E1; auto; try lra.
    eapply (carried eps k _ u1 _ _ M1 T1) in E2; auto; try lra.
    replace (u1 * u2 - v1 * v2) with ((u1 - v1) * v2 + (u2 - v2) * u1) by ring.
    eapply Rle_trans; [apply Rabs_triang |]. rewrite !Rabs_mult. clear - E1 E2 HM HT. atoms.
  - eapply (carried shortfall j _ v2 _ _ M2 T2) in S1; auto; try lra.
    eapply (carried shortfall k _ M1 _ _ M1 T1) in S2; auto; try lra.
    rewrite (Rabs_pos_eq M1) in S2 by easy. rewrite Rabs_mult. clear - S1 S2 HM HT. atoms.
Qed.

Lemma exact_square k K T u v M : sized k T u v M -> k <= K <= 500 ->
  sized (2 * k + 0.1) (T * T) (u * u) (v * v) (M * (Rabs v + M * (K * eps))).
Proof.
  intros A HK. destruct (coarsely _ _ _ _ _ A) as (_ & _ & (_ & C) & V).
  destruct A as ((J & HT & HM) & U & B & E & S). rewrite Rabs_pos_eq in C by easy.
  pose proof (Rabs_pos v) as V0. set (M' := M * _).
  assert (TT : 1000000 <= T * T) by (clear - HT; nra).
  assert (Mv : 0 <= M * Rabs v) by now apply Rmult_le_pos.
  assert (MM : 0 <= M * M * k <= M * M * K) by (pose proof (pow2_ge_0 M); clear - H J HK; nra).
  assert (HM' : 0 <= M') by (unfold M'; clear - Mv MM; atoms).
  assert (KM : 0 <= K * M <= 501 * T /\ k * M <= 501 * T /\ k * T <= 500 * T) by (clear - J HK HM C HT; nra).
  assert (Tv := Rmult_le_compat_l T _ _ ltac:(lra) V).
  split; [lra |]. split; [now apply product_le |]. split; [| split].
  - assert (Q : M' <= (T + k * (shortfall * T)) * ((1 + 0.7 * shortfall) * T))
      by (apply Rmult_le_compat; try easy; clear - V V0 KM HT; atoms).
    assert (T * T <= k * (T * T)) by (clear - J TT; nra). clear - Q H TT. atoms.
  - assert (Q : Rabs (u + v) <= 2 * Rabs v + k * (eps * M + lambda * T)) by (clear - E; split_Rabs; lra).
    replace (u * u - v * v) with ((u - v) * (u + v)) by ring.
    eapply Rle_trans; [exact (product_le _ _ _ _ E Q) |].
    apply Rle_trans with ((2 * k + 0.011) * (eps * M' + lambda * (T * T))); [| clear - HM' TT; atoms].
    replace (k * _ * _) with (2 * k * ((eps * M + lambda * T) * (Rabs v + k * (eps * M + lambda * T) / 2))) by field.
    apply scale_up; [lra | clear - HM' TT; atoms |].
    assert (k * M * T <= 501 * T * T /\ k * T * T <= 500 * T * T) by (split; apply Rmult_le_compat_r; lra).
    unfold M'. clear - H Tv MM Mv TT. atoms.
  - apply (Rmult_le_compat_r _ _ _ V0) in S. rewrite Rabs_mult.
    assert (Q : k * ((shortfall * M + lambda * T) * Rabs v) <= (k + 0.011) * (shortfall * M' + lambda * (T * T)))
      by (apply scale_up; [lra | ..]; unfold M'; clear - Tv MM Mv TT; atoms).
    assert (0 <= k * M' /\ 0 <= k * (T * T)) by (split; apply Rmult_le_pos; lra).
    assert (M * Rabs v <= M') by (unfold M'; clear - MM; atoms).
    clearbody M'. clear - S Q H H0 HM' TT. atoms.
Qed.

(** * After it *)

Lemma finish j k T u v0 M0 v M : sized k T u v0 M0 -> 0 <= j <= 2.1 -> k <= 1000 -> 0 <= M ->
  Rabs (v - v0) <= j * (eps * M0 + lambda * T) -> Rabs (M - M0) <= 4 * eps * M0 + 0.001 * lambda * T ->
  sized (k + j + 0.1) T u v M.
Proof.
  intros A J K' HM V DM%Rabs_le_inv. destruct (coarsely _ _ _ _ _ A) as (_ & _ & (_ & C) & _).
  destruct A as ((K & HT & HM0) & U & B & E & S). rewrite Rabs_pos_eq in C by easy.
  assert (JM : 0 <= j * M0 /\ 0 <= j * T) by (split; apply Rmult_le_pos; lra).
  split; [lra |]. split; [easy |]. split; [clear - DM B C HT JM; atoms |]. split.
  - assert (Q : (k + j) * (eps * M0 + lambda * T) <= (k + j + 0.011) * (eps * M + lambda * T))
      by (apply scale_up; [lra | ..]; clear - DM HM HT; atoms).
    clear - Q E V HM HT. linear.
  - assert (Q : (k + j) * (shortfall * M0 + lambda * T) <= (k + j + 0.011) * (shortfall * M + lambda * T))
      by (apply scale_up; [lra | ..]; clear - DM HM HT; atoms).
    pose proof (Rabs_triang_inv v v0). clear - Q S V H DM HM HT JM. atoms.
Qed.

Lemma finish_once k T u v0 M0 v M : sized k T u v0 M0 -> k <= 1000 -> result v v0 -> result M M0 ->
  sized (k + 1.01 + 0.1) T u v M.
Proof.
  intros A K (V & _) (C & P). destruct (coarsely _ _ _ _ _ A) as (_ & (B & _) & _).
  pose proof (proj1 A) as (_ & HT & HM). unfold close in *. rewrite (Rabs_pos_eq M0) in C by easy.
  apply (finish _ _ _ _ _ _ _ _ A); auto; clear A P; atoms.
Qed.

(** The square's lanes: v * (v + v * 0), and M * (|v| + M * K * eps). *)
Lemma finish_square k K T u v M z y v' w s M' : sized k T u v M -> k <= K <= 499.9 ->
  result z (v * 0) -> result y (v + z) -> result v' (v * y) ->
  result w (M * (K * eps)) -> result s (Rabs v + w) -> result M' (M * s) ->
  sized (2 * k + 0.1 + 2.1 + 0.1) (T * T) (u * u) v' M'.
Proof.
  intros A HK (Z & _) (Y & _) (V & _) (W & PW) (S & PS) (C & PM).
  assert (Q := exact_square _ K _ _ _ _ A ltac:(lra)).
  destruct (coarsely _ _ _ _ _ A) as (_ & (_ & Bv) & (_ & BM) & _).
  destruct (coarsely _ _ _ _ _ Q) as (_ & (Bvv & _) & _).
  pose proof (proj1 A) as (J & HT & HM). pose proof (proj1 Q) as (_ & _ & HM0).
  assert (TT : 1000000 * T <= T * T) by (clear - HT; nra).
  assert (MK : 0 <= M * (K * eps)) by (apply Rmult_le_pos; [easy | clear - J HK; atoms]).
  pose proof (Rabs_pos v) as V0. apply (finish _ _ _ _ _ _ _ _ Q); try lra.
  - apply PM, Rmult_le_pos, PS; [easy |]. specialize (PW MK). lra.
  - assert (D : Rabs (y - v) <= eps * Rabs v + 3 * lambda) by (clear - Z Y; linear).
    apply (product_le v _ _ _ (Rle_refl _)) in D. rewrite Rabs_mult in Bvv.
    assert (R : Rabs (v * y) <= Rabs v * Rabs v + Rabs (v * (y - v))).
    { rewrite <- Rabs_mult. replace (v * y) with (v * v + v * (y - v)) by ring. apply Rabs_triang. }
    replace (v' - v * v) with (v' - v * y + v * (y - v)) by ring.
    eapply Rle_trans; [apply Rabs_triang |]. clear - D V R Bvv Bv TT HT HM0. atoms.
  - set (s0 := Rabs v + M * (K * eps)) in *.
    assert (D : Rabs (s - s0) <= 2.01 * eps * s0 + 3 * lambda)
      by (unfold s0; clear - W S MK V0; generalize dependent (Rabs v); intros; linear).
    rewrite Rabs_pos_eq in BM by easy.
    apply (product_le M _ M) in D; [| rewrite Rabs_pos_eq; lra].
    clearbody s0. clear - D C BM TT HT HM0. linear.
Qed.

(** A sum of two inputs, or an input's square. *)
Lemma own_size T u v0 v : 1000000 <= T -> Rabs u <= T -> Rabs (v0 - u) <= lambda * T -> result v v0 ->
  sized 1.5 T u v (Rabs v).
Proof. intros HT U E (C & _). unfold sized. repeat split; small_terms. Qed.

Lemma clear_sign K T u v M scaled bound : sized (K - 0.5) T u v M ->
  result scaled (M * (K * (2 * eps))) -> result bound (scaled + K * (2 * lambda * T)) ->
  bound < Rabs v -> v <> 0 /\ sign_of v = sign_of u.
Proof.
  intros ((HK & HT & HM) & _ & _ & E & _) (C1 & _) (C2 & _) B.
  assert (0 <= K * M /\ T <= K * T) by nra.
  assert (Rabs (u - v) < Rabs v).
  { eapply Rle_lt_trans, B. eapply Rle_trans; [exact E |]. clear E B. linear. }
  clear - H0. split; [| by_signs; try easy; exfalso]; split_Rabs; lra.
Qed.
