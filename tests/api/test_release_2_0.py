"""What release 2.0.0 promised still holds. It wrote the files in stored-2.0.0 itself."""

import inspect
import json
import shutil

from support import ROOT, run_checker
from support.doc_examples import DocTest

import proofguard
from proofguard import Result, Step, load_results

STORED = ROOT / "tests/api/stored-2.0.0"
OPTIONS = {
    "time_limit": 30.0,
    "profile": "auto",
    "backend": "auto",
    "all_flaws": False,
    "world": "standard",
    "opaque": False,
    "jobs": None,
    "memory_limit": None,
}


def records(name):
    text = (STORED / name).read_text()
    return list(map(json.loads, text.splitlines() if name.endswith(".jsonl") else [text]))


class Release(DocTest):
    def command(self, *arguments):
        return run_checker(*arguments, cwd=self.folder)

    def test_stored_results_open_whole_with_the_new_fields_empty(self):
        for name in ("single.json", "fitch.json", "batch.jsonl"):
            results = load_results(STORED / name)
            self.assertEqual([result.to_dict() for result in results], records(name))
            for result, record in zip(results, records(name)):
                self.assertEqual(len(result.steps), len(record["steps"]))
                for thing, old in [(result, record), *zip(result.steps, record["steps"])]:
                    for key in set(vars(thing)) - {"_json", "steps"}:
                        value = getattr(thing, key)
                        self.assertEqual(value, old[key]) if key in old else self.assertFalse(value)

    def test_a_stored_batch_merges_compares_and_resumes(self):
        shutil.copy(STORED / "batch.jsonl", self.folder)
        done = self.command("--merge", "batch.jsonl", "--html", "all.html", "--pages", "all")
        self.assertIn("Score: 3 of 3 points", done.stderr)
        self.assertEqual((done.returncode, len(list(self.folder.glob("all-pages/*")))), (0, 3))
        proofs = [record["proof"] for record in records("batch.jsonl")]
        done = self.command("--batch", *proofs, "--json", "batch.jsonl", "--resume")
        self.assertIn("0 results kept, 3 to check", done.stderr)  # the checker is another
        done = self.command("--compare", STORED / "batch.jsonl", "batch.jsonl")
        self.assertEqual(done.returncode, 0)
        self.assertIn("3 verdicts unchanged", done.stderr)

    def test_todays_record_has_every_old_key_with_the_same_findings(self):
        [old] = records("single.json")
        new = proofguard.check(ROOT / "Proofs/overreach.s").to_dict()
        self.assertLessEqual(set(old), set(new))
        self.assertLessEqual(set(old["steps"][0]), set(new["steps"][0]))
        for key in ("schema", "verdict", "exit_code", "format", "profile"):
            self.assertEqual(new[key], old[key])

    def test_the_constructors_take_the_old_positional_arguments(self):
        [record] = records("single.json")
        values = [value for key, value in record.items() if key != "steps"]
        [loaded] = load_results(STORED / "single.json")
        self.assertEqual(Result(*values, (STORED / "single.json").read_text()), loaded)
        self.assertEqual([Step(*step.values()) for step in record["steps"]], loaded.steps)

    def test_the_functions_keep_their_arguments_and_defaults(self):
        for function, positional, keywords in [
            (proofguard.check, ["proof", "problem"], OPTIONS),
            (proofguard.check_text, ["proof", "problem"], OPTIONS),
            (proofguard.check_many, ["proofs"], {**OPTIONS, "on_result": None}),
            (load_results, ["path"], {}),
        ]:
            with self.subTest(function.__name__):
                signature = inspect.getfullargspec(function)
                self.assertEqual(signature.args, positional)
                self.assertLessEqual(keywords.items(), (signature.kwonlydefaults or {}).items())
        self.assertLessEqual({"Result", "Step", "World"}, set(proofguard.__all__))

    def test_the_options_and_exit_codes(self):
        self.write("index.tsv", "proof\tproblem\nProofs/parents.s\t\n")
        options = "--time-limit 20 --profile sound --backend replay --jobs 1 --all --quiet"
        reports = "--json r.json --html r.html --dot r.dot --obligations obligations"
        batch = "--batch index.tsv --json r.jsonl --shard 1/1 --memory-limit 500"
        for arguments, exit_code, start in [
            (f"{options} Problems/parents.p Proofs/parents.s", 0, "VerifiedGood\n"),
            (f"{reports} -q Proofs/overreach.s", 1, "VerifiedBad : step leap (overreach.s:7)"),
            ("--world demo --opaque Proofs/contraposition.txt", 1, "VerifiedBad : ALIEN_SIDE"),
            ("missing.s", 2, "Unknown : "),
            ("--time-limit 1e-9 Proofs/parents.s", 4, "Timeout\n"),
            (f"{batch} --overwrite", 0, "VerifiedGood for Proofs/parents.s\n"),
        ]:
            with self.subTest(arguments):
                done = self.command(*arguments.split())
                self.assertEqual(done.returncode, exit_code)
                self.assertTrue(done.stdout.startswith(f"% SZS status {start}"), done.stdout)
        for name in reports.split()[1::2]:
            self.assertTrue((self.folder / name).exists(), name)
        absent_e = {"ATP_EPROVER_BIN": str(self.folder / "no-e")}
        done = run_checker("--backend", "e", ROOT / "Proofs/parents.s", env=absent_e)
        self.assertEqual((done.returncode, done.stdout.split()[3]), (3, "Unknown"))
