"""THF proofs around one random step, and twins in which that step is wrong.

A finite standard model is drawn first, and the axioms are made true in it. A twin counts as flawed
only if its conjecture is false there, by an evaluator that shares no code with the engine.
"""

import re
from collections import namedtuple

from support.standard_models import (
    CONSTANTS,
    TYPES,
    Expressions,
    O,
    chosen,
    domain,
    function,
    random_model,
    written,
)

# `holds` says whether the conjecture is true in the model. Each step is a formula and its source.
Draft = namedtuple("Draft", "axioms steps conjecture holds declared", defaults=[()])
DEPTH = 3


class Drawing:
    """A model, a type, and a random formula about a variable H of that type."""

    def __init__(self, random, is_wrong):
        self.random, self.is_wrong, self.model = random, is_wrong, random_model(random)
        self.type = random.choice(TYPES[:6])
        self.sort = written(self.type)
        self.text, self._meaning = self.about(H=self.type)

    def about(self, **scope):
        while True:
            text, meaning = Expressions(self.random).any(O, scope, DEPTH)
            if all(re.search(rf"\b{name}\b", text) for name in scope):
                return text, meaning

    def term(self, type_=None):
        text, meaning = Expressions(self.random).any(type_ or self.type, {}, DEPTH - 1)
        return text, meaning(self.model)

    def at(self, term):
        return re.sub(r"\bH\b", term, self.text)

    def holds(self, value):
        return bool(self._meaning({**self.model, "H": value}))

    def make_true_at(self, value):
        if not self.holds(value):
            meaning, self.text = self._meaning, f"(~ {self.text})"
            self._meaning = lambda values: not meaning(values)


def inference(rule, *parents, status="thm"):
    return f"inference({rule}, [status({status})], [{', '.join(parents)}])"


def instance(drawing):
    (term, value), (other, other_value) = drawing.term(), drawing.term()
    put, put_value = (other, other_value) if drawing.is_wrong else (term, value)
    axiom = f"![H: {drawing.sort}]: ((d @ H) <=> {drawing.text})"
    result = f"((d @ {term}) <=> {drawing.at(put)})"
    holds = drawing.holds(value) == drawing.holds(put_value)
    steps = [(result, inference("instantiate", "a0"))]
    return Draft([axiom], steps, result, holds, [f"d: {drawing.sort} > $o"])


def unfolding(drawing):
    (term, value), (other, other_value) = drawing.term(), drawing.term()
    put, put_value = (other, other_value) if drawing.is_wrong else (term, value)
    drawing.make_true_at(value)
    steps = [(drawing.at(put), inference("rewrite", "a1", "a0"))]
    axioms = [f"d = {term}", drawing.at("d")]
    return Draft(axioms, steps, drawing.at(put), drawing.holds(put_value), [f"d: {drawing.sort}"])


def extensionality(drawing):
    """The wrong twin knows the two functions to agree at one point only."""
    (point, value), (other, table) = drawing.term(), drawing.term((drawing.type, O))
    own, lambda_ = function(drawing.type, drawing.holds), f"(^[H: {drawing.sort}]: {drawing.text})"
    if not drawing.is_wrong:
        axiom, result = f"![H: {drawing.sort}]: ((d @ H) = {drawing.text})", f"d = {lambda_}"
        steps = [(result, inference("pos_ext", "a0"))]
        return Draft([axiom], steps, result, True, [f"d: {drawing.sort} > $o"])
    result, is_axiom_true = f"{other} = {lambda_}", dict(table)[value] == drawing.holds(value)
    axiom = f"({other} @ {point}) = {drawing.at(point)}"
    return Draft(
        [axiom], [(result, inference("pos_ext", "a0"))], result, table == own or not is_axiom_true
    )


def old_witness(drawing):
    """The wrong twin takes a constant of the problem for the Skolem constant."""
    name = drawing.random.choice([n for n, type_ in CONSTANTS.items() if type_ == drawing.type])
    drawing.make_true_at(drawing.term()[1])
    axiom = f"?[H: {drawing.sort}]: {drawing.text}"
    rule = drawing.random.choice(("cnf", "skolemize", "sigma_proxy_clausification"))
    source = inference(rule, "a0", status="esa")
    if drawing.is_wrong:
        result = drawing.at(name)
        return Draft([axiom], [(result, source)], result, drawing.holds(drawing.model[name]))
    return Draft([axiom], [(drawing.at("new"), source)], axiom, True, [f"new: {drawing.sort}"])


