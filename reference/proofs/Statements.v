(** What is proved of the parts, with no proofs. TopStatements.v builds on its first two sections.
    [path_filter], [margin], [crossing] and their like are in Source.v: they are the C++. *)
From Segcircle Require Export Source Kinds.
Open Scope R_scope.

Notation two_to := (bpow radix2).
Definition sign_of x := match Rcompare x 0 with Lt => Negative | Eq => Tie | Gt => Positive end.

(** * The geometry *)

Definition dot (u v : nat -> R) := u 2%nat * v 2%nat + (u 0%nat * v 0%nat + u 1%nat * v 1%nat).

(** The points t * [direction], against a ball. *)
Record query := { has_end : bool; center : nat -> R; direction : nat -> R; reach : R }.

Definition during q t := 0 <= t /\ (has_end q = true -> t <= 1).
Definition offset q t axis := t * direction q axis - center q axis.
Definition clearance q t := dot (offset q t) (offset q t) - reach q * reach q.

(** Overlap, touch or apart. *)
Definition is_contact q s :=
  match s with
  | Positive => exists t, during q t /\ clearance q t < 0
  | Tie => (exists t, during q t /\ clearance q t = 0) /\ forall t, during q t -> 0 <= clearance q t
  | Negative => forall t, during q t -> 0 < clearance q t
  | Undecided => False
  end.

