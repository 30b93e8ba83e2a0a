(** Over the reals: the division-free form, and the later stages' three cases, give the contact.
    The symbols are those of docs/derivation.md. *)
From Segcircle Require Export Statements.
Open Scope R_scope.

Variant sign_case x : sign -> Prop :=
| is_negative : x < 0 -> sign_case x Negative
| is_tie : x = 0 -> sign_case x Tie
| is_positive : 0 < x -> sign_case x Positive.

Lemma sign_cases x : sign_case x (sign_of x).
Proof. unfold sign_of. now case Rcompare_spec; constructor. Qed.

Ltac by_signs := repeat match goal with |- context [sign_of ?x] => destruct (sign_cases x) end.

(** Down to the operations of the reals. *)
Ltac reduce := cbv -[Rplus Rminus Rmult Rdiv Ropp IZR Rabs sqrt Rle Rlt].
Ltac by_algebra := reduce; cbn [Z.pow_pos]; first [ring | field].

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

Variable q : query.
Let N := dot (center q) (center q).
Let L := dot (direction q) (direction q).
Let p := dot (center q) (direction q).
Let r := reach q.

Definition margin_of := (r * r - N) * L + g (has_end q) p L.

Lemma parabola t : clearance q t = N - t * (2 * p - t * L) - r * r.
Proof. unfold clearance, offset, N, L, p, r, dot; ring. Qed.

Lemma a_point_or_not : 0 < L \/ (L = 0 /\ p = 0).
Proof.
  unfold L, p, dot. set (x := direction q 0%nat). set (y := direction q 1%nat).
  set (z := direction q 2%nat). destruct (Rlt_or_le 0 (z * z + (x * x + y * y))); [now left | right].
  assert (x = 0 /\ y = 0 /\ z = 0) as (-> & -> & ->) by (repeat split; nra). lra.
Qed.

Definition is_nearest t := during q t /\ forall u, during q u -> clearance q t <= clearance q u.

Lemma nearest_decides t c x : is_nearest t -> 0 < c -> x = - c * clearance q t ->
  is_contact q (sign_of x).
Proof.
  intros (Ht & Hleast) Hc ->. by_signs; cbn.
  - intros u Hu%Hleast. nra.
  - split; [exists t; split; [easy | nra] | intros u Hu%Hleast; nra].
  - exists t. split; [easy | nra].
Qed.

Lemma start_is_nearest : p <= 0 -> is_nearest 0.
Proof.
  split; [split; intros; lra |]. intros u (Hu & _). rewrite !parabola.
  assert (0 <= u * u * L) by (destruct a_point_or_not; nra). nra.
Qed.

Lemma clamp_is_nearest t : 0 < L -> t * L = clamp (has_end q) p L -> is_nearest t.
Proof.
  intros HL E. destruct (clamp_range (has_end q) p L) as (H0 & H1); [lra |]. rewrite <- E in *.
  split; [split; [| intros ?%H1]; nra |]. intros u (U0 & U1). rewrite !parabola.
  assert (H : u * L * (2 * p - u * L) <= g (has_end q) p L)
    by (apply g_is_greatest; [| intros ?%U1]; nra).
  unfold g in H; cbv zeta in H. rewrite <- E in H. nra.
Qed.

Lemma division_free_form : exists t, is_nearest t /\ margin_of = - L * clearance q t.
Proof.
  unfold margin_of. destruct a_point_or_not as [HL | (HL & Hp)].
  - exists (clamp (has_end q) p L / L). split; [apply clamp_is_nearest; [easy |] |].
    + field; lra.
    + rewrite parabola. unfold g; cbv zeta. field; lra.
  - exists 0. split; [apply start_is_nearest; lra |]. rewrite HL, Hp.
    destruct (has_end q); by_cases; lra.
Qed.

Variables (x : nat -> R) (heading at_start at_foot : question).
Let value_of q := true_value x (polynomial q).
Hypotheses (Hp : value_of heading = p) (Hstart : value_of at_start = r * r - N).
Hypothesis Hfoot : value_of at_foot = r * r * L - (N * L - p * p).

Notation final q := (Ask q (Answer Negative) (Answer Tie) (Answer Positive) (Answer Undecided)).

Lemma final_answer a : true_answer x (final a) = sign_of (value_of a).
Proof. cbn. now destruct sign_of. Qed.

Lemma past_the_start rest : (0 < p -> 0 < L -> is_contact q (true_answer x rest)) ->
  is_contact q (true_answer x (Ask heading (final at_start) (final at_start) rest (Answer Undecided))).
Proof.
  intros H. assert (p <= 0 -> is_contact q (true_answer x (final at_start))) as Hs.
  { intros Hn%start_is_nearest. rewrite final_answer, Hstart.
    apply (nearest_decides 0 1); [easy | | rewrite parabola]; lra. }
  unfold true_answer; cbn [follow]. fold (value_of heading). rewrite Hp.
  destruct (sign_cases p); [apply Hs | apply Hs | apply H]; destruct a_point_or_not; lra.
Qed.

Lemma at_the_foot : 0 < L -> clamp (has_end q) p L = p -> is_contact q (true_answer x (final at_foot)).
Proof.
  intros HL E. rewrite final_answer, Hfoot. apply (nearest_decides (p / L) L); [| easy |].
  - apply clamp_is_nearest; [easy |]. rewrite E. field; lra.
  - rewrite parabola. field; lra.
Qed.

Lemma ray_cases : has_end q = false -> is_contact q (true_answer x
  (Ask heading (final at_start) (final at_start) (final at_foot) (Answer Undecided))).
Proof.
  intros E. apply past_the_start. intros. apply at_the_foot; [easy |]. rewrite E. by_cases; lra.
Qed.

Lemma segment_cases past_end at_end : has_end q = true ->
  value_of past_end = p - L -> value_of at_end = r * r - (N - 2 * p + L) ->
  is_contact q (true_answer x (Ask heading (final at_start) (final at_start)
    (Ask past_end (final at_foot) (final at_end) (final at_end) (Answer Undecided))
    (Answer Undecided))).
Proof.
  intros E Hpast Hend. apply past_the_start. intros ? HL.
  assert (L <= p -> is_contact q (true_answer x (final at_end))) as He.
  { intros. rewrite final_answer, Hend. apply (nearest_decides 1 1); [| | rewrite parabola]; try lra.
    apply clamp_is_nearest; [easy |]. rewrite E. by_cases; lra. }
  unfold true_answer; cbn [follow]. fold (value_of past_end). rewrite Hpast.
  destruct (sign_cases (p - L)); [apply at_the_foot; [easy |] | apply He; lra ..].
  rewrite E. by_cases; lra.
Qed.

End Path.

Theorem margin_proof : the_margin_is_the_contact.
Proof.
  intros [] [] x; cbv [margin];
    first [apply ray_cases | apply segment_cases]; try reflexivity; by_algebra.
Qed.
