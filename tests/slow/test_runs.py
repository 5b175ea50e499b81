"""Runs of solvers in every layout and container, resumed, sharded, exported and damaged."""

import bz2
import gzip
import itertools
import json
import lzma
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

from support import COMMAND, ROOT, run_checker
from support.runs import (
    JUDGED,
    LIBRARY,
    MODEL,
    RUN,
    RunTest,
    claim,
    judgements,
    plain_files,
    proof,
    rows_in,
    starexec_files,
    tarred,
    zipped,
)

PACKINGS = {".gz": gzip.compress, ".xz": lzma.compress, ".bz2": bz2.compress}
STORE = ("--json", "run.jsonl", "--resume")


def packed(files):
    pairs = zip(files.items(), itertools.cycle(PACKINGS.items()))
    return {name + ending: pack(text.encode()) for (name, text), (ending, pack) in pairs}


class Run(RunTest):
    def records(self, name="run.jsonl"):
        return list(map(json.loads, (self.folder / name).read_text().splitlines()))


class Layouts(Run):
    def test_every_layout_and_container_gives_the_same_judgements(self):
        library = {
            f"Solutions/TOY/{problem}/{solver}---1.0.UNK-Non.s": text
            for (solver, problem), (text, _) in RUN.items()
        }
        self.write_all("starexec", starexec_files())
        self.write_all("library", packed(library))
        self.write("plain.zip", zipped(packed(plain_files())))
        self.write("starexec.tar.xz", tarred(starexec_files(), "xz"))
        self.write("library.tar", tarred(library))
        rows = ["proof\tsolver"]
        for number, ((solver, problem), (text, _)) in enumerate(RUN.items()):
            rows.append(f"{number}/{problem}.s\t{solver}")
            self.write(f"listed/{number}/{problem}.s", text)
        self.write("listed/index.tsv", "\n".join(rows))
        paths = ["starexec", "library", "plain.zip", "starexec.tar.xz", "library.tar"]
        for path in [*paths, "listed/index.tsv"]:
            with self.subTest(path):
                self.assertEqual(judgements(self.judge(path)), JUDGED)

    def test_an_answer_chooses_neither_its_problem_nor_its_profile(self):
        self.write("easy.p", LIBRARY["Problems/TOY/TOY001+1.p"])
        header = "% Proof : easy.p\n"
        self.write("job/s/TOY001+1.out", header + proof("p(a)", problem="easy.p"))
        self.write("job/s/TOY002+1.out", header + proof("p(a)", problem="easy.p"))
        self.write("job/s/TOY003+1.out", "PROOF\npremises: p\ngoal: p\n1. p [premise]\nEND\n")
        self.judge("job", *STORE)
        first, second, third = self.records()
        self.assertEqual((first["judgement"], first["profile"]), ("verified", "sound"))
        self.assertEqual(second["judgement"], "rejected")
        self.assertNotEqual(third["verdict"], "VerifiedGood")
        self.command("--problems", "TPTP", "job/s/TOY001+1.out", exit_code=0)
        self.command("--problems", "TPTP", "job/s/TOY002+1.out", exit_code=1)
        done = self.command("--problems", "TPTP", self.write("lost.out", ""), exit_code=2)
        self.assertIn("cannot find the problem lost under TPTP", done.stdout)


