"""Properties of the engine's formula algebra, its models and its extensions.

Each takes a Generator, tries one case, raises ViolationError or says what kind of case it was.
"""

import proover
from proofguard.checking.introduced import _as_definitions
from proofguard.checking.steps import ACCEPTED, FLAWED
from proofguard.notation import show
from support import logic, proof_text
from support.engine import kernel_for, problem_of
from support.logic import Tree, join, negation
from support.properties import (
    KINDS,
    Completed,
    check_steps,
    goal_of,
    node_of,
    require,
    statements,
    term_node,
    tree_of,
)
from support.random_logic import VARIABLES, variable

STRUCTURES = 6  # tried for each case, beside the exhaustive search


def normal(make):
    """Parsing, printing and `normal` keep the meaning."""
    formula = make.formula(make.random.randint(1, 9))
    if make.chance(0.5):  # related operands are what makes a normal form collapse
        formula = join(make.choice(list(logic.TRUTH_TABLES)), formula, make.reshaped(formula))
    node = node_of(formula)
    forms = {
        "parse": tree_of(node),
        "show": proof_text.read_formula(show(node)),
        "normal": tree_of(proover.normal(node)),
    }
    for name, form in forms.items():
        difference = logic.countermodel([], join("<=>", formula, form), work=1500)
        require(not difference, f"{name} changes the meaning", formula, form, difference)
        for _ in range(STRUCTURES):
            structure = make.structure(formula, form)
            same = structure.satisfies(formula) == structure.satisfies(form)
            require(same, f"{name} changes the meaning", formula, form, structure)
    return "collapsed" if forms["normal"] in (logic.TRUE, logic.FALSE) else "kept"


def substitute(make):
    """The result means what the formula does when its variables have the terms' values."""
    formula = make.formula(make.random.randint(1, 6), VARIABLES, 0.5)
    staying = VARIABLES[: make.random.randint(0, 3)]
    leaving = VARIABLES[len(staying) :]
    added = ("A", "B")[: make.random.randint(0, 2)]
    scope = (*staying, *added)
    terms = {name: make.term(scope) for name in leaving}
    nodes = [term_node(terms[name], scope) for name in reversed(leaving)]
    result = tree_of(proover.substitute(node_of(formula, VARIABLES), nodes, len(added)), scope)
    for _ in range(STRUCTURES):
        structure = make.structure(formula, result, *terms.values())
        after = {name: make.random.randrange(structure.size) for name in scope}
        before = {**after, **{name: structure.value(term, after) for name, term in terms.items()}}
        same = structure.value(formula, before) == structure.value(result, after)
        require(same, "substitute is wrong", formula, *leaving, *terms.values(), result, structure)
    return "open terms" if any(map(logic.free_variables, terms.values())) else "closed terms"


def refutes(make):
    """`refutes` agrees with the evaluator, and refuses a value outside the domain."""
    premises, conclusion = make.near_miss(*make.step())
    premises = premises[: make.random.randint(0, len(premises))]
    full = make.structure(*premises, conclusion)
    structure = Completed(full.size, {c: v for c, v in full.cells.items() if make.chance(0.9)})
    kinds = {ours: theirs for theirs, ours in KINDS.items()}
    tables = {}
    for ((kind, name, arity), at), value in structure.cells.items():
        tables.setdefault((kinds[kind], name, arity), {})[at] = int(value)
    goal = goal_of(premises, conclusion)
    expected = structure.satisfies(*premises, negation(conclusion))
    found = proover.refutes(proover.Model(structure.size, tables), goal)
    require(found == expected, f"refutes gives {found}", *premises, conclusion, structure)
    tables[proover.FUN, "a", 0] = {(): make.choice([-1, structure.size])}
    for model in (proover.Model(structure.size, tables), proover.Model(0, {})):
        require(not proover.refutes(model, goal), "what is no model refutes", *premises, conclusion)
    return "refuted" if expected else "not refuted"


def _quantifiers(tree, scope=(), sign=1):
    """Each one in the order of writing: its variable, its effect, and those around it."""
    if tree.kind in logic.QUANTIFIERS:
        this = (tree.name, sign if tree.kind == "!" else -sign)
        yield (*this, scope)
        scope = (*scope, this)
    signs = {"~": [-1], "=>": [-1, 1], "<=": [1, -1], "~|": [-1, -1], "~&": [-1, -1]}
    signs.update({"<=>": [0, 0], "<~>": [0, 0]})
    for arg, turn in zip(tree.args, signs.get(tree.kind, [1] * len(tree.args))):
        yield from _quantifiers(arg, scope, sign * turn)


def _skolem_terms(make, formula):
    """Terms by place, over the variables V0, V1, ... in scope; and whether they are by the book."""
    found = list(enumerate(_quantifiers(formula)))
    existentials = [each for each in found if each[1][1] == -1]
    by_the_book = bool(existentials) and make.chance(0.3)
    pool = existentials if by_the_book or (existentials and make.chance(0.8)) else found
    terms = {}
    for place, (_, _, scope) in make.random.sample(pool, min(len(pool), make.choice([1, 1, 2, 3]))):
        if by_the_book:
            args = [variable(f"V{n}") for n, (_, effect) in enumerate(scope) if effect == 1]
        else:
            args = [variable(f"V{n}") for n in range(len(scope)) if make.chance(0.6)]
            args = [Tree("function", "f", (arg,)) if make.chance(0.1) else arg for arg in args]
        name = f"sk{place}" if by_the_book or make.chance(0.85) else make.choice(["sk", "f", "a"])
        terms[place] = (
            Tree("function", name, tuple(make.random.sample(args, len(args)))),
            len(scope),
        )
    return terms, by_the_book


