fof(a, axiom, ![X]: ?[Y]: fits(X,Y)).
fof(c, conjecture, ?[Y]: ![X]: fits(X,Y)).
