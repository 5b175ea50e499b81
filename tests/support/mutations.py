"""Ways to corrupt a good proof.

A mutation returns the new lines, or None if it cannot show that they are flawed.
Each tries to leave its flaw as the only one, since a second flaw would hide a checker's blindness
to the first.
"""

from support import logic, proof_text
from support.logic import Tree
from support.mutation_oracle import is_about_cases, is_conjecture, matrix
from support.proof_text import Line, Note, is_introduced, is_leaf, parents, read_note


class NotApplicableError(Exception):
    """The proof has nothing for this mutation to work on."""


class Mutator:
    """One attempt at one mutation of one proof."""

    def __init__(self, random, proof, oracle):
        self.random, self.proof, self.oracle = random, proof, oracle
        self.named = {line.name: line for line in proof}

    def pick(self, items):
        items = list(items)
        if not items:
            raise NotApplicableError
        return self.random.choice(items)

    def inferred(self):
        return [line for line in self.proof if line.source and line.source.head == "inference"]

    def replaced(self, old, new):
        return [new if line is old else line for line in self.proof]

    def if_flawed(self, proof, *steps):
        return proof if steps and self.oracle.refutes(proof, steps) else None

    def new_in(self, line):
        """The symbols that neither the problem nor the line's parents have."""
        known = [self.named[name] for name in parents(line) if name in self.named]
        if not is_introduced(line):  # a definition serves uncited
            known += filter(is_introduced, self.proof)
        own, *others = [self.oracle.as_meant(each).formula for each in (line, *known)]
        return logic.symbols(own) - logic.symbols(*others) - self.oracle.symbols

    def new_symbols(self):
        return sorted(logic.symbols(*[line.formula for line in self.proof]) - self.oracle.symbols)

    def spare(self, line):
        """A copy that nothing uses, with new symbols of its own."""
        copy = line._replace(name="spare_step")
        for number, old in enumerate(sorted(self.new_in(line))):
            copy = _respelled(copy, old, f"spare_symbol_{number}")
        return copy

    def edited(self, line, edit):
        """Edit the formula of the line or, so that its children stay right, of a spare copy."""
        in_place = self.random.random() < 0.3
        step = line if in_place else self.spare(line)
        step = step._replace(formula=edit(step.formula))
        return self.if_flawed(self.replaced(line, step) if in_place else [*self.proof, step], step)

    def everywhere(self, symbols, change):
        """Change every line alike, which can only harm the steps that introduce the symbols."""
        proof = [change(line) for line in self.proof]
        steps = [new for old, new in zip(self.proof, proof) if self.new_in(old) & symbols]
        return self.if_flawed(proof, *steps)

    def flip_literal(self, formula):
        path, atom = self.pick(each for each in logic.parts(formula) if logic.is_atom(each[1]))
        if path and dict(logic.parts(formula))[path[:-1]].kind == "~":
            return logic.replace_at(formula, path[:-1], atom)
        return logic.replace_at(formula, path, logic.negation(atom))

    def change_term(self, formula):
        terms = [each for each in logic.parts(formula) if each[1].kind in ("var", "function")]
        path, old = self.pick(terms)
        new = self.pick(term for where, term in terms if where[:-1] == path[:-1] and term != old)
        return logic.replace_at(formula, path, new)

    def change_quantifier(self, formula):
        path, old = self.pick(each for each in logic.parts(formula) if each[1].kind in ("!", "?"))
        return logic.replace_at(formula, path, old._replace(kind="?" if old.kind == "!" else "!"))

    def drop_literal(self, formula):
        path, old = self.pick(each for each in logic.parts(formula) if each[1].kind == "|")
        rest = proof_text.remove_at(old, [self.random.randrange(len(old.args))])
        return logic.replace_at(formula, path, rest if rest.args[1:] else rest.args[0])

    # The oracle must confirm these.

    def tampered_leaf(self):
        edits = [self.flip_literal, self.change_term, self.change_quantifier, self.drop_literal]
        return self.edited(self.pick(filter(is_leaf, self.proof)), self.pick(edits))

    def _edited_step(self, edit):
        return self.edited(self.pick(line for line in self.proof if not is_leaf(line)), edit)

    def flipped_literal(self):
        return self._edited_step(self.flip_literal)

    def dropped_literal(self):
        return self._edited_step(self.drop_literal)

    def changed_term(self):
        return self._edited_step(self.change_term)

    def changed_quantifier(self):
        return self._edited_step(self.change_quantifier)

    def dropped_parent(self):
        line = self.pick(self.inferred())
        path, _ = self.pick(proof_text.parent_places(line.source))
        step = line._replace(source=proof_text.remove_at(line.source, path))
        return self.if_flawed(self.replaced(line, step), step)

    def _use_of_conjecture(self):
        goals = {line.name for line in [*self.proof, *self.oracle.problem] if is_conjecture(line)}
        return self.pick(
            (line, path, name)
            for line in self.inferred()
            for path, name in proof_text.parent_places(line.source)
            if name in goals
        )

    def orphaned_negation(self):
        """The negation cites an axiom in place of the conjecture, or nothing."""
        line, path, _ = self._use_of_conjecture()
        axioms = [Note(each.name) for each in self.proof if is_leaf(each) and each.role == "axiom"]
        if axioms and self.random.random() < 0.7:
            source = logic.replace_at(line.source, path, self.pick(axioms))
        else:
            source = proof_text.remove_at(line.source, path)
        step = line._replace(source=source)
        return self.if_flawed(self.replaced(line, step), step)

    def assumed_conjecture(self):
        """A step asserts the conjecture, under the annotation of a real step."""
        _, _, name = self._use_of_conjecture()
        model = self.pick(self.inferred())
        rule, notes, _ = model.source.args
        source = Note("inference", (rule, notes, Note("[", (Note(name),))))
        step = Line("fof", "spare_step", model.role, self.pick(self.oracle.conjectures), source)
        return self.if_flawed([*self.proof, step], step)

    def dropped_skolem_argument(self):
        old = self.pick(each for each in self.new_symbols() if each[0] == "function" and each[2])
        place = [self.random.randrange(old[2])]

        def shorten(term):
            return proof_text.remove_at(term, place)

        return self.everywhere({old}, lambda line: _with_uses(line, old, shorten, shorten))

    def reused_symbol(self):
        """A new symbol takes the name of another, or of one of the problem's."""
        old = self.pick(self.new_symbols())
        pool = self.pick([self.new_symbols(), sorted(self.oracle.symbols)])
        other = self.pick(each for each in pool if each[::2] == old[::2] and each != old)
        return self.everywhere({old, other}, lambda line: _respelled(line, old, other[1]))

    def circular_definition(self):
        """One of the proof's definitions comes to mention its own head."""

        def loop(formula):
            body = matrix(formula)
            head = self.pick(
                part
                for part in body.args
                if part.kind == "predicate" and logic.symbol(part) not in self.oracle.symbols
            )
            rest = self.pick(part for part in body.args if part is not head)
            return logic.closed(
                logic.join("<=>", head, logic.join("&", logic.negation(head), rest))
            )

        return self.edited(self.pick(filter(is_introduced, self.proof)), loop)

    def definitions_in_a_ring(self):
        """Each is a fine definition alone. Together they are contradictory."""
        length = self.random.randint(1, 4)
        args = self.pick([(), (Tree("var", "X"),)])
        heads = [Tree("predicate", f"ring_{n}", args) for n in range(length)]
        steps = []
        for head, body in zip(heads, [*heads[1:], logic.negation(heads[0])]):
            declared = f",[new_symbols(definition,[{head.name}])],[]"
            source = read_note(f"introduced(definition{self.pick(['', declared])})")
            formula = logic.closed(logic.join("<=>", head, body))
            steps.append(Line("fof", f"define_{head.name}", "definition", formula, source))
        self.random.shuffle(steps)
        return self.if_flawed([*steps, *self.proof], *steps)

    def dropped_case(self):
        """One branch of a split is left out, with all that only it used."""
        self.pick(filter(is_about_cases, self.proof))
        endings = [line for line in self.proof if line.formula == logic.FALSE]
        gone = self._descendants([self.pick(endings)])
        needed = [line.name for line in endings if line.name not in gone]
        for name in needed:
            cited = parents(self.named[name]) if name in self.named else ()
            needed += [each for each in cited if each not in needed]
        proof = [line for line in self.proof if line.name in needed]
        return proof if proof and self.oracle.has_model(proof) else None

    def assumed_step(self):
        """A step is assumed, or taken for a case, where it was derived or given."""
        line = self.pick(line for line in self.proof if not is_conjecture(line))
        other = self.pick(each for each in self.proof if is_leaf(each) and each is not line)
        split = f"inference(spt,[spt(split,[position(s1)])],[{other.name}])"
        source = read_note(self.pick(["introduced(assumption,[],[])", split]))
        lines = self.replaced(line, line._replace(role="plain", source=source))
        cited = {name for each in lines for name in parents(each)}
        proof = [each for each in lines if each.name in cited or not is_leaf(each)]
        return proof if self.oracle.has_model(proof) else None

    # These are flawed by construction.

    def _with_parent(self, line, name):
        rule, notes, cited = line.source.args
        source = Note("inference", (rule, notes, Note("[", (*cited.args, Note(name)))))
        return self.replaced(line, line._replace(source=source))

    def _descendants(self, lines):
        names = [line.name for line in lines]
        cited = {line.name: parents(line) for line in self.proof}
        for name in names:
            names += [child for child in cited if name in cited[child] and child not in names]
        return names

    def cycle(self):
        line = self.pick(self.inferred())
        return self._with_parent(line, self.pick(self._descendants([line])))

    def missing_parent(self):
        return self._with_parent(self.pick(self.inferred()), "no_such_step")

    def no_refutation(self):
        # With no atom, it may be plainly false, as  $false | $false  is.
        gone = self._descendants(line for line in self.proof if not _has_atom(line.formula))
        return [line for line in self.proof if line.name not in gone] or None

    def broken_certificate_rule(self):
        """The proof stays sound, so only the strict profile can refuse it."""
        line = self.pick(self.proof)
        breaches = _leaf_breaches(line) if is_leaf(line) else _inference_breaches(line)
        return self.replaced(line, self.pick(breaches))

    # These leave the proof good.

    def shuffled(self):
        return self.random.sample(self.proof, len(self.proof))

    def spare_copy(self):
        line = self.pick(line for line in self.proof if not is_leaf(line))
        return [*self.proof, self.spare(line)]


