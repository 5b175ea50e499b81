% Everyone admires someone, and whoever is admired by all is famous. So is anyone famous?
fof(admiration, axiom, ![X]: ?[Y]: admires(X,Y)).
fof(fame, axiom, ![Y]: ((![X]: admires(X,Y)) => famous(Y))).
fof(goal, conjecture, ?[Y]: famous(Y)).
