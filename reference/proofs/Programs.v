(** Programs that are built from a predicate, and a test of whether a traced one is such. *)
From Segcircle Require Export Stages TopStatements.

Scheme Equality for positive. Scheme Equality for Z. Scheme Equality for nat.
Scheme Equality for term. Scheme Equality for operation. Scheme Equality for word.
Scheme Equality for test. Scheme Equality for sign.

(** Unlike [&&], it stops at the first failure. *)
Notation "a &&& b" := (if a then b else false) (at level 40, left associativity).

Lemma both_hold (a b : bool) : a &&& b = true -> a = true /\ b = true.
Proof. now destruct a. Qed.

Ltac split_all := repeat match goal with H : _ &&& _ = true |- _ => apply both_hold in H as (H & ?) end.

Fixpoint same_program p q :=
  match p, q with
  | Return a, Return b => sign_beq a b
  | If s a b, If t c d => test_beq s t &&& same_program a c &&& same_program b d
  | Then f a b c d, Then g i j k l =>
    same_program f g &&& same_program a i &&& same_program b j &&& same_program c k &&& same_program d l
  | Bind n v a, Bind m w b => nat_beq n m &&& word_beq v w &&& same_program a b
  | OnGrid i f a, OnGrid j g b => Z_beq i j &&& term_beq f g &&& term_beq a b
  | InIntervals a, InIntervals b | Exactly a, Exactly b => term_beq a b
  | _, _ => false
  end.

Lemma same_program_is_equal p : forall q, same_program p q = true -> p = q.
Proof.
  induction p; intros []; try easy; cbn [same_program]; intros E; split_all; f_equal;
    auto using internal_sign_dec_bl, internal_test_dec_bl, internal_nat_dec_bl, internal_word_dec_bl,
               internal_Z_dec_bl, internal_term_dec_bl.
Qed.

(** The predicate [t], with a [step] to take each sign. *)
Fixpoint staged (step : question -> program) t :=
  match t with
  | Answer s => Return s
  | Ask q n z p u => Then (step q) (staged step n) (staged step z) (staged step p) (staged step u)
  end.

Lemma exec_staged c x step ask t : Forall (fun q => exec c x (step q) = ask q) (questions t) ->
  exec c x (staged step t) = follow ask t.
Proof.
  induction t; [easy |]. cbn [questions staged exec follow]. rewrite Forall_cons_iff, !Forall_app.
  intros (-> & ?). destruct (ask q); tauto.
Qed.
