(** The first filters are right in any rounded arithmetic, if their terms have the forms here. *)
From Segcircle Require Export ErrorBound.
Open Scope R_scope.

Notation two := (Const 4503599627370496 (-51)).
Notation relative_bound := (Const 4503599627370496 (-98)).
Notation underflow_bound := (Const 4503599627370496 (-552)).

Inductive is_multiply_add : term -> term -> term -> term -> Prop :=
| unfused a b c : is_multiply_add (Add (Mul a b) c) a b c
| fused a b c : is_multiply_add (Fma a b c) a b c
| subtracted a b c : is_multiply_add (Sub (Mul a b) c) a b (Neg c)
| doubled a c : is_multiply_add (Sub (Add a a) c) a two (Neg c).

Inductive is_dot t : term * term * term -> term * term * term -> Prop :=
| in_plane x1 y1 x2 y2 : is_multiply_add t x1 x2 (Mul y1 y2) -> is_dot t (x1, y1, Zero) (x2, y2, Zero)
| in_space u x1 y1 z1 x2 y2 z2 : is_multiply_add t z1 z2 u -> is_multiply_add u x1 x2 (Mul y1 y2) ->
  is_dot t (x1, y1, z1) (x2, y2, z2).

(** At most one rounding away from the inputs. *)
Inductive plain : term -> Prop :=
| plain_zero : plain Zero
| plain_input i : plain (Input i)
| plain_sum i j : plain (Add (Input i) (Input j))
| plain_difference i j : plain (Sub (Input i) (Input j))
| plain_direction i : plain (Sub (Input i) Zero).

Definition on_axes (P : term -> nat -> Prop) '(x, y, z) := P x 0%nat /\ P y 1%nat /\ P z 2%nat.

Section Rounded.

Variables (x : nat -> R) (v : term -> R).
Hypothesis H : rounds x v.

Lemma power_value e : v (Const 4503599627370496 e) = two_to (52 + e).
Proof. now rewrite (on_const H), bpow_plus. Qed.

Lemma multiply_add_value t a b c : is_multiply_add t a b c ->
  multiply_add (v t) (v a) (v b) (v c) /\ (0 <= v a * v b -> 0 <= v c -> 0 <= v t).
Proof.
  intros [i j k | i j k | i j k | i k]; rewrite ?(on_neg H).
  - destruct (on_mul H i j), (on_add H (Mul i j) k). split; [now exists (v (Mul i j)) | lra].
  - destruct (on_fma H i j k). split; [exists (v i * v j); auto using close_exactly | lra].
  - destruct (on_mul H i j), (on_sub H (Mul i j) k). split; [now exists (v (Mul i j)) | lra].
  - destruct (on_add H i i), (on_sub H (Add i i) k). rewrite power_value.
    change (two_to (52 + -51)) with 2. split; [exists (v (Add i i)) | lra].
    now replace (v i * 2) with (v i + v i) by ring.
Qed.

Definition loads (u : nat -> R) := on_axes (fun t axis => loaded (v t) (u axis)).

Lemma dot_value t s1 s2 u1 u2 : is_dot t s1 s2 -> loads u1 s1 -> loads u2 s2 ->
  (s1 = s2 -> 0 <= v t) /\ dotted (v t) u1 u2.
