% Proof : Problems/evil_master_key.p
% Every lock has a key, so one key fits every lock: the Skolem term drops its argument.
fof(a, axiom, ![X]: ?[Y]: fits(X,Y), file('Problems/evil_master_key.p', a)).
fof(c, conjecture, ?[Y]: ![X]: fits(X,Y), file('Problems/evil_master_key.p', c)).
fof(n, negated_conjecture, ![Y]: ?[X]: ~ fits(X,Y), inference(negated_conjecture, [status(cth)], [c])).
fof(key, plain, ![X]: fits(X,sK0), inference(skolemize, [status(esa), new_symbols(skolem, [sK0]), skolemize(Y, sK0)], [a])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [key, n])).
