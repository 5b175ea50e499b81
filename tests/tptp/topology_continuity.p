% Continuous maps compose, with continuity given by neighbourhoods.
fof(continuous, axiom,
    ![F]: ( continuous(F)
        <=> ![X,V]: ( near(V,at(F,X))
                   => ?[U]: (near(U,X) & ![Y]: (in(Y,U) => in(at(F,Y),V))) ) )).
fof(composition, axiom, ![X]: at(h,X) = at(g,at(f,X))).
fof(parts, hypothesis, continuous(f) & continuous(g)).
fof(composite, conjecture,
    ![X,V]: (near(V,at(h,X)) => ?[U]: (near(U,X) & ![Y]: (in(Y,U) => in(at(h,Y),V))))).