def _has_atom(formula):
    return any(part.kind in ("predicate", "function") for _, part in logic.parts(formula))


def _with_uses(line, old, change_tree, change_note):
    """Change each use of a symbol, in the formula and in the notes that describe it."""

    def in_formula(tree):
        return change_tree(tree) if logic.symbol(tree) == old else tree

    def in_note(note):
        return change_note(note) if (note.head, len(note.args)) == old[1:] else note

    def in_source(note):
        describes = note.head in ("skolemize", "bind")
        return logic.rewrite(note, in_note) if describes and note.args else note

    source = line.source and logic.rewrite(line.source, in_source)
    return line._replace(formula=logic.rewrite(line.formula, in_formula), source=source)


def _respelled(line, old, name):
    def declaration(note):
        if note.head != "new_symbols":
            return note
        return logic.rewrite(note, lambda each: Note(name) if each == Note(old[1]) else each)

    line = _with_uses(line, old, lambda t: t._replace(name=name), lambda n: n._replace(head=name))
    return line._replace(source=line.source and logic.rewrite(line.source, declaration))


def _leaf_breaches(line):
    path = line.source.args[0]
    yield line._replace(source=None)
    yield line._replace(source=Note("file", (path,)))
    yield line._replace(source=Note("file", (path, Note("no_such_formula"))))
    if line.role == "axiom":
        yield line._replace(role="plain")
    yield line._replace(formula=logic.negation(logic.negation(line.formula)))


