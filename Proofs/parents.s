% Proof : Problems/parents.p
% SZS output start Proof
fof(has_parent, axiom, ![X]: ?[Y]: parent(Y,X),
    file('Problems/parents.p', has_parent)).
fof(parent_is_ancestor, axiom, ![X,Y]: (parent(X,Y) => ancestor(X,Y)),
    file('Problems/parents.p', parent_is_ancestor)).
fof(goal, conjecture, ?[Z]: ancestor(Z,ada),
    file('Problems/parents.p', ada_has_ancestor)).
fof(no_ancestor, negated_conjecture, ![Z]: ~ ancestor(Z,ada),
    inference(negated_conjecture, [status(cth)], [goal])).
fof(named_parent, plain, ![X]: parent(sK0(X),X),
    inference(skolemize, [status(esa), new_symbols(skolem, [sK0]), skolemize(Y, sK0(X))], [has_parent])).
fof(an_ancestor, plain, ancestor(sK0(ada),ada),
    inference(resolution, [status(thm)], [named_parent, parent_is_ancestor])).
fof(contradiction, plain, $false,
    inference(resolution, [status(thm)], [an_ancestor, no_ancestor])).
% SZS output end Proof
