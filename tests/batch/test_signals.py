"""A signal at any moment: nothing hangs, and no process is left, not even a zombie."""

import os
import signal
import textwrap

from support.batches import GOOD, ProofsTest, needs_proc, wait_until
from tools.signal_batches import signal_batches

# Sends SIGINT from inside the main thread, at the nth event of the profiler that `counts`.
STRIKE = """
import os, signal, sys
sys.path.insert(0, sys.argv.pop(1))
signal.signal(signal.SIGINT, signal.default_int_handler)

def strike(nth, counts=lambda frame, event, function: True):
    def profile(*event):
        nonlocal nth
        nth -= counts(*event)
        if nth == 0:
            sys.setprofile(None)
            os.kill(os.getpid(), signal.SIGINT)
    sys.setprofile(profile)

def children():
    found = []
    for task in os.listdir("/proc/self/task"):
        try:
            found += open(f"/proc/self/task/{task}/children").read().split()
        except OSError:
            return children()  # a thread has just ended, and left its children to another
    return found
"""


@needs_proc
class Signals(ProofsTest):
    def setUp(self):
        super().setUp()
        for number in range(6):
            self.write(f"proofs/{number}.s", GOOD)

    def run_script(self, text, *arguments):
        script = self.write("script.py", STRIKE + textwrap.dedent(text))
        return self.finish(self.start_python(script, self.checker, *arguments))

    def test_random_moments(self):
        moments, failures = signal_batches(runs=6, seed=0)
        self.assertEqual((sum(moments.values()), failures), (6, []))

    def test_a_signal_while_a_worker_is_polled_before_its_kill(self):
        """A handler that raises inside Popen.poll leaves its lock held, and the wait hangs."""
        script = """
            from proofguard.command.main import main
            def polling(frame, event, function):
                in_poll = frame.f_code.co_name in ("_internal_poll", "_reap")
                return in_poll and event == "c_return"
            strike(1, polling)
            main()
        """
        done = self.run_script(
            script, "--batch", "proofs", "--memory-limit=1", "--json=results.jsonl"
        )
        self.assertEqual(done.returncode, 128 + signal.SIGINT)
        self.assertEqual(len(self.records()), len(done.stdout.splitlines()))

    def test_an_interrupted_check_many_leaves_no_process_that_is_not_idle(self):
        script = """
            import glob, random, proofguard
            from proofguard.process import pool
            proofs, chance, interrupted = glob.glob("proofs/*"), random.Random(1), 0
            for attempt in range(8):
                if attempt % 2:
                    proofguard.check_many(proofs, jobs=2, backend="replay")  # now they are warm
                try:
                    strike(chance.randrange(200, 900))
                    proofguard.check_many(proofs * 5, jobs=2, backend="replay")
                except KeyboardInterrupt:
                    interrupted += 1
                idle = {str(worker.process.pid) for worker in pool._workers.idle}
                assert set(children()) == idle, (attempt, children(), idle)
            print(interrupted, all(proofguard.check_many(proofs, backend="replay")))
        """
        self.assertEqual(self.run_script(script).stdout, "8 True\n")

    def test_a_worker_that_timed_out_is_reaped_without_another_call(self):
        self.fake_e("kill -STOP $PPID; exec sleep 100")
        script = """
            import time, proofguard
            print(proofguard.check("proofs/0.s", backend="e", time_limit=1).verdict)
            while children():
                time.sleep(0.01)
        """
        self.assertEqual(self.run_script(script).stdout, "Timeout\n")

    def test_a_batch_that_is_stuck_on_its_output_ends_too(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        os.set_blocking(writing, False)
        with self.assertRaises(BlockingIOError):
            while True:
                os.write(writing, b"." * 4096)
        os.set_blocking(writing, True)
        script = """
            from proofguard.batch import stopping
            from proofguard.command.main import main
            stopping.GRACE = 0.1
            main()
        """
        script = self.write("script.py", STRIKE + textwrap.dedent(script))
        results = self.folder / "results.jsonl"
        arguments = ("--batch", "proofs", "--json", results)
        process = self.start_python(script, self.checker, *arguments, stdout=writing)
        wait_until(lambda: results.exists() and results.read_bytes().endswith(b"\n"))
        process.terminate()
        done = self.finish(process)
        self.assertEqual((done.returncode, len(self.records())), (128 + signal.SIGTERM, 1))
        self.assertIn("stopped by SIGTERM", done.stderr)
