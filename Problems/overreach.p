% Not a theorem: one case does not make a rule.
fof(one_case, axiom, p(a)).
fof(every_case, conjecture, ![X]: p(X)).
