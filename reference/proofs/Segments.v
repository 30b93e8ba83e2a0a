(** Over the reals: two segments are nearest where their lines are, or else at an end of one. *)
From Segcircle Require Export Model.
Open Scope R_scope.

Definition mix k a b := a + k * (b - a).
Definition in_unit t := 0 <= t <= 1.
Definition is_end t := t = 0 \/ t = 1.

Lemma clip t far : in_unit t -> ~ 0 < far < 1 -> exists k, in_unit k /\ is_end (mix k t far).
Proof.
  unfold in_unit, is_end, mix. intros T F.
  assert (Reach : forall a b, 0 <= a <= b -> exists k, 0 <= k <= 1 /\ k * b = a).
  { intros a b H. destruct (Req_dec b 0); [exists 0; lra | exists (a / b)].
    assert (a / b * b = a) by (field; easy). split; [split; nra | easy]. }
  destruct (Rle_or_lt far 0); [destruct (Reach t (t - far)) as (k & ?) | destruct (Reach (1 - t) (far - t)) as (k & ?)];
    try exists k; lra.
Qed.

(** A convex set that has a point in the unit square, and one not strictly inside, meets its edge. *)
Lemma meets_the_edge (P : R -> R -> Prop) t u t' u' :
  (forall k t u t' u', in_unit k -> P t u -> P t' u' -> P (mix k t t') (mix k u u')) ->
  in_unit t -> in_unit u -> P t u -> P t' u' -> ~ 0 < t' < 1 ->
  exists t u, P t u /\ in_unit t /\ in_unit u /\ (is_end t \/ is_end u).
