"""What every form of the product must do, be it the bundle, the image or an installed package."""

import bz2
import json
import lzma
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT, runs

PATIENCE = 900  # seconds; builds download
GOOD = "% SZS status VerifiedGood\n"
OVERREACH = "% SZS status VerifiedBad : step leap (overreach.s:7) does not follow"

# For each kind of answer, its problem, its text, and a change that makes the answer bad.
KINDS = {
    "higher-order": (
        "thf(p_type, type, p: $i > $o). thf(a_type, type, a: $i).\n"
        "thf(all, axiom, ![F: $i > $i]: (p @ (F @ a))). thf(none, axiom, ~ (p @ a)).\n",
        "thf(one, plain, p @ a, inference(instantiate, [status(thm)], [all])).\n"
        "thf(end, plain, $false, inference(resolution, [status(thm)], [one, none])).\n",
        ("[one, none]", "[one]"),
    ),
    "tableau": (
        "cnf(c1, axiom, p(X)). cnf(c2, negated_conjecture, ~ p(a)).\n",
        "cnf(t1, plain, ~ p(a), inference(start, [status(thm), parent(0:0)], [c2])).\n"
        "cnf(t2, plain, p(a), inference(extension, [status(thm), parent(t1:1)], [c1])).\n"
        "cnf(t3, plain, $false,"
        " inference(connection, [status(thm), parent(t2:1)], [t2:1, t1:1])).\n",
        ("plain, ~ p(a)", "plain, ~ p(b)"),
    ),
}
SATURATION = """\
% SZS status CounterSatisfiable
% SZS output start Saturation
cnf(c1, plain, p(a)).
cnf(c2, negated_conjecture, ~ p(sk1)).
% SZS output end Saturation
"""

needs_root = unittest.skipUnless(os.geteuid() == 0, "chroot and namespaces need root")


def needs_programs(*names):
    missing = [name for name in names if not shutil.which(name)]
    return unittest.skipIf(missing, f"not installed: {', '.join(missing)}")


def run(*command, **options):
    if "input" not in options:
        options["stdin"] = subprocess.DEVNULL
    return subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", timeout=PATIENCE, **options
    )


def output_of(*command, **options):
    """For a command that must succeed."""
    done = run(*command, **options)
    if done.returncode:
        raise AssertionError(f"{done.args} exited {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def scratch_folder(add_cleanup, parent=None):
    folder = Path(tempfile.mkdtemp(prefix="proofguard-test-", dir=parent)).resolve()
    add_cleanup(shutil.rmtree, folder, ignore_errors=True)
    folder.chmod(0o755)
    return folder


def copy_checkout(target):
    """The work tree as it is, committed or not, less what git ignores."""
    lines = (ROOT / ".gitignore").read_text().splitlines()
    patterns = [Path(line).name for line in lines if not line.startswith("#")]
    shutil.copytree(ROOT, target, ignore=shutil.ignore_patterns(".git", *patterns))
    return target


def copy_examples(target):
    for name in ("Problems", "Proofs"):
        shutil.copytree(ROOT / name, target / name)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)) for path in files if "__pycache__" not in path.parts}


def product_files():
    return {"proover.py", *(f"proofguard/{name}" for name in files_in(ROOT / "proofguard"))}


