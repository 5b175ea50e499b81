"""Nothing of a problem is skipped, and nothing in its comments is read."""

import itertools
import random
import re
import unittest
from time import monotonic

from support.commands import GOOD, PROBLEM, PROOF, CommandTest

from proofguard.checking.answer.verify import verify
from proofguard.request import Request

PROOF_OF_P = """fof(a, axiom, p, file(f, a)).
fof(g, conjecture, p, file(f, g)).
fof(n, negated_conjecture, ~ p, inference(negate, [status(cth)], [g])).
fof(end, plain, $false, inference(resolution, [status(thm)], [a, n])).
"""
# The proof fits the first two. Each of the others is one slip away from a problem that it fits.
PROBLEMS = (
    "% the one axiom\nfof(a, axiom, p).\n/* the goal */\nfof(g, conjecture, p).\n% the end\n",
    "Here is the problem:\n```\nfof(a, axiom, p).\nfof(g, conjecture, p).\n```\n",
    "fof(a, axiom, p).\nfof(g, conjecture, p\n  & q ). % the goal\n",
    "fof(a, axiom, p).\nfof(g, conjecture, (p)\n  & (q)\n). % the goal\n",
    "fof(g, conjecture, p).\nfof(a, axiom, p\n  | (q) ). % either\n",
    "% two goals\nfof(h, conjecture,\n  q ). % first\nfof(a, axiom, p).\nfof(g, conjecture, p).\n",
    "fof(a, axiom, p).\nfof(g, conjecture, p).\n% one more\nfof(h,\n conjecture, q). % last\n",
    "% withdrawn: fof(a, axiom, p).\nfof(g, conjecture, p).\n",
    "fof(g, conjecture, p).\n/* withdrawn:\nfof(a, axiom, p).\n*/\n",
)
SLIPS = (
    *(").", ").\n", ")", "(", ".", "%", "% ", "/*", "*/", "'", " ", "so it is", "```\n"),
    *("\n", "\r", "\r\n", "\f", "\v", "\x85", "\u2028", "\x1a", "\0"),
)
TOKEN = r"%[^\n]*|/\*[\s\S]*?\*/|[ \t\r\n\f\v]+|('[^'\n]+'|\w+|[\s\S])"


class Grammar:
    """Propositional FOF by the book, sharing nothing with the product. A formula is a function."""

    def __init__(self, text):
        self.tokens = [token for token in re.findall(TOKEN, text) if token]

    def take(self, pattern):
        if not self.tokens or not re.fullmatch(pattern, self.tokens[0]):
            raise SyntaxError(pattern)
        return self.tokens.pop(0)

    def statements(self):
        while self.tokens:
            head = ("fof", r"\(", r"[a-z]\w*|'.+'", ",", "axiom|conjecture", ",")
            role = [self.take(pattern) for pattern in head][4]
            yield role, self.formula()
            self.take(r"\)")
            self.take(r"\.")

    def formula(self):
        parts, connective = [self.unit()], self.tokens[:1]
        while connective in (["&"], ["|"]) and self.tokens[:1] == connective:
            self.take(".")
            parts.append(self.unit())
        return lambda true: (all if connective == ["&"] else any)(part(true) for part in parts)

    def unit(self):
        token = self.take(r"\(|[a-z]\w*|'.+'")
        if token != "(":
            return lambda true: token.strip("'") in true
        inner = self.formula()
        self.take(r"\)")
        return inner


def is_theorem(text):
    """Lines at either end may go if they have no bracket and no connective, and no others."""
    lines = text.split("\n")

    def harmless(skipped):
        return not any(re.search(r"[()&|]|/\*|\*/", line.partition("%")[0]) for line in skipped)

    for first, last in itertools.combinations(range(len(lines) + 1), 2):
        if harmless(lines[:first] + lines[last:]):
            try:
                statements = list(Grammar("\n".join(lines[first:last])).statements())
            except SyntaxError:
                continue
            return all(
                any(role == "axiom" and not holds(true) for role, holds in statements)
                or all(holds(true) for role, holds in statements if role == "conjecture")
                for true in ((), ("p",), ("q",), ("p", "q"))
            )
    return False


