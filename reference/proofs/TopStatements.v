(** What is proved of the functions that users call, and what that assumes. UnfusedCalls.v and
    FusedCalls.v are the C++, from the public function down. Theorems.v has the proofs. *)
From Flocq Require Binary Bits.
From Segcircle Require Export Statements.
From Segcircle Require UnfusedCalls FusedCalls.

(** * Bit patterns *)

Open Scope Z_scope.

Definition magnitude_bits (x : double) :=
  match x with
  | B754_zero _ => 0
  | B754_finite _ m e _ => (e + 1074) * 2 ^ 52 + Zpos m
  | _ => 2047 * 2 ^ 52
  end.
Definition bits_of (x : double) := Z.b2z (Bsign x) * 2 ^ 63 + magnitude_bits x.
Definition from_bits w : double := Binary.B2BSN 53 1024 (Bits.b64_of_bits w).

Definition operate o a b :=
  match o with
  | And => Z.land a b | Or => Z.lor a b | Xor => Z.lxor a b | Greater => Z.max a b
  | Plus => (a + b) mod 2 ^ 64 | Minus => (a - b) mod 2 ^ 64 | Times => (a * b) mod 2 ^ 64
  | ShiftLeft => (a * 2 ^ b) mod 2 ^ 64 | ShiftRight => a / 2 ^ b
  end.

Definition significand (x : double) :=
  match x with B754_finite s m _ _ => cond_Zopp s (Zpos m) | _ => 0 end.
Definition scale (x : double) := match x with B754_finite _ _ e _ => e | _ => 0 end.

Open Scope R_scope.

(** * All that is assumed *)

Definition is_whole u := exists k, u = IZR k.

Record computer := {
  (** 1. Each single operation is IEEE 754's, rounded in any direction, and perhaps flushed. *)
  hardware :> machine;
  normal_is_read x : two_to (-1022) <= Rabs (B2R x) -> read hardware x = x;
  (** A NaN has any sign and payload. *)
  nan_bits : (nat -> double) -> term -> Z;
  nan_spec x t : (0 <= nan_bits x t < 2 ^ 64 /\ 2047 * 2 ^ 52 < nan_bits x t mod 2 ^ 63)%Z;

  (** 2. The operations of fixed.hpp are exact on whole numbers, while each result fits its type. *)
  fixed_loops : Z -> (nat -> double) -> term -> sign;
  fixed_spec leaf x steps p : In leaf grid_inputs ->
    (forall n, In (Input n) (parts p) -> finite (x n) /\ reals x n = steps n /\ is_whole (steps n)) ->
    has_room_on_grid leaf steps p -> fixed_loops (fixed_bits leaf) x p = sign_of (true_value steps p);

  (** 3. interval.hpp follows the rules in Kinds.v. *)
  interval_words : (nat -> double) -> term -> sign;
  interval_spec x q : (forall n, finite (x n)) -> interval_words x (polynomial q) =
    stage_in (intervals (fun n => significand (x n)) (fun n => scale (x n))) interval_sign q;

  (** 4. The numbers of exact.hpp, with the loops of long_numbers.hpp, are exact, while each result has room. *)
  long_loops : (nat -> double) -> term -> sign;
  long_spec x p : (forall n, finite (x n)) -> has_room_when_exact (reals x) p ->
    long_loops x p = sign_of (true_value (reals x) p) }.

Definition the_assumptions_can_all_be_met := inhabited computer.

(** * Running a program *)

Definition bits_in (c : computer) x t :=
  let y := match t with Input n => x n | _ => run c x t end in
  if is_nan y then nan_bits c x t else bits_of y.

Fixpoint word_value c x w :=
  match w with
  | BitsOf t => bits_in c x t
  | Literal n => n
  | Op o a b => operate o (word_value c x a) (word_value c x b)
  end.

Definition passes c x t :=
  match t with
  | Below a b => word_value c x a <? word_value c x b
  | Same a b => word_value c x a =? word_value c x b
  end%Z.

Definition given arguments (x : nat -> double) n : double :=
  match nth n arguments None with Some i => x i | None => B754_zero false end.

Fixpoint exec (c : computer) x p :=
  match p with
  | Return s => s
  | If t yes no => if passes c x t then exec c x yes else exec c x no
  | Then first n z p u =>
    match exec c x first with
    | Negative => exec c x n | Tie => exec c x z | Positive => exec c x p | Undecided => exec c x u
    end
  | With arguments callee => exec c (given arguments x) callee
  | Bind n w rest => exec c (fun i => if (i =? n)%nat then from_bits (word_value c x w) else x i) rest
  | OnGrid bits factor p => fixed_loops c bits (fun n => run c x (Mul (Input n) factor)) p
  | InIntervals p => interval_words c x p
  | Exactly p => long_loops c x p
  end.

Definition library (is_fused : bool) := if is_fused then FusedCalls.all else UnfusedCalls.all.

(** * The theorems. Each is for all doubles [x], NaN and the infinities among them. *)

Definition is_valid w s (x : nat -> double) :=
  Forall (fun n => finite (x n)) (inputs_of w s) /\ Forall (fun n => 0 <= reals x n) (radii_of s).

Definition norm v := sqrt (dot v v).
Definition comes_within q := exists t, during q t /\ norm (offset q t) <= reach q.

(** A function returned true if this is the case, and false if it is not. *)
Definition tells result (this : Prop) := (result = Positive /\ this) \/ (result = Negative /\ ~ this).

Definition the_function_intersects_is_exact := forall c is_fused w (is_ray : bool) x,
  let s := if is_ray then Ray else Segment in
  tells (exec c x (intersects (library is_fused) w is_ray))
        (is_valid w s x /\ comes_within (query_of w s (reals x))).

(** A ball is a target that ends where it starts. *)
Definition start_for_end n := (if (9 <=? n) && (n <? 12) then n - 3 else n)%nat.
Definition held_still (x : nat -> double) n := x (start_for_end n).

(** For invalid input, [Undecided] stands for [Contact::invalid]. *)
Definition contact_is w s x contact :=
  (is_valid w s x -> is_contact (query_of w s (reals x)) contact) /\
  (~ is_valid w s x -> contact = Undecided).

Definition the_function_classify_is_exact := forall c is_fused w x,
  (forall s, contact_is w s x (exec c x (classify (library is_fused) w s))) /\
  contact_is w Pair (held_still x) (exec c x (classify_with_ball (library is_fused) w)).

Definition the_function_collides_is_exact_for_balls := forall c is_fused w x,
  let meet x := is_valid w Pair x /\ comes_within (query_of w Pair (reals x)) in
  tells (exec c x (collides_with_mover (library is_fused) w)) (meet x) /\
  tells (exec c x (collides_with_ball (library is_fused) w)) (meet (held_still x)).

(** A wall's or a capsule's axis goes from the third point to the fourth. *)
Definition along w x i t axis := point w x i axis + t * (point w x (S i) axis - point w x i axis).
Definition meets_capsule w x := is_valid w Pair x /\ exists t u, 0 <= t <= 1 /\ 0 <= u <= 1 /\
  norm (fun axis => along w (reals x) 0 t axis - along w (reals x) 2 u axis)
    <= reals x 12 + reals x 13.

Definition the_function_collides_is_exact_for_capsules := forall c is_fused w x,
  tells (exec c x (collides_with_capsule (library is_fused) w)) (meets_capsule w x).
