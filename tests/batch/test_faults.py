"""A batch under faults: each costs at most one verdict, and leaves no process behind."""

import os
import resource
import signal
import unittest

from support.batches import (
    GOOD,
    TRIVIAL,
    ProofsTest,
    long_problem,
    needs_proc,
    verdicts,
    wait_until,
)

STORED = ("--json", "results.jsonl")
ONE_WORKER = ("proofs", "--jobs", "1", "--backend", "e", *STORED)


@needs_proc
class Faults(ProofsTest):
    def setUp(self):
        super().setUp()
        for name, text in (("a.s", TRIVIAL), ("b.s", GOOD), ("c.s", TRIVIAL)):
            self.write(f"proofs/{name}", text)

    def assert_only_b_is(self, verdict, done):
        expected = dict.fromkeys(("proofs/a.s", "proofs/c.s"), "VerifiedGood")
        self.assertEqual(verdicts(done.stdout), {**expected, "proofs/b.s": verdict})
        self.assertEqual(done.returncode, 1)

    def test_a_worker_that_crashes_or_is_killed(self):
        for name, reason in (("SEGV", "died of signal 11"), ("KILL", "too much memory")):
            with self.subTest(name):
                self.fake_e(f"kill -{name} $PPID; exec sleep 100")
                done = self.batch(*ONE_WORKER, "--overwrite")
                self.assert_only_b_is("Unknown", done)
                self.assertIn(reason, done.stdout)
                self.assert_processes_end()
        again = self.batch(*ONE_WORKER, "--resume")
        self.assertIn("2 results kept, 1 to check (a fault in the last run: 1)", again.stderr)

    def test_a_worker_that_freezes(self):
        self.fake_e("kill -STOP $PPID; exec sleep 100")
        self.assert_only_b_is("Timeout", self.batch(*ONE_WORKER, "--time-limit", "1"))
        self.assert_processes_end()

    def test_a_timeout_while_parsing_is_kept_until_more_time_is_given(self):
        self.write("Problems/problem.p", long_problem(300_000))
        done = self.batch(*ONE_WORKER, "--time-limit", "0.5")
        self.assert_only_b_is("Timeout", done)
        same = self.batch(*ONE_WORKER, "--time-limit", "0.5", "--resume")
        self.assertIn("3 results kept, 0 to check", same.stderr)
        longer = self.batch(*ONE_WORKER, "--time-limit", "0.6", "--resume")
        self.assertIn("2 results kept, 1 to check (a longer time limit: 1)", longer.stderr)

    def test_a_proof_that_takes_too_much_memory(self):
        self.write("Problems/problem.p", long_problem(300_000))
        done = self.batch(*ONE_WORKER, "--memory-limit", "60")
        self.assert_only_b_is("Unknown", done)
        self.assertIn("ran out of memory: the limit is 60 MB a worker", done.stdout)

    def test_a_named_pipe_is_refused_at_once(self):
        (self.folder / "proofs/b.s").unlink()
        os.mkfifo(self.folder / "proofs/b.s")
        done = self.batch(*ONE_WORKER)
        self.assert_only_b_is("Unknown", done)
        self.assertIn("a device or a pipe", done.stdout)

    def stuck_at_b(self, *options):
        self.fake_e("trap '' TERM; exec sleep 100")
        before = len(self.pids())
        process = self.start("--batch", *ONE_WORKER, *options)
        self.assertIn("VerifiedGood for proofs/a.s", process.stdout.readline())
        wait_until(lambda: len(self.pids()) > before)
        return process

    def test_a_signal_loses_no_finished_result(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGXCPU, signal.SIGKILL):
            with self.subTest(number.name):
                process = self.stuck_at_b("--overwrite")
                process.send_signal(number)
                done = self.finish(process)
                if number != signal.SIGKILL:
                    self.assertEqual(done.returncode, 128 + number)
                    self.assertIn("after 1 proof; go on with --resume", done.stderr)
                self.assert_processes_end()
                self.assertEqual([record["proof"] for record in self.records()], ["proofs/a.s"])
        self.write("proofs/b.s", TRIVIAL)
        done = self.batch(*ONE_WORKER, "--resume")
        self.assertIn("1 result kept, 2 to check", done.stderr)
        self.assertEqual((done.returncode, len(self.records())), (0, 3))

    def test_two_runs_cannot_write_one_file(self):
        self.stuck_at_b()
        self.assert_refused(self.batch(*ONE_WORKER, "--overwrite"), "another run is writing")
        self.assertEqual(len(self.records()), 1)

    def test_closed_stdout_still_gives_the_records(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        done = self.batch("proofs", *STORED, stdout=writing)
        self.assertEqual((done.returncode, len(self.records())), (0, 3))
        done = self.batch("proofs", *STORED, "--overwrite", preexec_fn=lambda: os.closerange(0, 3))
        self.assertEqual((done.returncode, len(self.records())), (0, 3))
        unheard = self.batch("proofs", stdout=writing)
        self.assertEqual(unheard.returncode, 2)
        self.assertIn("nothing takes the verdicts", unheard.stderr)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_verdicts_are_printed_when_a_report_cannot_be_written(self):
        for report in (["--json", "/dev/full"], ["--json", "proofs/a.s/x"], ["--html", "/proc/x"]):
            with self.subTest(report):
                done = self.batch("proofs", *report)
                self.assertEqual((done.returncode, len(verdicts(done.stdout))), (2, 3))
                self.assertEqual(done.stderr.count(f"cannot write {report[1]}"), 1)

    def test_a_disk_that_fills_up_leaves_a_file_to_resume(self):
        self.batch("proofs/a.s", *STORED)
        room = (self.folder / "results.jsonl").stat().st_size + 100

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        done = self.batch("proofs", "--jobs", "1", *STORED, "--overwrite", preexec_fn=limit)
        self.assertEqual((done.returncode, len(verdicts(done.stdout))), (2, 3))
        done = self.batch("proofs", *STORED, "--resume")
        self.assertIn("1 result kept", done.stderr)
        self.assertEqual((done.returncode, len(self.records())), (0, 3))

    def test_more_jobs_than_the_system_allows(self):
        for number in range(8):
            self.write(f"proofs/more{number}.s", TRIVIAL)

        def limit():
            resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20))

        done = self.batch("proofs", "--jobs", "11", "--backend", "replay", preexec_fn=limit)
        self.assertEqual((done.returncode, len(verdicts(done.stdout))), (0, 11))