class ProductChecks:
    """For a test case with a folder `data` that holds the examples, and a method
    `check(*arguments, **options)` that runs the product there as a user who may write to it."""

    def assert_says(self, done, exit_code, start):
        self.assertEqual(
            (done.returncode, done.stdout[: len(start)]),
            (exit_code, start),
            done.stdout + done.stderr,
        )
        self.assertEqual(done.stdout.count("\n"), 1, done.stdout)

    def report(self, name):
        return (self.data / name).read_text(encoding="utf-8")

    def test_good_and_bad_proofs(self):
        self.assert_says(self.check("Proofs/parents.s"), 0, GOOD)
        self.assert_says(self.check("Problems/overreach.p", "Proofs/overreach.s"), 1, OVERREACH)

    def test_a_proof_on_stdin(self):
        proof = (ROOT / "Proofs/parents.s").read_text()
        self.assert_says(self.check("-", input=proof), 0, GOOD)

    def test_natural_deduction_in_the_demo_world(self):
        done = self.check("--world", "demo", "Proofs/contraposition.txt")
        self.assert_says(done, 1, "% SZS status VerifiedBad : ALIEN_SIDE_CONDITION / X02")

    def test_reports(self):
        reports = ("--json", "r.json", "--html", "r.html", "--dot", "r.dot", "--obligations", "o")
        self.assert_says(self.check(*reports, "Proofs/overreach.s"), 1, OVERREACH)
        self.assertEqual(json.loads(self.report("r.json"))["verdict"], "VerifiedBad")
        self.assertIn("<title>VerifiedBad: overreach.s", self.report("r.html"))
        self.assertIn("digraph", self.report("r.dot"))
        self.assertIn("leap", " ".join(files_in(self.data / "o")))

    def test_a_batch_with_its_summary(self):
        proofs = ("Proofs/overreach.s", "Proofs/parents.s")
        done = self.check("--batch", "--json", "all.jsonl", "--html", "all.html", *proofs)
        self.assertEqual(done.returncode, 1, done.stderr)
        records = map(json.loads, self.report("all.jsonl").splitlines())
        verdicts = {record["proof"]: record["verdict"] for record in records}
        self.assertEqual(verdicts, dict(zip(proofs, ("VerifiedBad", "VerifiedGood"))))
        self.assertIn("overreach.s", self.report("all.html"))

    def test_types_and_arithmetic(self):
        self.assert_says(self.check("Proofs/library.s"), 0, GOOD)
        (self.data / "sum.s").write_text("tff(s, plain, $false, inference(evaluation, [], [a])).")
        for bound, exit_code, start in (("2/3", 0, GOOD), ("1/1", 1, "% SZS status VerifiedBad")):
            (self.data / "sum.p").write_text(f"tff(a, axiom, $less($sum(1/3,1/3),{bound})).")
            self.assert_says(self.check("sum.p", "sum.s"), exit_code, start)

    def test_a_model(self):
        files = ("Problems/monoid.p", "Proofs/monoid.s")
        self.assert_says(self.check("--claim", "model", "--html", "m.html", *files), 0, GOOD)
        self.assertIn("CounterSatisfiable", self.report("m.html"))

    def test_other_kinds_of_proof(self):
        for kind, (problem, proof, change) in KINDS.items():
            with self.subTest(kind):
                (self.data / "kind.p").write_text(problem)
                (self.data / "kind.s").write_text(proof)
                self.assert_says(self.check("--html", "k.html", "kind.p", "kind.s"), 0, GOOD)
                self.assertIn("<title>VerifiedGood", self.report("k.html"))
                (self.data / "kind.s").write_text(proof.replace(*change))
                self.assert_says(self.check("kind.p", "kind.s"), 1, "% SZS status VerifiedBad")

    def test_a_saturation_and_its_model(self):
        (self.data / "clauses.s").write_text(SATURATION)
        common = ("--claim", "model", "Problems/overreach.p")
        self.assert_says(self.check("--write-model", "model.s", *common, "clauses.s"), 0, GOOD)
        self.assert_says(self.check(*common, "model.s"), 0, GOOD)

    def test_serving(self):
        lines = []
        for name in ("parents", "overreach"):
            texts = {"proof": f"Proofs/{name}.s", "problem": f"Problems/{name}.p"}
            request = {key: self.report(path) for key, path in texts.items()}
            lines.append(json.dumps({"id": name, **request}) + "\n")
        done = self.check("--serve", input="".join(lines))
        records = map(json.loads, done.stdout.splitlines())
        verdicts = {record["id"]: record["verdict"] for record in records}
        self.assertEqual(verdicts, {"parents": "VerifiedGood", "overreach": "VerifiedBad"})
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_exports(self):
        exports = ("--trim", "t.s", "--certificate", "c.s", "--lean", "p.lean")
        self.assert_says(self.check(*exports, "Proofs/parents.s"), 0, GOOD)
        self.assertIn("#print axioms", self.report("p.lean"))
        for name in ("t.s", "c.s"):
            self.assert_says(self.check("--profile", "strict", "Problems/parents.p", name), 0, GOOD)

    def test_pages_and_a_comparison(self):
        proofs = ("Proofs/overreach.s", "Proofs/parents.s")
        self.check("--batch", "--json", "old.jsonl", "--html", "linked.html", *proofs)
        pages = [name for name in files_in(self.data) if re.match(r"linked.*/.*html$", name)]
        self.assertEqual(len(pages), 1, pages)
        self.check("--batch", "--json", "new.jsonl", "--max-step-size", "1", *proofs)
        done = self.check("--compare", "old.jsonl", "new.jsonl")
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertIn("parents.s", done.stdout)

    def test_a_run_of_solvers_from_archives(self):
        for name, text in runs.LIBRARY.items():
            (self.data / "TPTP" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.data / "TPTP" / name).write_text(text)
        files = runs.starexec_files()
        for ending, pack in ((".xz", lzma.compress), (".bz2", bz2.compress)):
            name = next(name for name in files if name.endswith(".txt") and "_output/s" not in name)
            files[name + ending] = pack(files.pop(name).encode())
        (self.data / "job.zip").write_bytes(runs.zipped(files))
        (self.data / "job.tar.xz").write_bytes(runs.tarred(runs.plain_files(), "xz"))
        reports = ("--html", "run.html", "--csv", "run.csv", "--junit", "run.xml")
        for archive in ("job.zip", "job.tar.xz"):
            done = self.check("--batch", archive, "--problems", "TPTP", *reports)
            self.assertEqual(done.returncode, 1, done.stderr)
            self.assertEqual(runs.judgements(runs.rows_in(self.data / "run.csv")), runs.JUDGED)
            self.assertIn('failures="6"', self.report("run.xml"))
            self.assertIn("Solvers disagree on 3 problems", self.report("run.html"))


class SelfContainedChecks(ProductChecks):
    """For a form that brings its own Python, and its own E of version `e_version`."""

    def test_its_e_decides_steps(self):
        for name, exit_code, start in (("parents", 0, GOOD), ("overreach", 1, OVERREACH)):
            done = self.check("--backend", "e", "--json", f"{name}.json", f"Proofs/{name}.s")
            self.assert_says(done, exit_code, start)
            record = json.loads(self.report(f"{name}.json"))
            self.assertEqual(record["versions"]["eprover"], self.e_version)
            self.assertIn("eprover", [step["method"] for step in record["steps"]])

    def test_its_python_has_the_stack_for_a_deep_formula(self):
        def deep(term):
            return f"p({'f(' * 12_000}{term}{')' * 12_000})"

        problem = [f"fof(all, axiom, ![X]: {deep('X')}", f"fof(none, axiom, ~ {deep('a')}"]
        (self.data / "deep.p").write_text("".join(f"{line}).\n" for line in problem))
        (self.data / "deep.s").write_text(
            f"{problem[0]}, file('deep.p', all)).\n{problem[1]}, file('deep.p', none)).\n"
            "fof(end, plain, $false, inference(resolution, [status(thm)], [all, none])).\n"
        )
        self.assert_says(self.check("--quiet", "--backend", "replay", "deep.s"), 0, GOOD)