Proof.
  assert (P : forall t x1 y1 x2 y2, is_multiply_add t x1 x2 (Mul y1 y2) ->
    (x1 = x2 -> y1 = y2 -> 0 <= v t) /\ forall a b c d,
    loaded (v x1) a -> loaded (v y1) b -> loaded (v x2) c -> loaded (v y2) d ->
    near (7.04 + 1.01) (padded a * padded c + padded b * padded d) (v t) (a * c + b * d)).
  { intros t' x1 y1 x2 y2 (M & S)%multiply_add_value. destruct (on_mul H y1 y2) as (C & S'). split.
    - intros -> ->. apply S, S'; apply Rle_0_sqr.
    - intros. eapply near_multiply_add; [| | eapply near_product; [| | exact C] | exact M | lra]; easy. }
  intros [x1 y1 x2 y2 (S & M)%P | u x1 y1 z1 x2 y2 z2 (Mz & Sz)%multiply_add_value (S & M)%P]
    (X1 & Y1 & Z1) (X2 & Y2 & Z2); specialize (M _ _ _ _ X1 Y1 X2 Y2); unfold dotted, padded_dot, dot.
  - split; [intros [= ? ?]; auto |]. replace 9.06 with (7.04 + 1.01 + 1.01) by lra.
    apply (near_multiply_add _ _ _ _ _ _ _ _ _ Z1 Z2 M); [| lra].
    rewrite (on_zero H). exists 0. rewrite Rmult_0_l, Rplus_0_l. auto using close_exactly.
  - split; [intros [= ? ? ->]; apply Sz; [apply Rle_0_sqr | auto] |].
    replace 9.06 with (7.04 + 1.01 + 1.01) by lra.
    apply (near_multiply_add _ _ _ _ _ _ _ _ _ Z1 Z2 M Mz). lra.
Qed.

(** * Forming a, d and r *)

Definition once_rounded z u := Rabs (z - u) <= eps * Rabs u + 4 * lambda.

Lemma plain_value t : plain t -> once_rounded (v t) (true_value x t).
Proof.
  unfold once_rounded. intros [| i | i j | i j | i]; cbn [true_value];
    try pose proof (on_input H i); try pose proof (on_input H j);
    try pose proof (proj1 (on_add H (Input i) (Input j))) as C1;
    try pose proof (proj1 (on_sub H (Input i) (Input j))) as C2;
    try pose proof (proj1 (on_sub H (Input i) Zero)) as C3; rewrite ?(on_zero H) in *;
    [| clear C3 | clear C2 C3 | clear C1 C3 |]; linear.
Qed.

Lemma loaded_plain t u : plain t -> u = true_value x t -> loaded (v t) u.
Proof. intros P%plain_value ->. unfold once_rounded, loaded, padded in *. linear. Qed.

Lemma loaded_course t u : plain t -> u = true_value x t -> loaded (v (Sub t Zero)) u.
Proof.
  intros P%plain_value ->. destruct (on_sub H t Zero) as (C & _). rewrite (on_zero H) in C.
  unfold once_rounded, loaded, padded in *. linear.
Qed.

Lemma loaded_shortened t n u : plain t -> two_to (-400) <= x n <= two_to 400 ->
  u = true_value x t * x n -> loaded (v (Sub (Mul t (Input n)) Zero)) u.
Proof.
  intros P%plain_value Hn ->. pose proof (on_input H n) as I. unfold once_rounded in P.
  destruct (on_mul H t (Input n)) as (C1 & _), (on_sub H (Mul t (Input n)) Zero) as (C2 & _).
  rewrite (on_zero H) in C2. set (d := true_value x t) in *.
  assert (F : Rabs (v (Input n)) <= 1.001 * x n /\ Rabs (v (Input n) - x n) <= 0.001 * eps * x n)
    by (clear - I Hn; split; linear).
  pose proof (product_le _ _ _ _ P (proj1 F)) as E1.
  pose proof (product_le d _ _ _ (Rle_refl _) (proj2 F)) as E2.
  assert (A : Rabs (d * x n) = Rabs d * x n)
    by (rewrite Rabs_mult, (Rabs_pos_eq (x n)); [easy | numbers; lra]).
  assert (E : Rabs (v t * v (Input n) - d * x n) <= 1.003 * eps * Rabs (d * x n) + two_to (-600)).
  { rewrite A. pose proof (Rabs_pos (d * x n)) as A0. rewrite A in A0.
    generalize dependent (Rabs d). intros. clear - E1 E2 Hn A0. linear. }
  unfold loaded, padded. clear - E C1 C2. linear.
Qed.

