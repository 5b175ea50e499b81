fof(a, axiom, rain <=> wet).
fof(c, conjecture, rain).
