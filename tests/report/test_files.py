"""Where reports go: whole or not at all, never over an input, and never onto stdout."""

import errno
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from support import COMMAND, ROOT, FolderTest, run_checker
from support.reports import EXAMPLES, FAME, checked, record

from proofguard import output
from proofguard.output import write_file
from proofguard.report.files import write_reports

STATUS = r"\A% SZS status VerifiedBad : step swap [^\n]*\n\Z"
NOBODY = 65534


class FilesTest(FolderTest):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())


class Replacing(FilesTest):
    def test_an_earlier_file_keeps_its_mode_and_a_link_stays_a_link(self):
        target = self.write("private.json", "earlier")
        target.chmod(0o600)
        (self.folder / "link").symlink_to("private.json")
        write_file(str(self.folder / "link"), "later")
        self.assertEqual((target.read_text(), target.stat().st_mode & 0o777), ("later", 0o600))
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(self.names(), ["link", "private.json"])

    def test_the_longest_file_name_works(self):
        write_file(str(self.folder / ("n" * 255)), "text")
        self.assertEqual(self.names(), ["n" * 255])

    def test_a_full_disk_costs_only_the_report_that_does_not_fit(self):
        page = self.write("page.html", "earlier")
        done = run_checker(
            *("-q", "--html", "page.html", "--dot", "graph.dot", FAME),
            cwd=self.folder,
            env={"PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000)),
        )
        self.assertRegex(done.stdout, STATUS)
        self.assertEqual(done.returncode, 1)
        complaint = "proover-check: cannot write the HTML report to page.html: File too large\n"
        self.assertEqual(done.stderr, complaint)
        self.assertEqual((page.read_text(), self.names()), ("earlier", ["graph.dot", "page.html"]))

    def test_a_file_system_without_nameless_files_leaves_no_draft_either(self):
        target = self.write("report", "earlier")
        with mock.patch.object(os, "O_TMPFILE", 0, create=True):
            full = OSError(errno.ENOSPC, "full")
            with mock.patch("os.write", side_effect=full), self.assertRaisesRegex(OSError, "full"):
                write_file(str(target), "later")
            self.assertEqual((target.read_text(), self.names()), ("earlier", ["report"]))
            write_file(str(target), "later")
        self.assertEqual((target.read_text(), self.names()), ("later", ["report"]))

    def test_a_nameless_file_that_cannot_be_named_is_copied(self):
        target = self.write("journal", "earlier")
        with mock.patch("os.link", side_effect=FileNotFoundError):
            output.replace_file(str(target), iter([b"la", b"ter"]), journal=True)
        self.assertEqual((target.read_text(), self.names()), ("later", ["journal"]))

    def test_being_killed_while_writing_leaves_nothing(self):
        try:
            os.close(os.open(self.folder, os.O_TMPFILE | os.O_WRONLY))
        except (AttributeError, OSError):
            self.skipTest("this file system has no nameless files")
        target = self.write("report", "earlier")
        script = """if True:
            import os, sys
            from proofguard.output import write_file
            write = os.write
            os.write = lambda file, data: (write(file, data[:2]), os.kill(os.getpid(), 9))
            write_file(sys.argv[1], "later")"""
        done = subprocess.run([sys.executable, "-c", script, target], cwd=ROOT)
        self.assertEqual(done.returncode, -signal.SIGKILL)
        self.assertEqual((target.read_text(), self.names()), ("earlier", ["report"]))

    def test_a_read_only_folder_or_file_is_left_alone(self):
        files = [self.write("locked/report", "earlier"), self.write("report", "earlier")]
        files[1].chmod(0o444)
        files[0].chmod(0o666)
        files[0].parent.chmod(0o555)
        self.addCleanup(files[0].parent.chmod, 0o755)
        self.folder.chmod(0o777)
        script = f"""if True:
            import json, os, sys
            from proofguard.report import dot, files
            record = json.load(sys.stdin)
            if os.geteuid() == 0:  # root may write anywhere
                os.setuid({NOBODY})
            paths = dict(json="locked/report", dot="report", obligations="locked")
            print(*files.write_reports(record, **paths), sep="\\n")"""
        printed = subprocess.check_output(
            [sys.executable, "-c", script],
            input=json.dumps(checked(FAME)),
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            text=True,
        )
        self.assertEqual(
            printed.splitlines(),
            [
                "cannot write the JSON report to locked/report: Permission denied",
                "cannot write the DOT report to report: Permission denied",
                "cannot write the obligations to locked: fame-9-swap.p: Permission denied",
            ],
        )
        self.assertEqual([file.read_text() for file in files], ["earlier", "earlier"])

    def test_each_bad_path_has_its_message(self):
        file = self.write("file", "earlier")
        for option, path, cause in [
            ("json", self.folder, "Is a directory"),
            ("json", f"{self.folder}/new/", "No such file or directory"),
            ("html", self.folder / "missing" / "page", "No such file or directory"),
            ("dot", file / "graph", "Not a directory"),
            ("dot", self.folder / ("n" * 300), "File name too long"),
            ("json", "a\0b", "null"),
            ("obligations", file, "it is not a folder"),
        ]:
            with self.subTest(cause):
                (failure,) = write_reports(record(), **{option: str(path)})
                self.assertIn(cause, failure.partition(f" to {path}: ")[2])
        self.assertEqual((file.read_text(), self.names()), ("earlier", ["file"]))

    def test_running_out_of_memory_costs_one_report(self):
        paths = {"html": str(self.folder / "page"), "dot": str(self.folder / "graph")}
        with mock.patch("proofguard.report.page.proof_page", side_effect=MemoryError):
            (failure,) = write_reports(record(), **paths)
        self.assertRegex(failure, "HTML .*: ran out of memory")
        self.assertEqual(self.names(), ["graph"])


class Sparing(FilesTest):
    def test_an_input_is_never_overwritten_under_any_of_its_names(self):
        originals = {name: (EXAMPLES / name).read_bytes() for name in ("fame.s", "fame.p")}
        for name, content in originals.items():
            self.write(name, content)
        (self.folder / "soft").symlink_to("fame.p")
        os.link(self.folder / "fame.s", self.folder / "hard")
        done = run_checker(
            "-q", "--json=fame.s", "--html=soft", "--dot=hard", "fame.s", cwd=self.folder
        )
        self.assertRegex(done.stdout, STATUS)
        self.assertEqual(done.stderr.count("it is an input of the check"), 3)
        self.assertEqual({n: (self.folder / n).read_bytes() for n in originals}, originals)

    def test_a_record_without_files_still_guards_its_proof(self):
        proof = self.write("proof", "anything")
        (failure,) = write_reports(record(proof=str(proof)), json=str(proof))
        self.assertIn("it is an input", failure)
        self.assertEqual(proof.read_text(), "anything")

    def test_inputs_and_results_that_the_record_does_not_list_are_spared(self):
        for content, cause in [
            (FAME.read_text(), "a proof, a problem or a world"),
            ("premises: p\ngoal: p\n", "a proof, a problem or a world"),
            ('{"format": 1, "conditions": []}', "a proof, a problem or a world"),
            (json.dumps({**record(notes=["n" * 99_999]), "batch": {}}), "the results of a batch"),
        ]:
            with self.subTest(content[:20]):
                path = self.write("precious", content)
                (failure,) = write_reports(record(), html=str(path))
                self.assertIn(f"it holds {cause}", failure)
                self.assertEqual(path.read_text(), content)

    def test_earlier_reports_are_replaced_even_if_they_quote_a_proof(self):
        paths = {kind: str(self.folder / kind) for kind in ("json", "html", "dot", "obligations")}
        quoting = {**checked(FAME), "format": "fitch", "notes": ["PROOF\npremises: p\nEND"]}
        self.assertEqual([write_reports(quoting, **paths) for _ in range(2)], [[], []])

    def test_one_report_does_not_replace_another(self):
        path = self.folder / "both"
        (failure,) = write_reports(record(), json=str(path), dot=f"{self.folder}/./both")
        self.assertRegex(failure, "DOT .*another report")
        self.assertEqual(json.loads(path.read_text()), record())


class Streams(FilesTest):
    def test_reports_follow_each_other_in_the_log_behind_stderr(self):
        log = self.write("log", "before\n")
        with open(log, "a") as appended:
            options = ["--json", "/dev/stderr", "--dot", log]
            subprocess.run([*COMMAND, *options, FAME], stdout=subprocess.DEVNULL, stderr=appended)
        self.assertRegex(log.read_text(), r'(?s)\Abefore\n\{\n  "schema".*\ndigraph .*\nsteps: 9')

    def test_stdout_keeps_its_one_line(self):
        with open(self.folder / "out", "w") as out:
            options = ["--json", "/dev/stdout", "--dot", out.name, "--html", "/dev/fd/1"]
            done = subprocess.run([*COMMAND, *options, FAME], stdout=out, stderr=subprocess.PIPE)
        self.assertRegex((self.folder / "out").read_text(), STATUS)
        self.assertEqual(done.stderr.count(b"stdout is kept for status lines"), 3)

    def test_a_descriptor_is_used_only_if_the_caller_opened_it(self):
        reading, writing = os.pipe()
        with open(reading) as reader:
            with open(writing, "w"):
                (failure,) = write_reports(record(), dot=f"/dev/fd/{writing}")
                done = run_checker("-q", "--json", f"/dev/fd/{writing}", FAME, pass_fds=[writing])
            self.assertEqual(json.load(reader)["verdict"], "VerifiedBad")
        self.assertIn("Bad file descriptor", failure)
        self.assertEqual(done.stderr, "")

    def test_a_named_pipe_gets_more_than_it_holds_at_once(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        with ThreadPoolExecutor() as pool:
            writing = pool.submit(write_file, str(pipe), "x" * 1_000_000)
            self.assertEqual(len(pipe.read_text()), 1_000_000)
            writing.result()
        self.assertTrue(pipe.is_fifo())

    def test_a_named_pipe_without_a_reader_is_given_up(self):
        os.mkfifo(self.folder / "pipe")
        with mock.patch.object(output, "READER_PATIENCE", 0.05):
            (failure,) = write_reports(record(), json=str(self.folder / "pipe"))
        self.assertIn("nothing reads from this pipe", failure)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_devices_are_written_to_and_not_replaced(self):
        failures = write_reports(record(), json="/dev/full", html=os.devnull, dot=os.devnull)
        self.assertEqual(
            failures, ["cannot write the JSON report to /dev/full: No space left on device"]
        )
        self.assertFalse(os.path.isfile(os.devnull))


class Unreadable(FilesTest):
    def test_input_that_cannot_be_read_gets_every_report(self):
        options = [f"--{kind}={kind}" for kind in ("json", "html", "dot", "obligations")]
        shutil.copy(FAME, self.folder / "\udcff.s")  # its problem is not beside it
        done = run_checker("-q", *options, "\udcff.s", cwd=self.folder)
        self.assertEqual((done.returncode, done.stderr), (2, ""))
        found = json.loads((self.folder / "json").read_text())
        self.assertEqual((found["verdict"], found["steps"]), ("Unknown", []))
        self.assertIn("The input could not be read", (self.folder / "html").read_text("utf-8"))
        self.assertIn("Unknown", (self.folder / "dot").read_text("utf-8"))
        self.assertEqual(os.listdir(self.folder / "obligations"), [])