def damaged(rng, text):
    pieces = re.findall(r"\w+|[\s\S]", text)
    for _ in range(rng.choice((1, 1, 2))):
        place = rng.randrange(len(pieces))
        if rng.random() < 0.4:  # most harm is done where a line ends
            place = rng.choice([at for at, piece in enumerate(pieces) if piece == "\n"] or [0])
        pieces[place : place + rng.choice((0, 0, 1, 3))] = rng.choice(
            ([], *[[rng.choice(SLIPS)]] * 3)
        )
    return "".join(pieces)


class Property(unittest.TestCase):
    def test_the_independent_reading(self):
        self.assertEqual([is_theorem(text) for text in PROBLEMS], [True] * 2 + [False] * 7)

    def test_good_only_if_the_grammar_alone_gives_a_theorem(self):
        rng, accepted = random.Random(3), 0
        for _ in range(3000):
            problem = damaged(rng, rng.choice(PROBLEMS))
            request = Request("s", "p", proof_text=PROOF_OF_P, problem_text=problem)
            request.backend = "replay"
            if verify(request, monotonic() + 60).exit_code == 0:
                accepted += 1
                self.assertTrue(is_theorem(problem), repr(problem))
        self.assertGreater(accepted, 100)


class Prose(CommandTest):
    def test_harmless_lines_are_skipped_and_told(self):
        for line in (
            "Problem:",
            "**Axioms**",
            "-----",
            "Here it is (in full):",
            "That's all (checked by E (v2)).",
            "1. Prove that Ada has an ancestor, using TPTP's FOF.",
            "Voilà le problème \u2014 bonne chance !",
        ):
            with self.subTest(line):
                outcome = self.check(PROOF, f"{line}\n% note\n{PROBLEM}\n{line}")
                self.assertEqual(outcome.status_line(), GOOD)
                told = "problem.p: skipped text that is not TPTP, on line "
                self.assertEqual(outcome.notes, [told + "1", told + "8"])

    def test_what_may_be_part_of_a_formula_is_not(self):
        for line in (
            "& q",
            "| (q).",
            "q",
            "X",
            "q ). % and so on",
            "a = b",
            "'two words'",
            "and also q(a)",
            "and so & on",
            "the end ).",
            "fof g conjecture q.",
            "the last, conjecture, q.",
            "and also ∧ q",
            "\x1a",
        ):
            for problem in (f"{line}\n{PROBLEM}", f"{PROBLEM}{line}\nThat is all.\n"):
                with self.subTest(problem):
                    self.assert_refused("syntax error", PROOF, problem)
                    self.write("all.ax", problem)
                    self.assert_refused("all.ax:", PROOF, "include('all.ax').")

    def test_half_a_fence_means_that_something_is_lost(self):
        for problem in (f"```\n{PROBLEM}", f"{PROBLEM}```\n"):
            self.assert_refused("problem.p seems truncated", PROOF, problem)


class LineEnds(CommandTest):
    def test_only_the_files_own_line_end_ends_a_comment(self):
        for own, stray, sign in itertools.product(("\n", "\r\n"), "\r\f\v\x1c\x85\u2028", "%#"):
            problem = f"fof(g, conjecture, p).{own}{sign} gone:{stray}fof(a, axiom, p).{own}"
            with self.subTest(problem):
                self.assertEqual(self.check(PROOF_OF_P, problem).exit_code, 1)

    def test_a_file_of_cr_alone(self):
        problem = "% one\rfof(a, axiom, p).\r% two\rfof(g, conjecture, p).\r"
        self.assertEqual(self.check(PROOF_OF_P, problem).status_line(), GOOD)

    def test_a_file_of_cr_with_a_stray_lf_loses_no_conjecture(self):
        problem = "fof(a, axiom, p).\rfof(g, conjecture, p).\r% and\rfof(h, conjecture, q).\n"
        self.assert_refused("problem.p mixes CR and LF", PROOF_OF_P, problem)
