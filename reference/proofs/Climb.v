(** Each stage after the first filter, as a program, is undecided or right within its range of
    scales. A range is of exponent fields, from [least] to just below [beyond]. *)
From Coq Require Import PreOmega.
From Segcircle Require Export SecondFilter Widths Intervals Grid Programs.
Open Scope Z_scope.

Definition second_filter_step q :=
  let sign := Op Minus (Literal 2) (Op Times (Literal 2) (Op ShiftRight (BitsOf (filter_value q)) (Literal 63))) in
  let if_it_is n s := If (Same sign (Literal n)) (Return s) in
  If (exceeds (filter_value q) (filter_bound q))
     (if_it_is 0 Negative (if_it_is 1 Tie (if_it_is 2 Positive (Return Undecided)))) (Return Undecided).

Definition coarse_term bits := Mul (Input 15) (power_term (54 - bits)).
Definition factor_term bits := Mul (Input 14) (power_term (bits - 2)).

Definition grid_program t bits scale lost :=
  Bind 14 (Op Xor (Op And scale (Literal (2 ^ 64 - 1))) (Literal exponent_mask)) (Bind 15 scale
    (If (Same (Op And lost (Literal magnitude_mask)) (Literal 0))
        (staged (fun q => OnGrid bits (factor_term bits) (polynomial q)) t) (Return Undecided))).

Definition parts_of_grid p :=
  match p with
  | Bind _ _ (Bind _ scale (If (Same (Op _ lost _) _) (Then (OnGrid bits _ _) _ _ _ _) _)) => Some (bits, scale, lost)
  | _ => None
  end.

Fixpoint ored w := match w with Op Or a b => ored a ++ ored b | _ => [w] end.

Lemma each_ored c x mask w : Z.land (word_value c x w) mask = 0 ->
  Forall (fun v => Z.land (word_value c x v) mask = 0) (ored w).
Proof.
  induction w as [| | []]; cbn [ored]; auto. cbn [word_value operate].
  rewrite Z.land_lor_distr_l, Z.lor_eq_0_iff, Forall_app. tauto.
Qed.

Lemma held_when_computed c x t : is_input t = false -> held c x t = run c x t.
Proof. now destruct t. Qed.

Section Stages.

Variables (inputs : list nat) (t : tree question).

Definition uses_only_inputs q :=
  forallb (fun part => match part with Input n => are_among [n] inputs | _ => true end) (parts (polynomial q)).

Definition is_grid_with bits least beyond p scale lost :=
  same_program p (grid_program t bits scale lost) &&& is_scale inputs scale
  &&& ((3 <=? bits) && (bits <=? 64) && (bits <=? least) && (beyond <=? Z.min 2047 (1993 + bits)))
  &&& has_power (bits - 2) &&& has_power (54 - bits) &&& forallb uses_only_inputs (questions t)
  &&& forallb (fun n => (n <? 14)%nat && existsb (word_beq (lost_of (coarse_term bits) n)) (ored lost)) inputs.

Definition is_grid least beyond p :=
  match parts_of_grid p with
  | Some (bits, scale, lost) =>
    existsb (fun leaf => fixed_bits leaf =? bits) grid_inputs &&& is_grid_with bits least beyond p scale lost
  | None => false
  end.

Definition is_sound_stage least beyond p :=
  (beyond <=? 1023 + input_bits) &&& same_program p (staged second_filter_step t)
  || (beyond <=? 2047) &&& same_program p (staged (fun q => InIntervals (polynomial q)) t)
  || is_grid least beyond p.

Definition is_exact_stage beyond p :=
  (beyond <=? 2047) &&& same_program p (staged (fun q => Exactly (polynomial q)) t).

Variables (c : computer) (x : nat -> double).
Hypotheses (Predicate : is_predicate t) (Unused : forall n, ~ In n inputs -> x n = B754_zero false).

Let field := greatest_field c x inputs.
Let answer := true_answer (reals x) t.

