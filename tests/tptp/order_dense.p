% In a dense strict order, two different points lie between any two.
fof(irreflexive, axiom, ![X]: ~ less(X,X)).
fof(transitive, axiom, ![X,Y,Z]: ((less(X,Y) & less(Y,Z)) => less(X,Z))).
fof(dense, axiom, ![X,Y]: (less(X,Y) => ?[Z]: (less(X,Z) & less(Z,Y)))).
fof(two_between, conjecture,
    ![X,Y]: (less(X,Y) => ?[U,V]: (U != V & less(X,U) & less(U,V) & less(V,Y)))).
