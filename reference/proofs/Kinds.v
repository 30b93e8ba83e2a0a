(** Kinds of number, and the rules of those that are written in words, which no trace can show.
    [the_rules_are_the_code's] in Statements.v holds them to the C++. *)
From Segcircle Require Export Syntax.
Open Scope Z_scope.

Record kind (number : Type) := {
  input : nat -> number; zero : number; negated : number -> number; squared : number -> number;
  sum : number -> number -> number; difference : number -> number -> number;
  product : number -> number -> number }.
Arguments input {number}. Arguments zero {number}. Arguments negated {number}.
Arguments squared {number}. Arguments sum {number}. Arguments difference {number}.
Arguments product {number}.

Definition both {A B} (f : A -> A -> B) a b :=
  match a, b with Some a, Some b => Some (f a b) | _, _ => None end.

Fixpoint compute {number} (k : kind number) t :=
  match t with
  | Input n => Some (input k n)
  | Zero => Some (zero k)
  | Neg a => option_map (negated k) (compute k a)
  | Square a => option_map (squared k) (compute k a)
  | Add a b => both (sum k) (compute k a) (compute k b)
  | Sub a b => both (difference k) (compute k a) (compute k b)
  | Mul a b => both (product k) (compute k a) (compute k b)
  | _ => None
  end.

(** * fixed.hpp and exact.hpp *)

Fixpoint width base t :=
  match t with
  | Neg a => width base a
  | Square a => width base a + width base a
  | Add a b | Sub a b => Z.max (width base a) (width base b) + 1
  | Mul a b => width base a + width base b
  | _ => base
  end.

Definition same_type a b := (fixed_bits a =? fixed_bits b) && Bool.eqb (is_signed a) (is_signed b).

Fixpoint result_type rules o a b :=
  match rules with
  | [] => None
  | Rule o' a' b' result :: rest =>
    let is_for := match o, o' with
                  | OfAdd, OfAdd | OfSub, OfSub | OfMul, OfMul | OfSquare, OfSquare =>
                    if same_type a a' then same_type b b' else false
                  | _, _ => false
                  end in
    if is_for then Some result else result_type rest o a b
  end.

(** The type that the C++ gives a term on a grid whose inputs have the type [leaf]. *)
Fixpoint grid_type rules leaf t :=
  let by_rule o a b := match a, b with Some a, Some b => result_type rules o a b | _, _ => None end in
  match t with
  | Input _ | Zero => Some leaf
  | Square a => let a := grid_type rules leaf a in by_rule OfSquare a a
  | Add a b => by_rule OfAdd (grid_type rules leaf a) (grid_type rules leaf b)
  | Sub a b => by_rule OfSub (grid_type rules leaf a) (grid_type rules leaf b)
  | Mul a b => by_rule OfMul (grid_type rules leaf a) (grid_type rules leaf b)
  | _ => None
  end.

Definition words_of_exact bits := 2 * ((bits + 63) / 64) + 1.

Fixpoint degree t :=
  match t with
  | Neg a | Add a _ | Sub a _ => degree a
  | Square a => degree a + degree a
  | Mul a b => degree a + degree b
  | _ => 1
  end.

(** Every number that is formed on the way. *)
Fixpoint parts t :=
  t :: match t with
       | Neg a | Square a => parts a
       | Add a b | Sub a b | Mul a b => parts a ++ parts b
       | _ => []
       end.

(** * interval.hpp *)

Definition normalized m e k :=
  let shift := 62 - Z.log2 (Z.abs m + e) in
  if Z.abs m + e =? 0 then Interval 0 0 (- 2 ^ 20)
  else Interval (m * 2 ^ shift) (e * 2 ^ shift) (k - shift).

Definition coarsened a k :=
  let step := 2 ^ Z.min (k - exponent a) 63 in
  Interval (middle a / step) ((error a + step - 1) / step + Z.sgn (middle a mod step)) k.

Definition interval_sum a b :=
  let k := Z.max (exponent a) (exponent b) + 2 in
  let (a, b) := (coarsened a k, coarsened b k) in
  normalized (middle a + middle b) (error a + error b) k.

Definition interval_negated a := Interval (- middle a) (error a) (exponent a).

Definition interval_product a b :=
  let kept := Z.abs (middle a * middle b) / 2 ^ 64 in
  let farthest := (Z.abs (middle a) + error a) * (Z.abs (middle b) + error b) in
  normalized (Z.sgn (middle a * middle b) * kept) ((farthest + 2 ^ 64 - 1) / 2 ^ 64 - kept)
             (exponent a + exponent b + 64).

Definition interval_sign a :=
  if error a <? Z.abs (middle a) then if middle a <? 0 then Negative else Positive
  else if error a =? 0 then Tie else Undecided.

Definition intervals (significand scale : nat -> Z) := {|
  input n := normalized (significand n) 0 (scale n); zero := normalized 0 0 0;
  negated := interval_negated; squared a := interval_product a a; sum := interval_sum;
  difference a b := interval_sum a (interval_negated b); product := interval_product |}.
