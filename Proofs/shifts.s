% SZS status CounterSatisfiable for shifts
% SZS output start Saturation.
cnf(u1,axiom, day(first)).
cnf(u2,axiom, ~day(next(X0)) | ~day(X0)).
cnf(u3,axiom, day(next(X0)) | day(X0)).
cnf(u4,negated_conjecture, next(next(sK0)) != sK0).
% SZS output end Saturation.
