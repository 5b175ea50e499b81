"""Problems with large good models, each as a pair of texts."""


def domain(size):
    listed = " | ".join(f'X = "{n}"' for n in range(size))
    return f"fof(domain, fi_domain, ![X]: ({listed})).\n"


def group(size):
    """The cyclic group: size ** 3 instances, of which none can be skipped."""
    pairs = [(x, y) for x in range(size) for y in range(size)]
    table = " & ".join(f'm("{x}","{y}") = "{(x + y) % size}"' for x, y in pairs)
    problem = "fof(associativity, axiom, ![X,Y,Z]: m(m(X,Y),Z) = m(X,m(Y,Z))).\n"
    return problem, domain(size) + f"fof(m, fi_functors, {table}).\n"


def ring(size):
    """Each element has an edge to the next, and there is no other."""
    edges = " | ".join(f'(X = "{n}" & Y = "{(n + 1) % size}")' for n in range(size))
    problem = """
        fof(asymmetric, axiom, ![X,Y]: (edge(X,Y) => ~ edge(Y,X))).
        fof(functional, axiom, ![X,Y,Z]: ((edge(X,Y) & edge(X,Z)) => Y = Z)).
        fof(serial, axiom, ![X]: ?[Y]: edge(X,Y)).
        fof(onto, axiom, ![Y]: ?[X]: edge(X,Y)).
        fof(triangle, conjecture, ?[X,Y,Z]: (edge(X,Y) & edge(Y,Z) & edge(Z,X))).
    """
    return problem, domain(size) + f"fof(edge, fi_predicates, ![X,Y]: (edge(X,Y) <=> ({edges}))).\n"
