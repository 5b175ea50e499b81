fof(c, conjecture, ?[X]: (drinks(X) => ![Y]: drinks(Y))).
