% The axioms K and S give p -> p.
cnf(detachment, axiom, ~ provable(implies(X,Y)) | ~ provable(X) | provable(Y)).
cnf(k, axiom, provable(implies(X,implies(Y,X)))).
cnf(s, axiom,
    provable(implies(implies(X,implies(Y,Z)),implies(implies(X,Y),implies(X,Z))))).
cnf(identity, negated_conjecture, ~ provable(implies(p,p))).
