% A larger set has a larger power set.
include('Axioms/sets.ax').
fof(monotone, conjecture, ![A,B]: (subset(A,B) => subset(power(A),power(B)))).
