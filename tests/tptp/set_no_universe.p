% With separation, no set holds every set.
fof(separation, axiom, ![A]: ?[B]: ![X]: (in(X,B) <=> (in(X,A) & ~ in(X,X)))).
fof(no_universe, conjecture, ~ ?[U]: ![X]: in(X,U)).
