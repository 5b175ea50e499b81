% Intersection commutes. The include selects the axioms that this needs.
include('Axioms/sets.ax', [subset, extensionality, meet]).
fof(commutes, conjecture, ![A,B]: meet(A,B) = meet(B,A)).
