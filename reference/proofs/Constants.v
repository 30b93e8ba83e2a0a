(** The filter's constants, as exponents of two. A test holds them to those in first_filter.hpp. *)
From Coq Require Import ZArith.

Definition relative_bound : Z := -46.
Definition underflow_bound : Z := -500.
Definition size_limit : Z := 500.
