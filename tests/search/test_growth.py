"""The work grows in proportion to a proof's length and width. It is counted in calls, not timed."""

import cProfile
import pstats
import tempfile
import unittest
from pathlib import Path

from support.engine import checked
from tools import stress_proofs, wide_proofs

import proover
from proofguard.checking.check import GOOD
from proofguard.search.methods import Search

SMALL, LARGE = 30, 120


class Growth(unittest.TestCase):
    def calls(self, case):
        proover.forget_nodes()  # or a run would profit from the one before
        profile = cProfile.Profile()
        self.assertEqual(profile.runcall(checked, case, Search()).verdict, GOOD)
        return pstats.Stats(profile).total_calls

    def assert_linear(self, case_of):
        self.calls(case_of(SMALL))  # imports are no part of the work
        small, large = (self.calls(case_of(size)) for size in (SMALL, LARGE))
        self.assertLess(large / small, 1.3 * LARGE / SMALL)

    def test_in_width(self):
        for shape in set(wide_proofs.SHAPES) - {wide_proofs.searches}:
            with self.subTest(shape.__name__):
                self.assert_linear(lambda width, shape=shape: wide_proofs.texts(shape, width))

    def test_in_the_cases_of_an_explicit_split(self):
        def split(width):
            axioms = [f"cnf(no{n}, axiom, ~ r{n})." for n in range(width)]
            axioms.append(f"cnf(some, axiom, {' | '.join(f'r{n}' for n in range(width))}).")
            cases = [
                f"cnf(case{n},plain,r{n},inference(spt,[spt(split,[position(s{n})])],[some]))."
                f"cnf(end{n}, plain, $false, inference(resolution, [], [case{n}, no{n}]))."
                for n in range(width)
            ]
            return "\n".join(axioms), "\n".join(axioms + cases)

        self.assert_linear(split)

    def test_in_length(self):
        def certificate(shape, length):
            with tempfile.TemporaryDirectory() as folder:
                parts = shape(length / 5000, flawed=False)
                paths = stress_proofs.write_certificate(Path(folder), "long", *parts)
                return [Path(folder, paths[each]).read_text() for each in ("problem", "proof")]

        for shape in (stress_proofs.chain, stress_proofs.skolems):
            with self.subTest(shape.__name__):
                self.assert_linear(lambda length, shape=shape: certificate(shape, length))
