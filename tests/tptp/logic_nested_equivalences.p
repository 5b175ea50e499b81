% Quantifiers under equivalences act both ways, and E names subformulas to clausify them.
fof(regrouped, conjecture,
    ( ( (?[X]: p(X) <=> ![X]: q(X)) <=> (s <=> t) )
  <=> ( (s <=> ![X]: ~ p(X)) <=> (~ t <=> ![Y]: q(Y)) ) )).
