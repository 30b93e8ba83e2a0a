(** The first filters of Source.v, one by one: each has the right form, and does not overflow. *)
From Segcircle Require Export Overflow.
Open Scope R_scope.

Ltac list_squares :=
  match goal with |- context [squared_in ?f] =>
    let l := eval vm_compute in (squared_in f) in
    replace (squared_in f) with l by (vm_compute; reflexivity)
  end.

Ltac split_small := list_squares; intros Small; repeat apply Forall_cons_iff in Small as (? & Small).

Ltac leaves :=
  try list_squares; repeat apply Forall_cons; try apply Forall_nil;
  first [ solve [apply leaf_plain; [assumption | constructor]]
        | solve [apply leaf_course; [assumption | constructor]]
        | solve [apply leaf_shortened; [assumption | constructor | auto]]
        | match goal with S : small _ _ (Sub ?a ?b) _, A : small _ _ ?a _ |- _ =>
            solve [apply (leaf_pair _ _ a b S A); constructor] end
        | match goal with A : small _ _ (Sub ?k ?i) _, D : small _ _ (Sub ?j ?i) _
            |- leaf _ _ (Sub ?k ?j) => exact (leaf_end _ _ _ _ _ A D) end ].

Ltac form :=
  cbn [value bound size has_end query_of clamped];
  first [ reflexivity | solve [constructor] | solve [apply in_plane; constructor]
        | solve [eapply in_space; constructor] ].

Ltac load H :=
  first [ apply (loaded_plain _ _ H); [solve [constructor] |]
        | apply (loaded_course _ _ H); [solve [constructor] |]
        | apply (loaded_shortened _ _ H); [solve [constructor] | solve [auto] |] ];
  cbv -[Rplus Rminus Rmult Ropp IZR B2R]; ring.

Ltac steadily H :=
  first [ apply steady_loaded; load H
        | apply (steady_pair _ _ H); try constructor; cbv -[Rplus Rminus Rmult Ropp IZR B2R]; ring ].

Ltac path m x Range :=
  let H := constr:(ideal_rounds m x) in
  apply on_the_machine;
  [ vm_compute; reflexivity
  | generalize (in_range_is_small _ _ _ Range); split_small; leaves
  | intros Size; specialize (Size Range); revert Size; cbv [path_filter batch_filter];
    eapply (path_filter_is_right _ _ H);
    [form | form | form | form | form | form | form | form | form | load H
     | split; [| split]; load H | split; [| split]; steadily H] ].

Ltac point_filter m x Range :=
  let H := constr:(ideal_rounds m x) in
  match goal with |- _ -> _ = ?truth => apply (on_the_machine m x _ (fun s => s = truth)) end;
  [ vm_compute; reflexivity
  | generalize (in_range_is_small _ _ _ Range); split_small; leaves
  | intros _; cbv [start_filter classify_start classify_end]; eapply (point_filter_is_right _ _ H);
    [form | form | form | form | load H | split; [| split]; load H] ].

Lemma finite_in_range m x f inputs : is_in_range m x f ->
  forallb (fun n => existsb (Nat.eqb n) (inputs_in (size f))) inputs = true ->
  Forall (fun n => finite (x n)) inputs.
Proof.
  intros Range A. eapply incl_Forall, finite_inputs, Range.
  now intros n (k & ? & ->%Nat.eqb_eq)%(proj1 (forallb_forall _ _) A)%existsb_exists.
Qed.

Ltac all_finite Range := apply (finite_in_range _ _ _ _ Range); vm_compute; reflexivity.

Theorem path_filter_proof : the_path_filter_is_right.
Proof.
  intros m x [] [] []; cbv beta iota zeta; intros Range Clear;
    (split; [all_finite Range | split; [| revert Clear; path m x Range]]);
    (apply all_good; [vm_compute; reflexivity | generalize (in_range_is_small _ _ _ Range); split_small; leaves]).
Qed.

Theorem point_filters_proof : the_point_filters_are_right.
Proof.
  intros m x [] [] []; cbv beta iota zeta;
    (split; intros Range; split; [all_finite Range | ..]); point_filter m x Range.
Qed.

Theorem batch_filter_proof : the_batch_filter_is_right.
Proof.
  intros m x [] [] []; cbv beta iota zeta; intros Factor Range Clear;
    (split; [all_finite Range | revert Clear; path m x Range]).
Qed.

(** The statements are not empty: IEEE 754 is such a machine, and its filter does decide. *)
Definition ieee (mode : mode) : machine.
Proof.
  refine {| read x := x; add := Bplus mode; sub := Bminus mode; mul := Bmult mode; fma := Bfma mode;
            quotient := Bdiv mode |};
    intros; try exists mode; now left.
Defined.

Example decides_a_hit :
  let n i := binary_normalize 53 1024 _ _ mode_NE i 0 false in
  let run := run (ieee mode_NE) (fun i => n (nth i [-10; 3; 0; 10; 3; 0; 0; 0; 0; 0; 0; 0] 5)%Z) in
  let f := path_filter Fused Plane Segment in
  Beqb (run (value f)) (n 6400%Z) && Bltb (run (bound f)) (run (value f))
    && Bltb (run (size f)) (run size_limit) = true.
Proof. now vm_compute. Qed.