def _require_conservative(premises, result, new, complaint):
    require(
        not new & logic.symbols(*premises), f"{complaint}: an old symbol is new", *premises, new
    )
    model = logic.countermodel(premises, result, new)
    require(not model, f"{complaint}: a model cannot be extended", *premises, result, model)


def _ledger(*formulas):
    return proover.Ledger(problem_of(statements("axiom", formulas)).symbols)


def _ours(facts):
    return {(KINDS[kind], name, n) for fact in facts for kind, name, n in fact.evidence.symbols}


def skolemize(make):
    """What `skolemize` and the ledger allow leaves every model of the parent a model."""
    formula = make.dependent_formula()
    terms, by_the_book = _skolem_terms(make, formula)
    nodes = {
        place: term_node(term, [f"V{n}" for n in range(depth)])
        for place, (term, depth) in terms.items()
    }
    try:
        introductions = [kernel_for().skolemize(node_of(formula), nodes)]
        _ledger(formula if make.chance(0.5) else logic.TRUE).enter(introductions)
    except proover.Flaw as flaw:
        require(not by_the_book, f"a correct Skolemization is refused: {flaw}", formula, terms)
        return "refused"
    result = tree_of(introductions[0].formula)
    _require_conservative([formula], result, _ours(introductions), "skolemize")
    model = logic.countermodel([result], formula, work=3000)
    require(not model, "the result does not imply its parent", formula, result, model)
    return "allowed"


def _definition_attempt(make):
    names = VARIABLES[: make.random.randint(0, 2)]
    kind, name, arity = make.choice(
        [("predicate", "d", 0), ("predicate", "e", 1), ("predicate", "w", 2), ("function", "k", 1)]
    )
    proper = len(names) >= arity and make.chance(0.7)
    args = [variable(names[n]) if proper else make.term(names) for n in range(arity)]
    head = Tree(kind, name, tuple(args))
    scope = names[:arity] if make.chance(0.7) else names
    if kind == "function":
        sides, connective = [head, make.term(scope)], "="
    else:
        head = negation(head) if make.chance(0.3) else head
        sides = [head, make.formula(make.random.randint(0, 3), scope)]
        connective = make.choice(["<=>", "<=>", *logic.TRUTH_TABLES])
    formula = join(connective, *make.random.sample(sides, 2))
    return logic.bind("!", names, negation(formula) if make.chance(0.1) else formula)


def definition(make):
    """The definitions that one ledger takes hold together, whatever the other symbols mean."""
    ledger = _ledger(proof_text.read_formula("p | s | p(a) | q(f(b)) | r(f,g(a,a))"))
    make.predicates = [
        *make.predicates,
        *make.random.sample([("d", 0), ("e", 1)], 1 + make.chance(0.5)),
    ]
    make.functions = [*make.functions, ("k", 1)]
    wholes, introductions = [], []
    for _ in range(4):
        formula = _definition_attempt(make)
        readings = [whole for _, whole in _as_definitions(node_of(formula), ())]
        try:  # the kernel must refuse what is no definition, however it was come by
            fact = kernel_for().define(make.choice(readings or [node_of(formula)]))
            ledger.enter([fact])
        except proover.Flaw:
            continue
        wholes.append(tree_of(fact.formula))
        introductions.append(fact)
        model = logic.countermodel(wholes[-1:], formula, work=3000)
        require(not model, "a definition does not give its own text", formula, wholes[-1], model)
    _require_conservative([], join("&", logic.TRUE, *wholes), _ours(introductions), "definition")
    return ["none taken", "one taken", "several taken"][min(len(wholes), 2)]


def _with_terms(tree, terms, places, scope=()):
    """The formula with terms for the quantifiers at some places, rightly or not."""
    if tree.kind not in logic.QUANTIFIERS:
        return tree._replace(
            args=tuple(_with_terms(arg, terms, places, scope) for arg in tree.args)
        )
    place, name = next(places), f"V{len(scope)}"
    body = logic.plug(tree.args[0], tree.name, variable(name))
    body = _with_terms(body, terms, places, (*scope, name))
    return (
        logic.plug(body, name, terms[place][0])
        if place in terms
        else Tree(tree.kind, name, (body,))
    )


def hidden_skolemization(make):
    """The same for a step that gives no variable map, so that the search must recover one."""
    formula = make.dependent_formula()
    terms, by_the_book = _skolem_terms(make, formula)
    result = _with_terms(formula, terms, iter(range(len(list(_quantifiers(formula))))))
    if not by_the_book and make.chance(0.3):
        result = make.reshaped(result)
    problem = statements("axiom", [formula])
    proof = f"fof(s, plain, {logic.text(result)}, inference(skolemize,[status(esa)],[axiom0]))."
    [step] = check_steps(problem, proof)
    if step.outcome == ACCEPTED:
        new = logic.symbols(result) - logic.symbols(formula)
        _require_conservative([formula], result, new, "a step is accepted")
        return f"accepted as {step.route.justification}"
    require(step.outcome != FLAWED or not by_the_book, "a right step is flawed", problem, proof)
    return ("missed", problem, proof) if by_the_book else "not accepted"
