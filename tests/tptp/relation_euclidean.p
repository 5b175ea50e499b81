% A reflexive Euclidean relation is symmetric and transitive.
fof(reflexive, axiom, ![X]: r(X,X)).
fof(euclidean, axiom, ![X,Y,Z]: (r(Y,Z) <= (r(X,Y) & r(X,Z)))).
fof(equivalence, conjecture,
    ( ![X,Y]: (r(X,Y) => r(Y,X)) & ![X,Y,Z]: ((r(X,Y) & r(Y,Z)) => r(X,Z)) )).
