% Day shifts and night shifts take turns. Is every second shift the same one? It need not be.
fof(start, axiom, day(first)).
fof(turns, axiom, ![X]: (day(next(X)) <=> ~ day(X))).
fof(repeats, conjecture, ![X]: next(next(X)) = X).
