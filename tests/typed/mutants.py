"""Changes one token of a correct typed proof, and looks for a fault without the product's code."""

import re

from typed import logic
from typed.logic import BOOLEAN, TYPE, IllTypedError, TooDearError

_KINDS = ("sort", "type argument", "declaration", "symbol", "connective")
_SWAPS = [("!", "?"), ("&", "|", "=>", "<=>"), ("=", "!="), ("$true", "$false")]
_NO_CONSEQUENCE = {"esa", "skolemize", "introduced", "cth", "negated_conjecture", "assume_negation"}
_STRUCTURES = 60


class Line:
    """A statement, with the tokens of its formula and those of its source."""

    def __init__(self, tokens):
        self.language, _, self.name, _, self.role = tokens[:5]
        depth, end = 0, 6
        while depth or tokens[end] not in ",)":
            depth += (tokens[end] in "([") - (tokens[end] in ")]")
            end += 1
        self.head, self.body, self.source = tokens[:6], tokens[6:end], tokens[end:]

    def parsed(self):
        parser = logic.Parser(self.body)
        return parser.declaration() if self.role == "type" else parser.formula()

    def with_token(self, place, token):
        return Line([*self.head, *self.body[:place], token, *self.body[place + 1 :], *self.source])

    def __str__(self):
        return " ".join([*self.head, *self.body, *self.source]) + "\n"


def lines_of(text):
    found, tokens = [], []
    for token in logic.tokens_of(text):
        tokens.append(token)
        if token == ".":
            found += [Line(tokens)] if tokens[0] != "include" else []
            tokens = []
    return found


class Seed:
    """A proof whose types are all declared. Raises SyntaxError or IllTypedError for any other."""

    def __init__(self, problem, proof):
        if re.search(r"\$(int|rat|real)\b|\d \. \d", " ".join(logic.tokens_of(problem + proof))):
            raise SyntaxError("arithmetic")
        self.problem, self.lines = lines_of(problem), lines_of(proof)
        self.stated = dict(line.parsed() for line in self.problem if line.role == "type")
        self.signature = self._signature(self.lines)
        self.sorts = ["$i", "$o", *[n for n, type_ in self.signature.items() if type_[1] == [TYPE]]]
        self.places = {kind: [] for kind in _KINDS}
        for number, line in enumerate(self.lines):
            for place in range(len(line.body)) if line.language in ("tff", "tcf") else ():
                self._classify(number, place)

    def _signature(self, lines):
        signature = dict(self.stated)
        for name, type_ in [line.parsed() for line in lines if line.role == "type"]:
            if signature.setdefault(name, type_) != type_:
                raise IllTypedError(f"{name} is declared twice")
        for line in lines:
            is_checked = line.role != "type" and line.language in ("tff", "tcf")
            if is_checked and logic.sort_of(line.parsed(), signature, {}) != BOOLEAN:
                raise IllTypedError(f"{line.name} is no formula")
        return signature

    def _classify(self, number, place):
        line = self.lines[number]
        token = line.body[place]
        if token in self.sorts and (place or line.role != "type"):
            kind = "sort" if line.body[place - 1] == ":" else "type argument"
            kind, options = "declaration" if line.role == "type" else kind, self.sorts
        elif line.role == "type" or "$let" in line.body:
            return
        elif token in self.signature:
            own = self.signature[token]
            kind = "symbol"
            options = [n for n, t in self.signature.items() if len(t[1]) == len(own[1])]
            options += [n for n in options if self.signature[n] == own] * 8  # mostly well-typed
        else:
            kind, options = "connective", next((s for s in _SWAPS if token in s), ())
        options = [option for option in options if option != token]
        if options:
            self.places[kind].append((number, place, options))

    def mutant(self, random):
        """The kind of change, the changed line, and all lines."""
        kind = random.choice([kind for kind in _KINDS if self.places[kind]])
        number, place, options = random.choice(self.places[kind])
        lines = list(self.lines)
        lines[number] = lines[number].with_token(place, random.choice(options))
        return kind, lines[number], lines

    def fault(self, changed, lines):
        """What is wrong with a mutant, or "" if nothing is found."""
        try:
            signature = self._signature(lines)
        except IllTypedError as error:
            return f"ill-typed: {error}"
        for line in lines:
            if line.role != "type" and (line is changed or changed.name in line.source):
                for premises, conclusion in self._claims(line, lines):
                    if _has_countermodel(premises, conclusion, signature):
                        return f"{line.name} does not follow"
        return ""

    def _claims(self, line, lines):
        """Premises and conclusions. Of an extension, only the types are checked."""
        parents = [each for each in lines if each.name in line.source and each is not line]
        if "file" in line.source:
            named = [each for each in self.problem if each.name == line.source[-4].strip("'")]
            parents = named if line.role == "conjecture" else self.problem if named else []
            parents = [
                p for p in parents if p.role != "type" and (p in named or p.role != "conjecture")
            ]
            if not parents:
                return
        elif {"cth"} == {"cth", "esa", "thm"}.intersection(line.source):
            parents = parents[:1]
        elif _NO_CONSEQUENCE.intersection(line.source):
            return
        elif "thm" not in line.source and self._has_new_symbol(line, parents):
            return  # it may be a Skolemization that is not shown
        else:  # a definition may serve a step that does not cite it
            parents += [each for each in lines if "introduced" in each.source]
        if all(each.language in ("tff", "tcf") for each in (line, *parents)):
            premises = [_as_premise(parent) for parent in parents if parent.role != "type"]
            yield [("~", *premises)] if "cth" in line.source else premises, line.parsed()

    def _has_new_symbol(self, line, parents):
        old = {token for each in (*self.problem, *parents) for token in each.body}
        return any(token[0].islower() and token not in old for token in line.body)


def _as_premise(line):
    """One direction of a definition stands for the equivalence."""
    formula = line.parsed()
    is_one_way = "introduced" in line.source and formula[0] == "=>"
    return ("<=>", *formula[1:]) if is_one_way else formula


def _has_countermodel(premises, conclusion, signature):
    for seed in range(_STRUCTURES):
        structure = logic.Structure(signature, seed, largest=2, work=3000)
        try:
            if not structure.holds(conclusion) and all(map(structure.holds, premises)):
                return True
        except TooDearError:
            continue
        except KeyError:  # a premise of the problem has a symbol of the default type
            return False
    return False


def with_includes(path):
    """A problem's text. The files that it includes are one folder up."""
    text = path.read_text()
    names = re.findall(r"(?m)^include\('([^']*)'\)\.", text)
    included = [(path.parent.parent / name).read_text() for name in names]
    return "".join(included) + re.sub(r"(?m)^include\(.*", "", text)
