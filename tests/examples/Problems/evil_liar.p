fof(a, axiom, lead).
fof(c, conjecture, gold).
