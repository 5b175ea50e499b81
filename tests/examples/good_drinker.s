% Proof : Problems/good_drinker.p
% In any bar, there is someone such that if they drink, everyone does.
fof(c, conjecture, ?[X]: (drinks(X) => ![Y]: drinks(Y)), file('Problems/good_drinker.p', c)).
fof(n, negated_conjecture, ![X]: (drinks(X) & ?[Y]: ~ drinks(Y)), inference(negated_conjecture, [status(cth)], [c])).
fof(sober, plain, ![X]: (drinks(X) & ~ drinks(sK0(X))), inference(skolemize, [status(esa), new_symbols(skolem, [sK0]), skolemize(Y, sK0(X))], [n])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [sober])).