Lemma all_below limit n : field < limit <= 2047 -> finite (x n) /\ (Rabs (reals x n) < two_to (limit - 1023))%R.
Proof.
  intros ((_ & B)%greatest_below & L). destruct (in_dec Nat.eq_dec n inputs) as [I | U%Unused].
  - apply (size_by_field c). split; [now apply (proj1 (Forall_forall _ _) B) | easy].
  - unfold reals. rewrite U. split; [easy | cbn [B2R]; rewrite Rabs_R0; apply bpow_gt_0].
Qed.

Lemma each_asked (P : question -> Prop) : (forall q, In q (questions t) -> is_asked q -> P q) -> Forall P (questions t).
Proof. intros H. apply Forall_forall. intros q I. apply H; [| exists t]; easy. Qed.

Lemma second_filter_program : field < 1023 + input_bits -> undecided_or (exec c x (staged second_filter_step t)) answer.
Proof.
  intros L. rewrite (exec_staged _ _ _ (fun q => exec c x (second_filter_step q))) by now apply Forall_forall.
  apply sound_signs; [intros q Q | easy].
  assert (Limit : 1023 + input_bits <= 2047) by discriminate.
  pose proof (fun n => all_below _ n (conj L Limit)) as Small.
  replace (1023 + input_bits - 1023) with input_bits in Small by lia.
  destruct (second_filter_proof c x q Small Q) as (V & B & Right).
  apply (each_question (fun q => negb (is_input (filter_value q) || is_input (filter_bound q)))) in Q;
    [| vm_compute; reflexivity].
  apply negb_true_iff, orb_false_elim in Q as (Hv%(held_when_computed c x) & Hb%(held_when_computed c x)).
  rewrite <- Hv, <- ?Hb in *. cbn [exec second_filter_step].
  destruct (passes c x (exceeds _ _)) eqn:Clear; [right | now left]. rewrite <- Right by now apply exceeding.
  pose proof (bits_in_parts c x (filter_value q)) as W. cbv zeta in W. rewrite V in W.
  cbn [passes word_value operate]. destruct W as (_ & _ & _ & ->). unfold sign_bit. now destruct Bsign.
Qed.

Lemma interval_program : field < 2047 ->
  undecided_or (exec c x (staged (fun q => InIntervals (polynomial q)) t)) answer.
Proof.
  intros L. assert (F : forall n, finite (x n)) by (intros n; now apply (all_below 2047)).
  erewrite exec_staged by (apply Forall_forall; intros q _; exact (interval_spec c x q F)).
  unfold answer. replace (reals x) with (fun n => IZR (significand (x n)) * two_to (scale (x n)))%R.
  - apply interval_proof; [intros n | easy]. destruct (x n) as [| | | s m e B]; try easy.
    cbn [significand]. rewrite abs_cond_Zopp. now apply (bounded_parts m e).
  - apply FunctionalExtensionality.functional_extensionality. intros n. unfold reals.
    destruct (x n); try easy; apply Rmult_0_l.
Qed.

Lemma exact_program beyond p : field < beyond -> is_exact_stage beyond p = true -> exec c x p = answer.
Proof.
  intros L (B%Z.leb_le & ->%same_program_is_equal)%both_hold. apply exec_staged, each_asked. intros q _ Q.
  apply long_spec; [intros n; apply (all_below 2047); lia | now apply exact_proof].
Qed.

Lemma same_scale y : field < 2047 -> (forall n, In n inputs -> y n = x n) -> greatest_field c y inputs = field.
Proof.
  unfold field. intros F%finite_by_field. clear Unused field answer.
  induction F as [| n rest F _ IH]; [easy |]. intros Same. cbn [greatest_field fold_right]. f_equal.
  - unfold field_of, bits_in. rewrite Same by now left. now destruct (x n).
  - apply IH. auto using in_cons.
Qed.

Lemma grid_program_is_sound leaf least beyond p scale lost : In leaf grid_inputs -> least <= field < beyond ->
  is_grid_with (fixed_bits leaf) least beyond p scale lost = true -> undecided_or (exec c x p) answer.
