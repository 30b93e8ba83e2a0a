(** A stage whose numbers enclose the true ones is undecided or right. *)
From Segcircle Require Export Model.
Open Scope R_scope.

Fixpoint gives_up {Q} (t : tree Q) :=
  match t with
  | Answer Undecided => true
  | Answer _ => false
  | Ask _ n z p u => gives_up n && gives_up z && gives_up p && gives_up u
  end.

(** One undecided sign leaves the whole predicate undecided. *)
Fixpoint is_cautious {Q} (t : tree Q) :=
  match t with
  | Answer _ => true
  | Ask _ n z p u => is_cautious n && is_cautious z && is_cautious p && gives_up u
  end.

Ltac split_checks := repeat match goal with H : _ && _ = true |- _ => apply andb_prop in H as (? & ?) end.

Lemma giving_up {Q} ask (t : tree Q) : gives_up t = true -> follow ask t = Undecided.
Proof. induction t as [[] |]; cbn; try easy. intros. split_checks. destruct (ask q); auto. Qed.

Lemma following {Q} ask truth (t : tree Q) : is_cautious t = true ->
  Forall (fun q => undecided_or (ask q) (truth q)) (questions t) ->
  undecided_or (follow ask t) (follow truth t).
Proof.
  induction t; cbn; [now right |]. rewrite Forall_cons_iff, !Forall_app.
  intros ? ([-> | ->] & ? & ? & ? & _); split_checks; [| destruct (truth q)]; auto;
    left; now apply giving_up.
Qed.

Definition predicates :=
  flat_map (fun w => map (margin w) [Segment; Ray; Pair]) [Plane; Space] ++ other_predicates.

Lemma each_predicate check t : forallb check predicates = true -> is_predicate t -> check t = true.
Proof.
  intros A P. apply (proj1 (forallb_forall _ _) A), in_or_app.
  destruct P as [(w & s & ->) |]; [left | now right].
  apply in_flat_map. exists w. split; [destruct w | apply in_map; destruct s]; cbn; auto.
Qed.

Lemma each_question check q :
  forallb (fun t => forallb check (questions t)) predicates = true -> is_asked q -> check q = true.
Proof. intros A (t & P%(each_predicate _ _ A) & I). exact (proj1 (forallb_forall _ _) P q I). Qed.

Lemma sound_signs x stage :
  (forall q, is_asked q -> undecided_or (stage q) (sign_of (true_value x (polynomial q)))) ->
  is_sound x stage.
Proof.
  intros H t P. apply following.
  - revert P. apply each_predicate. vm_compute. reflexivity.
  - apply Forall_forall. intros q I. apply H. now exists t.
Qed.

Lemma computed {number} (k : kind number) x holds : encloses k x holds ->
  forall t n, compute k t = Some n -> holds n (true_value x t).
Proof.
  intros (I & Z & One & Two). induction t; intros result; cbn; try easy;
    repeat match goal with IH : forall n, ?part = Some n -> _ |- _ =>
      destruct part; [specialize (IH _ eq_refl) | easy] end;
    intros [= <-]; auto; now first [apply Two | apply One].
Qed.

Theorem enclosing_proof : any_enclosing_stage_is_sound.
Proof.
  intros number k sign_in x holds E S. apply sound_signs. intros q _. unfold stage_in.
  destruct compute eqn:C; [| now left]. exact (S _ _ (computed _ _ _ E _ _ C)).
Qed.
