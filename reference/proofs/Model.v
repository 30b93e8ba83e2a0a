(** Rounded arithmetic with no overflow: all that the error bounds assume. Machine.v shows when
    binary64 is such an arithmetic. *)
From Segcircle Require Export Geometry.
Open Scope R_scope.

Definition eps := two_to (-52).
Definition lambda := two_to (-1020).
Definition mu := two_to (-480).

(** [z] is what an operation may return, when its exact result is [v]. *)
Definition close z v := Rabs (z - v) <= eps * Rabs v + lambda.
Definition result z v := close z v /\ (0 <= v -> 0 <= z).

(** [v] gives each term a computed value, from the inputs [x]. *)
Record rounds (x : nat -> R) (v : term -> R) : Prop := {
  on_input n : Rabs (v (Input n) - x n) <= lambda;
  on_zero : v Zero = 0;
  on_const m e : v (Const m e) = IZR (Zpos m) * two_to e;
  on_neg a : v (Neg a) = - v a;
  on_abs a : v (Abs a) = Rabs (v a);
  on_min a b : v (Min a b) = Rmin (v a) (v b);
  on_max a b : v (Max a b) = Rmax (v a) (v b);
  on_add a b : result (v (Add a b)) (v a + v b);
  on_sub a b : result (v (Sub a b)) (v a - v b);
  on_mul a b : result (v (Mul a b)) (v a * v b);
  on_fma a b c : result (v (Fma a b c)) (v a * v b + v c) }.
Arguments on_input {x v}. Arguments on_zero {x v}. Arguments on_const {x v}. Arguments on_neg {x v}.
Arguments on_abs {x v}. Arguments on_min {x v}. Arguments on_max {x v}. Arguments on_add {x v}.
Arguments on_sub {x v}. Arguments on_mul {x v}. Arguments on_fma {x v}.

Ltac evaluate_power e :=
  lazymatch e with
  | Zpos ?n => let p := eval vm_compute in (Z.pow_pos 2 n) in change (two_to e) with (IZR p) in *
  | Zneg ?n => let p := eval vm_compute in (Z.pow_pos 2 n) in change (two_to e) with (/ IZR p) in *
  end.

Ltac evaluate_powers :=
  repeat match goal with
  | |- context [two_to ?e] => evaluate_power e
  | _ : context [two_to ?e] |- _ => evaluate_power e
  end.

Ltac numbers := unfold close, eps, lambda, mu in *; evaluate_powers.

(** Linear arithmetic with absolute values, and with products as atoms. *)
Ltac linear :=
  numbers; repeat match goal with H : Rabs _ <= _ |- _ => apply Rabs_le_inv in H end;
  try apply Rabs_le; try split_Rabs; lra.

Lemma product_le x y X Y : Rabs x <= X -> Rabs y <= Y -> Rabs (x * y) <= X * Y.
Proof. intros; rewrite Rabs_mult; apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma close_exactly v : close v v.
Proof. linear. Qed.

Definition same_term (a b : term) : {a = b} + {a <> b}.
Proof. decide equality; auto using Nat.eq_dec, Pos.eq_dec, Z.eq_dec. Defined.
