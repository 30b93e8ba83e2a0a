(** The language of Source.v, which trace/trace.cpp prints by running the library's headers. *)
From Coq Require Export Reals Psatz Bool List.
From Flocq Require Export Core BinarySingleNaN.
Export ListNotations.

(** [Const m e] is m * 2^e. *)
Inductive term :=
| Input (n : nat) | Zero | Const (m : positive) (e : Z)
| Neg (a : term) | Abs (a : term) | Square (a : term)
| Add (a b : term) | Sub (a b : term) | Mul (a b : term) | Fma (a b c : term)
| Min (a b : term) | Max (a b : term).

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

(** A polynomial, what the second filter compares for it, and its types in two other stages. *)
Record question := Question {
  polynomial : term; filter_value : term; filter_bound : term;
  grid_bits : Z; grid_words : Z; exact_bits : Z; exact_words : Z }.

Record surd := Surd { alpha : term; beta : term; gamma : term; delta : term }.
Record meeting := Crossing { moment : surd; places : list surd; normals : list surd }.

Record interval := Interval { middle : Z; error : Z; exponent : Z }.
