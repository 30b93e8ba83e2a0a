(** The second filter encloses, and each question of Source.v is computed as it is here. *)
From Segcircle Require Export Stages Bounded Overflow.
Open Scope R_scope.

Inductive bounded := Plain (v : term) | Sized (K Bits : Z) (v M : term) | Refused.

(** K * 2^e, as a double holds it. *)
Definition constant K e :=
  let shift := (52 - Z.log2 K)%Z in Const (Z.to_pos (K * 2 ^ shift)) (e - shift).

Definition sized_below_1000 K Bits v M := if (K <? 1000)%Z then Sized K Bits v M else Refused.

Definition bounded_negated a :=
  match a with Sized K B v M => Sized K B (Neg v) M | _ => Refused end.

Definition bounded_sum a b :=
  match a, b with
  | Plain a, Plain b => Sized 2 121 (Add a b) (Abs (Add a b))
  | Sized J A u M, Sized K B v N => sized_below_1000 (Z.max J K + 2) (Z.max A B + 1) (Add u v) (Add M N)
  | _, _ => Refused
  end.

Definition bounded_product a b :=
  match a, b with
  | Sized J A u M, Sized K B v N => sized_below_1000 (J + K + 2) (A + B) (Mul u v) (Mul M N)
  | _, _ => Refused
  end.

Definition bounded_square a :=
  match a with
  | Plain a => Sized 2 240 (Mul a a) (Abs (Mul a a))
  | Sized K B v M =>
    if (K =? 2)%Z then bounded_product a a else
    sized_below_1000 (2 * K + 2) (B + B) (Mul v (Add v (Mul v Zero)))
                     (Mul M (Add (Abs v) (Mul M (constant K (-52)))))
  | Refused => Refused
  end.

Definition bounded_difference a b :=
  match a, b with
  | Plain a, Plain b => Sized 2 121 (Sub a b) (Abs (Sub a b))
  | _, _ => bounded_sum a (bounded_negated b)
  end.

Definition bounded_numbers := {|
  input n := Plain (Input n); zero := Plain Zero; negated := bounded_negated;
  squared := bounded_square; sum := bounded_sum; difference := bounded_difference;
  product := bounded_product |}.

Definition bound_of K Bits M := Add (Mul M (constant K (-51))) (constant K (Bits - 1019)).

Section Rounded.

Variables (x : nat -> R) (v : term -> R).
Hypotheses (H : rounds x v) (in_range : forall n, Rabs (x n) <= two_to 120).

Definition holds a u :=
  match a with
  | Plain t => Rabs u <= two_to 120 /\ Rabs (v t - u) <= lambda
  | Sized K Bits t M => (0 < K < 1000)%Z /\ sized (IZR K - 0.5) (two_to Bits) u (v t) (v M)
  | Refused => True
  end.

Lemma constant_value K e : (0 < K < 1000)%Z -> v (constant K e) = IZR K * two_to e.
Proof.
  intros HK. assert (Z.log2 K < 52)%Z by (apply Z.log2_lt_pow2; lia).
  unfold constant; cbv zeta. set (shift := (52 - _)%Z). assert (0 <= shift)%Z by lia.
  rewrite (on_const H), Z2Pos.id by (apply Z.mul_pos_pos; [| apply Z.pow_pos_nonneg]; lia).
  rewrite mult_IZR, (IZR_Zpower radix2), Rmult_assoc, <- bpow_plus by easy. do 2 f_equal. lia.
Qed.

Lemma below_1000 k K Bits t M u : (0 < K)%Z ->
  (IZR K <= 999 -> sized k (two_to Bits) u (v t) (v M)) -> k <= IZR K - 0.5 ->
  holds (sized_below_1000 K Bits t M) u.
Proof.
  intros ? S ?. unfold sized_below_1000. case Z.ltb_spec; [intros | easy].
  assert (B : IZR K <= 999) by (apply IZR_le; lia).
  split; [easy |]. apply (sized_weaken _ _ _ _ _ _ _ (S B)); lra.
Qed.

Lemma holds_negated a u : holds a u -> holds (bounded_negated a) (- u).
Proof.
  destruct a; try easy. intros (? & S). split; [easy |]. rewrite (on_neg H). now apply sized_opp.
Qed.

Lemma holds_sum a u b w : holds a u -> holds b w -> holds (bounded_sum a b) (u + w).
Proof.
  destruct a as [a | J A a M |], b as [b | K B b N |]; try easy; intros (A1 & A2) (B1 & B2).
  - split; [easy |]. rewrite (on_abs H). replace (2 - 0.5) with 1.5 by lra.
    eapply own_size, (on_add H); clear - A1 A2 B1 B2; linear.
  - pose proof (IZR_le _ _ (Z.le_max_l J K)). pose proof (IZR_le _ _ (Z.le_max_r J K)).
    apply (below_1000 (IZR (Z.max J K) - 0.5 + 1.01 + 0.1)); rewrite ?plus_IZR; [lia | intros | lra].
    rewrite bpow_plus_1. eapply finish_once; [apply exact_sum | lra | apply (on_add H) ..];
      (eapply sized_weaken; [eassumption | lra | apply bpow_le; lia]).
Qed.

