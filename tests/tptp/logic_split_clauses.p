% Each clause falls into parts that share no variable, so a prover may split it.
cnf(either, axiom, red(X) | round(Y)).
cnf(red_case, axiom, ~ red(f(X)) | heavy(Y,Y)).
cnf(round_case, axiom, ~ round(g(X)) | heavy(Y,Z) | hollow(U)).
cnf(not_hollow, axiom, ~ hollow(a) | ~ round(X)).
cnf(not_heavy, negated_conjecture, ~ heavy(b,X)).
