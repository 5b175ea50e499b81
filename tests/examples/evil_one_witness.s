% Proof : Problems/evil_one_witness.p
% Some number is even and some is odd, so one is both: a symbol is used twice.
fof(a, axiom, ?[X]: even(X), file('Problems/evil_one_witness.p', a)).
fof(b, axiom, ?[X]: odd(X), file('Problems/evil_one_witness.p', b)).
fof(c, conjecture, ?[X]: (even(X) & odd(X)), file('Problems/evil_one_witness.p', c)).
fof(n, negated_conjecture, ![X]: ~ (even(X) & odd(X)), inference(negated_conjecture, [status(cth)], [c])).
fof(e, plain, even(sK0), inference(skolemize, [status(esa), new_symbols(skolem, [sK0]), skolemize(X, sK0)], [a])).
fof(o, plain, odd(sK0), inference(skolemize, [status(esa), new_symbols(skolem, [sK0]), skolemize(X, sK0)], [b])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [e, o, n])).
