fof(a, axiom, ?[X]: even(X)).
fof(b, axiom, ?[X]: odd(X)).
fof(c, conjecture, ?[X]: (even(X) & odd(X))).
