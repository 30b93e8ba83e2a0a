(** What the bits of a double say of its value. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Machine TopStatements.
Open Scope Z_scope.

Ltac integers := Z.div_mod_to_equations; lia.

Notation sign_word := 9223372036854775808.
Notation magnitude_mask := 9223372036854775807.
Notation exponent_mask := 9218868437227405312.

Lemma masked w low count : 0 <= low -> 0 <= count ->
  Z.land w (Z.ones count * 2 ^ low) = (w / 2 ^ low) mod 2 ^ count * 2 ^ low.
Proof.
  intros. rewrite <- Z.land_ones by easy. apply Z.bits_inj'. intros i ?.
  rewrite Z.land_spec, !Z.mul_pow2_bits by easy. destruct (Z.le_gt_cases low i).
  - rewrite Z.land_spec, Z.div_pow2_bits by lia. do 2 f_equal. lia.
  - now rewrite !(Z.testbit_neg_r _ (i - low)), andb_false_r by lia.
Qed.

Lemma and_magnitude w : Z.land w magnitude_mask = w mod 2 ^ 63.
Proof. now apply (Z.land_ones w 63). Qed.

Lemma and_sign w : 0 <= w < 2 ^ 64 -> Z.land w sign_word = w / 2 ^ 63 * 2 ^ 63.
Proof. intros. change sign_word with (Z.ones 1 * 2 ^ 63). rewrite masked by easy. integers. Qed.

Lemma and_exponent w : Z.land w exponent_mask = w mod 2 ^ 63 / 2 ^ 52 * 2 ^ 52.
Proof. change exponent_mask with (Z.ones 11 * 2 ^ 52). rewrite masked by easy. integers. Qed.

Lemma or_without_sign a b : 0 <= a -> 0 <= b ->
  0 <= Z.lor a b /\ (Z.lor a b < 2 ^ 63 -> a < 2 ^ 63 /\ b < 2 ^ 63).
Proof.
  intros A B. assert (P := proj2 (Z.lor_nonneg a b) (conj A B)). split; [easy | intros L].
  assert (Z : Z.lor a b / 2 ^ 63 = 0) by now apply Z.div_small.
  rewrite <- Z.shiftr_div_pow2, Z.shiftr_lor, Z.lor_eq_0_iff, !Z.shiftr_div_pow2 in Z by easy. integers.
Qed.

Lemma same_under_mask a b mask : Z.land (Z.lxor a b) mask = 0 -> Z.land a mask = Z.land b mask.
Proof.
  intros E. apply Z.bits_inj. intros i. apply (f_equal (fun w => Z.testbit w i)) in E.
  rewrite !Z.land_spec, Z.lxor_spec, Z.bits_0 in *. now destruct (Z.testbit a i), (Z.testbit b i), Z.testbit.
Qed.

Lemma bounded_parts m e : SpecFloat.bounded 53 1024 m e = true ->
  -1074 <= e <= 971 /\ Zpos m < 2 ^ 53 /\ (e = -1074 \/ 2 ^ 52 <= Zpos m).
Proof.
  intros (C%Zeq_bool_eq & E%Z.leb_le)%andb_prop. unfold SpecFloat.fexp, SpecFloat.emin in C.
  rewrite Digits.Zpos_digits2_pos in C. set (d := Zdigits radix2 (Zpos m)) in *.
  assert (Zpos m < 2 ^ 53) by (apply (Zpower_gt_Zdigits radix2 53 (Zpos m)); lia).
  assert (52 < d -> 2 ^ 52 <= Zpos m) by apply (Zpower_le_Zdigits radix2 52 (Zpos m)). lia.
Qed.

Lemma magnitude_range x :
  if is_finite x then 0 <= magnitude_bits x < 2047 * 2 ^ 52 else magnitude_bits x = 2047 * 2 ^ 52.
Proof. destruct x as [| | | s m e B]; cbn [is_finite magnitude_bits]; try pose proof (bounded_parts _ _ B); lia. Qed.

(** The patterns are in the order of the magnitudes. *)
Lemma magnitude_order a b : finite a -> finite b ->
  magnitude_bits a < magnitude_bits b <-> (Rabs (B2R a) < Rabs (B2R b))%R.
Proof.
  intros Fa Fb. rewrite <- !B2R_Babs.
  assert (C := Bcompare_correct _ _ (Babs a) (Babs b)). rewrite !is_finite_Babs in C. specialize (C Fa Fb).
  enough (E : Bcompare (Babs a) (Babs b) = Some (magnitude_bits a ?= magnitude_bits b)).
  { rewrite E in C. injection C as C. unfold Z.lt. rewrite C. split; [apply Rcompare_Lt_inv | apply Rcompare_Lt]. }
  clear C. destruct a as [| | | s m e A], b as [| | | t n f B]; try easy; unfold Bcompare;
    cbn [Babs B2SF SpecFloat.SFcompare magnitude_bits]; f_equal; symmetry;
    try pose proof (bounded_parts _ _ A); try pose proof (bounded_parts _ _ B).
  - apply Z.compare_lt_iff. lia.
  - apply Z.compare_gt_iff. lia.
  - change (Pos.compare_cont Eq m n) with (Zpos m ?= Zpos n).
    destruct (Z.compare_spec e f) as [-> | |];
      [apply Z.add_compare_mono_l | apply Z.compare_lt_iff; lia | apply Z.compare_gt_iff; lia].
Qed.

Lemma same_magnitude a b : finite a -> finite b -> magnitude_bits a = magnitude_bits b ->
  Rabs (B2R a) = Rabs (B2R b).
Proof.
  intros A B E. apply Rle_antisym; apply Rnot_lt_le; rewrite <- magnitude_order by easy; lia.
Qed.

Lemma zero_magnitude a : finite a -> magnitude_bits a = 0 <-> B2R a = 0%R.
Proof.
  intros F. pose proof (magnitude_order (B754_zero false) a eq_refl F) as O.
  pose proof (magnitude_range a) as M. rewrite F in M. cbn [B2R magnitude_bits] in O. rewrite Rabs_R0 in O.
  split; [intros E; apply Rabs_eq_R0, Rle_antisym, Rabs_pos; apply Rnot_lt_le; rewrite <- O; lia |].
  intros E. rewrite E, Rabs_R0 in O. assert (~ 0 < magnitude_bits a) by (rewrite O; lra). lia.
Qed.

(** [y] is 2^[e]. Unlike its value, this can be computed. *)
Definition is_power (y : double) e :=
  match B2SF y with
  | SpecFloat.S754_finite false m f => (Zpos m =? 2 ^ 52) && (f =? e - 52)
  | _ => false
  end.

Lemma value_of_power y e : is_power y e = true ->
  finite y /\ B2R y = two_to e /\ magnitude_bits y = (e + 1023) * 2 ^ 52.
Proof.
  destruct y as [| | | [] m f B]; try easy. unfold is_power. cbn [B2SF B2R magnitude_bits cond_Zopp].
  intros (->%Z.eqb_eq & ->%Z.eqb_eq)%andb_prop. repeat split; [| lia].
  unfold F2R; cbn [Fnum Fexp]. change (IZR (2 ^ 52)) with (two_to 52). rewrite <- bpow_plus. f_equal. lia.
Qed.

Lemma each_field check : forallb (fun n => check (Z.of_nat n)) (seq 1 2046) = true ->
  forall field, 0 < field < 2047 -> check field = true.
Proof.
  intros A field ?. rewrite <- (Z2Nat.id field) by lia.
  apply (proj1 (forallb_forall _ _) A), in_seq. lia.
Qed.

Lemma power_from_bits field : 0 < field < 2047 -> is_power (from_bits (field * 2 ^ 52)) (field - 1023) = true.
Proof. revert field. apply each_field. vm_compute. reflexivity. Qed.

Lemma below_power (y : double) field : 0 < field < 2047 -> magnitude_bits y < field * 2 ^ 52 ->
  finite y /\ (Rabs (B2R y) < two_to (field - 1023))%R.
Proof.
  intros H L. destruct (value_of_power _ _ (power_from_bits _ H)) as (F & V & M).
  assert (Fy : finite y) by (pose proof (magnitude_range y); destruct (is_finite y); lia). split; [easy |].
  rewrite <- (Rabs_pos_eq (two_to _)), <- V by apply bpow_ge_0. apply magnitude_order; [easy .. | lia].
Qed.

Section Words.

Variables (c : computer) (x : nat -> double).

Definition held t := match t with Input n => x n | _ => run c x t end.

Lemma bits_in_parts t : let w := bits_in c x t in let y := held t in
  0 <= w < 2 ^ 64 /\
  if is_finite y then w mod 2 ^ 63 = magnitude_bits y /\ magnitude_bits y < 2047 * 2 ^ 52 /\ w / 2 ^ 63 = Z.b2z (Bsign y)
  else 2047 * 2 ^ 52 <= w mod 2 ^ 63.
Proof.
  unfold bits_in, bits_of. fold (held t). cbv zeta. pose proof (nan_spec c x t) as N.
  pose proof (magnitude_range (held t)) as M. destruct (is_nan (held t)) eqn:E.
  - destruct (held t); try easy. cbn [is_finite]. lia.
  - clear N. destruct is_finite, Bsign; cbn [Z.b2z]; integers.
Qed.

Definition exceeds value bound := Below (BitsOf bound) (Op And (BitsOf value) (Literal magnitude_mask)).

Lemma exceeding value bound : passes c x (exceeds value bound) = true ->
  finite (held value) -> finite (held bound) -> (B2R (held bound) < Rabs (B2R (held value)))%R.
Proof.
  cbn [passes exceeds word_value operate]. rewrite and_magnitude. intros L%Z.ltb_lt Fv Fb.
  pose proof (bits_in_parts value) as V. pose proof (bits_in_parts bound) as B.
  cbv zeta in *. rewrite Fv in V. rewrite Fb in B.
  eapply Rle_lt_trans; [apply Rle_abs | apply magnitude_order; [easy .. | integers]].
Qed.

Definition sign_bit_test value := Same (Op And (BitsOf value) (Literal sign_word)) (Literal 0).

Lemma sign_by_mask value : finite (held value) ->
  sign_bit (held value) = if passes c x (sign_bit_test value) then Positive else Negative.
Proof.
  intros F. pose proof (bits_in_parts value) as V. cbv zeta in V. rewrite F in V. destruct V as (? & _ & _ & S).
  cbn [passes sign_bit_test word_value operate]. rewrite and_sign, S by easy. unfold sign_bit. now destruct Bsign.
Qed.

Definition negative_test n := Below (Literal sign_word) (BitsOf (Input n)).

Lemma negative_by_bits n : finite (x n) -> passes c x (negative_test n) = false <-> (0 <= reals x n)%R.
Proof.
  intros F. pose proof (bits_in_parts (Input n)) as V. cbv zeta in V. cbn [held] in V. rewrite F in V.
  cbn [passes negative_test word_value]. rewrite Z.ltb_ge. pose proof (sign_bit_of (x n)) as S.
  pose proof (zero_magnitude _ F) as Z. unfold reals. destruct Bsign; cbn [Z.b2z] in V.
  - split; intros; [right; symmetry; apply Z | assert (magnitude_bits (x n) = 0) by (apply Z; lra)]; clear Z; integers.
  - clear Z. split; [easy | integers].
Qed.

Definition zero_test n := Same (Op And (BitsOf (Input n)) (Literal magnitude_mask)) (Literal 0).

(** * The scale of a query *)

Definition field_of n := bits_in c x (Input n) mod 2 ^ 63 / 2 ^ 52.
Definition greatest_field inputs := fold_right (fun n => Z.max (field_of n)) 0 inputs.

Lemma greatest_below inputs limit :
  greatest_field inputs < limit <-> 0 < limit /\ Forall (fun n => field_of n < limit) inputs.
Proof.
  induction inputs; cbn [greatest_field fold_right]; [now split |].
  rewrite Z.max_lub_lt_iff, Forall_cons_iff. unfold greatest_field in *. tauto.
Qed.

Lemma greatest_range inputs : 0 <= greatest_field inputs < 2048.
Proof.
  split; [induction inputs; cbn; unfold greatest_field in *; lia |].
  apply greatest_below. split; [easy |]. apply Forall_forall. intros. unfold field_of. integers.
Qed.

Lemma finite_by_field inputs : greatest_field inputs < 2047 <-> Forall (fun n => finite (x n)) inputs.
Proof.
  assert (E : forall n, field_of n < 2047 <-> finite (x n)).
  { intros n. pose proof (bits_in_parts (Input n)) as V. cbv zeta in V. cbn [held] in V. unfold field_of.
    destruct is_finite; split; intros; try easy; exfalso + idtac; integers. }
  rewrite greatest_below, !Forall_forall. split; [intros (_ & H) n I | split; [easy | intros n I]]; apply E; auto.
Qed.

Lemma size_by_field n limit : field_of n < limit <= 2047 ->
  finite (x n) /\ (Rabs (reals x n) < two_to (limit - 1023))%R.
Proof.
  unfold field_of. intros L. pose proof (bits_in_parts (Input n)) as V. cbv zeta in V. cbn [held] in V.
  destruct is_finite eqn:F; [| exfalso; integers]. split; [easy |].
  destruct (Z.eq_dec limit 2047) as [-> |]; [apply abs_B2R_lt_emax | apply below_power; integers].
Qed.

End Words.

(** The inputs of whose exponents a word is the greatest. *)
Fixpoint exponents w :=
  match w with
  | Literal 0 => Some []
  | Op And (BitsOf (Input n)) (Literal mask) => if mask =? exponent_mask then Some [n] else None
  | Op And a (Literal mask) => if mask =? magnitude_mask then exponents a else None
  | Op Greater a b => both (@app _) (exponents a) (exponents b)
  | _ => None
  end.

Definition are_among a b := forallb (fun n => existsb (Nat.eqb n) b) a.

Lemma among a b : are_among a b = true -> incl a b.
Proof. now intros A n (k & ? & ->%Nat.eqb_eq)%(proj1 (forallb_forall _ _) A)%existsb_exists. Qed.

Definition is_scale inputs w :=
  match exponents w with Some l => are_among l inputs && are_among inputs l | None => false end.

Lemma exponents_value c x w : forall l, exponents w = Some l -> word_value c x w = greatest_field c x l * 2 ^ 52.
Proof.
  induction w as [| [] | [] a IHa b IHb]; intros l; try easy; cbn [exponents].
  - now intros [= <-].
  - assert (Whole : forall mask, (if mask =? magnitude_mask then exponents a else None) = Some l ->
                    Z.land (word_value c x a) mask = greatest_field c x l * 2 ^ 52).
    { intros mask. case Z.eqb_spec; [intros -> ->%IHa | easy]. rewrite and_magnitude.
      pose proof (greatest_range c x l). integers. }
    destruct a as [[] | |], b as [| mask |]; try discriminate; try exact (Whole mask). clear Whole IHa IHb.
    case Z.eqb_spec; [intros -> [= <-] | easy].
    cbn [word_value operate greatest_field fold_right]. rewrite and_exponent. unfold field_of. integers.
  - destruct (exponents a) as [i |], (exponents b) as [j |]; try easy. intros [= <-].
    cbn [word_value operate]. rewrite (IHa i), (IHb j) by easy.
    enough (greatest_field c x (i ++ j) = Z.max (greatest_field c x i) (greatest_field c x j)) by lia.
    pose proof (greatest_range c x j). clear - H. unfold greatest_field in *. induction i; cbn; lia.
Qed.

Lemma scale_value c x inputs w : is_scale inputs w = true ->
  word_value c x w = greatest_field c x inputs * 2 ^ 52.
Proof.
  assert (Le : forall a b, incl a b -> greatest_field c x a < greatest_field c x b + 1).
  { intros a b I. destruct (proj1 (greatest_below c x b (greatest_field c x b + 1))); [lia |].
    apply greatest_below. eauto using incl_Forall. }
  unfold is_scale. destruct exponents eqn:E; [| easy]. intros (A%among%Le & B%among%Le)%andb_prop.
  rewrite (exponents_value _ _ _ _ E). lia.
Qed.
