% The order of a lattice, given once by meet and once by join, is transitive.
include('Axioms/lattices.ax').
cnf(a_below_b, hypothesis, meet(a,b) = a).
cnf(b_below_c, hypothesis, join(b,c) = c).
cnf(a_not_below_c, negated_conjecture, meet(a,c) != a).
