(** What the first filters of a wall and of a capsule share. Each makes a few tests, and its result is
    a table of theirs. *)
From Coq Require Import PreOmega.
From Segcircle Require Export Capsules.

Fixpoint walk (known : list (test * bool)) p :=
  match p with
  | Return s => Some s
  | If t yes no =>
    match find (fun k => test_beq t (fst k)) known with
    | Some (_, true) => walk known yes | Some (_, false) => walk known no | None => None
    end
  | _ => None
  end.

Definition is_table tests (table : list bool -> sign) p :=
  forallb (fun results => match walk (combine tests results) p with Some s => sign_beq s (table results) | None => false end)
          (choices (length tests)).

Lemma by_table c x tests table p : is_table tests table p = true -> exec c x p = table (map (passes c x) tests).
Proof.
  intros A. pose proof (each_choice (map (passes c x) tests)) as I. rewrite map_length in I.
  apply (proj1 (forallb_forall _ _) A) in I. clear A. revert I. generalize (table (map (passes c x) tests)).
  assert (Known : forall t r, In (t, r) (combine tests (map (passes c x) tests)) -> passes c x t = r).
  { induction tests; cbn; [easy | intros t r [[= <- <-] |]; auto]. }
  intros s. induction p; cbn [walk exec]; try discriminate; [apply internal_sign_dec_bl |].
  destruct find as [(t & r) |] eqn:E; [| discriminate]. apply find_some in E as (I%Known & ->%internal_test_dec_bl).
  cbn [fst]. rewrite I. now destruct r.
Qed.

Definition same_sign_test a b := Same (Op And (Op Xor (BitsOf a) (BitsOf b)) (Literal sign_word)) (Literal 0).

Lemma same_sign c x a b :
  passes c x (same_sign_test a b) = Bool.eqb (passes c x (sign_bit_test a)) (passes c x (sign_bit_test b)).
Proof.
  assert (Bitwise : forall i j k, Z.land (Z.lxor i j) k = Z.lxor (Z.land i k) (Z.land j k)).
  { intros. apply Z.bits_inj. intros n. rewrite Z.land_spec, !Z.lxor_spec, !Z.land_spec.
    now destruct (Z.testbit i n), (Z.testbit j n), (Z.testbit k n). }
  assert (Bit : forall t, Z.land (bits_in c x t) sign_word = 0%Z \/ Z.land (bits_in c x t) sign_word = sign_word).
  { intros t. pose proof (proj1 (bits_in_parts c x t)). rewrite and_sign by easy. integers. }
  cbn [passes same_sign_test sign_bit_test word_value operate]. rewrite Bitwise.
  now destruct (Bit a) as [-> | ->], (Bit b) as [-> | ->].
Qed.

Open Scope R_scope.

Definition leg i j axis := Sub (Input (3 * j + axis)) (Input (3 * i + axis)).
Definition radii := Add (Input 12) (Input 13).
Definition sized size := Filtered Zero Zero size.

Section Machine.

Variables (c : computer) (x : nat -> double).

Lemma sign_bit_tells t : good c x t -> is_input t = false ->
  if passes c x (sign_bit_test t) then 0 <= ideal c x t else ideal c x t <= 0.
Proof.
  intros (F & ->) H%(held_when_computed c x). rewrite <- H in *. apply sign_by_mask in F.
  pose proof (sign_bit_of (held c x t)). unfold sign_bit in F. now destruct Bsign, (passes c x (sign_bit_test t)).
Qed.

Definition are_leaves := Forall (fun t => below c x t (2 ^ 251)).

Lemma all_fit leaves terms : are_leaves leaves -> forallb (fits (is_among leaves) (2 ^ 251)) terms = true ->
  Forall (good c x) terms.
Proof.
  intros Leaves A. apply Forall_forall. intros t I%(proj1 (forallb_forall _ _) A). revert I. apply fits_is_good.
  intros u. unfold is_among. destruct in_dec; [intros _ | easy]. now apply (proj1 (Forall_forall _ _) Leaves).
Qed.

(** What the size squares is small, once the size is in range. *)
Lemma squared_leaves f leaves : is_in_range c x f -> forallb (is_among (squared_in f)) leaves = true ->
  Forall (fun t => plain t \/ good c x t) leaves -> are_leaves leaves.
Proof.
  intros Small%in_range_is_small A. unfold are_leaves. rewrite !Forall_forall in *. intros Kind t I.
  pose proof (proj1 (forallb_forall _ _) A t I) as S. unfold is_among in S. destruct in_dec as [J%Small |]; [| easy].
  assert (G : good c x t) by (destruct (Kind t I) as [P |]; [apply (good_plain _ _ _ _ P J), bpow_le |]; easy).
  split; [easy |]. rewrite (proj2 G). apply J.
Qed.

Lemma valid_in_range w size : is_input size = false -> passes c x (in_range_test (sized size) Pair) = true ->
  are_among (inputs_of w Pair) (inputs_in size) = true -> is_in_range c x (sized size) /\ is_valid w Pair x.
Proof.
  intros H (Range & Radii)%passing_the_range A; [| exact H]. split; [exact Range |].
  exact (valid_by_tests c _ _ _ (finite_in_range _ _ _ _ Range A) Radii).
Qed.

Lemma size_in_range size : is_in_range c x (sized size) -> good c x size -> ideal c x size < two_to 500.
Proof. intros (_ & R) (_ & ->). cbn [true_value size_limit Syntax.size sized] in R. linear. Qed.

End Machine.