Lemma holds_product a u b w : holds a u -> holds b w -> holds (bounded_product a b) (u * w).
Proof.
  destruct a as [a | J A a M |], b as [b | K B b N |]; try easy. intros (A1 & A2) (B1 & B2).
  apply (below_1000 (IZR J - 0.5 + (IZR K - 0.5) + 0.1 + 1.01 + 0.1));
    rewrite ?plus_IZR; [lia | intros | lra].
  rewrite bpow_plus. eapply finish_once; [apply exact_product | | apply (on_mul H) ..]; eauto; lra.
Qed.

Lemma holds_square a u : holds a u -> holds (bounded_square a) (u * u).
Proof.
  destruct a as [a | K B a M |]; try easy; cbn [bounded_square].
  - intros (A1 & A2). split; [easy |]. rewrite (on_abs H). replace (2 - 0.5) with 1.5 by lra.
    assert (S : Rabs (v a + u) <= 3 * two_to 120) by (clear - A1 A2; linear).
    pose proof (product_le _ _ _ _ A1 A1) as P1. pose proof (product_le _ _ _ _ A2 S) as P2.
    eapply own_size, (on_mul H); clear - P1 P2; linear.
  - destruct (K =? 2)%Z; [intros; now apply holds_product |]. intros (A1 & A2).
    apply (below_1000 (2 * (IZR K - 0.5) + 0.1 + 2.1 + 0.1));
      rewrite ?plus_IZR, ?mult_IZR; [lia | intros | lra].
    pose proof (on_mul H a Zero) as Z. rewrite (on_zero H) in Z.
    pose proof (on_mul H M (constant K (-52))) as W. rewrite constant_value in W by easy.
    pose proof (on_add H (Abs a) (Mul M (constant K (-52)))) as S. rewrite (on_abs H) in S.
    rewrite bpow_plus.
    apply (finish_square _ (IZR K) _ _ _ _ _ _ _ _ _ _ A2 ltac:(lra) Z (on_add H _ _) (on_mul H _ _) W S).
    apply (on_mul H).
Qed.

Lemma bounded_encloses : encloses bounded_numbers x holds.
Proof.
  split; [intros n; exact (conj (in_range n) (on_input H n)) |].
  split; [cbn [zero bounded_numbers holds]; rewrite (on_zero H); clear; split; linear |].
  split; [split; now first [apply holds_negated | apply holds_square] |].
  intros a u b w A B. split; [now apply holds_sum |]. split; [| now apply holds_product].
  pose proof (holds_sum _ _ _ _ A (holds_negated _ _ B)) as S.
  destruct a as [a | |], b as [b | |]; try exact S. destruct A as (A1 & A2), B as (B1 & B2).
  split; [easy |]. rewrite (on_abs H). replace (2 - 0.5) with 1.5 by lra.
  eapply own_size, (on_sub H); clear - A1 A2 B1 B2; linear.
Qed.

Lemma bounded_sign K Bits t M u : holds (Sized K Bits t M) u -> v (bound_of K Bits M) < Rabs (v t) ->
  v t <> 0 /\ sign_of (v t) = sign_of u.
Proof.
  intros (HK & S). apply (clear_sign _ _ _ _ _ (v (Mul M (constant K (-51)))) _ S).
  - replace (IZR K * _) with (v (constant K (-51))); [apply (on_mul H) |].
    rewrite constant_value by easy. clear. numbers. lra.
  - replace (IZR K * _) with (v (constant K (Bits - 1019))); [apply (on_add H) |].
    rewrite constant_value by easy. change (Bits - 1019)%Z with (Bits + -1019)%Z. rewrite bpow_plus.
    clear. numbers. lra.
Qed.

End Rounded.

Definition is_input t := match t with Input _ => true | _ => false end.

Definition is_as_modelled q :=
  match compute bounded_numbers (polynomial q) with
  | Some (Sized K Bits t M) =>
    if same_term t (filter_value q) then if same_term (bound_of K Bits M) (filter_bound q)
    then fits is_input (2 ^ 121) (filter_value q) && fits is_input (2 ^ 121) (filter_bound q)
    else false else false
  | _ => false
  end.

Theorem second_filter_proof : the_second_filter_is_right.
Proof.
  intros m x q X Q. change input_bits with 120%Z in X. cbv zeta.
  apply (each_question is_as_modelled) in Q; [| vm_compute; reflexivity].
  unfold is_as_modelled in Q. destruct compute as [[| K Bits t M |] |] eqn:C; try easy.
  destruct same_term as [-> |]; [| easy]. destruct same_term as [E |]; [| easy].
  assert (Known : forall t, is_input t = true -> below m x t (2 ^ 121)).
  { intros []; try easy. intros _. destruct (X n) as (F & B).
    assert (F' : finite (read m (x n))) by now destruct (read_spec m (x n)) as [-> | (_ & _ & ? & ->)].
    split; [now apply good_input |]. change (IZR (2 ^ 121)) with (two_to 121).
    pose proof (on_input (ideal_rounds m x) n) as I. clear - B I. linear. }
  apply andb_prop in Q as (V%(fits_is_good _ _ _ _ _ Known) & B%(fits_is_good _ _ _ _ _ Known)).
  split; [apply V | split; [apply B |]]. rewrite <- (proj2 V), <- (proj2 B), <- E. intros Clear.
  assert (Holds := computed _ _ _
    (bounded_encloses _ _ (ideal_rounds m x) (fun n => Rlt_le _ _ (proj2 (X n)))) _ _ C).
  destruct (bounded_sign _ _ (ideal_rounds m x) _ _ _ _ _ Holds Clear) as (N & <-).
  now apply sign_bit_is_right.
Qed.