Proof.
  intros Convex T U Here There Out. destruct (clip t t' T Out) as (k & K & E).
  apply (Convex k _ _ _ _ K Here) in There. revert There E.
  generalize (mix k t t') (mix k u u'). clear t' u' Out K k. intros t' u' There E.
  assert (in_unit u' \/ ~ 0 < u' < 1) as [| Out] by (unfold in_unit; lra).
  - exists t', u'. unfold in_unit, is_end in *. split; [easy | lra].
  - destruct (clip u u' U Out) as (k & K & E'). exists (mix k t t'), (mix k u u'). split; [auto |].
    split; [| unfold in_unit, is_end in *; lra]. unfold in_unit, mix in *. destruct E as [-> | ->]; nra.
Qed.

Section Segments.

(** The points t * [d], and [a] + u * [e]. *)
Variables (a d e : nat -> R) (limit : R).

Definition gap t u i := t * d i - (a i + u * e i).
Definition is_near t u := dot (gap t u) (gap t u) <= limit.
Definition are_near := exists t u, in_unit t /\ in_unit u /\ is_near t u.

(** The lines are nearest at t = [on_path] / [slant] and u = [on_axis] / [slant]. *)
Definition slant := dot d d * dot e e - dot d e * dot d e.
Definition on_path := dot a d * dot e e - dot a e * dot d e.
Definition on_axis := dot a d * dot d e - dot a e * dot d d.
Definition are_nearest_inside := 0 < on_axis < slant /\ 0 < on_path < slant.
Definition lines_margin :=
  (limit - dot a a) * slant + dot a d * on_path - dot a e * on_axis.

Let spread t u := dot (fun i => t * d i - u * e i) (fun i => t * d i - u * e i).

Lemma dot_positive v : 0 <= dot v v.
Proof. unfold dot. nra. Qed.

Lemma expanded t u : dot (gap t u) (gap t u) =
  dot d d * t * t + dot e e * u * u - 2 * dot d e * t * u - 2 * dot a d * t + 2 * dot a e * u + dot a a.
Proof. unfold dot, gap. ring. Qed.

Lemma spread_positive t u : 0 <= dot d d * t * t + dot e e * u * u - 2 * dot d e * t * u.
Proof. replace (_ - _) with (spread t u) by (unfold spread, dot; ring). apply dot_positive. Qed.

Lemma near_is_convex k t u t' u' : in_unit k -> is_near t u -> is_near t' u' -> is_near (mix k t t') (mix k u u').
Proof.
  unfold is_near, mix, in_unit. rewrite !expanded. intros K A B.
  pose proof (Rmult_le_pos _ _ (Rmult_le_pos k (1 - k) ltac:(lra) ltac:(lra)) (spread_positive (t' - t) (u' - u))).
  apply (Rmult_le_compat_l (1 - k)) in A; [apply (Rmult_le_compat_l k) in B |]; lra.
Qed.

Lemma nearest_of_lines : slant <> 0 -> let t := on_path / slant in let u := on_axis / slant in
  dot (gap t u) (gap t u) = limit - lines_margin / slant /\ forall t' u', is_near t' u' -> is_near t u.
Proof.
  intros S t u. split; [rewrite expanded; unfold t, u, lines_margin, on_path, on_axis, slant in *; now field |].
  intros t' u'. apply Rle_trans. rewrite !expanded. apply Rminus_le, Ropp_le_cancel. rewrite Ropp_0.
  eapply Rle_trans; [apply (spread_positive (t' - t) (u' - u)) | right].
  unfold t, u, on_path, on_axis, slant in *. now field.
Qed.

Lemma shares n : 0 < slant -> 0 < n / slant < 1 <-> 0 < n < slant.
Proof. intros S. assert (n / slant * slant = n) by (field; lra). split; split; nra. Qed.

Theorem near_inside : are_nearest_inside -> are_near <-> 0 <= lines_margin.
Proof.
  intros (U & T). assert (S : 0 < slant) by lra. destruct nearest_of_lines as (V & Least); [lra |].
  apply shares in U, T; try easy. assert (lines_margin / slant * slant = lines_margin) by (field; lra). split.
  - intros (t & u & _ & _ & N%Least). unfold is_near in N. nra.
  - intros. exists (on_path / slant), (on_axis / slant). unfold in_unit, is_near. repeat split; nra.
Qed.

Lemma parallel_slides t u : slant = 0 -> is_near t u -> is_near 0 u \/ exists t', is_near t' 0.
Proof.
  assert (Null : forall v, dot v v = 0 -> v 0%nat = 0 /\ v 1%nat = 0 /\ v 2%nat = 0)
    by (unfold dot; intros; repeat split; nra).
  intros S N. destruct (Req_dec (dot d d) 0) as [(X & Y & Z)%Null | L].
  - left. unfold is_near, dot, gap in *. rewrite X, Y, Z in *. lra.
  - set (k := dot d e / dot d d). right. exists (t - u * k).
    destruct (Null (fun i => e i - k * d i)) as (X%Rminus_diag_uniq & Y%Rminus_diag_uniq & Z%Rminus_diag_uniq).
    { transitivity (slant / dot d d); [unfold k, slant, dot in *; now field | rewrite S; lra]. }
    clearbody k. unfold is_near, dot, gap in *. rewrite X, Y, Z in *. lra.
Qed.

Theorem near_an_end : ~ are_nearest_inside -> are_near ->
  exists t u, is_near t u /\ in_unit t /\ in_unit u /\ (is_end t \/ is_end u).
Proof.
  intros Outside (t & u & T & U & N).
  assert (exists t' u', is_near t' u' /\ (~ 0 < t' < 1 \/ ~ 0 < u' < 1)) as (t' & u' & N' & [Out | Out]).
  { destruct (Req_dec slant 0) as [S | S].
    - destruct (parallel_slides t u S N) as [| (t' & ?)]; [exists 0, u | exists t', 0]; (split; [easy | lra]).
    - exists (on_path / slant), (on_axis / slant). split; [now apply (proj2 (nearest_of_lines S) t u) |].
      assert (0 <= slant).
      { pose proof (dot_positive (fun i => d ((i + 1) mod 3)%nat * e ((i + 2) mod 3)%nat - d ((i + 2) mod 3)%nat * e ((i + 1) mod 3)%nat)) as P.
        unfold slant, dot in *. cbn in P. lra. }
      rewrite !shares by lra. unfold are_nearest_inside in Outside. lra. }
  - now apply (meets_the_edge is_near t u t' u' near_is_convex).
  - destruct (meets_the_edge (fun u t => is_near t u) u t u' t') as (u0 & t0 & ?); auto using near_is_convex.
    exists t0, u0. tauto.
Qed.

End Segments.
