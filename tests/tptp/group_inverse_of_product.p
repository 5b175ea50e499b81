% The inverse of a product is the product of the inverses, reversed.
include('Axioms/groups.ax').
fof(reversed, conjecture, ![X,Y]: inverse(times(X,Y)) = times(inverse(Y),inverse(X))).
