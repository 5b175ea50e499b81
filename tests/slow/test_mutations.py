"""A longer run of fuzz_mutations.py, over the corpus's provers too."""

import fuzz_mutations
from support import CORPUS, dialect_cases, mutations, needs_corpus, needs_e, runner
from support.tool_runs import ToolTest


class Mutants(ToolTest):
    @needs_corpus
    @needs_e
    def test_no_flawed_mutant_of_any_dialect_is_verified(self):
        folders = [CORPUS / "provers", CORPUS / "proover-examples"]
        options = ["--count", 240, "--proofs", 3, "--limit", 1, "--jobs", 2]
        output = self.run_tool(fuzz_mutations, *folders, *options)
        self.assert_row(output, "all", {runner.GOOD: "0"})
        self.assertGreater(int(output.partition(" flawed mutants")[0].split()[-1]), 240)
        names = [mutation.__name__.replace("_", " ") for mutation in mutations.CORRUPTING]
        for name in [
            *names,
            *dialect_cases.CASES,
            *{case.group for case in runner.cases_in(folders[0])},
            "ProoVer",
        ]:
            self.assert_row(output, name, {runner.GOOD: "0"})
