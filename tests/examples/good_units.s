% Proof : Problems/good_units.p
% A left unit and a right unit are the same.
fof(left, axiom, ![X]: times(l,X) = X, file('Problems/good_units.p', left)).
fof(right, axiom, ![X]: times(X,r) = X, file('Problems/good_units.p', right)).
fof(c, conjecture, l = r, file('Problems/good_units.p', c)).
fof(n, negated_conjecture, l != r, inference(negated_conjecture, [status(cth)], [c])).
fof(one, plain, times(l,r) = r, inference(instantiate, [status(thm)], [left])).
fof(same, plain, l = r, inference(paramodulation, [status(thm)], [one, right])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [same, n])).
