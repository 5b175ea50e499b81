% A definition that speaks of itself.
fof(a, axiom, lead, file('Problems/evil_liar.p', a)).
fof(c, conjecture, gold, file('Problems/evil_liar.p', c)).
fof(n, negated_conjecture, ~ gold, inference(negated_conjecture, [status(cth)], [c])).
fof(liar, plain, ![X]: (honest(X) <=> ~ honest(speaker)), introduced(definition, [], [])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [liar])).
