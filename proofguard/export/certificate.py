"""Writes a derivation as a TSTP proof that keeps the ProoVer rules."""

from __future__ import annotations

import re
from collections import Counter

from proofguard.export.choices import Skolemization, universals, with_terms
from proofguard.export.lines import (
    ASSUME,
    AXIOM,
    CONSEQUENCE,
    DEFINE,
    NEGATION,
    SKOLEMIZE,
    NotWrittenError,
    Sizes,
    blamed,
    numbered,
    require_room,
)
from proofguard.export.pieces import MOST_INSTANCES, pieces
from proofguard.notation import show
from proofguard.result.outcome import printable
from proover import (
    EQ,
    IMPLIES,
    PRED,
    QUANTIFIERS,
    SOME,
    TRUE,
    bind,
    binders,
    conjunction,
    make,
    prefix,
    quantify,
    substitute,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.export.choices import Choice
    from proofguard.export.lines import Derivation, Line
    from proofguard.export.pieces import Piece
    from proover import Node, Statement, Symbol

_WORD = re.compile(r"[a-z]\w*|'.*'", re.ASCII)


def certificate(derivation: Derivation) -> str:
    if derivation.signature:
        raise NotWrittenError(
            "the proof is typed (TFF or THF), and certificates cover only FOF; use --lean"
        )
    writer = _Writer(derivation)
    for line in derivation.lines:
        with blamed(line):
            writer.add(line)
    return writer.text()


class _Unfolder:
    """The rules have no definitions, so a defined symbol gives way to what it stands for."""

    def __init__(self, definitions: Iterable[Node]) -> None:
        equations = [prefix(formula)[1].args for formula in definitions]
        self.definitions = {symbol_of(head): (head, value) for head, value in equations}
        self.sizes = Sizes()
        self.done: dict[Node, Node] = {}

    def unfolded(self, node: Node) -> Node:
        if node not in self.done:
            result = make(node.kind, node.name, tuple([self.unfolded(arg) for arg in node.args]))
            if symbol_of(node) in self.definitions:
                head, value = self.definitions[symbol_of(node)]
                given = {variable.name: arg for variable, arg in zip(head.args, result.args)}
                terms = [given.get(index, TRUE) for index in range(head.free.bit_length())]
                result = substitute(self.unfolded(value), terms)
            self.done[node] = self.sizes.checked(result)
        return self.done[node]

    def place(self, formula: Node, place: int) -> int:
        """Where a binder is once the formula is unfolded, which may bring in others."""
        waiting, passed, added = [formula], 0, 0
        while passed <= place:
            node = waiting.pop()
            if node.kind in (PRED, EQ):
                added += len(binders(self.unfolded(node)))
            else:
                passed += node.kind in QUANTIFIERS
                waiting += node.args[::-1]
        return place + added


class _Step:
    """A line of the certificate. Its formula is folded; `variables` are the unfolded one's."""

    def __init__(self, name: str, formula: Node, variables: Sequence[str]) -> None:
        self.name, self.formula, self.variables = name, formula, variables


class _Writer:
    def __init__(self, derivation: Derivation) -> None:
        self.problem, self.path = derivation.problem, printable(derivation.problem_path)
        self.unfolder = _Unfolder([line.formula for line in derivation.having(DEFINE)])
        self.uses = Counter(line.fact for line in derivation.having(SKOLEMIZE))
        self.texts: list[str] = []
        self.characters = 0
        self.steps: dict[Line, _Step | None] = {}  # None: it goes without saying
        self.axioms: dict[Symbol, _Step] = {}  # of choice functions
        self.question = derivation.question
        self.step_names: Counter[str] = Counter()
        self.is_strict = True  # whether the rules cover the problem's formulas
        self.spellings: dict[Symbol, str] = {}
        own = symbols(*[line.formula for line in derivation.lines]) - self.problem.symbols
        self.taken = Counter(name for _, name, _ in (*own, *self.problem.symbols))
        self.new_names = (name for name in numbered("sK") if name not in self.taken)

    def text(self) -> str:
        # This header asks for the strict profile, and names a file.
        has_header = self.is_strict and not self.path.startswith("<")
        header = [f"% Proof : {self.path}\n"] if has_header else []
        start, end = [f"% SZS output {word} Proof\n" for word in ("start", "end")]
        return "".join([*header, start, *self.texts, end])

    def spell(self, node: Node) -> str:
        """A new symbol keeps its name if that is a word which nothing else has, at any arity."""
        symbol, name = symbol_of(node), node.name
        if symbol in self.problem.symbols:
            return str(name)
        if symbol not in self.spellings:
            is_kept = isinstance(name, str) and self.taken[name] == 1 and _WORD.fullmatch(name)
            self.spellings[symbol] = name if is_kept else next(self.new_names)
        return self.spellings[symbol]

    def write(self, origin: Statement, formula: Node, source: str, role: str = "plain") -> _Step:
        """It is named after its origin, and has that one's variables if they tell binders apart."""
        stem = re.sub(r"\W+", "_", origin.name, flags=re.ASCII).strip("_")[:60]
        stem = name = stem if "a" <= stem[:1] <= "z" else f"s{stem}"
        while name in self.step_names:
            self.step_names[stem] += 1
            name = f"{stem}_{self.step_names[stem]}"
        self.step_names[name] = 0
        unfolded, variables = self.unfolder.unfolded(formula), origin.binders
        size = len(binders(unfolded))
        if unfolded is not origin.formula or not size == len(variables) == len(set(variables)):
            variables = tuple([f"X{number + 1}" for number in range(size)])
        self.texts.append(
            f"fof({name}, {role}, {show(unfolded, variables, self.spell)}, {source}).\n"
        )
        self.characters += len(self.texts[-1])
        require_room(self.characters)
        return _Step(name, formula, variables)

    def leaf(self, statement: Statement) -> _Step:
        self.is_strict &= statement.role in ("axiom", "conjecture")
        path = self.path.replace("\\", "\\\\").replace("'", "\\'")
        source = f"file('{path}', {statement.name})"
        return self.write(statement, statement.formula, source, statement.role)

    def follows(self, line: Line, formula: Node, parents: Iterable[_Step | None]) -> _Step:
        source = _inference("consequence", "status(thm)", filter(None, parents))
        return self.write(line.step, formula, source)

    def add(self, line: Line) -> None:
        step: _Step | None
        if line.rule in (ASSUME, DEFINE):  # these become  F => F  and  F <=> F
            step = None
        elif line.rule == AXIOM:
            step = self.leaf(line.fact.evidence)
        elif line.rule == NEGATION:
            leaves = [self.leaf(each) for each in self.problem.formulas if each.is_conjecture]
            self.is_strict &= len(leaves) == 1
            source = _inference("negated_conjecture", "status(cth)", leaves)
            step = self.write(line.step, line.formula, source, "negated_conjecture")
        elif line.rule == SKOLEMIZE:
            step = self.skolemization(line)
        else:
            step = self.consequence(line)
        self.steps[line] = step

    def pieces(self, line: Line) -> list[Piece]:
        evidence = line.fact.evidence if line.rule == CONSEQUENCE else None
        premises = [parent.formula for parent in line.parents]
        # Where quantifiers are nested, provers take longer over the pieces than over the whole.
        bodies = (prefix(self.unfolder.unfolded(each))[1] for each in (*premises, line.formula))
        if evidence and len(evidence.instances) > MOST_INSTANCES and not any(map(binders, bodies)):
            return pieces(self.question(premises, line.formula), evidence)
        return []

    def consequence(self, line: Line) -> _Step | None:
        step, whole = None, (line.formula, list(range(len(line.parents))))
        for formula, places in self.pieces(line) or [whole]:
            parents = [step, *[self.steps[line.parents[place]] for place in places]]
            step = self.follows(line, _under_assumptions(line, formula), parents)
        return step

    def skolemization(self, line: Line) -> _Step | None:
        """One binder a step: by the rule itself where its conditions are met, else by an axiom."""
        skolemization, step = Skolemization(line.fact, None), self.steps[line.parents[0]]
        is_alone = not line.assumptions and self.uses[line.fact] == 1
        gone: set[int] = set()
        for place, choice in skolemization.choices.items():
            binder, term = skolemization.binders[place], skolemization.terms[place]
            position = place - len(gone)
            gone.add(place)
            result = _under_assumptions(line, with_terms(skolemization.marked, gone))
            wanted = universals(binder)
            if (
                step
                and is_alone
                and len(term.args) == len(wanted)
                and set(term.args) == set(wanted)
            ):
                order = [wanted.index(arg) for arg in term.args]
                step = self.skolemize(line, step, position, term, order, result)
            else:
                step = self.follows(line, result, [step, self.axiom(line, choice)])
        if gone != skolemization.replaced:
            step = self.follows(line, _under_assumptions(line, line.formula), [step])
        return step

    def skolemize(
        self, line: Line, parent: _Step, place: int, term: Node, order: Iterable[int], result: Node
    ) -> _Step:
        """`order` has, for each argument of the term, which of the universals in scope it is."""
        place = self.unfolder.place(parent.formula, place)
        scope = binders(self.unfolder.unfolded(parent.formula))[place].scope()
        names = [parent.variables[each.place] for each in reversed(scope) if each.effect == 1]
        symbol, arguments = self.spell(term), ",".join([names[n] for n in order])
        written = f"{symbol}({arguments})" if arguments else symbol
        notes = f"new_symbols(skolem, [{symbol}]), skolemize({parent.variables[place]}, {written})"
        return self.write(
            line.step, result, _inference("skolemize", f"status(esa), {notes}", [parent])
        )

    def axiom(self, line: Line, choice: Choice) -> _Step:
        """It comes from the valid  ![Xs]: ?[Z]: ((?[Y]: F) => F[Z])."""
        if choice.symbol not in self.axioms:
            existential, arity = choice.existential, len(choice.sorts)
            body = make(IMPLIES, None, (substitute(existential, (), 1), existential.args[0]))
            valid = self.follows(line, quantify(choice.sorts, bind(SOME, body)), [])
            self.axioms[choice.symbol] = self.skolemize(
                line, valid, arity, choice.head, range(arity), choice.axiom
            )
        return self.axioms[choice.symbol]


def _under_assumptions(line: Line, formula: Node) -> Node:
    if not line.assumptions:
        return formula
    return make(IMPLIES, None, (conjunction(line.assumptions), formula))


def _inference(rule: str, notes: str, parents: Iterable[_Step]) -> str:
    names = ", ".join(dict.fromkeys([parent.name for parent in parents]))
    return f"inference({rule}, [{notes}], [{names}])"
