"""Random problems with their proofs, in each of the formats."""

from support import logic
from support.provers import connections, sequents
from support.random_logic import Generator


def _generator(random):
    generator = Generator(random)
    generator.equations = 0  # these provers know nothing of equality
    return generator


def random_tableau(random):
    """Clauses, and the moves of a closed tableau with some branching."""
    while True:
        generator = _generator(random)
        clauses = {
            f"c{n}": tuple(
                generator.literal(("X", "Y")) for _ in range(random.choice([1, 2, 2, 3, 3]))
            )
            for n in range(random.randint(5, 10))
        }
        moves = connections.prove(clauses, work=150)
        if moves and len(moves) > 5:
            return clauses, moves


def random_list(random):
    """A problem's text, and a list of instances that refutes it."""
    while True:
        generator = _generator(random)
        *axioms, conjecture = [generator.formula(random.randint(2, 7)) for _ in range(3)]
        named = {f"a{n}": axiom for n, axiom in enumerate(axioms)}
        text = connections.list_text({**named, "c": logic.negation(conjecture)}, work=150)
        if text and text.count("cnf(g") > 2:
            problem = "".join(f"fof({n}, axiom, {logic.text(f)}).\n" for n, f in named.items())
            return f"{problem}fof(c, conjecture, {logic.text(conjecture)}).\n", text


def random_sequents(random, cheats=False):
    """A conjecture and its proof, with an eigenvariable. With `cheats`, it has a countermodel."""
    while True:
        conjecture = _generator(random).formula(random.randint(4, 9), quantifiers=0.45)
        root = sequents.prove(conjecture, random.choice(["function", "var"]), cheats, work=60)
        text = sequents.sequent_text(conjecture, root) if root else ""
        has_eigenvariable = "leftExists" in text or "leftNotAll" in text
        if has_eigenvariable and (not cheats or logic.countermodel([], conjecture, work=2000)):
            return conjecture, root
