% Proof : Problems/evil_but_sound.p
% The logic is right, but the Skolem symbol is not declared.
fof(a, axiom, ?[X]: lit(X), file('Problems/evil_but_sound.p', a)).
fof(c, conjecture, ?[X]: lit(X), file('Problems/evil_but_sound.p', c)).
fof(n, negated_conjecture, ![X]: ~ lit(X), inference(negated_conjecture, [status(cth)], [c])).
fof(s, plain, lit(sK0), inference(skolemize, [status(esa), skolemize(X, sK0)], [a])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [s, n])).