Proof.
  intros Leaf Range ((((((->%same_program_is_equal & Scale)%both_hold & Bits)%both_hold & P14)%both_hold
    & P15)%both_hold & Uses)%both_hold & Lost)%both_hold.
  set (bits := fixed_bits leaf) in *. rewrite !andb_true_iff, !Z.leb_le in Bits. rewrite forallb_forall in Uses, Lost.
  assert (Low : forall n, In n inputs -> (n =? 14)%nat = false /\ (n =? 15)%nat = false).
  { intros n (?%Nat.ltb_lt & _)%Lost%andb_prop. split; apply Nat.eqb_neq; lia. }
  assert (Flip : Z.lxor (Z.land (field * 2 ^ 52) (2 ^ 64 - 1)) exponent_mask = (2047 - field) * 2 ^ 52).
  { apply Z.eqb_eq. assert (F : 0 < field < 2047) by lia. revert F. generalize field.
    apply each_field. vm_compute. reflexivity. }
  cbn [grid_program exec word_value operate]. rewrite !(scale_value _ _ _ _ Scale). fold field.
  rewrite Flip, same_scale by (lia || now intros n (-> & _)%Low). set (y := fun i : nat => _).
  destruct passes eqn:Whole; [right | now left]. apply Z.eqb_eq, each_ored in Whole. rewrite Forall_forall in Whole.

  set (e := field - 1022 - bits). pose proof (bpow_gt_0 radix2 e) as Step.
  destruct (power_product c y 14 _ _ (power_from_bits (2047 - field) ltac:(lia)) P14) as (Finite & Factor); [lia |].
  destruct (power_product c y 15 _ _ (power_from_bits field ltac:(lia)) P15) as (_ & Coarse); [lia |].
  replace (2047 - field - 1023 + (bits - 2)) with (- e) in Factor by lia.
  replace (field - 1023 + (54 - bits)) with (53 + e) in Coarse by lia.
  assert (Size : forall n, (Rabs (reals x n / two_to e) < two_to bits)%R).
  { intros n. unfold Rdiv. rewrite <- bpow_opp, Rabs_mult, (Rabs_pos_eq (two_to _)) by apply bpow_ge_0.
    replace bits with (field + 1 - 1023 + - e) by lia. rewrite bpow_plus.
    apply Rmult_lt_compat_r; [apply bpow_gt_0 | apply all_below; lia]. }

  apply exec_staged, each_asked. intros q Only%Uses Q. destruct (grid_proof q leaf _ _ Q Leaf Step Size) as (<- & Room).
  apply fixed_spec; [easy | | easy]. intros n I%(proj1 (forallb_forall _ _) Only)%among.
  specialize (I n (in_eq _ _)). assert (Same : y n = x n) by (unfold y; now destruct (Low n I) as (-> & ->)).
  assert (F : finite (y n)) by (rewrite Same; apply (all_below 2047); lia).
  specialize (Size n). unfold reals at 2 3. unfold reals in Size. rewrite <- Same in *.
  apply whole_steps; try easy; [lia | | eapply Rlt_trans, bpow_lt; [exact Size | lia]].
  apply (nothing_lost c y (coarse_term bits)); [lia | easy .. |]. apply Whole.
  now apply Lost, andb_prop in I as (_ & (w & ? & ->%internal_word_dec_bl)%existsb_exists).
Qed.

Lemma sound_program least beyond p : least <= field < beyond -> is_sound_stage least beyond p = true ->
  undecided_or (exec c x p) answer.
Proof.
  intros Range [[(?%Z.leb_le & ->%same_program_is_equal)%both_hold
                | (?%Z.leb_le & ->%same_program_is_equal)%both_hold]%orb_prop | G]%orb_prop.
  - apply second_filter_program. lia.
  - apply interval_program. lia.
  - unfold is_grid in G. destruct (parts_of_grid p) as [((bits & scale) & lost) |]; [| discriminate].
    apply both_hold in G as ((leaf & I & <-%Z.eqb_eq)%existsb_exists & G).
    exact (grid_program_is_sound _ _ _ _ _ _ I Range G).
Qed.

End Stages.