class FinalJudgements(Run):
    def test_after_a_merge(self):
        self.write("job.zip", zipped(plain_files()))
        shards = [f"{number}.jsonl" for number in (1, 2)]
        for number, name in enumerate(shards, 1):
            self.judge("job.zip", "--shard", f"{number}/2", "--json", name)
        self.assertNotEqual(
            judgements([*self.records(shards[0]), *self.records(shards[1])]), JUDGED
        )
        merge = ("--merge", *shards, "--csv", "all.csv")
        self.command(*merge, "--json", "run.jsonl", "--fail-on", "wrong")
        self.assertEqual(judgements(self.records()), JUDGED)
        self.assertEqual(judgements(rows_in(self.folder / "all.csv")), JUDGED)

    def test_after_resuming_with_a_proof_more_and_a_proof_less(self):
        files = plain_files()
        silenced = {**files, "honest/TOY002+1.out": claim("GaveUp")}
        without = {
            **JUDGED,
            ("honest", "TOY002+1"): "no_claim",
            ("contrary", "TOY002+1"): "unconfirmed",
            ("elsewhere", "TOY002+1"): "rejected",
        }
        for turn, (content, expected) in enumerate([(silenced, without), (files, JUDGED)] * 2):
            self.write("job.tgz", tarred(content, "gz"))
            self.assertEqual(judgements(self.judge("job.tgz", *STORE)), expected)
            self.assertEqual(judgements(self.records()), expected)
            if turn:
                self.assertIn("14 results kept, 1 to check (changed files: 1)", self.done.stderr)

    def test_a_pipe_gets_the_corrected_records_again(self):
        self.write_all("job", plain_files())
        self.judge("job", "--quiet", "--json", "/dev/stderr")
        records = list(map(json.loads, self.done.stderr.splitlines()))
        self.assertGreater(len(records), len(JUDGED))
        self.assertEqual(judgements({each["proof"]: each for each in records}.values()), JUDGED)

    def test_a_claim_counts_though_its_check_runs_out_of_time(self):
        self.write("job/s/TOY001+1.out", MODEL)
        [row] = self.judge("job", "--time-limit", "1e-9")
        self.assertEqual((row["verdict"], row["judgement"]), ("Timeout", "wrong"))

    def test_two_jobs_are_compared_solver_by_solver(self):
        files = starexec_files()
        self.write("old.zip", zipped(files))
        renumbered = {name.replace("/70", "/80"): text for name, text in files.items()}
        renumbered[min(name for name in renumbered if "honest" in name)] = claim("GaveUp")
        self.write("new.zip", zipped(renumbered))
        for name in ("old", "new"):
            self.judge(f"{name}.zip", "--json", f"{name}.jsonl")
        done = self.command("--compare", "old.jsonl", "new.jsonl")
        self.assertEqual(done.stderr, "14 verdicts unchanged, 1 regressed\n")

    def test_results_of_release_2_have_none(self):
        merge = ("--merge", ROOT / "tests/api/stored-2.0.0/batch.jsonl", "--csv", "old.csv")
        self.command(*merge, "--junit", "old.xml", exit_code=0)
        self.assertEqual({row["judgement"] for row in rows_in(self.folder / "old.csv")}, {""})
        done = self.command(*merge, "--fail-on", "wrong", exit_code=2)
        self.assertIn("--fail-on needs judgements", done.stderr)


