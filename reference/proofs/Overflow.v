(** Step 1: where nothing overflows, binary64 is a rounded arithmetic. Sizes go backward from a sum
    of squares to what was squared, and then forward through any term. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Machine FirstFilter.
Open Scope R_scope.

(** [z] if that is a possible result, and otherwise the exact one. *)
Definition tamed z v :=
  if Rle_dec (Rabs (z - v)) (eps * Rabs v + lambda)
  then if Rle_dec 0 v then if Rle_dec 0 z then z else v else z else v.

Lemma tamed_result z v : result (tamed z v) v.
Proof. unfold tamed. repeat destruct Rle_dec; split; auto using close_exactly; tauto. Qed.

Lemma tamed_same z v : close z v -> (0 <= v -> 0 <= z) -> tamed z v = z.
Proof. unfold tamed, close. repeat destruct Rle_dec; tauto. Qed.

(** A bound that has room for one rounding. *)
Definition grown n := (n + n / 1024 + 2)%Z.

Lemma grown_covers n : 1025 / 1024 * IZR n + 1 <= IZR (grown n).
Proof.
  assert (H : (1025 * n + 1024 <= 1024 * grown n)%Z) by (unfold grown; Z.div_mod_to_equations; lia).
  apply IZR_le in H. rewrite plus_IZR, !mult_IZR in H. lra.
Qed.

Definition after_rounding n := if (n <=? 2 ^ 1022)%Z then Some (grown n) else None.
Definition bind {A B} (a : option A) (f : A -> option B) := match a with Some a => f a | _ => None end.

Definition is_small_constant m e :=
  match B2SF (binary_normalize 53 1024 _ _ mode_NE (Zpos m) e false) with
  | SpecFloat.S754_finite false m' e' => ((Zpos m' =? Zpos m) && (e' =? e) && (e <=? -51) && (Zpos m <=? 2 ^ 53))%Z
  | _ => false
  end.

Fixpoint magnitude (is_known : term -> bool) limit t : option Z :=
  let magnitude := magnitude is_known limit in
  if is_known t then Some limit else
  match t with
  | Zero => Some 0%Z
  | Const m e => if is_small_constant m e then Some 4%Z else None
  | Neg a | Abs a => magnitude a
  | Min a b | Max a b => both Z.max (magnitude a) (magnitude b)
  | Add a b | Sub a b => bind (both Z.add (magnitude a) (magnitude b)) after_rounding
  | Mul a b => bind (both Z.mul (magnitude a) (magnitude b)) after_rounding
  | Fma a b c => bind (both Z.add (both Z.mul (magnitude a) (magnitude b)) (magnitude c)) after_rounding
  | _ => None
  end.

Definition fits is_known limit t := if magnitude is_known limit t then true else false.

(** What is squared, in a sum of squares that is at most [n]. *)
Fixpoint squares n t : option (list term) :=
  let square a b := if same_term a b then Some [a] else None in
  if (1 <=? n)%Z && (grown (grown n) <=? 2 ^ 502)%Z then
    match t with
    | Mul a b => square a b
    | Add a b => both (@app _) (squares (grown n) a) (squares (grown n) b)
    | Fma a b c => both (@app _) (square a b) (squares (grown n) c)
    | _ => None
    end
  else None.

Definition squared_in f := match squares (2 ^ 500) (size f) with Some l => l | None => [] end.

Fixpoint inputs_in t :=
  match t with
  | Input n => [n]
  | Add a b | Sub a b | Mul a b => inputs_in a ++ inputs_in b
  | Fma a b c => inputs_in a ++ inputs_in b ++ inputs_in c
  | _ => []
  end.

Section Run.

Variables (m : machine) (x : nat -> double).
Notation run := (run m x).

Fixpoint ideal t :=
  let tamed := tamed (B2R (run t)) in
  match t with
  | Input n => if is_finite (run t) then B2R (run t) else reals x n
  | Neg a => - ideal a | Abs a => Rabs (ideal a)
  | Min a b => Rmin (ideal a) (ideal b) | Max a b => Rmax (ideal a) (ideal b)
  | Add a b => tamed (ideal a + ideal b) | Sub a b => tamed (ideal a - ideal b)
  | Mul a b => tamed (ideal a * ideal b) | Fma a b c => tamed (ideal a * ideal b + ideal c)
  | Quotient _ _ => match run t with B754_infinity false => 2 | y => B2R y end (* It is only clamped. *)
  | _ => true_value (reals x) t
  end.

Lemma ideal_rounds : rounds (reals x) ideal.
Proof.
  split; intros; try reflexivity; try apply tamed_result. cbn.
  destruct is_finite eqn:F; [now apply read_close | linear].
Qed.

Definition good t := finite (run t) /\ ideal t = B2R (run t).
Definition small t B := finite (run t) /\ Rabs (B2R (run t)) <= B.

(** [t] is an operation on good operands, with the exact result [v]. *)
Definition stands t v := faithful (run t) v /\ ideal t = tamed (B2R (run t)) v.

Lemma stands_add a b : good a -> good b -> stands (Add a b) (ideal a + ideal b).
Proof. intros (? & A) (? & B). split; [rewrite A, B; now apply add_faithful | easy]. Qed.

Lemma stands_sub a b : good a -> good b -> stands (Sub a b) (ideal a - ideal b).
Proof. intros (? & A) (? & B). split; [rewrite A, B; now apply sub_faithful | easy]. Qed.

Lemma stands_mul a b : good a -> good b -> stands (Mul a b) (ideal a * ideal b).
Proof. intros (? & A) (? & B). split; [rewrite A, B; now apply mul_faithful | easy]. Qed.

Lemma stands_fma a b c : good a -> good b -> good c ->
  stands (Fma a b c) (ideal a * ideal b + ideal c).
Proof. intros (? & A) (? & B) (? & C). split; [rewrite A, B, C; now apply fma_faithful | easy]. Qed.

Lemma good_input n : finite (run (Input n)) -> good (Input n).
Proof. intros F. split; [easy |]. cbn in *. now rewrite F. Qed.

Lemma good_zero : good Zero.
Proof. easy. Qed.

(** * Forward *)

Definition below t n := good t /\ Rabs (ideal t) <= IZR n.

Lemma forward t v n n' : stands t v -> Rabs v <= IZR n -> after_rounding n = Some n' -> below t n'.
Proof.
  intros ((S & F & _) & E) V. unfold after_rounding. case Z.leb_spec; [intros N%IZR_le [= <-] | easy].
  destruct F as (F & C); [exact (Rle_trans _ _ _ V N) |]. rewrite (tamed_same _ _ C S) in E.
  split; [easy |]. rewrite E. pose proof (grown_covers n) as G. clear - C V G. linear.
Qed.

Lemma below_constant k e : is_small_constant k e = true -> below (Const k e) 4.
Proof.
  unfold is_small_constant, below, good. cbn [ideal true_value Statements.run].
  destruct binary_normalize as [| | | [] k' e' B]; try easy. cbn [B2SF].
  intros (((E1%Z.eqb_eq & E2%Z.eqb_eq)%andb_prop & E%Z.leb_le)%andb_prop & K%Z.leb_le%IZR_le)%andb_prop.
  split; [split; [easy |] |]. { rewrite <- E1, <- E2. easy. }
  change 4 with (IZR 4). replace (IZR 4) with (two_to 53 * two_to (-51)) by now rewrite <- bpow_plus.
  apply product_le; rewrite Rabs_pos_eq; auto using bpow_ge_0, bpow_le. now apply IZR_le.
Qed.

Lemma below_extremes a b i j : below a i -> below b j ->
  below (Min a b) (Z.max i j) /\ below (Max a b) (Z.max i j).
Proof.
  intros ((Fa & Ea) & A) ((Fb & Eb) & B). unfold below, good. cbn [ideal Statements.run].
  pose proof (IZR_le _ _ (Z.le_max_l i j)). pose proof (IZR_le _ _ (Z.le_max_r i j)).
  rewrite !Bltb_correct, Ea, Eb in * by easy. unfold Rmin, Rmax.
  do 2 case Rlt_bool_spec; destruct Rle_dec; repeat split; try easy; lra.
Qed.

Lemma magnitude_is_right is_known limit : (forall t, is_known t = true -> below t limit) ->
  forall t n, magnitude is_known limit t = Some n -> below t n.
Proof.
  intros K. induction t; intros bound; cbn [magnitude]; cbv zeta;
    (destruct (is_known _) eqn:E; [intros [= <-]; now apply K | clear E K]); try easy;
    repeat match goal with IH : forall n, ?size = Some n -> _ |- _ =>
      destruct size; [specialize (IH _ eq_refl) | easy] end; cbn [both bind].
  - intros [= <-]. split; [easy | cbn; linear].
  - destruct is_small_constant eqn:E; [intros [= <-]; now apply below_constant | easy].
  - intros [= <-]. destruct IHt as ((F & E) & B). unfold below, good. cbn [ideal Statements.run].
    now rewrite is_finite_Bopp, B2R_Bopp, Rabs_Ropp, <- E.
  - intros [= <-]. destruct IHt as ((F & E) & B). unfold below, good. cbn [ideal Statements.run].
    now rewrite is_finite_Babs, B2R_Babs, Rabs_Rabsolu, <- E.
  - destruct IHt1, IHt2. eapply forward; [now apply stands_add |]. rewrite plus_IZR. split_Rabs; lra.
  - destruct IHt1, IHt2. eapply forward; [now apply stands_sub |]. rewrite plus_IZR. split_Rabs; lra.
  - destruct IHt1, IHt2. eapply forward; [now apply stands_mul |]. rewrite mult_IZR.
    now apply product_le.
  - destruct IHt1 as (? & A), IHt2 as (? & B), IHt3. eapply forward; [now apply stands_fma |].
    rewrite plus_IZR, mult_IZR. pose proof (product_le _ _ _ _ A B). clear A B. split_Rabs; lra.
  - intros [= <-]. now apply below_extremes.
  - intros [= <-]. now apply below_extremes.
Qed.

Lemma fits_is_good is_known limit t : (forall t, is_known t = true -> below t limit) ->
  fits is_known limit t = true -> good t.
Proof.
  intros K. unfold fits. destruct magnitude eqn:E; [| easy]. now destruct (magnitude_is_right _ _ K _ _ E).
Qed.

Lemma sign_bit_is_right t : good t -> ideal t <> 0 -> sign_bit (run t) = sign_of (ideal t).
Proof.
  intros (_ & ->) N. pose proof (sign_bit_of (run t)). unfold sign_bit.
  destruct Bsign; by_signs; easy || lra.
Qed.

(** * Backward *)

Lemma undone t v B : faithful (run t) v -> small t B -> 1 <= B <= two_to 1022 -> Rabs v <= 1.0001 * B.
Proof. intros (_ & _ & C) (F & S) HB. specialize (C F ltac:(lra)). clear F. linear. Qed.

Lemma squares_are_small t : forall n l, squares n t = Some l -> finite (run t) ->
  0 <= B2R (run t) /\ (Rabs (B2R (run t)) <= IZR n -> Forall (fun a => small a (two_to 251)) l).
Proof.
  assert (Q : forall a, finite (run a) -> B2R (run a) * B2R (run a) <= two_to 502 -> small a (two_to 251)).
  { split; [easy |]. change 502%Z with (251 + 251)%Z in *. rewrite bpow_plus in *.
    pose proof (bpow_gt_0 radix2 251). split_Rabs; nra. }
  induction t; intros bound l; cbn [squares]; cbv zeta;
    (destruct (_ && _) eqn:E; [| easy]); try easy;
    apply andb_prop in E as (N1%Z.leb_le%IZR_le & N2%Z.leb_le%IZR_le);
    change (IZR (2 ^ 502)) with (two_to 502) in N2;
    pose proof (grown_covers bound) as G1; pose proof (grown_covers (grown bound)) as G2;
    assert (N : 1 <= IZR bound <= two_to 1022) by (clear - N1 N2 G1 G2; linear).
  - destruct (squares _ t1) eqn:E1, (squares _ t2) eqn:E2; try easy. intros [= <-] F.
    destruct (add_finite m (run t1) (run t2) F) as (F1 & F2). pose proof (add_faithful m _ _ F1 F2) as A.
    destruct (IHt1 _ _ E1 F1) as (P1 & S1), (IHt2 _ _ E2 F2) as (P2 & S2). split; [apply (proj1 A); lra |].
    intros S. pose proof (undone (Add t1 t2) _ _ A (conj F S) N) as U.
    apply Forall_app. split; [apply S1 | apply S2]; clear - U P1 P2 G1; linear.
  - destruct same_term as [<- |]; [intros [= <-] F | easy].
    destruct (mul_finite m (run t1) (run t1) F) as (F1 & _). pose proof (mul_faithful m _ _ F1 F1) as A.
    split; [apply (proj1 A), Rle_0_sqr |]. intros S. pose proof (undone (Mul t1 t1) _ _ A (conj F S) N) as U.
    constructor; [apply Q; [easy |] | easy]. clear - U G1 G2 N1 N2. linear.
  - destruct same_term as [<- |], (squares _ t3) eqn:E3; try easy. intros [= <-] F.
    destruct (fma_finite m (run t1) (run t1) (run t3) F) as (F1 & _ & F3). pose proof (fma_faithful m _ _ _ F1 F1 F3) as A.
    destruct (IHt3 _ _ E3 F3) as (P3 & S3). pose proof (pow2_ge_0 (B2R (run t1))) as P1.
    split; [apply (proj1 A); lra |]. intros S. pose proof (undone (Fma t1 t1 t3) _ _ A (conj F S) N) as U.
    constructor; [apply Q; [easy |] | apply S3]; clear - U P1 P3 G1 G2 N1 N2; linear.
Qed.

Lemma in_range_is_small f : is_in_range m x f -> Forall (fun a => small a (two_to 251)) (squared_in f).
Proof.
  intros (F & S). unfold squared_in. destruct squares eqn:E; [| easy].
  apply (squares_are_small _ _ _ E F). change (IZR (2 ^ 500)) with (two_to 500).
  cbn [true_value size_limit] in S. clear - S. linear.
Qed.

Lemma finite_inputs t : finite (run t) -> Forall (fun n => finite (x n)) (inputs_in t).
Proof.
  induction t; cbn; rewrite ?Forall_app; try easy.
  - intros (F & _)%read_close. auto.
  - intros ?%add_finite; tauto.
  - intros ?%sub_finite; tauto.
  - intros ?%mul_finite; tauto.
  - intros ?%fma_finite; tauto.
Qed.

(** * a, b, d and r are where the forward pass starts. *)

Definition leaf t := below t (2 ^ 254).

Lemma backward t v B : stands t v -> small t B -> B <= two_to 1022 -> good t.
Proof.
  intros ((S & _ & C) & E) (F & HB) ?. split; [easy |]. rewrite E. apply tamed_same; [apply C |]; easy || lra.
Qed.

Lemma good_plain t B : plain t -> small t B -> B <= two_to 1022 -> good t.
Proof.
  intros [| i | i j | i j | i] S HB; pose proof (proj1 S) as F; auto using good_zero, good_input;
    [apply add_finite in F | apply sub_finite in F ..]; destruct F; eapply backward; eauto;
    [apply stands_add | apply stands_sub ..]; auto using good_zero, good_input.
Qed.

Lemma leaf_good t B : good t -> small t B -> B <= two_to 254 -> leaf t.
Proof.
  intros G (_ & S) HB. split; [easy |]. rewrite (proj2 G). exact (Rle_trans _ _ _ S HB).
Qed.

Ltac sizes := numbers; lra.
Ltac by_size S := eapply leaf_good; [| exact S | sizes].

Lemma leaf_plain t : small t (two_to 251) -> plain t -> leaf t.
Proof. intros S P. by_size S. apply (good_plain _ _ P S). sizes. Qed.

Lemma sub_undone a b : small (Sub a b) (two_to 251) ->
  finite (run a) /\ finite (run b) /\ Rabs (B2R (run a) - B2R (run b)) <= 1.0001 * two_to 251.
Proof.
  intros S. destruct (sub_finite m (run a) (run b) (proj1 S)) as (Fa & Fb). repeat split; try easy.
  apply (undone _ _ _ (sub_faithful m _ _ Fa Fb : faithful (run (Sub a b)) _) S). sizes.
Qed.

Lemma leaf_difference a b : small (Sub a b) (two_to 251) -> good a -> good b -> leaf (Sub a b).
Proof. intros S A B. by_size S. apply (backward _ _ _ (stands_sub _ _ A B) S). sizes. Qed.

Lemma leaf_pair a b : small (Sub a b) (two_to 251) -> small a (two_to 251) -> plain a -> plain b ->
  leaf (Sub a b) /\ leaf b.
Proof.
  intros S A Pa Pb. destruct (sub_undone _ _ S) as (_ & F & U).
  assert (B : small b (two_to 253)) by (split; [easy | destruct A as (_ & A); clear - A U; linear]).
  assert (good b) by (apply (good_plain _ _ Pb B); sizes).
  split; [apply leaf_difference; [| apply leaf_plain |] | by_size B]; easy.
Qed.

Lemma leaf_end i j k : small (Sub (Input k) (Input i)) (two_to 251) ->
  small (Sub (Input j) (Input i)) (two_to 251) -> leaf (Sub (Input k) (Input j)).
Proof.
  intros (Fk & _ & A)%sub_undone (Fj & _ & D)%sub_undone.
  destruct (sub_faithful m _ _ Fk Fj) as (_ & (F & C) & _); [clear - A D; linear |].
  assert (S : small (Sub (Input k) (Input j)) (two_to 253))
    by (split; [easy | cbn [Statements.run] in *; clear - A D C; linear]).
  by_size S. apply (good_plain _ _ (plain_difference _ _) S). sizes.
Qed.

Lemma less_zero a : small (Sub a Zero) (two_to 251) -> small a (two_to 252).
Proof.
  intros (F & _ & U)%sub_undone. split; [easy |]. change (B2R (run Zero)) with 0 in U. clear F. linear.
Qed.

Lemma leaf_course a : small (Sub a Zero) (two_to 251) -> plain a -> leaf (Sub a Zero).
Proof.
  intros S P. apply leaf_difference; [easy | | easy]. apply (good_plain _ _ P (less_zero _ S)). sizes.
Qed.

Lemma leaf_shortened a n : small (Sub (Mul a (Input n)) Zero) (two_to 251) -> plain a ->
  two_to (-400) <= reals x n <= two_to 400 -> leaf (Sub (Mul a (Input n)) Zero).
Proof.
  intros S P (N & _). apply leaf_difference; [easy | | easy]. apply less_zero in S.
  destruct (mul_finite m (run a) (run (Input n)) (proj1 S)) as (Fa & Fn).
  eapply backward; [apply stands_mul; [| now apply good_input] | exact S | sizes].
  apply (good_plain _ (two_to 700) P); [split; [easy |] | sizes].
  assert (U := undone _ _ _ (mul_faithful m _ _ Fa Fn : faithful (run (Mul a (Input n))) _) S ltac:(sizes)).
  assert (L : two_to (-401) <= Rabs (B2R (read m (x n)))).
  { destruct (read_close _ _ Fn) as (_ & C). unfold reals in N. clear - N C. linear. }
  rewrite Rabs_mult in U. apply (Rmult_le_compat_l _ _ _ (Rabs_pos (B2R (run a)))) in L.
  cbn [Statements.run] in U. clear - U L. sizes.
Qed.

Definition is_among l t := if in_dec same_term t l then true else false.

Definition has_room f := forallb (fits (is_among (squared_in f)) (2 ^ 254)) [value f; bound f; size f].

Lemma all_good f : has_room f = true -> Forall leaf (squared_in f) -> good (value f) /\ good (bound f) /\ good (size f).
Proof.
  intros Room Leaves. enough (G : forall t, In t [value f; bound f; size f] -> good t)
    by (split; [| split]; apply G; cbn; auto).
  intros t I. apply (fits_is_good (is_among (squared_in f)) (2 ^ 254)).
  - intros u. unfold is_among. destruct in_dec; [intros _ | easy].
    now apply (proj1 (Forall_forall _ _) Leaves).
  - now apply (proj1 (forallb_forall _ _) Room).
Qed.

(** What is right in any rounded arithmetic is right on the machine. *)
Theorem on_the_machine f (truth : sign -> Prop) : has_room f = true -> Forall leaf (squared_in f) ->
  ((is_in_range m x f -> ideal (size f) < 1.01 * two_to 500) -> is_right_in ideal f truth) ->
  is_clear m x f -> truth (sign_bit (run (value f))).
Proof.
  intros Room Leaves Right Clear.
  destruct (all_good f Room Leaves) as (V & B & S).
  destruct Right as (N & T).
  - intros (_ & R). rewrite (proj2 S). cbn [true_value size_limit] in R. clear - R. linear.
  - rewrite (proj2 V), (proj2 B). specialize (Clear (proj1 V) (proj1 B)). clear - Clear. numbers. lra.
  - now rewrite sign_bit_is_right.
Qed.

End Run.
