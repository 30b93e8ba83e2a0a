(** The two checks of a capsule's guess, as "Walls and capsules" in docs/error-analysis.md derives them.
    A primed name is a computed value. [w] is the computed vector, taken as it is. *)
From Segcircle Require Export ErrorBound Segments.
Open Scope R_scope.

Lemma mu_padded x : mu * mu <= padded x.
Proof. unfold padded. linear. Qed.

Lemma near_share t z x' x : in_unit t -> loaded x' x -> close z (t * x') -> near 4.02 (padded x) z (t * x).
Proof.
  intros T (B & E)%near_loaded C. replace 4.02 with (3.01 + 1.01) by lra.
  refine (near_round _ _ _ _ _ _ C _ (mu_padded x)); [| lra].
  assert (T1 : Rabs t <= 1) by (unfold in_unit in T; clear - T; linear).
  pose proof (product_le _ _ _ _ T1 B). pose proof (product_le _ _ _ _ T1 E). clear B E C T1. split; linear.
Qed.

Lemma near_gap t u a' a d' d e' e td ue sum w : in_unit t -> in_unit u -> loaded a' a -> loaded d' d -> loaded e' e ->
  close td (t * d') -> close ue (u * e') -> close sum (a' + ue) -> close w (td - sum) ->
  near 6.04 (padded d + (padded a + padded e)) w (t * d - (a + u * e)).
Proof.
  intros T U A%near_loaded D E TD%(near_share _ _ _ _ T D) UE%(near_share _ _ _ _ U E) Sum W.
  pose proof (mu_padded a). pose proof (mu_padded d). pose proof (mu_padded e). pose proof (pow2_ge_0 mu).
  replace 6.04 with (4.02 + 1.01 + 1.01) by lra.
  refine (near_round _ _ _ _ _ (near_sub _ _ _ _ _ _ _ _ _) W _ _); [eapply near_weaken; [exact TD | lra ..] | | lra ..].
  refine (near_round _ _ _ _ _ (near_add _ _ _ _ _ _ _ _ UE) Sum _ _); [eapply near_weaken; [exact A | lra ..] | lra ..].
Qed.

Lemma sum_of_three a b c : (a + (b + c)) * (a + (b + c)) <= 3 * (a * a + b * b + c * c).
Proof. pose proof (pow2_ge_0 (a - b)). pose proof (pow2_ge_0 (a - c)). pose proof (pow2_ge_0 (b - c)). lra. Qed.

Lemma near_squares p q s w v : near 6.04 (p + (q + s)) w v -> let M := p * p + q * q + s * s in
  v * v <= (1 + 12.1 * eps) * (w * w) + 9.1 * eps * M /\ w * w <= 3.01 * M.
Proof.
  intros (B & E) M. pose proof (sum_of_three p q s) as S. fold M in S. revert B E S. generalize (p + (q + s)). intros K B E S.
  pose proof (product_le _ _ _ _ (Rle_refl (Rabs w)) E) as WE. pose proof (product_le _ _ _ _ E E) as EE.
  assert (W : Rabs w <= 1.001 * K) by (clear - B E; linear). pose proof (product_le _ _ _ _ W W) as WW.
  pose proof (pow2_ge_0 (2 * Rabs w - K)) as Young. assert (A : Rabs w * Rabs w = w * w) by (split_Rabs; ring).
  pose proof (pow2_ge_0 w) as Q1. pose proof (pow2_ge_0 K) as Q2.
  clearbody M. clear B E W. generalize dependent (Rabs w). intros. split; linear.
Qed.

Section Capsule.

Variables (a d e w : nat -> R) (r t u L' E' N' R' W' first second size doubt : R).
Hypotheses (T : in_unit t) (U : in_unit u).
Hypothesis Hw : forall i, (i < 3)%nat -> near 6.04 (padded (d i) + (padded (a i) + padded (e i))) (w i) (gap a d e t u i).
Hypotheses (HL : dotted L' d d) (HE : dotted E' e e) (HN : dotted N' a a) (HW : dotted W' w w).
Hypothesis HR : near 7.04 (padded r * padded r) R' (r * r).
Hypotheses (Hfirst : close first (L' + E')) (Hsecond : close second (N' + R')) (Hsize : close size (first + second)).
Hypothesis Hdoubt : close doubt (size * two_to (-46)).

Let S := dot d d + dot a a + dot e e.
Let MS := padded_dot d d + padded_dot a a + padded_dot e e.
Let W := dot w w.

Lemma lengths : 0 <= S <= MS /\ MS <= 1.0625 * S + 153 * (mu * mu).
Proof. pose proof (padded_length a). pose proof (padded_length d). pose proof (padded_length e). unfold S, MS. lra. Qed.

Lemma size_error : Rabs (size - (S + r * r)) <= 12 * eps * (S + r * r) + mu * mu.
Proof.
  pose proof (padded_length a) as A. pose proof (padded_length d) as D. pose proof (padded_length e) as E.
  pose proof (padded_square r) as R. pose proof (padded_product r r) as R1. pose proof (pow2_ge_0 mu) as Mu.
  assert (F : near 10.07 (padded_dot d d + padded_dot e e) first (dot d d + dot e e)).
  { replace 10.07 with (9.06 + 1.01) by lra. apply (near_round _ _ _ _ _ (near_add _ _ _ _ _ _ _ HL HE) Hfirst); lra. }
  assert (G : near 10.07 (padded_dot a a + padded r * padded r) second (dot a a + r * r)).
  { replace 10.07 with (9.06 + 1.01) by lra. refine (near_round _ _ _ _ _ (near_add _ _ _ _ _ _ _ HN _) Hsecond _ _);
      [eapply near_weaken; [exact HR | lra ..] | lra ..]. }
  destruct (near_round _ _ _ _ _ (near_add _ _ _ _ _ _ _ F G) Hsize) as (_ & Z); [lra .. |].
  pose proof (pow2_ge_0 r) as R0. unfold S. clear - Z A D E R R0. linear.
Qed.

Lemma errors : 0 <= W /\ 0 <= r * r /\ Rabs (W' - W) <= 9.63 * eps * W + 463 * eps * (mu * mu) /\
  Rabs (R' - r * r) <= 7.5 * eps * (r * r) + 120 * eps * (mu * mu) /\
  Rabs (doubt - 64 * eps * (S + r * r)) <= 0.1 * eps * (S + r * r) + 0.1 * (mu * mu).
Proof.
  pose proof (padded_length w) as P. pose proof (padded_square r) as R. pose proof (pow2_ge_0 r) as R0.
  pose proof size_error as Z. pose proof (proj1 lengths) as S0. destruct HW as (_ & EW), HR as (_ & ER).
  fold W in P, EW. repeat split; [lra | lra | clear - P EW | clear - R R0 ER | clear - Z Hdoubt S0 R0]; linear.
Qed.

Lemma length_of_w : dot (gap a d e t u) (gap a d e t u) <= (1 + 12.1 * eps) * W + 9.1 * eps * MS /\ W <= 3.01 * MS.
Proof.
  pose proof (fun i I => near_squares _ _ _ _ _ (Hw i I)) as Each. cbv zeta in Each.
  pose proof (Each 0%nat ltac:(lia)). pose proof (Each 1%nat ltac:(lia)). specialize (Each 2%nat ltac:(lia)).
  clear - Each H H0. unfold W, MS, padded_dot, dot. lra.
Qed.

Theorem they_meet padded_W limit margin : close padded_W (W' + doubt) -> close limit (padded_W + two_to (-500)) ->
  close margin (limit - R') -> margin <= 0 -> are_near a d e (r * r).
Proof.
  intros C1 C2 C3 Sign. exists t, u. repeat (split; [assumption |]). unfold is_near.
  pose proof errors as (W0 & R0 & EW & ER & ED). pose proof lengths as P. pose proof (proj1 length_of_w) as G.
  clearbody W S MS. clear - C1 C2 C3 Sign W0 R0 EW ER ED P G. linear.
Qed.

Variables wd we wa behind g : R.
Hypotheses (Hwd : dotted wd w d) (Hwe : dotted we w e) (Hwa : dotted wa w a).
Hypotheses (Hbehind : close behind (Rmax we 0 + wa)) (Hg : close g (Rmin wd 0 - behind)).

Let G := Rmin (dot w d) 0 - (Rmax (dot w e) 0 + dot w a).
Let P := padded_dot w d + (padded_dot w e + padded_dot w a).

Lemma a_wide_gap_parts_them : 0 < G -> W * (r * r) < G * G -> ~ are_near a d e (r * r).
Proof.
  intros Positive Wide (t' & u' & T' & U' & Near). unfold is_near, in_unit in *.
  assert (Least : G <= dot w (gap a d e t' u')).
  { replace (dot w (gap a d e t' u')) with (t' * dot w d - (u' * dot w e + dot w a)) by (unfold dot, gap; ring).
    unfold G, Rmin, Rmax. clear - T' U'. do 2 destruct Rle_dec; nra. }
  pose proof (cauchy_schwarz w (gap a d e t' u')) as CS. apply (Rmult_le_compat_l _ _ _ (dot_positive w)) in Near.
  pose proof (Rmult_le_compat _ _ _ _ (Rlt_le _ _ Positive) (Rlt_le _ _ Positive) Least Least). fold W in CS, Near. lra.
Qed.

Lemma gap_error : Rabs (g - G) <= 11.08 * eps * P.
Proof.
  assert (Pad : forall v, mu * mu <= padded_dot w v).
  { intros v. pose proof (fun k => padded_product (w k) (v k)) as Each. pose proof (pow2_ge_0 mu) as Mu.
    pose proof (Each 0%nat) as X. pose proof (Each 1%nat) as Y. specialize (Each 2%nat). clear - X Y Each Mu.
    unfold padded_dot, dot. lra. }
  assert (Clamped : forall k M x' x, near k M x' x -> near k M (Rmin x' 0) (Rmin x 0) /\ near k M (Rmax x' 0) (Rmax x 0)).
  { clear. unfold near, Rmin, Rmax. intros k M x' x (? & ?). repeat destruct Rle_dec; split_Rabs; lra. }
  pose proof (Pad a). pose proof (Pad d). pose proof (Pad e). pose proof (pow2_ge_0 mu).
  replace 11.08 with (9.06 + 1.01 + 1.01) by lra. refine (proj2 (near_round _ _ _ _ _ (near_sub _ _ _ _ _ _ _ _ _) Hg _ _));
    [eapply near_weaken; [exact (proj1 (Clamped _ _ _ _ Hwd)) | lra ..] | | lra ..].
  apply (near_round _ _ _ _ _ (near_add _ _ _ _ _ _ _ (proj2 (Clamped _ _ _ _ Hwe)) Hwa) Hbehind); lra.
Qed.

Lemma gap_against_lengths : 0 <= g -> 2 * g * P <= 3.51 * (padded_dot w w * MS).
Proof.
  intros G0. pose proof gap_error as E. destruct Hwa as (A & _), Hwd as (D & _), Hwe as (B & _).
  pose proof (fun v => cauchy_schwarz (fun k => padded (w k)) (fun k => padded (v k)) :
                padded_dot w v * padded_dot w v <= padded_dot w w * padded_dot v v) as CS.
  pose proof (sum_of_three (padded_dot w d) (padded_dot w e) (padded_dot w a)) as PP. fold P in PP.
  assert (Upper : g <= padded_dot w a + 0.0001 * P).
  { pose proof (Rmin_r (dot w d) 0) as M1. pose proof (Rmax_r (dot w e) 0) as M2.
    unfold G in E. clear - E A M1 M2. linear. }
  assert (P0 : 0 <= P) by (unfold P; clear - A B D; linear). apply (Rmult_le_compat_r _ _ _ P0) in Upper.
  pose proof (pow2_ge_0 (2 * padded_dot w a - P)) as Young. pose proof (pow2_ge_0 (padded_dot w d)) as Q1.
  pose proof (pow2_ge_0 (padded_dot w e)) as Q2. pose proof (pow2_ge_0 (padded_dot w a)) as Q3.
  pose proof (CS a) as CA. pose proof (CS d) as CD. specialize (CS e). unfold MS.
  clearbody P. clear - Upper Young PP CA CD CS Q1 Q2 Q3. lra.
Qed.

Theorem they_are_apart total Y product limit square margin : close total (size + W') -> total < two_to 500 ->
  close Y (R' + doubt) -> close product (W' * Y) -> close limit (product + two_to (-500)) ->
  close square (Rmax g 0 * Rmax g 0) -> close margin (limit - square) -> margin <= 0 -> ~ are_near a d e (r * r).
Proof.
  intros C0 Range C1 C2 C3 C4 C5 Sign.
  pose proof errors as (W0 & R0 & EW & ER & ED). pose proof lengths as (S0 & HS). pose proof size_error as EZ.
  pose proof (proj2 length_of_w) as Short. pose proof (padded_length w) as PW. fold W in PW.
  pose proof gap_error as EG. pose proof gap_against_lengths as Cross. pose proof a_wide_gap_parts_them as Apart.
  clearbody W S MS G P. set (R := r * r) in *. clearbody R.
  clear - C0 Range C1 C2 C3 C4 C5 Sign W0 R0 EW ER ED S0 HS EZ Short PW EG Cross Apart.
  assert (Small : S + R <= 1.001 * two_to 500) by (clear - C0 Range EZ EW W0 S0 R0; linear).
  assert (EY : Rabs (Y - (R + 64 * eps * (S + R))) <= 8.7 * eps * R + 0.2 * eps * S + mu * mu)
    by (clear - C1 ER ED R0 S0; linear).

  (* What the test compares with the gap's square, and the underflow that it may hold. *)
  assert (WR : 0 <= W * R) by now apply Rmult_le_pos. assert (WS : 0 <= W * S) by now apply Rmult_le_pos.
  assert (Tiny : 4 * (W * (mu * mu)) <= eps * (W * S) + two_to (-1000)).
  { destruct (Rle_or_lt (two_to (-800)) S) as [L | L]; [apply (Rmult_le_compat_l _ _ _ W0) in L |];
      clear - L WS W0 Short HS; numbers; lra. }
  assert (Product : W * R + 45 * eps * (W * R) + 63 * eps * (W * S) - 0.12 * two_to (-500) <= W' * Y).
  { assert (BY : Rabs Y <= 1.001 * R + 65 * eps * S + mu * mu) by (clear - EY R0 S0; linear).
    pose proof (product_le _ _ _ _ EW BY) as E1. assert (AW : Rabs W <= W) by (clear - W0; linear).
    pose proof (product_le _ _ _ _ AW EY) as E2. clear - E1 E2 WR WS Tiny Small R0 S0 W0. linear. }
  assert (Square : W * R + 62 * eps * (W * S) + 0.87 * two_to (-500) <= Rmax g 0 * Rmax g 0).
  { pose proof (Rle_0_sqr (Rmax g 0) : 0 <= Rmax g 0 * Rmax g 0) as Q.
    clear - Product C2 C3 C4 C5 Sign WR WS Q. linear. }
  unfold Rmax in Square. destruct Rle_dec as [| G0%Rnot_le_lt]; [exfalso; clear - Square WR WS; numbers; lra |].
  specialize (Cross (Rlt_le _ _ G0)).
  assert (Padded : padded_dot w w * MS <= (1.0625 * W + 51 * (mu * mu)) * (1.0625 * S + 153 * (mu * mu)))
    by (apply Rmult_le_compat; clear - PW S0 HS; lra).
  assert (Wide : W * R < g * g - 2 * g * (11.08 * eps * P))
    by (clear - Square Cross Padded Tiny Small WS W0 R0 S0; numbers; lra).
  apply Rabs_le_inv in EG. revert EG Wide. generalize (11.08 * eps * P). intros error EG Wide.
  assert (2 * error < g) by (clear - Wide WR G0; nra).
  apply Apart; clear - EG Wide H; [lra | nra].
Qed.

End Capsule.