class Gate(Run):
    def test_only_the_named_judgements_fail(self):
        self.write_all("job", plain_files())
        modest = ("job/honest", "job/boaster", "job/quitter")
        self.judge(*modest, "--fail-on", "rejected,wrong", exit_code=0)
        self.judge(*modest, "--fail-on", "wrong,unconfirmed", exit_code=1)
        self.judge(*modest, exit_code=1)
        self.judge("job/honest", exit_code=0)
        done = self.command("--batch", "job", "--fail-on", "bad", exit_code=2)
        self.assertIn("--fail-on needs some of", done.stdout)

    def test_it_does_not_pass_for_want_of_answers_or_problems(self):
        self.write_all("job", plain_files())
        self.write("lost.zip", zipped(plain_files())[:500])
        rows = self.judge("lost.zip", "job/honest", "--fail-on", "wrong", exit_code=2)
        self.assertEqual([row["judgement"] for row in rows], ["unconfirmed"] + ["verified"] * 3)
        self.assertIn("cannot read lost.zip: the archive is damaged", self.done.stderr)
        self.judge("job/honest", "--problems", "TPTP/Axioms", "--fail-on", "wrong", exit_code=2)
        self.assertIn("3 answers cannot be checked", self.done.stderr)

    def test_one_unchecked_answer_is_an_error(self):
        good = {"s/TOY001+1.out": proof("p(a)")}
        other, text = "s/TOY003+1.out", proof("p(b)")
        self.write("TPTP/TOY004+1.p", "include('Axioms/gone.ax').")
        self.write("TPTP/TOY005+1.p", "fof(a,")
        stored = zipped({**good, other: text}, zipfile.ZIP_STORED)
        cases = [
            (stored.replace(b"p(b)", b"p(c)"), "damaged"),
            (zipped({**good, f"../{other}": text}), "leads out"),
            (zipped({**good, other: text, f"./{other}": ""}), "several members of that name"),
            (zipped({**good, f"{other}.gz": gzip.compress(text.encode())[:-9]}), "cannot unpack"),
            (zipped({**good, "s/TOY004+1.out": text}), "gone.ax; give --problems its root"),
            (zipped({**good, "s/TOY005+1.out": claim("Theorem")}), "syntax error"),
            (zipped({**good, "s/TOY006+1.out": claim("GaveUp")}), "cannot find the problem"),
        ]
        gate = ("--fail-on", "rejected,wrong")
        for content, reason in cases:
            with self.subTest(reason):
                self.write("job.zip", content)
                self.judge(
                    "job.zip", *gate, *STORE[:2], "--overwrite", "--junit=r.xml", exit_code=2
                )
                self.assertRegex(self.done.stderr, f"1 answer went unchecked.*{reason}")
                self.assertNotIn("set TPTP", self.done.stderr)
                report = ElementTree.parse(self.folder / "r.xml").getroot()
                self.assertEqual((report.get("errors"), report.get("skipped")), ("1", "0"))
                self.assertIn(reason, report.find(".//error").text)
                self.command("--merge", "run.jsonl", *gate, exit_code=2)
        self.judge("job.zip", exit_code=1)
        self.judge("job.zip", self.write("t/TOY001+1.out", text), *gate, exit_code=1)

    def test_what_the_solver_did_is_no_error(self):
        steps = proof("p(a)").splitlines(keepends=True)[2:]
        begun = "".join(steps[:3])
        flawed = begun + "fof(leap, plain, q, inference(r, [status(thm)], [all_p])).\n"
        answers = {
            "killed": (begun + "Segmentation fault\n", "no_claim"),
            "opened": ("% SZS output start CNFRefutation\n" + begun, "no_claim"),
            "binary": (b"\0\0\0\1core\0", "no_claim"),
            "stamped": (b"0.01/0.02\t\0\0\0\1core\0", "no_claim"),
            "dumped": (claim("Satisfiable").encode() + b"\0\xff", "wrong"),
            "flawed": (flawed, "rejected"),
            "closed": ("% SZS output start Proof\n" + begun + steps[-1], "rejected"),
            "claimed": (claim("Theorem") + begun, "rejected"),
            "garbled": (begun + "fof(done, plain, $false, inference(.\n", "unconfirmed"),
        }
        self.write_all("job", {f"{name}/TOY001+1.out": text for name, (text, _) in answers.items()})
        rows = self.judge("job", "--fail-on", "verified", "--junit", "r.xml", exit_code=0)
        self.assertEqual(
            {row["solver"]: row["judgement"] for row in rows},
            {name: judgement for name, (_, judgement) in answers.items()},
        )
        self.assertIn("it has no status, and no solution", (self.folder / "r.xml").read_text())

    def test_the_working_directory_may_be_the_solvers_folder(self):
        for solver, name in [("s", "TOY/TOY001+1.out"), ("a___b", "TOY001+1.p/7.txt")]:
            answer = self.write(f"{solver}/{name}", proof("p(a)"))
            for folder in answer.parents[0], answer.parents[1]:
                done = run_checker("--batch", ".", "--problems", self.folder / "TPTP", cwd=folder)
                self.assertRegex(done.stderr, rf"\n{solver} +1 +1 ")

    def test_a_missing_or_ambiguous_problem_is_named_and_later_found(self):
        twin = self.write("TPTP/Old/TOY001+1.p", "")
        answers = {"s/TOY001+1.out": proof("p(a)"), "s/TOY004+1.out": proof("p(a)"), "../x.out": ""}
        self.write("job.zip", zipped({**answers, "s/TOY005+1.out": claim("Timeout")}))
        self.assertEqual(
            [
                (row["judgement"], row["fault"], row["reason"])
                for row in self.judge("job.zip", *STORE)
            ],
            [
                (
                    "unconfirmed",
                    "answer",
                    "cannot read job.zip/../x.out: its name leads out of the archive",
                ),
                (
                    "unconfirmed",
                    "problem",
                    "the problem TOY001+1 is ambiguous: "
                    "TPTP has Old/TOY001+1.p, Problems/TOY/TOY001+1.p",
                ),
                ("unconfirmed", "problem", "cannot find the problem TOY004+1 under TPTP"),
                ("no_claim", "problem", "cannot find the problem TOY005+1 under TPTP"),
            ],
        )
        twin.unlink()
        self.judge("job.zip", *STORE)
        self.assertEqual([each["judgement"] for each in self.records()].count("verified"), 1)
        self.assertEqual(len(self.records()), 4)

    def test_a_table_replaces_only_a_table_of_ours(self):
        self.write_all("job", plain_files())
        self.write("Job42_info.csv", "pair id,benchmark\n")
        for option in ("--csv", "--junit"):
            for path, message in [
                ("Job42_info.csv", "exists"),
                ("TPTP/Problems/TOY/TOY001+1.p", "input"),
            ]:
                before = (self.folder / path).read_bytes()
                done = self.command("--batch", "job", "--problems=TPTP", option, path, exit_code=2)
                self.assertIn(message, done.stderr)
                self.assertEqual((self.folder / path).read_bytes(), before)
        for _ in range(2):
            self.judge("job/honest", "--junit", "job/honest/run.xml", exit_code=0)


