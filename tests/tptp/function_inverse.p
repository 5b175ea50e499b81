% If f after g is the identity and f is injective, then g is onto.
fof(section, hypothesis, ![X]: f(g(X)) = X).
fof(injective, definition, injective <=> ![X,Y]: (f(X) = f(Y) => X = Y)).
fof(onto, definition, onto <=> ![Y]: ?[X]: g(X) = Y).
fof(goal, conjecture, injective => onto).
