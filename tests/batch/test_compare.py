"""`--compare` and `compare`: which results are paired, and which changes fail."""

import json

from support.batches import BAD, GOOD, PROBLEM, UNREADABLE, ProofsTest

from proofguard import check_texts, compare
from proofguard.request import Request
from proofguard.result.outcome import Outcome
from proofguard.result.stored import result_from


def result(proof, problem, exit_code=0):
    record = Outcome(Request(proof, problem), exit_code).record()
    return result_from(record, json.dumps(record))


def changes(old, new):
    found = compare([result(*each) for each in old], [result(*each) for each in new])
    return [(c.kind, *(r.proof for r in (c.old, c.new) if r is not None)) for c in found]


class Compare(ProofsTest):
    def test_pairing(self):
        for name, old, new, expected in [
            ("by proof", [("a", "p")], [("a", "q", 1)], [("regressed", "a", "a")]),
            ("by problem", [("a", "p", 3)], [("b", "./p")], [("changed", "a", "b")]),
            ("by neither", [("a", "p")], [("b", "q")], [("missing", "a"), ("added", "b")]),
            ("one name", [("1/a", "p")], [("2/a", "q")], [("missing", "1/a"), ("added", "2/a")]),
            ("one proof twice", [("a", "p"), ("a", "q", 1)], [("a", "q", 1), ("a", "p")], []),
            ("the proof first", [("a", "p"), ("b", "p")], [("b", "p")], [("missing", "a")]),
            ("no problem found", [("1/a", "p")], [("2/a", None, 4)], [("regressed", "1/a", "2/a")]),
            (
                "two provers",
                [("1/e/x", "p"), ("1/v/x", "p", 1)],
                [("2/v/x", "p", 1), ("2/e/x", "p", 3)],
                [("regressed", "1/e/x", "2/e/x")],
            ),
            (
                "no guess",
                [("a", "p"), ("b", "p")],
                [("c", "p")],
                [("missing", "a"), ("missing", "b"), ("added", "c")],
            ),
        ]:
            with self.subTest(name):
                self.assertEqual(changes(old, new), expected)

    def test_texts_are_paired_in_order(self):
        old = check_texts([(GOOD, PROBLEM), (BAD, PROBLEM), (GOOD, PROBLEM)])
        new = check_texts([(GOOD, PROBLEM), (GOOD, PROBLEM), (BAD, PROBLEM)])
        found = [(change.kind, change.lost) for change in compare(old, new)]
        self.assertEqual(found, [("regressed", True), ("changed", False)])
        with self.assertRaisesRegex(TypeError, "new must be"):
            compare(old, ["new.jsonl"])

    def test_the_command_on_two_runs_with_copies_of_their_problems(self):
        for run, proofs in (("old", (GOOD, BAD, GOOD, GOOD)), ("new", (UNREADABLE, GOOD, GOOD))):
            rows = ["proof\tproblem"]
            for number, proof in enumerate(proofs):
                self.write(f"{run}/{run}{number}.s", proof)
                self.write(f"{run}/{number}.p", f"{PROBLEM}% {number}\n")
                rows.append(f"{run}{number}.s\t{number}.p")
            self.write(f"{run}/index.tsv", "\n".join(rows))
            self.batch(f"{run}/index.tsv", "--json", f"{run}.jsonl")
        done = self.run_command("--compare", "old.jsonl", "new.jsonl", "--json", "changes.json")
        self.assertEqual(
            [line.partition(" : ")[0] for line in done.stdout.splitlines()],
            [
                "regressed  old/old0.s -> new/new0.s: VerifiedGood -> Unknown",
                "missing    old/old3.s: VerifiedGood",
                "changed    old/old1.s -> new/new1.s: VerifiedBad -> VerifiedGood",
            ],
        )
        self.assertEqual(done.stderr, "1 verdict unchanged, 1 regressed, 1 missing, 1 changed\n")
        report = json.loads((self.folder / "changes.json").read_text())
        self.assertEqual([change["lost"] for change in report["changes"]], [True, True, False])
        same = self.run_command("-q", "--compare", "new.jsonl", "new.jsonl", "--json=new.jsonl")
        self.assert_refused(same, "it is an input")
        same = self.run_command("-q", "--compare", "new.jsonl", "new.jsonl")
        self.assertEqual((done.returncode, same.returncode, same.stdout), (1, 0, ""))

    def test_files_that_are_no_results(self):
        self.write("empty", "")
        for path, message in [
            ("gone", "cannot read gone: No such file"),
            ("empty", "no results in empty"),
            ("Problems/problem.p", "problem.p:1: not a result"),
        ]:
            with self.subTest(path):
                self.assert_refused(self.run_command("--compare", path, path), message)
