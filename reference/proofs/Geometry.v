(** Over the reals: the division-free form decides whether a path meets the disk.
    The symbols are those of docs/derivation.md. *)
From Coq Require Import Reals Psatz.
Open Scope R_scope.

(** A ray has no end. *)
Definition clamp (has_end : bool) (p L : R) := if has_end then Rmin (Rmax p 0) L else Rmax p 0.

Definition g has_end p L := let q := clamp has_end p L in q * (2 * p - q).

Ltac by_cases :=
  unfold g, clamp, Rmin, Rmax in *; cbv zeta in *;
  repeat match goal with
  | |- context [Rle_dec ?x ?y] => destruct (Rle_dec x y)
  | _ : context [Rle_dec ?x ?y] |- _ => destruct (Rle_dec x y)
  end.

Lemma clamp_range has_end p L : 0 <= L ->
  let q := clamp has_end p L in 0 <= q <= Rmax p 0 /\ (has_end = true -> q <= L).
Proof. intros H; destruct has_end; by_cases; repeat split; intros; try lra; discriminate. Qed.

Lemma g_is_greatest has_end p L x : 0 <= x -> (has_end = true -> x <= L) ->
  x * (2 * p - x) <= g has_end p L.
Proof.
  intros H0 HL. pose proof (Rle_0_sqr (p - x)) as Hs; unfold Rsqr in Hs.
  destruct has_end; [specialize (HL eq_refl) | clear HL]; by_cases; nra.
Qed.

Section Path.

(** a = C - A, the direction d, and the radius. *)
Variables (has_end : bool) (ax ay dx dy r : R).

(** Some point A + t d of the path lies in the closed disk. *)
Definition hits := exists t, 0 <= t /\ (has_end = true -> t <= 1) /\
  (ax - t * dx) ^ 2 + (ay - t * dy) ^ 2 <= r ^ 2.

Let N := ax * ax + ay * ay.
Let L := dx * dx + dy * dy.
Let p := ax * dx + ay * dy.

Definition margin := (r * r - N) * L + g has_end p L.

Lemma parabola t : (ax - t * dx) ^ 2 + (ay - t * dy) ^ 2 = N - t * (2 * p - t * L).
Proof. unfold N, L, p; ring. Qed.

Lemma L_nonnegative : 0 <= L.
Proof. unfold L; nra. Qed.

Lemma hits_iff_margin : 0 < L -> hits <-> 0 <= margin.
Proof.
  intros HL; unfold hits, margin; split.
  - intros (t & H0 & H1 & H). rewrite parabola in H.
    assert (t * L * (2 * p - t * L) <= g has_end p L); [| nra].
    apply g_is_greatest; [| intros E; specialize (H1 E)]; nra.
  - unfold g; cbv zeta. destruct (clamp_range has_end p L) as (H0 & H1); [lra |].
    set (q := clamp has_end p L) in *. intros H. exists (q / L). rewrite parabola.
    assert (Hq : q = q / L * L) by (field; lra). set (t := q / L) in *. clearbody t q. subst q.
    repeat split; [| intros E; specialize (H1 E) |]; nra.
Qed.

Lemma point_case : L = 0 -> (hits <-> N <= r * r) /\ margin = 0.
Proof.
  intros HL. assert (dx = 0 /\ dy = 0) as (Hx & Hy) by (unfold L in HL; split; nra).
  assert (Hp : p = 0) by (unfold p; rewrite Hx, Hy; ring).
  unfold hits, margin; repeat split.
  - intros (t & _ & _ & H). rewrite parabola, Hp, HL in H. lra.
  - intros H. exists 0. rewrite parabola. repeat split; intros; lra.
  - rewrite Hp, HL. destruct has_end; by_cases; lra.
Qed.

(** Theorem 1. *)
Theorem division_free_form : hits <-> (0 < L /\ 0 <= margin) \/ (L = 0 /\ N <= r * r).
Proof.
  destruct L_nonnegative as [HL | HL].
  - rewrite (hits_iff_margin HL). intuition lra.
  - destruct point_case as (-> & _); intuition lra.
Qed.

(** So a margin that is not zero settles it, with no test for a point. *)
Corollary sign_decides : margin <> 0 -> hits <-> 0 < margin.
Proof.
  intros H. destruct L_nonnegative as [HL | HL].
  - rewrite (hits_iff_margin HL). split; lra.
  - destruct point_case; [lra | contradiction].
Qed.

(** What the stages after the first filter test, as [Margin] in predicates.hpp,
    where b = a - d. *)
Definition later_stages :=
  if Rle_dec p 0 then 0 <= r * r - N
  else if (if Rle_dec 0 ((ax - dx) * dx + (ay - dy) * dy) then has_end else false)
       then 0 <= r * r - ((ax - dx) ^ 2 + (ay - dy) ^ 2)
       else 0 <= r * r * L - (ax * dy - ay * dx) ^ 2.

Theorem later_stages_decide : hits <-> later_stages.
Proof.
  unfold later_stages.
  replace ((ax - dx) * dx + (ay - dy) * dy) with (p - L) by (unfold p, L; ring).
  replace ((ax - dx) ^ 2 + (ay - dy) ^ 2) with (N - 2 * p + L) by (unfold N, p, L; ring).
  assert (Lagrange : (ax * dy - ay * dx) ^ 2 = N * L - p * p) by (unfold N, p, L; ring).
  pose proof (pow2_ge_0 (ax * dy - ay * dx)) as Hc. rewrite Lagrange in *. clear Lagrange.
  destruct L_nonnegative as [HL | HL].
  - rewrite (hits_iff_margin HL). unfold margin. clearbody N L p.
    destruct (Rle_dec p 0) eqn:E, has_end; unfold g, clamp, Rmax; rewrite E; clear E;
      by_cases; split; nra.
  - destruct point_case as (-> & _); [lra |]. rewrite <- HL in Hc.
    destruct Rle_dec; [split; lra | nra].
Qed.

End Path.