def lost_argument(drawing):
    text, meaning = drawing.about(U=O, H=drawing.type)
    rows = [
        [meaning({**drawing.model, "U": u, "H": h}) for h in domain(drawing.type)]
        for u in domain(O)
    ]
    axiom = f"![U: $o]: ?[H: {drawing.sort}]: {text}"
    term, type_ = (
        ("new", drawing.sort) if drawing.is_wrong else ("(new @ U)", f"$o > {drawing.sort}")
    )
    steps = [("![U: $o]: " + re.sub(r"\bH\b", term, text), inference("cnf", "a0", status="esa"))]
    if not drawing.is_wrong:
        return Draft([axiom], steps, axiom, True, [f"new: {type_}"])
    holds = any(map(all, zip(*rows))) or not all(map(any, rows))
    return Draft(
        [axiom], steps, f"?[H: {drawing.sort}]: ![U: $o]: {text}", holds, [f"new: {type_}"]
    )


def old_head(drawing):
    """The wrong twin defines a constant of the problem."""
    term, value = drawing.term()
    drawing.make_true_at(value)
    old = drawing.random.choice([n for n, type_ in CONSTANTS.items() if type_ == drawing.type])
    name = old if drawing.is_wrong else "new"
    steps = [
        (f"{name} = {term}", "introduced(definition, [], [])"),
        (drawing.at(name), inference("rewrite", "a0", "s0")),
    ]
    if drawing.is_wrong:
        return Draft([drawing.at(term)], steps, drawing.at(old), drawing.holds(drawing.model[old]))
    conjecture = f"?[H: {drawing.sort}]: {drawing.text}"
    return Draft([drawing.at(term)], steps, conjecture, True, [f"new: {drawing.sort}"])


def choice(drawing):
    """The wrong twin chooses by another predicate."""
    drawing.make_true_at(drawing.term()[1])
    text, value = drawing.text, chosen(function(drawing.type, drawing.holds))
    if drawing.is_wrong:
        text, meaning = drawing.about(H=drawing.type)
        value = chosen(function(drawing.type, lambda h: meaning({**drawing.model, "H": h})))
    result = drawing.at(f"(@+[H: {drawing.sort}]: {text})")
    axiom = f"?[H: {drawing.sort}]: {drawing.text}"
    return Draft([axiom], [(result, inference("choice_inst", "a0"))], result, drawing.holds(value))


def one_direction(drawing):
    """The wrong twin replaces a formula by one that it only implies."""
    drawing.type, drawing.sort = O, "$o"
    drawing.text, drawing._meaning = drawing.about(H=O)
    (one, value), (other, other_value) = drawing.term(), drawing.term()
    drawing.make_true_at(value)
    axioms = [f"{one} {'=>' if drawing.is_wrong else '<=>'} {other}", drawing.at(one)]
    holds = drawing.holds(other_value) or value > other_value or not drawing.is_wrong
    return Draft(
        axioms, [(drawing.at(other), inference("bool_ext", "a1", "a0"))], drawing.at(other), holds
    )


RULES = (
    instance,
    unfolding,
    extensionality,
    old_witness,
    lost_argument,
    old_head,
    choice,
    one_direction,
)


def texts(draft):
    types = [f"{name}: {written(type_)}" for name, type_ in CONSTANTS.items()]
    own = [each for each in draft.declared if each.startswith("new")]
    types += [each for each in draft.declared if each not in own]
    formulas = [(f"a{n}", "axiom", each) for n, each in enumerate(draft.axioms)]
    formulas.append(("c", "conjecture", draft.conjecture))
    problem = [f"thf(t{n}, type, {each})." for n, each in enumerate(types)]
    problem += [f"thf({name}, {role}, ({text}))." for name, role, text in formulas]
    proof = [f"thf(t, type, {each})." for each in own]
    proof += [f"thf({name}, {role}, ({text}), file('p', {name}))." for name, role, text in formulas]
    proof += [
        f"thf(s{n}, plain, ({text}), {source})." for n, (text, source) in enumerate(draft.steps)
    ]
    negation = inference("negated_conjecture", "c", status="cth")
    proof.append(f"thf(n, negated_conjecture, ~ ({draft.conjecture}), {negation}).")
    last = inference("resolution", f"s{len(draft.steps) - 1}", "n")
    return "\n".join([*problem, ""]), "\n".join([*proof, f"thf(end, plain, $false, {last}).", ""])


def mutants(random):
    """Three of four are flawed."""
    while True:
        rule, is_wrong = random.choice(RULES), random.random() < 0.75
        draft = rule(Drawing(random, is_wrong))
        while is_wrong and draft.holds:
            draft = rule(Drawing(random, is_wrong))
        yield (rule.__name__, "unsound" if is_wrong else "good", *texts(draft))
