"""Natural deduction through the command, the reports, batches and the Python API."""

import csv
import gzip
import json
import unittest

from support import CORPUS, FolderTest, needs_corpus, run_checker
from support.doc_examples import DocTest
from support.fitch import EVERY_RULE, UNPROVABLE, judged, proof, world_text

import proofguard
from proofguard.fitch import World

GOOD = "% SZS status VerifiedGood\n"
TASK = "premises: AND(p, q), IMPL(q, BOT)\ngoal: OR(r, s)\n"


class Command(FolderTest):
    def test_exit_codes(self):
        task, answer = self.write("task", TASK), self.write("answer", f"So:\n```\n{EVERY_RULE}```")
        for arguments, code, line in [
            ([answer], 0, GOOD),
            (["--world", "demo", task, answer], 1, "Bad : ALIEN_AXIOM_DISABLED / X01 at line 4"),
            ([task, self.write("garbage", "No idea.")], 1, "Bad : PARSE_ERROR / NO_ANSWER"),
            ([answer, task], 2, "swapped"),
            (["--world", task, answer], 2, "Unknown : the world cannot be read"),
        ]:
            with self.subTest(line=line):
                done = run_checker(*arguments)
                self.assertEqual((done.returncode, done.stdout.count("\n")), (code, 1))
                self.assertIn(line, done.stdout)
                self.assertNotIn("Traceback", done.stderr)

    def test_files_as_people_save_them(self):
        text = EVERY_RULE.replace("NOT_I", "¬I")
        for save in [
            lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
            lambda text: text.replace("\n", "\r\n").encode("utf-16"),
            lambda text: gzip.compress(text.rstrip().encode("latin-1")),
            lambda text: "".join(f"0.01/0.02\t{line}\n" for line in text.splitlines()),
        ]:
            task, answer = self.write("tâche", save(TASK)), self.write("answer", save(text))
            self.assertEqual(run_checker(task, answer, env={"LC_ALL": "C"}).stdout, GOOD)

    def test_a_proof_in_a_comment_does_not_rescue_tstp(self):
        problem = self.write("problem.p", "fof(c, conjecture, p).")
        hidden = f"/*\n{EVERY_RULE}*/\n"
        for text in (hidden, hidden + "fof (f, plain, $false, inference(r, [status(thm)], []))."):
            answer = self.write("proof.s", text)
            for arguments in ([answer], [problem, answer], ["--opaque", answer]):
                with self.subTest(text=text[-20:], arguments=arguments):
                    self.assertIn(run_checker(*arguments).returncode, (1, 2, 3))


class Opaque(FolderTest):
    def outputs(self, *options):
        """All that a single run and a batch print and write, for three kinds of answer."""
        condition = {"kind": "disable", "rules": "AND_E2", "name": "secret", "message": "secret"}
        world = self.write("world.json", world_text(condition))
        refused = proof("AND(p, xyzzy)", "xyzzy", "AND(p, xyzzy) [prem]", "xyzzy [AND_E2 1]")
        cases = [(refused, "xyzzy"), (UNPROVABLE, "xyzzy"), (UNPROVABLE, "p")]
        index, runs = "proof\tproblem\n", []
        for n, (answer, goal) in enumerate(cases):
            task = self.write(f"task{n}", f"premises: AND(p, xyzzy)\ngoal: {goal}\n")
            runs.append(["--dot", self.folder / "out.dot", task, self.write(f"answer{n}", answer)])
            index += f"answer{n}\ttask{n}\n"
        runs.append(["--batch", self.write("index.tsv", index)])
        for arguments in runs:
            reports = ["--json", self.folder / "out.json", "--html", self.folder / "out.html"]
            done = run_checker("--world", world, *options, *reports, *arguments)
            written = {path.suffix: path.read_text("utf-8") for path in self.folder.glob("out.*")}
            for path in self.folder.glob("out.*"):
                path.unlink()
            yield {"stdout": done.stdout, "stderr": done.stderr, **written}

    def test_details_reach_every_output(self):
        refused, certified, provable, batch = self.outputs()
        for output in ("stdout", ".json", ".html"):
            self.assertIn("secret", refused[output])
            self.assertIn("secret", batch[output])
        for output in ("stderr", ".json", ".html"):
            self.assertIn("xyzzy = false", certified[output])
            self.assertIn("[AND_E1 1]", provable[output])

    def test_opaque_gives_only_class_and_id(self):
        runs = refused, certified, provable, batch = list(self.outputs("--opaque"))
        status = "% SZS status VerifiedBad : "
        self.assertEqual(refused["stdout"], status + "ALIEN_AXIOM_DISABLED / W1\n")
        self.assertEqual(certified["stdout"], GOOD)
        self.assertEqual(provable["stdout"], status + "ANSWER_MISMATCH / PROVABLE\n")
        refusal = {"class": "ALIEN_AXIOM_DISABLED", "id": "W1"}
        self.assertEqual(json.loads(refused[".json"])["refusal"], refusal)
        self.assertIn(
            refusal, [json.loads(line)["refusal"] for line in batch[".json"].splitlines()]
        )
        for run in runs:
            self.assertIn("Verified", run[".html"])
            for output, text in run.items():
                leaks = [word for word in ("secret", "xyzzy", "AND_E", "at line") if word in text]
                self.assertEqual(leaks, [], output)

    def test_a_broken_world_does_not_leak(self):
        world = self.write("w.json", world_text({"kind": "secret"}))
        record = judged(EVERY_RULE, world=str(world), opaque=True).record()
        self.assertEqual((record["exit_code"], record["reason"]), (2, "the world cannot be read"))
        self.assertEqual([record[key] for key in ("files", "notes", "steps")], [[], [], []])


class Api(unittest.TestCase):
    def test_a_world_by_name_and_as_an_object(self):
        self.assertTrue(proofguard.check_text(EVERY_RULE, TASK).ok)
        result = proofguard.check_text(EVERY_RULE, TASK, world="demo")
        self.assertEqual((result.format, result.world), ("fitch", "demo"))
        self.assertEqual([step.name for step in result.flaws], ["4"])
        flat = World([lambda line: line.depth == 0])
        result = proofguard.check_text(EVERY_RULE, TASK, world=flat, opaque=True)
        self.assertEqual((result.reason, result.steps), ("ALIEN_SIDE_CONDITION / C1", []))


@needs_corpus
class Corpus(unittest.TestCase):
    def test_alienlogic_in_the_demo_world(self):
        folder = CORPUS / "alienlogic"
        with (folder / "index.tsv").open() as index:
            rows = list(csv.DictReader(index, delimiter="\t"))
        self.assertTrue(rows)
        pairs = [(folder / row["proof"], folder / row["problem"]) for row in rows]
        for row, result in zip(rows, proofguard.check_many(pairs, world="demo", jobs=1)):
            with self.subTest(proof=row["proof"]):
                self.assertEqual(result.verdict, "Verified" + row["expect"].title())
                if row["id"]:
                    self.assertEqual(result.refusal["id"], row["id"])


class Manual(DocTest):
    def test_the_examples(self):
        self.assertGreater(self.run_examples("natural-deduction.md"), 10)
