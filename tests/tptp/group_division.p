% In a group, a * x = b has exactly one solution.
include('Axioms/groups.ax').
fof(one_solution, conjecture, ![A,B]: ?[X]: ![Y]: (times(A,Y) = B <=> Y = X)).