(** [d'] is computed from some direction that moves the path's points only so far. *)
Definition steady q d' axis := exists d, loaded d' d /\ forall t, during q t ->
  let P' := t * d - center q axis in let P := offset q t axis in
  Rabs (P' * P' - P * P)
    <= eps * (3.01 * (P * P) + 1.01 * (padded (center q axis) * padded (center q axis))).

Lemma steady_loaded q d' axis : loaded d' (direction q axis) -> steady q d' axis.
Proof.
  exists (direction q axis). split; [easy |]. intros t _. cbv zeta. fold (offset q t axis).
  pose proof (pow2_ge_0 (offset q t axis)). pose proof (pow2_ge_0 (padded (center q axis))).
  clear - H1 H2. linear.
Qed.

(** A pair's d is a - b, which may cancel. *)
Lemma steady_pair q a b axis : plain a -> plain b -> has_end q = true ->
  center q axis = true_value x a -> direction q axis = true_value x a - true_value x b ->
  steady q (v (Sub a b)) axis.
Proof.
  intros A%plain_value B%plain_value E Ea Ed. exists (v a - v b). split.
  { destruct (on_sub H a b) as (C & _). unfold loaded, padded. clear - C. linear. }
  intros t (T0 & T1). specialize (T1 E). unfold offset, once_rounded in *. rewrite Ea, Ed. cbv zeta.
  clear - A B T0 T1. generalize dependent (true_value x b). generalize dependent (true_value x a).
  intros a0 A b0 B. set (P := t * (a0 - b0) - a0). set (P' := t * (v a - v b) - a0).
  assert (T : Rabs t <= t) by linear.
  assert (Hb : t * Rabs b0 <= Rabs P + (1 - t) * Rabs a0) by (clear A B T; unfold P; split_Rabs; nra).
  assert (D : Rabs (P' - P) <= eps * (Rabs P + padded a0)).
  { pose proof (product_le _ _ _ _ T A) as TA. pose proof (product_le _ _ _ _ T B) as TB.
    unfold padded. generalize dependent (Rabs P). generalize dependent (Rabs a0).
    generalize dependent (Rabs b0). intros. unfold P, P'. clear - TA TB Hb T0 T1. linear. }
  assert (S : Rabs (P' + P) <= 2 * Rabs P + eps * (Rabs P + padded a0)) by (clear - D; linear).
  pose proof (product_le _ _ _ _ D S) as DS. pose proof (pow2_ge_0 (Rabs P - padded a0)) as Q.
  pose proof (pow2_ge_0 P) as Q1. pose proof (pow2_ge_0 (padded a0)) as Q2.
  clearbody P P'. clear - DS Q Q1 Q2. linear.
Qed.

(** * The filters *)

Definition is_right_in (f : filtered) (truth : sign -> Prop) :=
  v (bound f) - 2 * lambda <= Rabs (v (value f)) -> v (value f) <> 0 /\ truth (sign_of (v (value f))).

Theorem point_filter_is_right f q t r N a :
  is_multiply_add (value f) r r (Neg N) -> is_dot N a a -> is_multiply_add (size f) r r N ->
  is_multiply_add (bound f) (size f) relative_bound underflow_bound ->
  loaded (v r) (reach q) -> loads (fun axis => - offset q t axis) a ->
  is_right_in f (fun s => s = sign_of (- clearance q t)).
Proof.
  intros (Mv & _)%multiply_add_value DN (Ms & S)%multiply_add_value (Mb & _)%multiply_add_value Hr Ha.
  destruct (dot_value _ _ _ _ _ DN Ha Ha) as (SN & HN). rewrite (on_neg H) in Mv.
  rewrite !power_value in Mb.
  pose proof (point_within_bound _ _ _ _ _ _ Hr HN Mv Ms (S (Rle_0_sqr _) (SN eq_refl)) _ Mb) as E.
  replace (reach q * reach q - _) with (- clearance q t) in E by (unfold clearance, dot; ring).
  intros C. clear - E C. split; [| by_signs; try easy; exfalso]; split_Rabs; lra.
Qed.

Definition clamped (has_end : bool) p L := if has_end then Min (Max p Zero) L else Max p Zero.

Theorem path_filter_is_right f q r N L p a d excess rest scale :
  is_multiply_add (value f) excess L (Mul (clamped (has_end q) p L) rest) ->
  is_multiply_add excess r r (Neg N) -> is_dot N a a -> is_dot L d d -> is_dot p a d ->
  is_multiply_add rest p two (Neg (clamped (has_end q) p L)) ->
  size f = Add scale L -> is_multiply_add scale r r N ->
  is_multiply_add (bound f) scale (Mul L relative_bound) underflow_bound ->
  loaded (v r) (reach q) -> loads (center q) a -> on_axes (fun t => steady q (v t)) d ->
  v (size f) < 1.01 * two_to 500 -> is_right_in f (is_contact q).
Proof.
  intros (Mv & _)%multiply_add_value (Me & _)%multiply_add_value DN DL Dp (Mr & _)%multiply_add_value
    -> (Ms & S)%multiply_add_value (Mb & _)%multiply_add_value Hr Ha Hd Hsize Hclear.
  destruct d as ((dx & dy) & dz), Hd as ((d0 & L0 & S0) & (d1 & L1 & S1) & (d2 & L2 & S2)).
  set (moved := {| has_end := has_end q; center := center q; reach := reach q;
                   direction axis := nth axis [d0; d1] d2 |}).
  assert (Hd : loads (direction moved) (dx, dy, dz)) by easy.
  destruct (dot_value _ _ _ _ _ DN Ha Ha) as (SN & HN), (dot_value _ _ _ _ _ DL Hd Hd) as (SL & HL).
  destruct (dot_value _ _ _ _ _ Dp Ha Hd) as (_ & Hp).
  pose proof (proj1 (on_mul H (clamped (has_end q) p L) rest)) as Hsecond.
  pose proof (proj1 (on_mul H L relative_bound)) as Hscaled.
  assert (Eq : v (clamped (has_end q) p L) = clamp (has_end q) (v p) (v L))
    by (destruct (has_end q); cbn; now rewrite ?(on_min H), (on_max H), (on_zero H)).
  rewrite (on_neg H) in Me, Mr. rewrite Eq in Mr, Hsecond. rewrite power_value in Mr, Mb, Hscaled.
  pose proof (within_bound _ _ _ _ _ _ Hr HN Me Ms (S (Rle_0_sqr _) (SN eq_refl)) _ _ _ _ _ _ _
    HL Hp (SL eq_refl) Mr Hsecond Mv _ _ _ (proj1 (on_add H scale L)) Hsize Hscaled Mb) as E.
  cbv zeta in E. change (Rabs (?z - _) + ?slack < ?b) with (Rabs (z - margin_of moved) + slack < b) in E.

  (* The moved path is clear by [gap], and the true one is within that of it. *)
  set (gap := 3.1 * eps * _) in E. set (length := dot (direction moved) _) in E.
  pose proof (pow2_ge_0 (reach q)) as R0. pose proof (padded_square (reach q)) as PR.
  pose proof (padded_length (center q)) as PN. pose proof (padded_length (direction moved)) as PL.
  assert (G : 0 <= gap) by (unfold gap; clear - R0 PR PN; numbers; lra).
  assert (Hmoved : forall t, during q t ->
    (clearance moved t < - gap -> clearance q t < 0) /\ (gap < clearance moved t -> 0 < clearance q t)).
  { intros t T. specialize (S0 t T). specialize (S1 t T). specialize (S2 t T). cbv zeta in *.
    clear - S0 S1 S2 R0 PR PN. unfold gap, clearance, padded_dot, dot, offset in *. cbn. linear. }
  destruct (division_free_form moved) as (t & (T & Hleast) & Em). rewrite Em in E. fold length in E, PL.
  clearbody gap length. clear - E Hclear G Hmoved T Hleast PL.
  assert (0 <= gap * length) by nra. split; [split_Rabs; lra |]. by_signs; cbn.
  - intros u U. apply (Hmoved u U). apply Rlt_le_trans with (2 := Hleast u U). split_Rabs; nra.
  - exfalso; split_Rabs; lra.
  - exists t. split; [easy |]. apply (Hmoved t T). split_Rabs; nra.
Qed.

End Rounded.
