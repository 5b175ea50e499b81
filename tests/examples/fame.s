% Proof : fame.p
% The step `swap` exchanges two quantifiers. docs/report.png shows the report on this proof.
fof(admiration, axiom, ![X]: ?[Y]: admires(X,Y), file('fame.p', admiration)).
fof(fame, axiom, ![Y]: ((![X]: admires(X,Y)) => famous(Y)), file('fame.p', fame)).
fof(goal, conjecture, ?[Y]: famous(Y), file('fame.p', goal)).
fof(denial, negated_conjecture, ~ ?[Y]: famous(Y),
    inference(negated_conjecture, [status(cth)], [goal])).
fof(nobody, plain, ![Y]: ~ famous(Y), inference(nnf, [status(thm)], [denial])).
fof(swap, plain, ?[Y]: ![X]: admires(X,Y), inference(prenex, [status(thm)], [admiration])).
fof(idol, plain, ![X]: admires(X,sk),
    inference(skolemize, [status(esa), new_symbols(skolem, [sk]), skolemize(Y, sk)], [swap])).
fof(star, plain, famous(sk), inference(modus_ponens, [status(thm)], [idol, fame])).
fof(contradiction, plain, $false, inference(resolution, [status(thm)], [star, nobody])).
