"""Short runs of fuzz_mutations.py, and checks of its oracle."""

from argparse import Namespace
from unittest import mock

import fuzz_mutations
from support import mutations, proof_text, runner
from support.mutation_oracle import Oracle
from support.tool_runs import ToolTest

PROBLEM = """
    fof(a, axiom, ![X]: ?[Y]: r(X,Y)).
    fof(b, axiom, p & q).
    fof(c, conjecture, t | s)."""


class Mutants(ToolTest):
    def test_no_flawed_mutant_of_our_own_proofs_is_verified(self):
        with mock.patch.object(fuzz_mutations, "EPROVER", None):
            options = "--count", 60, "--added", 0, "--proofs", 1, "--limit", 1
            output = self.run_tool(fuzz_mutations, *options)
        self.assert_row(output, "all", {"Mutants": "60", runner.GOOD: "0"})

    def test_twins_are_written_with_an_index(self):
        with mock.patch.object(fuzz_mutations, "EPROVER", None):
            options = "--count", 10, "--added", 0, "--proofs", 1, "--limit", 1
            self.run_tool(fuzz_mutations, *options, "--write", self.folder)
        cases = runner.cases_in(self.folder)
        self.assertEqual([case.expect for case in cases], ["bad"] * 10 + ["good"])
        runs = runner.check(cases, Namespace(backend="replay", limit=5, jobs=1))
        self.assertEqual([run.verdict == runner.GOOD for run in runs], [False] * 10 + [True])

    def test_an_accepted_mutant_fails_the_run_and_is_kept(self):
        with mock.patch.multiple(fuzz_mutations, CORRUPTING=mutations.HARMLESS, EPROVER=None):
            output = self.run_tool(fuzz_mutations, "--count", 2, "--keep", self.folder, code=1)
        self.assertEqual(output.count("FAIL wrong verdict"), 2)
        self.assertEqual(len(list(self.folder.glob("*.[ps]"))), 4)


class OracleTest(ToolTest):
    def refutes(self, *steps):
        lines = proof_text.read("".join(f"fof(s{n}, {step})." for n, step in enumerate(steps)))
        return Oracle(proof_text.read(PROBLEM)).refutes(lines, lines)

    def test_flaws(self):
        for steps in [
            ["axiom, s"],
            ["axiom, t | s"],
            ["conjecture, t"],
            ["plain, t | s, inference(any,[],[c])"],
            ["plain, ~ p, inference(any,[],[b])"],
            ["plain, ![X]: r(X,sk), inference(any,[],[a])"],
            ["plain, d <=> p, introduced(definition)", "plain, d <=> q, introduced(definition)"],
        ]:
            with self.subTest(steps):
                self.assertTrue(self.refutes(*steps))

    def test_right_steps(self):
        for steps in [
            ["axiom, q"],
            ["axiom, r(X,sk(X))"],
            ["negated_conjecture, ~ s"],
            ["conjecture, s | t"],
            ["plain, ~ t, inference(any,[],[inference(any,[],[c]),theory(equality)])"],
            ["plain, ![X]: r(X,sk(X)), inference(any,[],[a])"],
            ["plain, d <=> p, introduced(definition)", "plain, e <=> ~ d, introduced(definition)"],
            ["plain, 1 != 2, inference(any,[],[b])"],
        ]:
            with self.subTest(steps):
                self.assertFalse(self.refutes(*steps))
