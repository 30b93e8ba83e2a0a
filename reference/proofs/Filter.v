(** In binary64: whenever the filter of first_filter.hpp decides for a circle, it is right.
    The code's R, N and L are primed here, as computed values are in ErrorBound.v. *)
From Coq Require Import Reals Psatz Bool.
From Flocq Require Import Core BinarySingleNaN.
From Segcircle Require Import Constants Geometry ErrorBound Machine.
Open Scope R_scope.

(** * The code *)

Definition zero : double := B754_zero false.
Definition power_of_two e : double := binary_normalize 53 1024 _ _ mode_NE 1 e false.
Definition greater (a b : double) := if Bltb b a then a else b.
Definition lesser (a b : double) := if Bltb a b then a else b.

Record filtered := { value : double; bound : double; size : double }.

Section Filter.

Variable m : machine.

Definition dot x1 y1 x2 y2 := add m (mul m x1 x2) (mul m y1 y2).

(** For a ray, [x2] and [y2] are its direction. *)
Definition from_to from to := sub m (read m to) (read m from).
Definition direction (has_end : bool) from to := from_to (if has_end then from else zero) to.

Definition filter_path (has_end : bool) x1 y1 x2 y2 cx cy radius :=
  let ax := from_to x1 cx in let ay := from_to y1 cy in
  let dx := direction has_end x1 x2 in let dy := direction has_end y1 y2 in
  let r := read m radius in
  let R' := mul m r r in
  let N' := dot ax ay ax ay in
  let L' := dot dx dy dx dy in
  let p := dot ax ay dx dy in
  let ahead := greater p zero in
  let q := if has_end then lesser ahead L' else ahead in
  let scale := add m R' N' in
  {| value := add m (mul m (sub m R' N') L') (mul m q (sub m (add m p p) q));
     bound := add m (mul m scale (mul m L' (power_of_two relative_bound)))
                    (power_of_two underflow_bound);
     size := add m scale L' |}.

(** What the two comparisons of bit patterns in [is_certain] imply, and no more. *)
Definition is_certain (e : filtered) (radius : double) :=
  finite (size e) /\ Rabs (B2R (size e)) < two_to size_limit /\ Bsign radius = false /\
  (finite (value e) -> finite (bound e) -> B2R (bound e) < Rabs (B2R (value e))).

Definition is_positive (e : filtered) := Bsign (value e) = false.

(** * Step 1: nothing overflows *)

Definition within (x : double) e := finite x /\ Rabs (B2R x) <= two_to e.

Lemma doubling e : two_to (e + 1) = 2 * two_to e.
Proof. apply (bpow_plus_1 radix2). Qed.

Lemma forward z v e : faithful z v -> Rabs v <= two_to e -> (0 <= e <= 1022)%Z ->
  within z (e + 1) /\ close (B2R z) v.
Proof.
  intros (_ & H & _) Hv (H0%(bpow_le radix2) & H1%(bpow_le radix2)).
  destruct H as (F & C); [lra |]. repeat split; auto. rewrite doubling. unfold close in C.
  generalize dependent (two_to e). intros. linear.
Qed.

Lemma backward z v e : faithful z v -> within z e -> (0 <= e <= 1022)%Z ->
  Rabs v <= two_to (e + 1) /\ close (B2R z) v.
Proof.
  intros (_ & _ & H) (F & Hz) (H0%(bpow_le radix2) & H1%(bpow_le radix2)).
  specialize (H F ltac:(lra)). split; [| easy]. rewrite doubling. unfold close in H.
  generalize dependent (two_to e). intros. linear.
Qed.

Lemma within_weaken x e f : within x e -> (e <= f)%Z -> within x f.
Proof. intros (? & ?) ?%(bpow_le radix2). split; [easy | lra]. Qed.

Lemma add_forward e x y i j : within x i -> within y j -> (0 <= e <= 1020 /\ i <= e /\ j <= e)%Z ->
  (within (add m x y) (e + 1 + 1) /\ close (B2R (add m x y)) (B2R x + B2R y)) /\
  (within (sub m x y) (e + 1 + 1) /\ close (B2R (sub m x y)) (B2R x - B2R y)).
Proof.
  intros Hx Hy He. destruct (within_weaken x i e Hx), (within_weaken y j e Hy); try lia.
  split; apply forward; auto using add_faithful, sub_faithful; try lia;
    rewrite doubling; split_Rabs; lra.
Qed.

Lemma mul_forward x y i j : within x i -> within y j -> (0 <= i + j <= 1022)%Z ->
  within (mul m x y) (i + j + 1) /\ close (B2R (mul m x y)) (B2R x * B2R y).
Proof.
  intros (? & ?) (? & ?) ?. apply forward; auto using mul_faithful.
  rewrite bpow_plus. now apply product_le.
Qed.

Definition nonnegative (x : double) := finite x -> 0 <= B2R x.

Lemma square_nonnegative x : nonnegative (mul m x x).
Proof. intros (F & _)%mul_finite. apply (mul_faithful m x x F F). nra. Qed.

Lemma sum_nonnegative x y : nonnegative x -> nonnegative y -> nonnegative (add m x y).
Proof.
  intros Hx Hy (Fx & Fy)%add_finite. apply (add_faithful m x y Fx Fy).
  specialize (Hx Fx). specialize (Hy Fy). lra.
Qed.

Local Hint Resolve square_nonnegative sum_nonnegative : core.

Lemma add_backward x y e : within (add m x y) e -> nonnegative x -> nonnegative y ->
  (0 <= e <= 1022)%Z ->
  within x (e + 1) /\ within y (e + 1) /\ close (B2R (add m x y)) (B2R x + B2R y).
Proof.
  intros W Hx Hy He. destruct (add_finite m x y (proj1 W)) as (Fx & Fy).
  destruct (backward _ _ _ (add_faithful m x y Fx Fy) W He) as (H & C).
  specialize (Hx Fx). specialize (Hy Fy). repeat split; auto; split_Rabs; lra.
Qed.

Lemma square_backward x : within (mul m x x) 503 ->
  within x 252 /\ close (B2R (mul m x x)) (B2R x * B2R x).
Proof.
  intros W. destruct (mul_finite m x x (proj1 W)) as (F & _).
  destruct (backward _ _ _ (mul_faithful m x x F F) W) as (H & C); [lia |]. repeat split; auto.
  rewrite Rabs_mult in H. change (503 + 1)%Z with (252 + 252)%Z in H. rewrite bpow_plus in H.
  pose proof (bpow_gt_0 radix2 252). nra.
Qed.

Lemma read_loaded x : finite (read m x) -> finite x /\ loaded (B2R (read m x)) (B2R x).
Proof. intros (F & H)%read_close. split; [easy |]. unfold loaded. linear. Qed.

Lemma from_to_loaded from to : within (from_to from to) 252 ->
  finite from /\ finite to /\ loaded (B2R (from_to from to)) (B2R to - B2R from).
Proof.
  intros W. destruct (sub_finite m _ _ (proj1 W)) as (F1 & F2).
  destruct (backward _ _ _ (sub_faithful m _ _ F1 F2) W) as (_ & C); [lia |].
  destruct (read_close m _ F1), (read_close m _ F2). repeat split; auto.
  unfold loaded, close, from_to in *. linear.
Qed.

Definition exact_direction (has_end : bool) (from to : double) :=
  if has_end then B2R to - B2R from else B2R to.

Lemma direction_loaded has_end from to : within (direction has_end from to) 252 ->
  finite to /\ loaded (B2R (direction has_end from to)) (exact_direction has_end from to).
Proof.
  intros (_ & F & H)%from_to_loaded. split; [easy |]. destruct has_end; [exact H |].
  cbn [B2R zero] in H. now rewrite Rminus_0_r in H.
Qed.

Lemma length_backward x y : within (dot x y x y) 502 -> within x 252 /\ within y 252.
Proof.
  intros (Wx & Wy & _)%add_backward; auto; [| lia]. split; now apply square_backward.
Qed.

Lemma dot_forward x1 y1 x2 y2 u1 v1 u2 v2 :
  within x1 252 -> within y1 252 -> within x2 252 -> within y2 252 ->
  loaded (B2R x1) u1 -> loaded (B2R y1) v1 -> loaded (B2R x2) u2 -> loaded (B2R y2) v2 ->
  within (dot x1 y1 x2 y2) 507 /\ dotted (B2R (dot x1 y1 x2 y2)) u1 v1 u2 v2.
Proof.
  intros X1 Y1 X2 Y2 ? ? ? ?.
  destruct (mul_forward _ _ _ _ X1 X2) as (U & ?), (mul_forward _ _ _ _ Y1 Y2) as (V & ?); try lia.
  destruct (add_forward 505 _ _ _ _ U V) as ((W & ?) & _); [lia |]. split; [exact W |].
  exists (B2R (mul m x1 x2)), (B2R (mul m y1 y2)). unfold multiplied. repeat split; eauto.
Qed.

(** The clamp does not round. *)
Lemma clamp_exact (has_end : bool) p L' : within p 507 -> within L' 507 ->
  let q := if has_end then lesser (greater p zero) L' else greater p zero in
  within q 507 /\ B2R q = clamp has_end (B2R p) (B2R L').
Proof.
  intros Wp Wd.
  assert (within (greater p zero) 507 /\ B2R (greater p zero) = Rmax (B2R p) 0) as (Wa & E).
  { unfold greater. rewrite Bltb_correct by easy || apply Wp. cbn [B2R zero].
    case Rlt_bool_spec; intros; (split; [| cbn [B2R zero]; by_cases; lra]); [easy |].
    split; [easy |]. cbn [B2R zero]. linear. }
  destruct has_end; [| easy]. unfold lesser, clamp. rewrite <- E.
  rewrite Bltb_correct by apply Wa || apply Wd.
  case Rlt_bool_spec; intros; (split; [easy | unfold Rmin; destruct Rle_dec; lra]).
Qed.

Lemma constant_value e (x : double) : B2SF x = SpecFloat.S754_finite false (2 ^ 52) (e - 52) ->
  (e <= 0)%Z -> within x 0 /\ B2R x = two_to e.
Proof.
  intros H He. assert (E : B2R x = two_to e).
  { rewrite <- SF2R_B2SF, H. unfold SF2R, F2R; cbn [Fnum Fexp cond_Zopp SpecFloat.cond_Zopp].
    change (IZR (Z.pos (2 ^ 52))) with (two_to 52). rewrite <- bpow_plus. f_equal. lia. }
  repeat split; [now destruct x | | easy]. rewrite E, Rabs_pos_eq by apply bpow_ge_0.
  now apply bpow_le.
Qed.

(** * Theorem 2 *)

Theorem filter_is_right has_end x1 y1 x2 y2 cx cy radius :
  let e := filter_path has_end x1 y1 x2 y2 cx cy radius in
  is_certain e radius ->
  (finite x1 /\ finite y1 /\ finite x2 /\ finite y2 /\ finite cx /\ finite cy /\ finite radius) /\
  0 <= B2R radius /\
  (is_positive e <->
   hits has_end (B2R cx - B2R x1) (B2R cy - B2R y1)
        (exact_direction has_end x1 x2) (exact_direction has_end y1 y2) (B2R radius)).
Proof.
  unfold is_certain, is_positive, filter_path; cbv zeta; cbn [value bound size].
  set (ax := from_to x1 cx). set (ay := from_to y1 cy).
  set (dx := direction has_end x1 x2). set (dy := direction has_end y1 y2).
  set (R' := mul m (read m radius) (read m radius)).
  set (N' := dot ax ay ax ay). set (L' := dot dx dy dx dy). set (p := dot ax ay dx dy).
  set (q := if has_end then _ else _). set (scale := add m R' N').
  intros (Fsize & Hsize & Hsign & Hcertain).

  (* Backward from the size test to the inputs. *)
  assert (nonnegative R' /\ nonnegative N' /\ nonnegative L' /\ nonnegative scale)
    as (N_R & N_N & N_L & Nscale) by (unfold scale, R', N', L', dot; auto 6).
  assert (Wsize : within (add m scale L') 500).
  { split; [easy |]. apply Rlt_le, (Rlt_le_trans _ _ _ Hsize). now apply bpow_le. }
  destruct (add_backward _ _ _ Wsize) as (Wscale & W_L & Csize); [easy .. |].
  destruct (add_backward _ _ _ Wscale) as (W_R & W_N & Cscale); [easy .. |].
  destruct (square_backward (read m radius)) as ((Fr & _) & C_R); [now apply (within_weaken _ _ _ W_R) |].
  destruct (length_backward ax ay W_N) as (Wax & Way).
  destruct (length_backward dx dy) as (Wdx & Wdy); [now apply (within_weaken _ _ _ W_L) |].
  destruct (read_loaded _ Fr) as (? & Lr).
  destruct (from_to_loaded _ _ Wax) as (? & ? & Lax), (from_to_loaded _ _ Way) as (? & ? & Lay).
  destruct (direction_loaded _ _ _ Wdx) as (? & Ldx), (direction_loaded _ _ _ Wdy) as (? & Ldy).
  split; [tauto |]. split; [pose proof (sign_of radius) as S; now rewrite Hsign in S |].

  (* Forward to the margin and the bound. *)
  destruct (dot_forward _ _ _ _ _ _ _ _ Wax Way Wax Way Lax Lay Lax Lay) as (_ & D_N).
  destruct (dot_forward _ _ _ _ _ _ _ _ Wdx Wdy Wdx Wdy Ldx Ldy Ldx Ldy) as (W_L' & D_L).
  destruct (dot_forward _ _ _ _ _ _ _ _ Wax Way Wdx Wdy Lax Lay Ldx Ldy) as (Wp & Dp).
  destruct (clamp_exact has_end p L' Wp W_L') as (Wq & Eq). fold q in Wq, Eq.
  destruct (add_forward 502 _ _ _ _ W_R W_N) as (_ & Wexcess & Cexcess); [easy |].
  destruct (mul_forward _ _ _ _ Wexcess W_L) as (Wfirst & Cfirst); [easy |].
  destruct (add_forward 507 p p _ _ Wp Wp) as ((Wtwice & Ctwice) & _); [easy |].
  destruct (add_forward 509 _ _ _ _ Wtwice Wq) as (_ & Wrest & Crest); [easy |].
  destruct (mul_forward _ _ _ _ Wq Wrest) as (Wsecond & Csecond); [easy |].
  destruct (add_forward 1019 _ _ _ _ Wfirst Wsecond) as (((Fvalue & _) & Cvalue) & _); [easy |].
  destruct (constant_value relative_bound (power_of_two relative_bound)) as (W1 & E1); [now vm_compute .. |].
  destruct (constant_value underflow_bound (power_of_two underflow_bound)) as (W2 & E2); [now vm_compute .. |].
  destruct (mul_forward _ _ _ _ W_L W1) as (Wscaled & Cscaled); [easy |].
  destruct (mul_forward _ _ _ _ Wscale Wscaled) as (Wproduct & Cproduct); [easy |].
  destruct (add_forward 1004 _ _ _ _ Wproduct W2) as (((Fbound & _) & Cbound) & _); [easy |].
  rewrite Eq in Crest, Csecond. rewrite E1 in Cscaled. rewrite E2 in Cbound.

  (* The error is below the bound, and the bound below the value. *)
  specialize (Hcertain Fvalue Fbound).
  assert (M_R : multiplied (B2R R') (B2R radius) (B2R radius)) by (unfold multiplied; eauto).
  pose proof (within_bound has_end _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ M_R
    (lifted _ _ _ _ _ D_N) (lifted _ _ _ _ _ D_L) (lifted _ _ _ _ _ Dp) (N_L (proj1 W_L))
    Cexcess Cfirst Ctwice Crest Csecond Cvalue _ _ _ _ _ Cscale (Nscale (proj1 Wscale)) Csize
    (Rle_lt_trans _ _ _ (Rle_abs _) Hsize) Cscaled Cproduct Cbound) as Herror.
  rewrite Rmult_0_l, !Rplus_0_l in Herror.
  pose proof (Rlt_trans _ _ _ Herror Hcertain) as Hdecided. clear - Hdecided.
  change (Rabs (?x - _) < ?y) with (Rabs (x - margin has_end (B2R cx - B2R x1) (B2R cy - B2R y1)
    (exact_direction has_end x1 x2) (exact_direction has_end y1 y2) (B2R radius)) < y) in Hdecided.
  set (computed := add m (mul m (sub m R' N') L') _) in *. pose proof (sign_of computed) as S.
  rewrite sign_decides by (intros Z; rewrite Z, Rminus_0_r in Hdecided; lra).
  destruct (Bsign computed); split; try easy; intros; [exfalso |]; split_Rabs; lra.
Qed.

End Filter.

(** * The theorem is not empty: IEEE 754 is such a machine, and its filter does decide. *)

Definition ieee (direction : mode) : machine.
Proof.
  refine {| read x := x; add := Bplus direction; sub := Bminus direction; mul := Bmult direction |};
    intros; try exists direction; now left.
Defined.

Example decides_a_hit :
  let n i := binary_normalize 53 1024 _ _ mode_NE i 0 false in
  let e := filter_path (ieee mode_NE) true (n (-10)%Z) (n 3%Z) (n 10%Z) (n 3%Z) zero zero (n 5%Z) in
  Beqb (value e) (n 6400%Z) && Bltb (bound e) (value e) && Bltb (size e) (power_of_two size_limit) = true.
Proof. now vm_compute. Qed.
