"""A run of solvers, judged by the command. slow/test_runs.py has the other layouts and faults."""

import json
from xml.etree import ElementTree

from support.runs import (
    JUDGED,
    RunTest,
    judgements,
    plain_files,
    starexec_files,
    zipped,
)

from proofguard import load_results

TABLE = """\
solver     answers  verified  unconfirmed  rejected  wrong  no_claim
honest           3         3            0         0      0         0
boaster          3         0            3         0      0         0
contrary         3         0            0         0      3         0
elsewhere        3         0            0         2      1         0
quitter          3         0            0         0      0         3
all             15         3            3         2      4         3
"""


class FiveSolvers(RunTest):
    def test_from_a_folder(self):
        self.write_all("job", plain_files())
        rows = self.judge("job", "--junit", "run.xml", "--fail-on", "rejected,wrong")
        self.assertEqual(judgements(rows), JUDGED)
        for part in [
            TABLE,
            "TOY002+1.p: CounterSatisfiable by honest (verified), boaster (unconfirmed); "
            "Theorem by contrary (wrong), elsewhere (wrong)\n",
            "TOY003+1.p says CounterSatisfiable, but honest establishes Theorem\n",
        ]:
            self.assertIn(part, self.done.stderr)
        suites = ElementTree.parse(self.folder / "run.xml").getroot()
        self.assertEqual(
            [suites.get(n) for n in ("tests", "failures", "skipped")], ["15", "6", "6"]
        )
        failure = suites.find("*/testcase[@classname='contrary'][@name='TOY002+1.p']/failure")
        self.assertEqual(
            failure.get("message"),
            "wrong: it claims Theorem, but the answer of honest establishes CounterSatisfiable",
        )

    def test_from_a_zip_of_starexec(self):
        self.write("Job42_output.zip", zipped(starexec_files()))
        before = set(self.folder.rglob("*"))
        rows = self.judge("Job42_output.zip", "--json", "run.jsonl")
        self.assertEqual(judgements(rows), JUDGED)
        made = {path.name for path in set(self.folder.rglob("*")) - before}
        self.assertEqual(made, {"run.csv", "run.jsonl"})
        # The false claims come before the proofs that show them false.
        records = list(map(json.loads, (self.folder / "run.jsonl").read_text().splitlines()))
        self.assertEqual(judgements(records), JUDGED)
        [result] = [
            each
            for each in load_results(self.folder / "run.jsonl")
            if each.solver == "contrary___default" and each.known == "Open"
        ]
        self.assertEqual((result.claimed, result.judgement), ("Theorem", "wrong"))
