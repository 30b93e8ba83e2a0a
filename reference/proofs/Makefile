# Traces the library, and checks the proofs against the trace. prove.sh runs it in the build folder.
proofs := $(dir $(lastword $(MAKEFILE_LIST)))
library := $(proofs)../../src/library/include
VPATH = $(proofs)
.DELETE_ON_ERROR:
.SECONDARY:

Theorems.vo: Calls.vo Rounding.vo Estimate.vo
Calls.vo: WallFilter.vo CapsuleFilter.vo
WallFilter.vo CapsuleFilter.vo: Guesses.vo
CapsuleFilter.vo: CapsuleBound.vo
CapsuleBound.vo: ErrorBound.vo Segments.vo
Guesses.vo: Capsules.vo
Capsules.vo: Balls.vo Segments.vo
Balls.vo: Filters.vo Outcomes.vo
Outcomes.vo: Climb.vo
Climb.vo: Grid.vo SecondFilter.vo Widths.vo Intervals.vo Programs.vo
Programs.vo: Stages.vo TopStatements.vo
Grid.vo: Patterns.vo
Patterns.vo: Machine.vo TopStatements.vo
TopStatements.vo: Statements.vo UnfusedCalls.vo FusedCalls.vo
Filters.vo: Overflow.vo
SecondFilter.vo: Stages.vo Bounded.vo Overflow.vo
Overflow.vo: Machine.vo FirstFilter.vo
FirstFilter.vo: ErrorBound.vo
Widths.vo Intervals.vo: Stages.vo
Machine.vo ErrorBound.vo Stages.vo Bounded.vo Rounding.vo Estimate.vo Segments.vo: Model.vo
Model.vo: Geometry.vo
Geometry.vo: Statements.vo
Statements.vo: Source.vo Kinds.vo
Source.vo Kinds.vo UnfusedCalls.vo FusedCalls.vo: Syntax.vo

%.vo: %.v
	@echo "Checking $*.v"
	@coqc -q -no-glob -Q . Segcircle -o $@ $< >$*.log

Source.tracer: source = $(proofs)trace/trace.cpp
UnfusedCalls.tracer FusedCalls.tracer: source = -I$(proofs)trace/calls $(proofs)trace/calls/calls.cpp
FusedCalls.tracer: flags = -DSEGCIRCLE_FUSED_FILTER

Source.tracer UnfusedCalls.tracer FusedCalls.tracer: $(shell find $(proofs)trace $(library) -type f)
	@echo "Tracing the library for $(basename $@).v"
	@$(CXX) -std=c++20 $(flags) $(source) -I$(proofs)trace -I$(library) -o $@

# A change that leaves a trace alone leaves its proofs alone.
Source.v UnfusedCalls.v FusedCalls.v: %.v: %.tracer
	@./$< >$*.new
	@cmp -s $*.new $@ || cp $*.new $@
