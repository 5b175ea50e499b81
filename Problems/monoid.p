% Is a monoid in which every element is idempotent always commutative? It is not.
fof(associativity, axiom, ![X,Y,Z]: times(times(X,Y),Z) = times(X,times(Y,Z))).
fof(identity, axiom, ![X]: (times(one,X) = X & times(X,one) = X)).
fof(idempotence, axiom, ![X]: times(X,X) = X).
fof(commutativity, conjecture, ![X,Y]: times(X,Y) = times(Y,X)).
