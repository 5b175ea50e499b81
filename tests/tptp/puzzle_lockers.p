% Three pupils cannot each have one of two lockers alone. The axioms contradict each other.
fof(pupils, axiom, ada != ben & ada != cyd & ben != cyd).
fof(lockers, axiom, ![P]: (uses(P,left) | uses(P,right))).
fof(alone, axiom, ![P,Q,L]: ((uses(P,L) & uses(Q,L)) => P = Q)).
