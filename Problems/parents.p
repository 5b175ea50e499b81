% Everyone has a parent, and a parent is an ancestor. So Ada has an ancestor.
fof(has_parent, axiom, ![X]: ?[Y]: parent(Y,X)).
fof(parent_is_ancestor, axiom, ![X,Y]: (parent(X,Y) => ancestor(X,Y))).
fof(ada_has_ancestor, conjecture, ?[Z]: ancestor(Z,ada)).
