% Proof : Problems/evil_circle.p
% Each step is valid, but the argument is circular.
fof(a, axiom, rain <=> wet, file('Problems/evil_circle.p', a)).
fof(c, conjecture, rain, file('Problems/evil_circle.p', c)).
fof(n, negated_conjecture, ~ rain, inference(negated_conjecture, [status(cth)], [c])).
fof(r, plain, rain, inference(consequence, [status(thm)], [w, a])).
fof(w, plain, wet, inference(consequence, [status(thm)], [r, a])).
fof(bottom, plain, $false, inference(consequence, [status(thm)], [r, n])).
