(** The language of Source.v, which trace/trace.cpp prints by running the library's headers. *)
From Coq Require Export Reals Psatz Bool List.
From Flocq Require Export Core BinarySingleNaN.
Export ListNotations.

(** [Const m e] is m * 2^e. *)
Inductive term :=
| Input (n : nat) | Zero | Const (m : positive) (e : Z)
| Neg (a : term) | Abs (a : term) | Square (a : term)
| Add (a b : term) | Sub (a b : term) | Mul (a b : term) | Fma (a b c : term)
| Min (a b : term) | Max (a b : term) | Quotient (a b : term).

Inductive world := Plane | Space.
Inductive shape := Segment | Ray | Pair.

(** A batch without fused multiply-add doubles by a product, not by a sum. *)
Inductive fusing := Unfused | Fused | UnfusedBatch.

Record filtered := Filtered { value : term; bound : term; size : term }.

Inductive sign := Negative | Tie | Positive | Undecided.

(** A predicate asks for a sign, and goes on by the reply. *)
Inductive tree (question : Type) :=
| Answer (answer : sign)
| Ask (q : question) (if_negative if_tie if_positive if_undecided : tree question).
Arguments Answer {question}.
Arguments Ask {question}.

(** A polynomial, what the second filter compares for it, and its type in the exact stage. *)
Record question := Question {
  polynomial : term; filter_value : term; filter_bound : term;
  exact_bits : Z; exact_words : Z }.

(** A type of fixed.hpp, and the type that an operation gives for those of its operands. *)
Record fixed := FixedType { fixed_bits : Z; is_signed : bool; fixed_words : Z }.
Inductive arithmetic := OfAdd | OfSub | OfMul | OfSquare.
Inductive rule := Rule (o : arithmetic) (a b result : fixed).

Record surd := Surd { alpha : term; beta : term; gamma : term; delta : term }.
Record meeting := Crossing { moment : surd; places : list surd; normals : list surd }.

Record interval := Interval { middle : Z; error : Z; exponent : Z }.

(** * A whole call, as trace/calls/calls.cpp prints it *)

Inductive operation := And | Or | Xor | Greater | Plus | Minus | Times | ShiftLeft | ShiftRight.
Inductive word := BitsOf (t : term) | Literal (n : Z) | Op (o : operation) (a b : word).
Inductive test := Below (a b : word) | Same (a b : word).

(** Each result is a sign. A [Contact] is apart, touch, overlap or invalid, in the order of [sign],
    and true is [Positive]. *)
Inductive program :=
| Return (s : sign)
| If (c : test) (yes no : program)
| Then (first if_negative if_tie if_positive if_undecided : program)
| With (arguments : list (option nat)) (callee : program)
| Bind (n : nat) (bits : word) (rest : program) (* Input [n] is now the double with these bits. *)
| OnGrid (bits : Z) (steps_in_one polynomial : term) (* These three are a polynomial's sign. *)
| InIntervals (polynomial : term)
| Exactly (polynomial : term).

Record calls := {
  intersects : world -> bool -> program; (* With a ray, if true. *)
  classify : world -> shape -> program; (* Its contact. *)
  classify_with_ball : world -> program;
  collides_with_ball : world -> program; collides_with_mover : world -> program;
  collides_with_capsule : world -> program }.
