% In a ring, zero annihilates.
cnf(plus_associates, axiom, plus(plus(X,Y),Z) = plus(X,plus(Y,Z))).
cnf(plus_zero, axiom, plus(zero,X) = X).
cnf(plus_minus, axiom, plus(minus(X),X) = zero).
cnf(distributes, axiom, times(X,plus(Y,Z)) = plus(times(X,Y),times(X,Z))).
cnf(not_zero, negated_conjecture, times(a,zero) != zero).
