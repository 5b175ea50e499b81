"""What must hold of the typed kernel on random formulas, by the evaluator in logic.py.

Each property takes a seeded generator and returns what happened, or fails an assertion.
"""

from collections import Counter
from itertools import product
from random import Random
from time import monotonic

import proover
from proofguard.notation import show
from proofguard.search.methods import Search
from proover import FUN, PRED, TYPE, Flaw, make, normal
from typed import formulas, logic
from typed.formulas import SIGNATURE, Writer, elaborated


def structures(random, count=6, signature=SIGNATURE, largest=3):
    return [logic.Structure(signature, random.random(), largest) for _ in range(count)]


def elaboration_and_normal_form_keep_the_meaning(random):
    text = Writer(random).formula(4)
    formula = elaborated(formulas.kernel(), text)
    shown = [logic.read(each) for each in (text, show(formula), show(normal(formula)))]
    for each in shown:
        assert logic.sort_of(each, SIGNATURE, {}) == logic.BOOLEAN, text
    for structure in structures(random):
        assert len({structure.holds(each) for each in shown}) == 1, text
    return "with $let" if "$let" in text else "plain"


def the_type_checkers_agree(random):
    tokens = logic.tokens_of(Writer(random).formula(3))
    group = random.choice([["a", "b", "$i", "$o"], ["c", "e", "k", "r"], ["f", "h", "p", "s", "t"]])
    places = [n for n, token in enumerate(tokens) if token in group]
    if not places or "$let" in tokens:
        return "skipped"
    tokens[random.choice(places)] = random.choice(group)
    text = " ".join(tokens)
    try:
        expected = logic.sort_of(logic.read(text), SIGNATURE, {}) == logic.BOOLEAN
    except logic.IllTypedError:
        expected = False
    try:
        kernel = formulas.kernel()
        accepted = bool(kernel.assume(elaborated(kernel, text)))
    except Flaw:
        accepted = False
    assert accepted == expected, text
    return "well-typed" if expected else "ill-typed"


def instances_follow_and_have_their_sorts(random):
    writer, kernel = Writer(random), formulas.kernel()
    sort = writer.sort({})
    body = writer.formula(3, {"A": "$tType", "X": "A"})
    universal = elaborated(kernel, f"![A:$tType,X:A]: {body}")
    own = random.choice([sort, writer.sort({})])
    term = writer.term(own, 1, {})
    terms = elaborated(kernel, f"nice({own},{term})").args
    terms = (elaborated(kernel, f"nice({sort},any({sort}))").args[0], terms[1])
    if proover.prefix(universal)[0] != 2:
        return "skipped"
    try:
        result = proover.instance(universal, terms, proover.Sorts(_signature(kernel)))
    except Flaw:
        assert own != sort, (body, term)
        return "refused"
    assert own == sort, (body, term)
    for structure in structures(random):
        scope = {"A": structure.holds(sort), "X": structure.holds(term)}
        assert structure.holds(show(result)) == structure.value(logic.read(body), scope), body
    return "made"


def _signature(kernel):
    return kernel.question((), proover.TRUE).signature


def _as_model(structure):
    """Only without polymorphism, since the engine keeps all types apart."""
    tables = {}
    for name, (variables, sorts) in SIGNATURE.items():
        if not variables and sorts[-1] != logic.TYPE:
            points = product(*[structure.domains[sort[1]] for sort in sorts[:-1]])
            symbol = (PRED if sorts[-1] == logic.BOOLEAN else FUN, name, len(sorts) - 1)
            tables[symbol] = {at: int(structure.entry(name, at)) for at in points}
    sizes = {make(FUN, name): len(structure.domains[name]) for name in "ab"}
    return proover.Model(len(structure.domains["$i"]), tables, sizes)


def _as_structure(model):
    structure = logic.Structure(SIGNATURE, 0)
    structure.domains.update({n: range(model.sizes.get(make(FUN, n), 1)) for n in "ab"})
    structure.domains["$i"] = range(model.size)
    for (_, name, _), table in model.tables.items():
        structure.tables[name] = table
    defaults = {name: value for (_, name, _), value in model.defaults.items()}
    structure.entry = lambda name, at: structure.tables.get(name, {}).get(at, defaults.get(name, 0))
    structure.tables.update({name: {(): name} for name in ("a", "b", "$i", "$o")})
    return structure


def the_evaluators_agree(random):
    text, kernel = Writer(random, polymorphic=False).formula(4), formulas.kernel()
    formula = elaborated(kernel, text)
    for structure in structures(random, 3):
        value = proover.Evaluator(_as_model(structure), _signature(kernel)).value(formula)
        assert value is structure.holds(text), text
    return str(value)


def _near(random, text):
    """Another formula, which a careless checker would take for the same."""
    tokens = logic.tokens_of(text)
    groups = [["a", "b", "$i", "$o"], ["!", "?"], ["c", "d"], ["X", "Y", "Z"], ["$true", "$false"]]
    groups.append(["&", "|", "=>", "<=>"])
    options = [(n, group) for group in groups for n, token in enumerate(tokens) if token in group]
    for place, group in random.sample(options, min(len(options), 6)):
        changed = " ".join([*tokens[:place], random.choice(group), *tokens[place + 1 :]])
        try:
            logic.sort_of(logic.read(changed), SIGNATURE, {})
        except (logic.IllTypedError, KeyError):  # the second, if a $let has lost its symbol
            continue
        return changed
    return text


