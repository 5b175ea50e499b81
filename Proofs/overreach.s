% Proof : Problems/overreach.p
% SZS output start Proof
fof(one_case, axiom, p(a), file('Problems/overreach.p', one_case)).
fof(goal, conjecture, ![X]: p(X), file('Problems/overreach.p', every_case)).
fof(denial, negated_conjecture, ~ ![X]: p(X),
    inference(negated_conjecture, [status(cth)], [goal])).
fof(leap, plain, ![X]: p(X), inference(generalise, [status(thm)], [one_case])).
fof(contradiction, plain, $false, inference(resolution, [status(thm)], [leap, denial])).
% SZS output end Proof
