fof(left, axiom, ![X]: times(l,X) = X).
fof(right, axiom, ![X]: times(X,r) = X).
fof(c, conjecture, l = r).
