% A right passes along a chain of delegations. Some names need quotes, and one is a number.
fof(1, axiom, ![U,F]: (owns(U,F) => 'may read'(U,F))).
fof('delegation rule', axiom,
    ![U,V,F]: (('may read'(U,F) & delegates(U,V)) => 'may read'(V,F))).
fof(deputies, axiom, ![U]: (manager(U) => ?[V]: (delegates(U,V) & clerk(V)))).
fof(facts, hypothesis, owns('Dr. Ito','ledger.csv') & delegates('Dr. Ito',sam) & manager(sam)).
fof(some_clerk, conjecture, ?[V]: (clerk(V) & 'may read'(V,'ledger.csv'))).
