% Two times three is three plus three, by rewriting.
cnf(plus_zero, axiom, plus(zero,Y) = Y).
cnf(plus_next, axiom, plus(s(X),Y) = s(plus(X,Y))).
cnf(times_zero, axiom, times(zero,Y) = zero).
cnf(times_next, axiom, times(s(X),Y) = plus(Y,times(X,Y))).
cnf(three, definition, three = s(s(s(zero)))).
cnf(differ, negated_conjecture, times(three,s(s(zero))) != plus(three,three)).
