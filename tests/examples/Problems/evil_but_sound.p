fof(a, axiom, ?[X]: lit(X)).
fof(c, conjecture, ?[X]: lit(X)).
