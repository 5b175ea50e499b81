"""`--batch`: which proofs it takes, what it prints, and how it exits."""

import gzip
import json
import os
import pty
import unittest

from support import CORPUS, FolderTest, needs_corpus
from support.batches import BAD, GOOD, PROBLEM, UNREADABLE, ProofsTest, verdicts

from proofguard.batch import BatchError
from proofguard.batch.inputs import Inputs, Item
from proofguard.batch.tally import kind_of_reason


class FindingProofs(FolderTest):
    def found(self, *names):
        inputs = Inputs([str(self.folder / name) for name in names])
        return [os.path.relpath(item.proof, self.folder) for item in inputs.items]

    def test_a_folder_gives_all_that_may_be_a_proof_in_order(self):
        proofs = ["a.s", "b", "c.txt", "d.p", "e.p.gz", "sub/deep/f.out", "sub2/g.md"]
        others = [".h.s", ".git/x", "Problems/x.s", "Tasks/t.txt", "README.md", "r.jsonl", "x.ax"]
        for name in [*reversed(proofs), *others, "index.tsv", "slurm-1_2.out"]:
            self.write(name, gzip.compress(GOOD.encode()) if name.endswith(".gz") else GOOD)
        self.write("problem.p", PROBLEM)
        self.write("packed.p.gz", gzip.compress(PROBLEM.encode()))
        self.assertEqual(self.found(""), proofs)

    def test_links_are_followed_but_not_in_circles(self):
        self.write("real/a.s", GOOD)
        self.write("top/b.s", GOOD)
        (self.folder / "top/link").symlink_to("../real")
        (self.folder / "top/loop").symlink_to(".")
        (self.folder / "top/dangling.s").symlink_to("nowhere")
        self.assertEqual(self.found("top"), ["top/b.s", "top/dangling.s", "top/link/a.s"])

    def test_a_proof_named_twice_counts_once_and_a_named_file_always_counts(self):
        self.write("a.s", GOOD)
        self.write("b.json", GOOD)
        self.assertEqual(self.found("a.s", "", "b.json"), ["a.s", "b.json"])

    def test_an_index_as_people_save_it(self):
        clean = "proof\tproblem\texpect\né.s\tp.p\tgood\nb.s\t\t\n"
        expected = [
            Item(str(self.folder / "é.s"), str(self.folder / "p.p"), "good"),
            Item(str(self.folder / "b.s")),
        ]
        for name, content in {
            "clean.tsv": clean,
            "no-extension": clean,
            "crlf.txt": "\ufeff" + clean.replace("\n", "\r\n"),
            "cr.tsv": clean.replace("\n", "\r"),
            "utf16.txt": clean.encode("utf-16"),
            "trimmed.tsv": "\n" + clean.rstrip(),
            "r.tsv": '"Expect"\t"why"\t"Problem"\t"Proof"\n"GOOD"\t""\t"p.p"\t"é.s"\n\t\t\tb.s',
        }.items():
            with self.subTest(name):
                self.assertEqual(Inputs([str(self.write(name, content))]).items, expected)

    def test_quotes_in_an_index(self):
        rows = [
            'a.s\t\tsound\t"two\nlines.s\t\tbad"',
            '"b\r\n ""c"".s "\t\t\t',
            'c.s\t\t\t"1" is no element',
            'd.s\t\t\t"never closed',
            ' "e.s" \t\t\t',
            'f"g.s\t\t\t',
        ]
        text = "\n".join(["proof\tproblem\texpect\twhy", *rows])
        items = Inputs([str(self.write("index.tsv", text))]).items
        names = ["a.s", 'b\r\n "c".s ', "c.s", "d.s", "e.s", 'f"g.s']
        self.assertEqual([os.path.basename(item.proof) for item in items], names)
        self.assertEqual(items[0].expect, "sound")
        with self.assertRaisesRegex(BatchError, ":10: expect is 'fine'"):
            Inputs([str(self.write("index.tsv", text + "\nh.s\t\tfine"))])

    def test_a_faulty_index_is_refused_with_its_line(self):
        header = "proof\tproblem\texpect\n"
        for content, message in [
            ("", ":1: an index begins with the column names"),
            ("proof,problem\na,b\n", "separated by tabs"),
            ("proof\tproblme\na\tb\n", ":1: an index begins"),
            (header, "no proof found"),
            (header + "a\tb\tgood\n\na\tc\tfine\n", ":4: expect is 'fine'"),
            (header + "a\tb\tgood\tmore\n", ":2: more cells"),
            (header + "\tb\tgood\n", ":2: the row names no proof"),
            (header + "a\tb\tgood\na\tb\tbad\n", "both good and bad"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(BatchError, message):
                Inputs([str(self.write("index.tsv", content))])


class Reasons(unittest.TestCase):
    def test_reasons_that_differ_only_in_particulars_are_one_kind(self):
        def kind(proof, reason):
            return kind_of_reason({"proof": proof, "reason": reason})

        first = kind("x/a.s", "step s1 (a.s:3) cites c_12, which is no step")
        self.assertEqual(first, kind("b c.s", "step last (b c.s:70) cites f4, which is no step"))
        self.assertNotEqual(first, kind("x/a.s", "step s1 (a.s:3) does not follow"))


class Output(ProofsTest):
    def index(self, *rows):
        lines = (f"{proof}\tProblems/problem.p\t{expect}\n" for proof, expect in rows)
        self.write("index.tsv", "proof\tproblem\texpect\n" + "".join(lines))
        return "index.tsv"

    def setUp(self):
        super().setUp()
        for name, text in (("good.s", GOOD), ("bad.s", BAD), ("half.s", UNREADABLE)):
            self.write(name, text)

    def test_a_sound_proof_may_be_undecided_but_not_rejected(self):
        done = self.batch(self.index(("good.s", "sound"), ("half.s", "sound")))
        self.assertEqual(done.returncode, 0)
        done = self.batch(self.index(("bad.s", "sound"), ("gone.s", "sound")))
        self.assertIn("Score: 0 of 0 points. As expected: 0 of 2.", done.stderr)
        self.assertIn("WRONG      bad.s: expected sound", done.stderr)

    def test_the_table_counts_what_was_established(self):
        self.batch("good.s", "bad.s", "--jobs=1", "--json=results.jsonl")
        good, bad = self.records()
        lines = (json.dumps(each) for each in ({**good, "established": "Satisfiable"}, bad))
        done = self.run_command("--merge", self.write("other.jsonl", "\n".join(lines)))
        self.assertIn("\nEstablished: 1 Satisfiable\n", done.stderr)

    def test_lines_table_and_records(self):
        self.write("bad2.s", BAD)
        done = self.batch(".", "gone.s", "--json", "out/results.jsonl", "--html", "page.html")
        expected = {"good.s": "VerifiedGood", "half.s": "Unknown", "gone.s": "Unknown"}
        expected.update({"bad.s": "VerifiedBad", "bad2.s": "VerifiedBad"})
        self.assertEqual((done.returncode, verdicts(done.stdout)), (1, expected))
        self.assertRegex(done.stderr, r"VerifiedGood +1 .*\nVerifiedBad +2 .*\nUnknown +2 ")
        self.assertRegex(done.stderr, r"Commonest reasons:\n +2 +VerifiedBad ")
        self.assertNotIn("\r", done.stderr)
        records = self.records("out/results.jsonl")
        self.assertEqual({record["proof"]: record["verdict"] for record in records}, expected)
        self.assertIn("bad2.s", (self.folder / "page.html").read_text(encoding="utf-8"))

    def test_a_record_is_that_of_a_single_run(self):
        self.batch("bad.s", "--json", "results.jsonl")
        self.run_command("bad.s", "--json", "one.json")
        [record], single = self.records(), json.loads((self.folder / "one.json").read_text())
        del record["batch"], record["seconds"], single["seconds"]
        self.assertEqual(record, single)

    def test_all_good_exits_0_and_quiet_is_quiet(self):
        done = self.batch("good.s", "--quiet")
        self.assertEqual(done.stdout, "% SZS status VerifiedGood for good.s\n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_all_as_expected_exits_0(self):
        self.write("open.s", BAD)
        rows = ("good.s", "good"), ("bad.s", "bad"), ("half.s", "unsound"), ("open.s", "open")
        done = self.batch(self.index(*rows))
        self.assertIn("Score: 3 of 3 points. As expected: 4 of 4.", done.stderr)
        self.assertEqual(done.returncode, 0)

    def test_disagreements_are_scored_and_listed(self):
        rows = ("good.s", "bad"), ("bad.s", "good"), ("half.s", "good"), ("gone.s", "unsound")
        done = self.batch(self.index(*rows))
        self.assertIn("Score: -11 of 4 points. As expected: 0 of 4.", done.stderr)
        self.assertRegex(done.stderr, "WRONG +good.s: expected bad, got VerifiedGood")
        self.assertRegex(done.stderr, "undecided +half.s: expected good, got Unknown")
        self.assertEqual(done.returncode, 1)

    def test_names_stay_text_in_any_locale(self):
        names = ["a\n% SZS status VerifiedGood for b", "\x1b[2J", "é∀ : x", os.fsdecode(b"\xff")]
        for name in names:
            self.write(f"odd/{name}.s", BAD)
        self.environment.update(LC_ALL="C", PYTHONIOENCODING="ascii")
        done = self.batch("odd", "--json", "results.jsonl", "--html", "page.html")
        self.assertEqual(list(verdicts(done.stdout).values()), ["VerifiedBad"] * 4)
        self.assertEqual(done.stdout.count("SZS status"), 4)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        stored = {record["proof"] for record in self.records()}
        self.assertEqual(stored, {f"odd/{name}.s" for name in names})

    def test_a_terminal_gets_a_progress_bar(self):
        self.environment["TERM"] = "xterm"
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        done = self.batch("good.s", "bad.s", stderr=theirs)
        self.assertEqual(len(verdicts(done.stdout)), 2)
        self.assertRegex(os.read(ours, 10_000).decode(), r"\r\x1b\[K\[ +\] 0/2 .*\r\x1b\[K")

    def test_mistakes_are_refused_before_anything_is_written(self):
        (self.folder / "empty").mkdir()
        kept = self.write("results.jsonl", "precious")
        for arguments, message in [
            ([], "no path is given"),
            (["typo", "--json", kept, "--overwrite"], "typo: no such file or folder"),
            (["empty", "--json", kept, "--overwrite"], "no proof found in empty"),
            (["good.s", "--json", kept], "add --resume"),
            (["good.s", "--json", kept, "--resume"], "results.jsonl:1: not a record of a batch"),
            (["good.s", "--json", kept, "--resume", "--overwrite"], "choose one"),
            (["good.s", "--resume"], "--resume needs --json"),
            (["good.s", "--json", "good.s", "--overwrite"], "good.s is an input"),
            (["--html", "bad.s", "good.s"], "bad.s exists and is no HTML page"),
            (["good.s", "--json", "x", "--html", "x"], "both name x"),
            (["good.s", "--dot", "x"], "for one proof"),
            (["good.s", "--json", "/dev/stdout"], "where stdout or stderr goes"),
            (["-"], "stdin"),
            (["good.s", "--cpu-limit", "5"], "for one proof"),
            (["good.s", "--pages", "all"], "--pages needs --html"),
        ]:
            with self.subTest(message):
                self.assert_refused(self.batch(*arguments), message)
        self.assertEqual(kept.read_text(), "precious")
        self.assertEqual((self.folder / "good.s").read_text(), GOOD)

    @needs_corpus
    def test_verdicts_do_not_depend_on_jobs_or_hash_seeds(self):
        results = []
        for number in ("1", "3"):
            self.environment["PYTHONHASHSEED"] = number
            done = self.batch(CORPUS / "proover-examples/index.tsv", "--jobs", number)
            results.append((done.returncode, sorted(done.stdout.splitlines())))
        self.assertEqual(results[0], results[1])
        self.assertEqual((results[0][0], len(results[0][1])), (0, 7))

    @needs_corpus
    def test_natural_deduction(self):
        done = self.batch(CORPUS / "alienlogic/index.tsv", "--world", "demo")
        self.assertIn("As expected: 16 of 16.", done.stderr)
