"""Solvers and problems from paths, and answers from archives."""

import gzip
import stat
import tarfile
import unittest
import zipfile
from unittest import mock

from support import FolderTest
from support.runs import tarred, zipped

from proofguard.batch import BatchError
from proofguard.batch.inputs import Inputs
from proofguard.batch.layouts import origin_of, solver_of
from proofguard.batch.problems import NoProblemError, Problems
from proofguard.reading import files
from proover import InputError


class Layouts(unittest.TestCase):
    def test_the_solver_and_the_problem(self):
        for path, solver, problem in [
            ("Job1_output/space/S 1.0___fast/PUZ001+1.p/77.txt", "S 1.0___fast", "PUZ001+1.p"),
            ("S___c/own.p.gz/77/1.txt.xz", "S___c", "own.p"),
            ("Solutions/PUZ/PUZ001+1/S---3.1.THM-CRf.s", "S---3.1", "PUZ001+1"),
            ("SYN001-1.005/S-X---4.0.UNK-Non.f.gz", "S-X---4.0", "SYN001-1.005"),
            ("saved/RNG103+2_S---1.9.THM-CRf.s", "S---1.9", "RNG103+2"),
            ("run/mine/lemma.v2.out.bz2", "mine", "lemma.v2"),
            ("run/mine/lemma.p.out", "mine", "lemma.p"),
            ("mine/SYN001-1.005", "mine", "SYN001-1.005"),
            ("mine/SYN/SYN001-1.005.p.log", "mine", "SYN001-1.005"),
            ("mine.tar.gz/PUZ001^1.out", "mine", "PUZ001^1"),
            ("../lemma.out", None, "lemma"),
        ]:
            with self.subTest(path):
                self.assertEqual(origin_of(path), (solver, problem))

    def test_a_plain_folder_of_proofs_is_no_solver(self):
        self.assertIsNone(solver_of("Proofs/a.s", is_run=False))
        self.assertEqual(solver_of("Proofs/a.s", is_run=True), "Proofs")
        self.assertEqual(solver_of("mine/a.out", is_run=False), "mine")


class FindingProblems(FolderTest):
    def test_by_name_at_any_depth(self):
        names = ["a/b/c/deep.p", "packed.p.xz", "SYN001-1.p", "Axioms/SYN001-1.ax", "task.txt"]
        for name in [*names, "both.p", "both.p.gz", "both.txt", "x/twin.p", "y/twin.p", "s/deep.p"]:
            self.write(name, "")
        (self.folder / "link").symlink_to("a")
        problems = Problems(str(self.folder), [str(self.folder / "s/deep.p")])
        for name, path in [
            ("deep", "a/b/c/deep.p"),
            ("packed.p", "packed.p.xz"),
            ("SYN001-1", "SYN001-1.p"),
            ("task", "task.txt"),
            ("both", "both.p"),
        ]:
            self.assertEqual(problems.find(name), str(self.folder / path))
        with self.assertRaisesRegex(NoProblemError, "twin is ambiguous: .* x/twin.p, y/twin.p"):
            problems.find("twin")
        with self.assertRaisesRegex(NoProblemError, "cannot find the problem SYN001-1.005"):
            problems.find("SYN001-1.005")

    def test_an_index_may_give_solvers_and_leave_problems_to_be_found(self):
        for name in ("TPTP/x/one.p", "TPTP/x/two.p", "own.p"):
            self.write(name, "")
        rows = "proof\tsolver\tproblem\ns/one.s\tS\ns/b.s\t\ttwo\ns/one.txt\tT\town.p\n"
        inputs = Inputs([str(self.write("index.tsv", rows))], str(self.folder / "TPTP"))
        self.assertEqual([item.solver for item in inputs.items], ["S", "s", "T"])
        self.assertEqual(
            list(map(inputs.problem_of, inputs.items)),
            [str(self.folder / name) for name in ("TPTP/x/one.p", "TPTP/x/two.p", "own.p")],
        )