def _inference_breaches(line):
    rule, notes, cited = line.source.args

    def with_notes(*new):
        return line._replace(source=Note("inference", (rule, Note("[", new), cited)))

    def without(*heads):
        return [note for note in notes.args if note.head not in heads]

    right = {"negated_conjecture": "cth", "skolemize": "esa"}.get(rule.head, "thm")
    for status in sorted({"thm", "cth", "esa"} - {right}):
        yield with_notes(*notes.args, read_note(f"status({status})"))
        yield with_notes(*without("status"), read_note(f"status({status})"))
    yield with_notes(*without("status"))
    yield line._replace(role="axiom")
    if line.formula.kind == "!" and line.formula.name in logic.free_variables(line.formula.args[0]):
        yield line._replace(formula=line.formula.args[0])
    if rule.head == "skolemize":
        yield with_notes(*without("new_symbols"))
        yield with_notes(*without("skolemize", "skolemized", "bind"))
        yield line._replace(formula=logic.join("&", line.formula, logic.TRUE))


CORRUPTING = (
    Mutator.tampered_leaf,
    Mutator.flipped_literal,
    Mutator.dropped_literal,
    Mutator.changed_term,
    Mutator.changed_quantifier,
    Mutator.dropped_parent,
    Mutator.orphaned_negation,
    Mutator.assumed_conjecture,
    Mutator.dropped_skolem_argument,
    Mutator.reused_symbol,
    Mutator.circular_definition,
    Mutator.definitions_in_a_ring,
    Mutator.dropped_case,
    Mutator.assumed_step,
    Mutator.cycle,
    Mutator.missing_parent,
    Mutator.no_refutation,
    Mutator.broken_certificate_rule,
)
HARMLESS = (Mutator.shuffled, Mutator.spare_copy)