(** The inputs [x] are four points, three numbers apart, and two radii. A ray's second point is its
    direction. A pair's target goes from the third point to the fourth. *)
Definition axes w := match w with Plane => [0; 1] | Space => [0; 1; 2] end%nat.
Definition point w (x : nat -> R) i axis :=
  match w, axis with Plane, 2%nat => 0 | _, _ => x (3 * i + axis)%nat end.
Definition motion w s x axis :=
  match s with Ray => point w x 1 axis | _ => point w x 1 axis - point w x 0 axis end.
Definition query_of w s x := {|
  has_end := match s with Ray => false | _ => true end;
  center axis := point w x 2 axis - point w x 0 axis;
  direction axis := motion w s x axis
                    - match s with Pair => point w x 3 axis - point w x 2 axis | _ => 0 end;
  reach := match s with Pair => x 12%nat + x 13%nat | _ => x 12%nat end |}.
Definition radii_of s := match s with Pair => [12; 13] | _ => [12] end%nat.
Definition coordinates w := flat_map (fun i => map (Nat.add (3 * i)) (axes w)).
Definition inputs_of w s := coordinates w (seq 0 (match s with Pair => 4 | _ => 3 end)) ++ radii_of s.
Definition inputs_at_start w s := coordinates w [0; 2]%nat ++ radii_of s.

Fixpoint true_value (x : nat -> R) t :=
  match t with
  | Input n => x n | Zero => 0 | Const m e => IZR (Zpos m) * two_to e
  | Neg a => - true_value x a | Square a => true_value x a * true_value x a
  | Add a b => true_value x a + true_value x b | Sub a b => true_value x a - true_value x b
  | Mul a b => true_value x a * true_value x b
  | _ => 0 (* No polynomial has these. *)
  end.

Fixpoint follow {Q} (ask : Q -> sign) t :=
  match t with
  | Answer s => s
  | Ask q n z p u =>
    match ask q with
    | Negative => follow ask n | Tie => follow ask z | Positive => follow ask p
    | Undecided => follow ask u
    end
  end.

Definition true_answer x := follow (fun q => sign_of (true_value x (polynomial q))).

Definition the_margin_is_the_contact :=
  forall w s x, is_contact (query_of w s x) (true_answer x (margin w s)).

(** * The hardware *)

Notation double := (binary_float 53 1024).
Notation finite x := (is_finite x = true).
#[export] Instance precision_is_positive : Prec_gt_0 53 := eq_refl.
#[export] Instance precision_is_in_range : Prec_lt_emax 53 1024 := eq_refl.

(** [y] is [x], or a zero in place of a number that is at most the least normal one. *)
Definition flushed (x y : double) :=
  y = x \/ (finite x /\ Rabs (B2R x) <= two_to (-1022) /\ exists sign, y = B754_zero sign).

(** Each operation may round in a direction of its own, and each input and result may be flushed. *)
Record machine := {
  read : double -> double; add : double -> double -> double; sub : double -> double -> double;
  mul : double -> double -> double; fma : double -> double -> double -> double;
  quotient : double -> double -> double; (* It may return anything. *)
  read_spec x : flushed x (read x);
  add_spec x y : exists mode, flushed (Bplus mode x y) (add x y);
  sub_spec x y : exists mode, flushed (Bminus mode x y) (sub x y);
  mul_spec x y : exists mode, flushed (Bmult mode x y) (mul x y);
  fma_spec x y z : exists mode, flushed (Bfma mode x y z) (fma x y z) }.

Fixpoint run m (x : nat -> double) t : double :=
  match t with
  | Input n => read m (x n) | Zero => B754_zero false
  | Const k e => binary_normalize 53 1024 _ _ mode_NE (Zpos k) e false
  | Neg a => Bopp (run m x a) | Abs a => Babs (run m x a)
  | Square a => mul m (run m x a) (run m x a)
  | Add a b => add m (run m x a) (run m x b) | Sub a b => sub m (run m x a) (run m x b)
  | Mul a b => mul m (run m x a) (run m x b) | Fma a b c => fma m (run m x a) (run m x b) (run m x c)
  | Min a b => if Bltb (run m x a) (run m x b) then run m x a else run m x b
  | Max a b => if Bltb (run m x b) (run m x a) then run m x a else run m x b
  | Quotient a b => quotient m (run m x a) (run m x b)
  end.

Definition reals (x : nat -> double) n := B2R (x n).
Definition sign_bit (x : double) := if Bsign x then Negative else Positive.

(** * The first filters *)

(** What their comparisons of bit patterns imply, and no more. *)
Definition is_in_range m x f :=
  finite (run m x (size f)) /\ Rabs (B2R (run m x (size f))) < true_value (reals x) size_limit.
Definition is_clear m x f :=
  finite (run m x (value f)) -> finite (run m x (bound f)) ->
  B2R (run m x (bound f)) <= Rabs (B2R (run m x (value f))).

Definition the_path_filter_is_right := forall m x fusing w s,
  let f := path_filter fusing w s in is_in_range m x f -> is_clear m x f ->
  Forall (fun n => finite (x n)) (inputs_of w s) /\ finite (run m x (value f)) /\
  is_contact (query_of w s (reals x)) (sign_bit (run m x (value f))).

Definition the_point_filters_are_right := forall m x fusing w s,
  let is_right_at t f := is_clear m x f ->
    sign_bit (run m x (value f)) = sign_of (- clearance (query_of w s (reals x)) t) in
  (is_in_range m x (start_filter fusing w s) ->
   Forall (fun n => finite (x n)) (inputs_at_start w s) /\ is_right_at 0 (start_filter fusing w s)) /\
  (is_in_range m x (path_filter fusing w s) ->
   is_right_at 0 (classify_start fusing w s) /\
   is_right_at (match s with Ray => 0 | _ => 1 end) (classify_end fusing w s)).

(** [first_hit] may shorten the path, by the factor in input 13. *)
Definition the_batch_filter_is_right := forall m x fusing (is_ray is_short : bool),
  let f := batch_filter fusing is_ray is_short in
  let q := query_of Plane (if is_ray then Ray else Segment) (reals x) in
  let short := {| has_end := true; center := center q; reach := reach q;
                  direction axis := direction q axis * reals x 13 |} in
  (is_short = true -> two_to (-400) <= reals x 13 <= two_to 400) ->
  is_in_range m x f -> is_clear m x f ->
  Forall (fun n => finite (x n)) (inputs_of Plane Segment) /\
  is_contact (if is_short then short else q) (sign_bit (run m x (value f))).

(** * The later stages *)

Definition is_predicate t := (exists w s, t = margin w s) \/ In t other_predicates.
Fixpoint questions {Q} t : list Q :=
  match t with
  | Answer _ => []
  | Ask q n z p u => q :: questions n ++ questions z ++ questions p ++ questions u
  end.
Definition is_asked q := exists t, is_predicate t /\ In q (questions t).

Definition undecided_or s answer := s = Undecided \/ s = answer :> sign.
Definition is_sound x stage :=
  forall t, is_predicate t -> undecided_or (follow stage t) (true_answer x t).

Definition stage_in {number} (k : kind number) sign_in q :=
  match compute k (polynomial q) with Some n => sign_in n | None => Undecided end.

Definition encloses {number} (k : kind number) x (holds : number -> R -> Prop) :=
  (forall n, holds (input k n) (x n)) /\ holds (zero k) 0 /\
  (forall a u, holds a u -> holds (negated k a) (- u) /\ holds (squared k a) (u * u)) /\
  (forall a u b v, holds a u -> holds b v ->
   holds (sum k a b) (u + v) /\ holds (difference k a b) (u - v) /\ holds (product k a b) (u * v)).

Definition any_enclosing_stage_is_sound := forall number (k : kind number) sign_in x holds,
  encloses k x holds -> (forall a u, holds a u -> undecided_or (sign_in a) (sign_of u)) ->
  is_sound x (stage_in k sign_in).

Definition the_second_filter_is_right := forall m x q,
  (forall n, finite (x n) /\ Rabs (reals x n) < two_to input_bits) -> is_asked q ->
  let value := run m x (filter_value q) in let bound := run m x (filter_bound q) in
  finite value /\ finite bound /\
  (B2R bound < Rabs (B2R value) -> sign_bit value = sign_of (true_value (reals x) (polynomial q))).

Definition is_within_type f u := Rabs u < two_to (fixed_bits f) /\ (is_signed f = false -> 0 <= u).

(** Each number on the way lies within its C++ type, which has a bit to spare for the sign. *)
Definition has_room_on_grid leaf steps p := forall t, In t (parts p) ->
  exists f, grid_type fixed_rules leaf t = Some f /\ (fixed_bits f < 64 * fixed_words f)%Z /\
            is_within_type f (true_value steps t).

Definition the_grid_keeps_signs_and_has_room := forall q leaf step x,
  is_asked q -> In leaf grid_inputs -> 0 < step ->
  (forall n, Rabs (x n / step) < two_to (fixed_bits leaf)) ->
  sign_of (true_value (fun n => x n / step) (polynomial q)) = sign_of (true_value x (polynomial q)) /\
  has_room_on_grid leaf (fun n => x n / step) (polynomial q).

Definition the_interval_stage_is_sound := forall significand scale,
  (forall n, Z.abs (significand n) < 2 ^ 53)%Z ->
  is_sound (fun n => IZR (significand n) * two_to (scale n))
           (stage_in (intervals significand scale) interval_sign).

(** With [low] words below the point, and one to spare for a product. *)
Definition has_room_when_exact x p := forall t, In t (parts p) ->
  let low := (17 * degree t)%Z in
  (exists n, true_value x t = IZR n * two_to (-64 * low)) /\
  Rabs (true_value x t) < two_to (64 * (words_of_exact (width 1075 t) - 1 - low)).

Definition the_exact_stage_has_room := forall q x,
  is_asked q -> has_room_when_exact (reals x) (polynomial q).

Definition the_rules_are_the_code's :=
  (forall q, is_asked q ->
   exact_bits q = width 1075 (polynomial q) /\ exact_words q = words_of_exact (exact_bits q)) /\
  map snd interval_examples = map (fun '(a, b, _) =>
    (interval_sum a b, interval_product a b, interval_product a a,
     Answer (interval_sign (interval_sum a (interval_negated b))))) interval_examples /\
  map snd interval_inputs = map (fun '(significand, scale, _) => normalized significand 0 scale) interval_inputs.

(** * The numbers *)

Definition denotes x n u :=
  0 <= true_value x (gamma n) /\ 0 < true_value x (delta n) /\
  true_value x (alpha n) + true_value x (beta n) * sqrt (true_value x (gamma n))
    = u * true_value x (delta n).

(** t is the first time in the ball, or the last, on the whole line. *)
Definition the_crossings_are_the_geometry's := forall is_exit w s x,
  let q := query_of w s x in let c := crossing is_exit w s in
  0 < dot (direction q) (direction q) -> (exists t, clearance q t <= 0) ->
  exists t, clearance q t = 0 /\
    (forall u, clearance q u <= 0 -> if is_exit then u <= t else t <= u) /\
    denotes x (moment c) t /\
    Forall2 (fun n axis => denotes x n (point w x 0 axis + t * motion w s x axis)) (places c) (axes w) /\
    (0 < reach q ->
     Forall2 (fun n axis => denotes x n (offset q t axis / reach q)) (normals c) (axes w)).

Definition the_sign_of_a_sum_is_right := forall is_long x,
  let root := x 1%nat * sqrt (x 2%nat) in 0 <= x 2%nat -> sign_of root = sign_of (x 1%nat) ->
  follow (fun t => sign_of (true_value x t)) (sign_of_sum is_long) = sign_of (x 0%nat + root).

(** The test in [nearest_double]: m * 2^e is below the rounded number exactly when the midpoint
    above it is below the number, or is the number while m is odd. *)
Definition the_midpoint_decides := forall m e u,
  (0 <= m < 2 ^ 53 /\ -1074 <= e /\ (e = -1074 \/ 2 ^ 52 <= m))%Z ->
  let midpoint := IZR (2 * m + 1) * two_to (e - 1) in
  IZR m * two_to e < round radix2 (FLT_exp (-1074) 53) ZnearestE u <->
  midpoint < u \/ (midpoint = u /\ Z.odd m = true).

(** * The estimate *)

(** It runs only when rounding to nearest, and clear of underflow. So each rounding errs by at most
    [roundoff], or is skipped, and the error of a sum or a product can be had exactly. The
    operations are those of twofold.hpp, and a [size] may be some roundings short. *)
Notation nearest := (round radix2 (FLT_exp (-1074) 53) ZnearestE).
Definition roundoff := two_to (-53).
Definition about z v := Rabs (z - v) <= roundoff * Rabs v.
Definition adds_product z a b c := exists p, about p (a * b) /\ about z (p + c).
Definition short_by roundings size v := (1 - roundings * roundoff) * v <= size.

Definition twofold K X hi lo M := 0 <= K <= 1000 /\ 0 <= M /\
  Rabs (X - (hi + lo)) <= K * K * (roundoff * roundoff) * M /\
  Rabs hi <= (1 + K * K * roundoff) * M /\ Rabs lo <= K * roundoff * M.

Definition the_estimate's_operations_keep_their_bounds := forall K X h l M hi lo size t,
  twofold K X h l M ->
  (forall J Y g k N, twofold J Y g k N ->
    (J <= K <= 998 -> about hi (h + g) -> about t (l + k) -> about lo (h + g - hi + t) ->
     short_by 1 size (M + N) -> twofold (K + 2) (X + Y) hi lo size) /\
    (J + K <= 998 -> about hi (h * g) -> adds_product t h k (h * g - hi) -> adds_product lo l g t ->
     short_by 1 size (M * N) -> twofold (J + K + 2) (X * Y) hi lo size)) /\
  (K <= 499 -> about hi (h * h) -> about t (2 * h + l) -> adds_product lo t l (h * h - hi) ->
   short_by (K + 1) size (M * (Rabs h + K * roundoff * M)) ->
   twofold (2 * K + 2) (X * X) hi lo size) /\
  (forall H inverse half rest, K <= 996 -> 0 <= X -> 0 < H -> about H (h + l) -> about hi (sqrt H) ->
   about inverse (/ (2 * H)) -> about half (hi * inverse) ->
   about t (H - hi * hi) -> about rest (t + (h + l - H)) -> about lo (rest * half) ->
   short_by 4 size (M / sqrt H) -> twofold (K + 4) (sqrt X) hi lo size) /\
  (forall rest, K <= 498 -> M * two_to (-30) < h -> about hi (/ h) ->
   about t (1 - h * hi) -> adds_product rest (- l) hi t -> about lo (rest * hi) ->
   short_by 7 size (M * M / (h * h * h)) -> twofold (2 * K + 3) (/ X) hi lo size).

(** Some rules are sharper. An input is exact, and so is a sum of two; the size of each is |high|.
    Their squares and reciprocals take [high] for a size. *)
Definition the_estimate's_short_rules_keep_their_bounds :=
  (forall X, twofold 0 X X 0 (Rabs X)) /\
  (forall a b : double, let X := B2R a + B2R b in twofold 1 X (nearest X) (X - nearest X) (Rabs (nearest X))) /\
  (forall X hi, about hi (X * X) -> twofold 2 (X * X) hi (X * X - hi) hi) /\
  (forall X h l hi lo, twofold 1 X h l (Rabs h) -> about hi (h * h) ->
   adds_product lo (2 * h) l (h * h - hi) -> twofold 4 (X * X) hi lo hi) /\
  (forall K X h l hi lo t rest, twofold K X h l (Rabs h) -> K <= 1 -> 0 < h -> about hi (/ h) ->
   about t (1 - h * hi) -> adds_product rest (- l) hi t -> about lo (rest * hi) ->
   twofold (2 * K + 3) (/ X) hi lo hi).

(** [rounded]: if both ends of the doubt round alike, so does the number. *)
Definition the_estimate_rounds_rightly := forall K X hi lo M doubt upper lower,
  twofold K X hi lo M -> 2 <= K -> about doubt (M * (K * K * two_to (-105))) ->
  about upper (lo + doubt) -> about lower (lo - doubt) ->
  nearest (hi + upper) = nearest (hi + lower) -> nearest X = nearest (hi + upper).
