# Traces the library, and checks the proofs against the trace. prove.sh runs it in the build folder.
proofs := $(dir $(lastword $(MAKEFILE_LIST)))
library := $(proofs)../../src/library/include
VPATH = $(proofs)
.DELETE_ON_ERROR:

Theorems.vo: Filters.vo SecondFilter.vo Widths.vo Intervals.vo Rounding.vo Estimate.vo
Filters.vo: Overflow.vo
SecondFilter.vo: Stages.vo Bounded.vo Overflow.vo
Overflow.vo: Machine.vo FirstFilter.vo
FirstFilter.vo: ErrorBound.vo
Widths.vo Intervals.vo: Stages.vo
Machine.vo ErrorBound.vo Stages.vo Bounded.vo Rounding.vo Estimate.vo: Model.vo
Model.vo: Geometry.vo
Geometry.vo: Statements.vo
Statements.vo: Source.vo Kinds.vo
Source.vo Kinds.vo: Syntax.vo

%.vo: %.v
	@echo "Checking $*.v"
	@coqc -q -no-glob -Q . Segcircle -o $@ $< >$*.log

tracer: $(shell find $(proofs)trace $(library) -type f)
	@echo "Tracing the library"
	@$(CXX) -std=c++17 -DSEGCIRCLE_PORTABLE -I$(proofs)trace -I$(library) $(proofs)trace/trace.cpp -o $@

# A change that leaves the trace alone leaves the proofs alone.
Source.v: tracer
	@./tracer >Source.new
	@cmp -s Source.new $@ || cp Source.new $@
