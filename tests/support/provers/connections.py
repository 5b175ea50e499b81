"""A connection prover with lemmas. It prints a clausal tableau, or the list of its instances."""

from collections import namedtuple
from itertools import count

from support import logic
from support.logic import Tree
from support.provers.clauses import Clausifier, clause_text, opposite

# `above` is the node at which it hangs, and `other` the node that closes it or proves its lemma.
Move = namedtuple("Move", "rule name above clause literals other", defaults=(None, (), None))
Goal = namedtuple("Goal", "name literal")


class _OutOfWorkError(Exception):
    pass


def _walk(tree, bindings):
    while tree.kind == "var" and tree.name in bindings:
        tree = bindings[tree.name]
    return tree


def _bound(tree, bindings):
    tree = _walk(tree, bindings)
    return tree._replace(args=tuple(_bound(arg, bindings) for arg in tree.args))


def _unified(one, other, bindings):
    one, other = _walk(one, bindings), _walk(other, bindings)
    if one == other:
        return bindings
    if "var" in (one.kind, other.kind):
        variable, term = (one, other) if one.kind == "var" else (other, one)
        is_circular = variable.name in logic.free_variables(_bound(term, bindings))
        return None if is_circular else {**bindings, variable.name: term}
    if logic.symbol(one) != logic.symbol(other):
        return None
    for pair in zip(one.args, other.args):
        bindings = None if bindings is None else _unified(*pair, bindings)
    return bindings


class _Search:
    def __init__(self, clauses, work):
        self.clauses, self.work, self.numbers = clauses, work, count(1)

    def copy(self, clause):
        number = next(self.numbers)

        def renamed(tree):
            return tree._replace(name=f"U{number}_{tree.name}") if tree.kind == "var" else tree

        return f"t{number}", [logic.rewrite(each, renamed) for each in self.clauses[clause]]

    def all_of(self, goals, path, lemmas, depth, bindings):
        if not goals:
            yield [], bindings
            return
        for moves, further in self.one(goals[0], path, lemmas, depth, bindings):
            for more, last in self.all_of(goals[1:], path, [*lemmas, goals[0]], depth, further):
                yield moves + more, last

    def one(self, goal, path, lemmas, depth, bindings):
        self.work -= 1
        if self.work < 0:
            raise _OutOfWorkError
        literal = _bound(goal.literal, bindings)
        if any(_bound(each.literal, bindings) == literal for each in path):
            return
        for lemma in lemmas:
            if _bound(lemma.literal, bindings) == literal:
                name, stated = f"t{next(self.numbers)}", [opposite(literal)]
                yield [Move("lemma_extension", name, goal.name, None, stated, lemma.name)], bindings
                return
        for above in path:
            further = _unified(literal, opposite(above.literal), bindings)
            if further is not None:
                yield (
                    [Move("reduction", f"t{next(self.numbers)}", goal.name, other=above.name)],
                    further,
                )
        for clause, place in self.partners(literal) if depth else ():
            name, literals = self.copy(clause)
            further = _unified(literal, opposite(literals[place]), bindings)
            if further is not None:
                goals = [Goal(f"{name}:{n}", each) for n, each in enumerate(literals, 1)]
                moves = [
                    Move("extension", name, goal.name, clause, literals),
                    Move("connection", f"{name}c", goals.pop(place).name, other=goal.name),
                ]
                for more, last in self.all_of(goals, [*path, goal], lemmas, depth - 1, further):
                    yield moves + more, last

    def partners(self, literal):
        def head(each):
            return (True, logic.symbol(each.args[0])) if each.kind == "~" else logic.symbol(each)

        wanted = head(opposite(literal))
        for clause, literals in self.clauses.items():
            yield from ((clause, n) for n, each in enumerate(literals) if head(each) == wanted)


def prove(clauses, work=600):
    """The moves of a closed tableau for {name: clause}, or None."""
    search = _Search(clauses, work)
    try:
        for depth in range(1, 7):
            for clause in reversed(list(clauses)):
                name, literals = search.copy(clause)
                goals = [Goal(f"{name}:{n}", each) for n, each in enumerate(literals, 1)]
                for moves, bindings in search.all_of(goals, [], [], depth, {}):
                    return [
                        move._replace(literals=[_bound(each, bindings) for each in move.literals])
                        for move in (Move("start", name, "0:0", clause, literals), *moves)
                    ]
    except (_OutOfWorkError, RecursionError):
        pass
    return None


def problem_text(clauses):
    return "".join(f"cnf({name}, axiom, {clause_text(each)}).\n" for name, each in clauses.items())


def tableau_text(clauses, moves):
    lines = [
        f"cnf({name}, axiom, {clause_text(clauses[name])}, file('problem.p', {name}))."
        for name in dict.fromkeys(move.clause for move in moves if move.clause)
    ]

    def add(name, role, literals, rule, notes, parents):
        source = f"inference({rule}, [{notes}], [{parents}])"
        lines.append(f"cnf({name}, {role}, {clause_text(literals)}, {source}).")

    hangs = {move.name: move.above for move in moves}
    for rule, name, above, clause, literals, other in moves:
        notes = f"status(thm), parent({above})"
        if rule == "lemma_extension":
            scope = f"status(cth), parent({other}), below({hangs[other.split(':')[0]]})"
            add(f"l{name}", "lemma", literals, "lemma", scope, other)
            add(name, "plain", literals, rule, notes, f"l{name}:1")
            add(f"{name}c", "plain", (), "connection", f"parent({name}:1)", f"{name}:1, {above}")
        else:
            add(name, "plain", literals, rule, notes, clause or f"{above}, {other}")
    return "\n".join(lines) + "\n"


def list_text(formulas, work=600):
    """For {name: formula}, with the conjecture negated. None if no proof is found."""
    clausifier = Clausifier()
    clauses = {
        (name, place): clause
        for name, formula in formulas.items()
        for place, clause in enumerate(clausifier.clauses(formula))
    }
    moves = prove(clauses, work)
    if not moves:
        return None

    def ground(tree):
        return Tree("function", "sG") if tree.kind == "var" else tree

    instances = {
        (clause_text([logic.rewrite(each, ground) for each in move.literals]), move.clause[0]): None
        for move in moves
        if move.clause
    }
    lines = [
        f"cnf(g{n}, plain, {text}, inference(ground_cnf, [], [file('problem.p', {name})])).\n"
        for n, (text, name) in enumerate(instances)
    ]
    return f"% SZS output start ListOfCNF\n{''.join(lines)}% SZS output end ListOfCNF\n"
