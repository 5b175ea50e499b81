"""`--resume` keeps what still holds, and never what has gone stale. So does `--merge`."""

import json
import os
import shutil

from support import FolderTest
from support.batches import BAD, GOOD, PROBLEM, TRIVIAL, ProofsTest, verdicts

from proofguard.process.fingerprints import UNSURE, InputWatch, unchanged
from proofguard.reading import lookups

AXIOM = "fof(all_p, axiom, ![X]: p(X)).\n"
WEAKER_AXIOM = "fof(all_p, axiom, ![X]: q(X)).\n"


class Resume(ProofsTest):
    def setUp(self):
        super().setUp()
        self.write("Problems/problem.p", PROBLEM.replace(AXIOM, "include('Axioms/p.ax').\n"))
        self.write("library/Axioms/p.ax", AXIOM)
        self.environment["TPTP"] = str(self.folder / "library")
        self.write("proofs/a.s", GOOD)
        self.write("proofs/b.s", TRIVIAL)
        self.results = self.folder / "results.jsonl"
        self.assertEqual(self.resume().returncode, 0)

    def resume(self, *options, path="proofs", **more):
        return self.batch(path, "--json", self.results, "--resume", *options, **more)

    def assert_a_is_rechecked(self, verdict="VerifiedBad"):
        done = self.resume()
        expected = {"proofs/a.s": verdict, "proofs/b.s": "VerifiedGood"}
        self.assertEqual(verdicts(done.stdout), expected)
        self.assertIn("1 result kept, 1 to check", done.stderr)
        stored = [(record["proof"], record["verdict"]) for record in self.records()]
        self.assertEqual(stored, list(expected.items()))

    def test_nothing_changed_though_touched_and_given_more_time(self):
        before = self.results.read_bytes()
        self.write("proofs/a.s", GOOD)
        done = self.resume("--time-limit", "100", "--jobs", "1")
        self.assertEqual((done.returncode, len(verdicts(done.stdout))), (0, 2))
        self.assertEqual(self.results.read_bytes(), before)

    def test_a_proof_changed_with_its_size_and_time_kept(self):
        before = (self.folder / "proofs/a.s").stat()
        os.utime(self.write("proofs/a.s", BAD), ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assert_a_is_rechecked()

    def test_a_changed_problem(self):
        self.write(
            "Problems/problem.p", PROBLEM.replace(AXIOM, WEAKER_AXIOM + "fof(r,axiom,p(b)).")
        )
        self.assert_a_is_rechecked()

    def test_a_changed_include(self):
        self.write("library/Axioms/p.ax", WEAKER_AXIOM)
        self.assert_a_is_rechecked()

    def test_a_changed_include_that_is_named_like_e(self):
        self.write("Problems/problem.p", PROBLEM.replace(AXIOM, "include('eprover').\n"))
        self.write("library/eprover", AXIOM)
        self.resume()
        self.assertIn("2 results kept", self.resume().stderr)
        self.write("Problems/eprover", WEAKER_AXIOM)
        self.assert_a_is_rechecked()

    def test_another_claim_or_size_of_step(self):
        for options in (["--claim=any"], ["--claim=any", "--max-step-size=99"]):
            self.assertIn("2 to check (other options", self.resume(*options).stderr)

    def test_a_new_include_that_hides_the_old(self):
        self.write("Problems/Axioms/p.ax", WEAKER_AXIOM)
        self.assert_a_is_rechecked()

    def test_a_new_problem_that_is_found_first(self):
        self.write("proofs/problem.p", PROBLEM.replace(AXIOM, WEAKER_AXIOM))
        self.assert_a_is_rechecked()

    def test_a_link_that_leads_elsewhere(self):
        (self.folder / "library").rename(self.folder / "first")
        (self.folder / "library").symlink_to("first")
        self.assert_a_is_rechecked("VerifiedGood")
        self.write("second/Axioms/p.ax", WEAKER_AXIOM)
        (self.folder / "library").unlink()
        (self.folder / "library").symlink_to("second")
        self.assert_a_is_rechecked()

    def test_an_include_that_goes_and_comes_back(self):
        (self.folder / "library/Axioms/p.ax").unlink()
        self.assert_a_is_rechecked("Unknown")
        self.write("library/Axioms/p.ax", AXIOM)
        self.assert_a_is_rechecked("VerifiedGood")

    def test_other_options_environment_or_checker(self):
        self.assertIn("0 results kept", self.resume("--profile", "strict").stderr)
        self.environment["TPTP"] = str(self.folder)
        self.assertIn("0 results kept", self.resume("--profile", "strict").stderr)
        self.fake_e("exit 1")
        self.assertIn("0 results kept", self.resume("--profile", "strict").stderr)
        self.checker = shutil.copytree(self.checker, self.folder / "checker")
        self.assertIn("2 results kept", self.resume("--profile", "strict").stderr)
        with open(self.checker / "proover.py", "a") as engine:
            engine.write("# mended\n")
        self.assertIn("0 results kept", self.resume("--profile", "strict").stderr)

    def test_a_changed_world(self):
        proof = "PROOF\npremises: AND(p, q)\ngoal: q\n1. AND(p, q) [premise]\n2. q [AND_E2 1]\nEND"
        self.write("fitch.txt", proof)
        demo = json.loads((self.checker / "proofguard/fitch/demo.json").read_text())
        for conditions, exit_code in (([], 0), (demo["conditions"], 1)):
            self.write("world.json", json.dumps({**demo, "conditions": conditions}))
            done = self.resume("--world", "world.json", path="fitch.txt")
            self.assertEqual(done.returncode, exit_code, done.stdout)

    def test_the_same_names_in_another_directory(self):
        for name in ("proofs", "Problems"):
            shutil.copytree(self.folder / name, self.folder / "copy" / name)
        self.write("copy/Problems/problem.p", PROBLEM.replace(AXIOM, WEAKER_AXIOM))
        done = self.resume(cwd=self.folder / "copy")
        self.assertEqual(verdicts(done.stdout)["proofs/a.s"], "VerifiedBad")

    def test_new_labels_need_no_new_check(self):
        self.write("index.tsv", "proof\tproblem\texpect\nproofs/b.s\t\tbad\nproofs/a.s\t\tgood\n")
        done = self.resume(path="index.tsv")
        self.assertIn("2 results kept", done.stderr)
        self.assertEqual(done.returncode, 1)
        self.assertEqual([record["expect"] for record in self.records()], ["bad", "good"])

    def test_results_of_proofs_that_left_the_batch_are_kept(self):
        done = self.resume(path="proofs/b.s")
        self.assertEqual(list(verdicts(done.stdout)), ["proofs/b.s"])
        self.assertEqual(
            list(verdicts(self.run_command("--merge", self.results).stdout)), ["proofs/b.s"]
        )
        self.assertIn("2 results kept", self.resume().stderr)

    def test_a_file_cut_anywhere(self):
        whole = self.results.read_bytes()
        first = whole.index(b"\n")
        for content, kept in [
            (whole[:1], 0),
            (whole[: first - 1], 0),
            (whole[:first], 1),
            (whole[:-20], 1),
            (whole[: first + 1] + bytes(500), 1),
            (bytes(first) + whole[first:], 1),
        ]:
            with self.subTest(size=len(content)):
                self.results.write_bytes(content)
                done = self.resume()
                self.assertEqual("1 from an earlier run" in done.stderr, bool(kept))
                self.assertEqual((done.returncode, len(self.records())), (0, 2))

    def test_other_files_are_left_alone(self):
        record = self.records()[0]
        for content, message in [
            (json.dumps({**record, "schema": 99}), "a later release"),
            (json.dumps({**record, "exit_code": 1}), "not a record of a batch"),
            (json.dumps({**record, "batch": None}), "not a record of a batch"),
            (json.dumps(record, indent=1), "not a record of a batch"),
        ]:
            with self.subTest(content[:30]):
                self.results.write_text(content)
                self.assert_refused(self.resume(), message)
                self.assertEqual(self.results.read_text(), content)


class Watching(FolderTest):
    def test_a_file_that_changes_during_its_check_matches_nothing(self):
        path = str(self.write("a.s", GOOD))
        inputs = {}
        with InputWatch(inputs.__setitem__) as watch:
            lookups.exists(path)
        self.assertTrue(unchanged(inputs))
        self.write("a.s", BAD)
        unwatched = str(self.write("new.ax", AXIOM))
        watch.confirm([path, unwatched])
        self.assertEqual(inputs, {path: UNSURE, unwatched: UNSURE})
        self.assertFalse(unchanged(inputs))


class Shards(ProofsTest):
    def setUp(self):
        super().setUp()
        self.names = [f"proofs/{number}.s" for number in range(5)]
        for name in self.names:
            self.write(name, GOOD)

    def shards(self, total, *options):
        runs = [
            self.start("--batch", "proofs", f"--shard={n}/{total}", f"--json={n}.jsonl", *options)
            for n in range(1, total + 1)
        ]
        return [list(verdicts(self.finish(run).stdout)) for run in runs]

    def merge(self, *numbers, options=()):
        files = (f"{number}.jsonl" for number in numbers)
        return self.run_command("--merge", *files, "--json", "results.jsonl", *options)

    def test_shards_divide_the_batch_and_merge_in_any_order(self):
        parts = self.shards(3)
        self.assertEqual(list(map(len, parts)), [2, 2, 1])
        done = self.merge(3, 1, 2, 1, options=["--html", "page.html"])
        self.assertEqual((done.returncode, list(verdicts(done.stdout))), (0, self.names))
        self.assertEqual([record["proof"] for record in self.records()], self.names)
        self.assertIn("4.s", (self.folder / "page.html").read_text(encoding="utf-8"))
        self.assert_refused(self.merge(1, 2, 3), "add --overwrite")
        again = self.batch("proofs", "--json", "results.jsonl", "--resume", "--html", "page.html")
        self.assertIn("5 results kept", again.stderr)

    def test_more_shards_than_proofs(self):
        self.assertEqual(self.shards(6)[5], [])
        self.assertEqual(self.merge(*range(1, 7)).returncode, 0)

    def test_a_missing_or_unfinished_shard_is_named(self):
        self.shards(3)
        first = self.folder / "1.jsonl"
        first.write_bytes(first.read_bytes()[:-10])
        done = self.merge(1, 2)
        self.assertIn("shard 1/3 is unfinished (1 of 2), shard 3/3 is missing", done.stderr)
        self.assertEqual(done.returncode, 2)
        self.assert_refused(self.merge(1, 2, 7), "7.jsonl is missing")
        self.assertFalse((self.folder / "results.jsonl").exists())

    def test_shards_of_different_batches_do_not_merge(self):
        self.shards(2)
        second = ("proofs", "--shard", "2/2", "--json", "2.jsonl", "--resume")
        self.batch(*second, "--profile", "strict")
        self.assert_refused(self.merge(1, 2), "not shards of one batch")
        (self.folder / "proofs/0.s").rename(self.folder / "proofs/9.s")
        self.batch(*second)
        self.assert_refused(self.merge(1, 2), "not shards of one batch")

    def test_a_shard_that_is_out_of_date_is_noticed(self):
        self.shards(2)
        self.write("proofs/0.s", BAD)
        done = self.merge(1, 2)
        self.assertIn("such as proofs/0.s, have changed", done.stderr)
        self.assertEqual(done.returncode, 2)
        self.batch("proofs", "--shard", "1/2", "--json", "3.jsonl")
        done = self.merge(1, 2, 3, options=["--overwrite"])
        self.assert_refused(done, "different results for proofs/0.s")
        self.assertEqual(self.merge(2, 3, options=["--overwrite"]).returncode, 1)
