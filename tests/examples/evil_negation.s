% Proof : Problems/evil_negation.p
% The negation is stronger than it may be.
fof(a, axiom, flies(tweety), file('Problems/evil_negation.p', a)).
fof(c, conjecture, ![X]: flies(X), file('Problems/evil_negation.p', c)).
fof(n, negated_conjecture, ![X]: ~ flies(X), inference(negated_conjecture, [status(cth)], [c])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [a, n])).