class Archives(FolderTest):
    FILES = {f"s/{number}.out": f"{number} " * 2000 for number in range(1, 4)}  # noqa: RUF012

    def read(self, name, content):
        """For each answer below the archive, its text or why there is none."""
        path = str(self.write(name, content))
        inputs = Inputs([path, str(self.write("other.s", ""))])
        self.addCleanup(inputs.close)
        found = {}
        for item in inputs.items[:-1]:
            try:
                text = inputs.damaged.get(item.proof) or inputs.content(item.proof).decode()
            except InputError as error:
                text = str(error)
            found[item.proof[len(path) + 1 :]] = text.replace(f"cannot read {path}", "")
        return found

    def test_each_kind_gives_what_a_folder_would(self):
        others = ["README", "Problems/a.s", "s/own.p", ".git/x", "__MACOSX/s/._1.out"]
        everything = {**dict.fromkeys(others, "fof(a, axiom, p)."), **self.FILES}
        archives = {"a.ZIP": zipped(everything), "a.tar": tarred(everything)}
        archives["dot.tgz"] = tarred({f"./{name}": text for name, text in everything.items()}, "gz")
        archives["w.zip"] = zipped(
            {name.replace("/", "\\"): text for name, text in everything.items()}
        )
        archives.update({f"a.tar.{kind}": tarred(everything, kind) for kind in ("xz", "bz2")})
        for name, content in archives.items():
            with self.subTest(name):
                self.assertEqual(self.read(name, content), self.FILES)

    def test_members_that_are_refused_cost_no_other(self):
        link = zipfile.ZipInfo("s/link.out")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        shared = {"../up.out": "x", "/root.out": "x", "s/large.out": " " * 2_000_001, **self.FILES}
        tar_links = {
            "s/link.out": {"type": tarfile.SYMTYPE, "linkname": "1.out"},
            "s/hard.out": {"type": tarfile.LNKTYPE, "linkname": "s/1.out"},
        }
        expected = {
            "../up.out": "/../up.out: its name leads out of the archive",
            "root.out": "/root.out: its name leads out of the archive",
            "s/large.out": "/s/large.out: unpacked, it is larger than the limit of 2 MB",
            "s/link.out": "/s/link.out: it is a link",
            **self.FILES,
        }
        with mock.patch.object(files, "MAX_BYTES", 2_000_000):
            self.assertEqual(self.read("a.zip", zipped({link: "1.out", **shared})), expected)
            expected["s/hard.out"] = "/s/hard.out: it is a link"
            self.assertEqual(self.read("a.tgz", tarred({**tar_links, **shared}, "gz")), expected)

    def test_a_damaged_member_of_a_zip_costs_no_other(self):
        content = zipped(self.FILES, zipfile.ZIP_STORED).replace(b"2 2 2 2 ", b"2 2 7 2 ", 1)
        damage = {"s/2.out": "/s/2.out: the archive is damaged or cut short"}
        self.assertEqual(self.read("a.zip", content), {**self.FILES, **damage})

    def test_a_tar_that_breaks_off_keeps_its_whole_members(self):
        whole = tarred(self.FILES, "")
        third = whole.index(b"s/3.out")
        for how, content in {
            "in a header": whole[: third + 100],
            "between members": whole[:third],
            "with a bad header": whole[:third] + b"?" + whole[third + 1 :],
            "in a member": whole[: third + 2000],
            "packed": gzip.compress(whole, 0)[: third + 2000],
        }.items():
            with self.subTest(how):
                found = self.read("a.tar", content)
                self.assertIn("cut short or damaged after s/", found.pop(""))
                self.assertIn("cut short", found.pop("s/3.out", "cut short"))
                self.assertEqual(found, {name: self.FILES[name] for name in ("s/1.out", "s/2.out")})

    def test_an_archive_of_which_nothing_can_be_trusted_is_refused_whole(self):
        garbled = gzip.compress(tarred(self.FILES), 0).replace(b"2 2 2 2 ", b"2 2 7 2 ", 1)
        for name, content in [
            ("a.tgz", garbled),
            ("a.zip", zipped(self.FILES)[:-30]),
            ("a.tar", b""),
        ]:
            with self.subTest(name):
                self.assertEqual(
                    self.read(name, content), {"": ": the archive is damaged or cut short"}
                )
                with self.assertRaisesRegex(BatchError, f"cannot read .*{name}"):
                    Inputs([str(self.folder / name)])