class Exports(Run):
    OPTIONS = [f"--{kind}=job/out" for kind in ("trim", "certificate", "lean", "obligations")]  # noqa: RUF012

    def written(self):
        top = self.folder / "job/out"
        return sorted(str(path.relative_to(top)) for path in top.rglob("*") if path.is_file())

    def test_each_answer_has_its_place(self):
        self.write("job/a/TOY001+1.out", proof("p(a)"))
        self.write("job/b/TOY001+1.out", proof("p(a)").replace("all_p, denial]", "denial]"))
        exports = [f"a/TOY001+1.{ending}" for ending in ("certificate.s", "lean", "trimmed.s")]
        expected = [*exports, "b/TOY001+1/TOY001+1-6-done.p"]
        self.judge("job", *self.OPTIONS)
        self.assertEqual(self.written(), expected)
        self.command("--problems=TPTP", f"job/out/{exports[2]}", exit_code=0)
        self.assertEqual(len(self.judge("job", *self.OPTIONS)), 2)  # none is taken for an answer

    def test_resuming_writes_what_is_missing(self):
        answer = self.write("job/a/TOY001+1.out", proof("p(a)"))
        self.write("job/a/TOY002+1.out", MODEL)
        options = ("job", *STORE, "--trim=job/out")
        self.judge(*options[:-1], exit_code=0)
        for kept in (0, 2):
            self.judge(*options, exit_code=0)
            self.assertIn(f"Resuming: {kept} results kept", self.done.stderr)
            self.assertIn("1 trimmed proof in job/out, of 2 verified answers", self.done.stderr)
        (self.folder / "job/out/TOY001+1.trimmed.s").unlink()
        self.judge(*options, exit_code=0)
        self.assertEqual(self.written(), ["TOY001+1.trimmed.s"])
        answer.write_text(proof("p(b)"))
        self.judge(*options)
        self.assertEqual(self.written(), [])

    def test_answers_with_one_name_and_files_of_the_user_are_kept_apart(self):
        self.write("job/a/TOY001+1.out", proof("p(a)"))
        self.write("job/a/TOY001+1.log", proof("p(a)"))
        self.write("job/a/TOY003+1.out", proof("p(b)"))
        mine = self.write("job/out/TOY003+1.trimmed.s", proof("p(b)"))
        self.judge("job/a", "--trim=job/out", exit_code=2)
        self.assertIn("it holds a proof", self.done.stderr)
        self.assertEqual((len(self.written()), mine.read_text()), (3, proof("p(b)")))


class Size(Run):
    def peak_megabytes(self, answers):
        """Of the command and each of its workers, on answers of a megabyte each."""
        log = "".join(f"% {number:097}\n" for number in range(10_000))
        files = {f"s{number}/TOY001+1.out": log + claim("GaveUp") for number in range(answers)}
        self.write("job.zip", zipped(files, zipfile.ZIP_STORED))
        script = (
            "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )
        arguments = [*COMMAND, "--batch", "job.zip", "--problems=TPTP", "--jobs=1", "-q"]
        printed = subprocess.check_output(
            [sys.executable, "-c", script, *arguments], cwd=self.folder
        )
        self.assertEqual(printed.count(b"SZS status Unknown"), answers)
        return int(printed.split()[-1]) / 1024

    def test_memory_does_not_grow_with_the_archive(self):
        self.assertLess(self.peak_megabytes(60), self.peak_megabytes(6) + 10)