def what_is_replayed_follows_and_what_is_refuted_does_not(random):
    """The evidence also comes from a search that is told nothing of sorts."""
    is_polymorphic = random.random() < 0.4
    writer, kernel, search = Writer(random, is_polymorphic), formulas.kernel(), Search()
    premises = [writer.formula(3) for _ in range(random.randint(1, 2))]
    if random.random() < 0.3:
        premises.append("![X:{0},Y:{0}]: X = Y".format(random.choice(["a", "b", "$i"])))
    conclusion = _near(random, random.choice(premises))
    given, wanted = [elaborated(kernel, p) for p in premises], elaborated(kernel, conclusion)
    question, end, case = kernel.question(given, wanted), monotonic() + 60, (premises, conclusion)
    found = list(search.evidence(question, 0, end))
    assert not search.failures, (search.failures, case)
    found += search.evidence(question._replace(signature=None), 0, end)
    if any(proover.replay(question, evidence) for evidence in found):
        for structure in structures(random, 25):
            assert structure.holds(conclusion) or not all(map(structure.holds, premises)), case
        outcome = "replayed"
    else:
        outcome = "open"
    for model in search.countermodels(question, 0, end):
        assert proover.refutes(model, question), case
        assert outcome == "open", case
        if not is_polymorphic:
            structure = _as_structure(model)
            assert all(map(structure.holds, premises)), case
            assert not structure.holds(conclusion), case
        return "refuted"
    return outcome


def meanings_are_valid(random):
    writer, kernel = Writer(random), formulas.kernel()
    sort = writer.sort({})
    text = f"nice({sort},$ite({writer.formula(2)},{writer.term(sort, 1, {})},any({sort})))"
    arithmetic = proover.Arithmetic(proover.Sorts(_signature(kernel)))
    terms = [n for n in proover.subnodes([elaborated(kernel, text)]) if n.kind == FUN]
    said = [
        proover.meaning(term, arithmetic) for term in terms if not term.free and term is not TYPE
    ]
    for structure in structures(random, 3):
        assert structure.holds(show(proover.conjunction(said))), text
    return "valid"


def a_skolemization_can_be_made_true(random):
    """In a structure that makes its parent true, by some table for the new symbol."""
    writer, kernel = Writer(random, polymorphic=False), formulas.kernel()
    outer, inner = writer.sort({}), writer.sort({})
    link = "(X = Y)" if outer == inner else f"(nice({outer},X) <=> nice({inner},Y))"
    body = f"({link} {random.choice('&|')} {writer.formula(2, {'X': outer, 'Y': inner})})"
    shape = random.choice(["{}", "{}", "{}", "{}", "(~ {})", "(r <=> {})", "({} => r)", "s({})"])
    text = f"![X:{outer}]: " + shape.format(f"({random.choice('????!')}[Y:{inner}]: {body})")
    formula = elaborated(kernel, text)
    given, sort = (
        [outer] * random.choice((0, 1, 1)),
        random.choice([inner, inner, inner, writer.sort({})]),
    )
    kernel.declare(
        "sk", make(proover.ARROW, None, tuple(make(FUN, s) for s in (*given, sort))), True
    )
    try:
        fact = kernel.skolemize(formula, {1: make(FUN, "sk", (make(proover.VAR, 0),) * len(given))})
    except Flaw:
        return "refused"
    signature = {**SIGNATURE, "sk": ([], [(logic.APPLY, each) for each in (*given, sort)])}
    result = logic.read(show(fact.formula))
    assert logic.sort_of(result, signature, {}) == logic.BOOLEAN, text
    for structure in structures(random, 6, signature, 2):
        points = list(product(*[structure.domains[each] for each in given]))

        def works(values, structure=structure, points=points):
            structure.tables["sk"] = dict(zip(points, values))
            return structure.holds(result)

        tables = product(structure.domains[sort], repeat=len(points))
        assert not structure.holds(text) or any(map(works, tables)), (text, given)
    return "made"


# Each with the outcomes that a run must see, or it has shown nothing.
PROPERTIES = {
    elaboration_and_normal_form_keep_the_meaning: {"with $let", "plain"},
    the_type_checkers_agree: {"well-typed", "ill-typed"},
    instances_follow_and_have_their_sorts: {"made", "refused"},
    the_evaluators_agree: {"True", "False"},
    what_is_replayed_follows_and_what_is_refuted_does_not: {"replayed", "refuted"},
    meanings_are_valid: {"valid"},
    a_skolemization_can_be_made_true: {"made", "refused"},
}


def run(property_, count, seed="0"):
    """How often each outcome was seen."""
    outcomes = Counter()
    for number in range(count):
        try:
            outcomes[property_(Random(f"{seed} {number}"))] += 1
        except logic.TooDearError:
            outcomes["skipped"] += 1
    return outcomes
