fof(a, axiom, flies(tweety)).
fof(c, conjecture, ![X]: flies(X)).
