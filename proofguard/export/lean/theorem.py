"""The file: the rules, the lemmas, and the theorem that states the problem and joins them."""

from __future__ import annotations

from proofguard.export.choices import Choice, Skolemization
from proofguard.export.lean.lemmas import Lemmas
from proofguard.export.lean.logic import Logic, Proved
from proofguard.export.lean.rules import rules_for
from proofguard.export.lean.syntax import Syntax, escaped
from proofguard.export.lines import (
    ASSUME,
    AXIOM,
    CUT,
    DEFINE,
    DISCHARGE,
    NEGATION,
    SKOLEMIZE,
    NotWrittenError,
    blamed,
    numbered,
)
from proover import (
    ALL,
    BINDERS,
    BOOLEAN,
    FUN,
    INTEGER,
    NUMERIC,
    PRED,
    TYPE,
    conjunction,
    parents_first,
    prefix,
    sort_of_binder,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.export.lines import Derivation, Line
    from proover import Fact, Node, Signature, Statement, Symbol

_LEAST_BLOCK = 50
_OPTIONS = """\
set_option autoImplicit false
set_option linter.all false
set_option linter.unusedVariables false
set_option maxHeartbeats 0
set_option maxRecDepth 1000000
"""


def lean_file(derivation: Derivation) -> str:
    if derivation.signature:
        _require_simple_sorts(derivation, derivation.signature)
    derivation.require_evidence()
    theorem = _Theorem(derivation)
    theorem.introduce_symbols()
    theorem.add_lines()
    text = "".join([*theorem.lemmas.texts, theorem.text()])
    path = escaped(derivation.problem_path)
    about = f"-- The theorem Problem, at the end, states the problem {path}\n"
    return f"{about}\n{_OPTIONS}\n{rules_for(text)}\n{text}\n#print axioms Problem\n"


def _require_simple_sorts(derivation: Derivation, signature: Signature) -> None:
    covered = "and only FOF, CNF and TF0 are covered"
    for line in derivation.lines:
        if feature := _other_logic(line.formula, signature):
            raise line.refusal(f"{feature}, {covered}")
    for conjecture in derivation.problem.conjectures:  # it is the goal even if it went unused
        if feature := _other_logic(conjecture, signature):
            raise NotWrittenError(f"the conjecture {feature}, {covered}")


def _other_logic(formula: Node, signature: Signature) -> str:
    sorts: set[Node] = set()
    for node in subnodes([formula]):
        type_ = signature.get(symbol_of(node))
        if node.kind in BINDERS:
            sorts.add(sort_of_binder(node))
        elif type_ and (type_.kind == ALL or TYPE in type_.args[:-1]):
            sorts.add(TYPE)
        elif type_:
            sorts.update(type_.args[:-1] if node.kind == PRED else set(type_.args) - {TYPE})
        elif node.kind == FUN:  # what has no declared type is built in
            sorts.add(BOOLEAN if node.name == "$ite" else INTEGER)
    if TYPE in sorts or any(sort.args for sort in sorts):
        return "is polymorphic"
    if not sorts.isdisjoint(NUMERIC):
        return "has arithmetic"
    return "has Booleans as terms" if BOOLEAN in sorts else ""


class _Theorem:
    def __init__(self, derivation: Derivation) -> None:
        self.derivation, self.problem = derivation, derivation.problem
        self.syntax = syntax = Syntax(derivation.signature)
        self.lemmas = Lemmas(derivation, syntax)
        self.body: list[str] = []
        self.new_names = numbered("L")
        self.names: dict[Line, str] = {}
        self.introduced: dict[Symbol, str] = {}  # the name of each one's axiom
        self.assumptions: dict[Node, str] = {}
        self.distinct: dict[Node, str] = {}
        self.skolemizations: dict[Fact, Skolemization] = {}
        used = {line.fact.evidence: line for line in derivation.having(AXIOM)}
        axioms = [each for each in self.problem.formulas if each in used]
        self.conjectures = [each for each in self.problem.formulas if each.is_conjecture]
        # The problem's own names are given out first, so that they need no primes.
        with blamed(derivation.lines[-1]):
            self.goal = self.stated(self.conjectures) if self.conjectures else "False"
            formulas = [self.stated([each]) for each in axioms]
        self.stated_symbols = syntax.used
        self.hypotheses = []
        for axiom, formula in zip(axioms, formulas):
            self.names[used[axiom]] = name = syntax.name(axiom, axiom.name)
            self.hypotheses.append(f"({name} : {formula})")

    def stated(self, statements: Sequence[Statement]) -> str:
        formula = conjunction([each.formula for each in statements])
        variables = [name for each in statements for name in each.binders]
        return self.syntax.formula(formula, self.syntax.in_plain_order(formula, variables))

    def introduce_symbols(self) -> None:
        """They get their meanings first: a step may use one before another introduces it."""
        found: dict[Symbol, tuple[Line, Choice | None]] = {}
        for line in self.derivation.lines:
            if line.rule == DEFINE:
                found[symbol_of(prefix(line.formula)[1].args[0])] = line, None
            elif line.rule == SKOLEMIZE and line.fact not in self.skolemizations:
                self.skolemizations[line.fact] = Skolemization(line.fact, self.derivation.signature)
                for each in self.skolemizations[line.fact].choices.values():
                    found[each.symbol] = line, each
                    self.syntax.types[each.symbol] = each.type

        def needs(symbol: Symbol) -> list[Symbol]:
            line, choice = found[symbol]
            body = choice.existential if choice else prefix(line.formula)[1].args[1]
            return [each for each in map(symbol_of, subnodes([body])) if each in found]

        ordered, cycles = parents_first(found, needs)
        for symbol, _ in cycles:
            raise found[symbol][0].refusal("has Skolem terms that are arguments of each other")
        for symbol in ordered:
            line, choice = found[symbol]
            with blamed(line):
                lemma = self.lemmas.choice(line, choice) if choice else self.lemmas.definition(line)
            name = self.introduced[symbol] = next(self.new_names)
            self.body.append(f"Exists.elim ({lemma}) fun {self.syntax.symbol(symbol)} {name} =>")
            if not choice:
                self.names[line] = name

    def assumption(self, formula: Node) -> str:
        return self.assumptions.setdefault(formula, f"A{len(self.assumptions) + 1}")

    def term(self, line: Line, shown: Mapping[Node, str] = {}) -> str:
        """A line's proof, from the assumptions that are in scope or `shown`."""
        terms = [shown.get(each) or self.assumption(each) for each in line.assumptions]
        if line.rule == ASSUME:
            return terms[0]
        return f"({' '.join([self.names[line], *terms])})" if terms else self.names[line]

    def add_lines(self) -> None:
        """Lean's time grows with the square of the names in scope. So a long proof goes in blocks,
        each of which hands on only what a later one needs, as one conjunction."""
        self.names.update(dict.fromkeys(self.derivation.having(NEGATION), "Denial"))
        lines = [
            n for n in self.derivation.lines if n.rule not in (AXIOM, NEGATION, ASSUME, DEFINE)
        ]
        last_use = {parent: place for place, line in enumerate(lines) for parent in line.parents}
        size = max(_LEAST_BLOCK, int(len(lines) ** 0.5))
        for start in range(0, len(lines), size):
            block, end, texts = lines[start : start + size], start + size, []
            for line in block:
                with blamed(line):
                    texts.append(self.have(line))
            if end < len(lines):
                name = next(self.new_names)
                kept = self.handed_on([line for line in block if last_use[line] >= end], name)
                texts = [f"have {name} := (", *[f"  {text}" for text in texts], f"  {kept});"]
            self.body += texts

    def handed_on(self, lines: Sequence[Line], whole: str) -> str:
        """A proof of their conjunction, from which they are to be taken once it is `whole`."""
        if not lines[1:]:
            term, self.names[lines[0]] = self.names[lines[0]], whole
            return term
        half = len(lines) // 2
        left = self.handed_on(lines[:half], f"{whole}.left")
        return f"(And.intro {left} {self.handed_on(lines[half:], f'{whole}.right')})"

    def have(self, line: Line) -> str:
        self.syntax.used = {}
        scope = [f"({self.assumption(a)} : {self.syntax.formula(a)})" for a in line.assumptions]
        proof = self.proof(line)
        self.names[line] = next(self.new_names)
        return " ".join(["have", self.names[line], *scope, f":= {proof};"])

    def proof(self, line: Line) -> str:
        if line.rule == CUT:
            shown = {lemma.formula: self.term(lemma) for lemma in line.parents[1:]}
            return self.term(line.parents[0], shown)
        if line.rule == DISCHARGE:
            closed, whole = line.fact.evidence, Proved(self.syntax.plain(line.formula.args[0]), "A")
            logic = Logic(self.syntax)
            shown = {
                f: logic.piece(whole, n).term if closed[1:] else "A" for n, f in enumerate(closed)
            }
            antecedent = self.syntax.formula(whole.formula)
            self.lemmas.symbols.update(self.syntax.used)
            return f"fun (A : {antecedent}) => {self.term(line.parents[0], shown)}"
        self.lemmas.symbols.update(self.syntax.used)
        if line.rule == SKOLEMIZE:
            skolemization = self.skolemizations[line.fact]
            lemma = self.lemmas.skolemization(line, skolemization)
            more = [self.introduced[choice.symbol] for choice in skolemization.choices.values()]
        else:
            lemma, disequations = self.lemmas.consequence(line)
            more = [
                self.distinct.setdefault(each, f"Distinct{len(self.distinct) + 1}")
                for each in disequations
            ]
        return " ".join([lemma, *map(self.term, line.parents), *more])

    def text(self) -> str:
        syntax = self.syntax
        syntax.used = self.stated_symbols
        distinct = [f"({name} : {syntax.formula(each)})" for each, name in self.distinct.items()]
        sorts, symbols = syntax.sorted_out(syntax.used)
        header = ["theorem Problem", *syntax.binders(sorts, symbols), *self.hypotheses, *distinct]
        # What the statement does not mention, and nothing introduces, may be anything.
        known = {*sorts, *symbols, *self.introduced}
        sorts, symbols = syntax.sorted_out(self.lemmas.symbols)
        body = ["Rule.raa fun Denial =>"] if self.conjectures else []
        body += [f"Rule.sort fun {syntax.symbol(s)} _ =>" for s in sorts if s not in known]
        body += [
            f"Rule.any ({syntax.type(symbol)}) fun {syntax.symbol(symbol)} =>"
            for symbol in symbols
            if symbol not in known
        ]
        body += [*self.body, self.term(self.derivation.lines[-1])]
        return "\n    ".join([*header, f": {self.goal} :="]) + "\n  " + "\n  ".join(body) + "\n"
