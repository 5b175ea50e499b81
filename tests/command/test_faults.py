"""Whatever happens to E or to us: one status line, no wrong verdict, nothing left behind."""

import json
import os
import resource
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from support import COMMAND, CORPUS, ROOT, needs_corpus, needs_e, run_checker
from support import large_cases as cases
from support.batches import is_running, wait_until
from support.commands import (
    BAD_PROBLEM,
    BAD_PROOF,
    PATIENCE,
    PROBLEM,
    PROOF,
    CommandTest,
    SameVerdictTest,
    capped,
    indexed,
)

from proofguard.command.arguments import parse_arguments

needs_linux = unittest.skipUnless(sys.platform == "linux", "it reads /proc")
READ = "cat >/dev/null; "
HANG = "sleep 600 & echo $! >>pids; echo >>started; wait"
NO_ANSWER = "could not be decided: E gave no answer"


class FaultTest(CommandTest):
    """The proof is the bad one, so that no fault may ever end in VerifiedGood."""

    def setUp(self):
        super().setUp()
        self.write("p", BAD_PROBLEM)
        self.write("s", BAD_PROOF)
        self.write("pids", "")
        os.mkdir("tmp")
        self.env = {"ATP_EPROVER_BIN": str(self.folder / "e"), "TMPDIR": str(self.folder / "tmp")}

    def mock_e(self, script):
        self.write("e", f"#!/bin/sh\necho $$ $PPID >>pids\n{script}\n").chmod(0o755)

    def with_e(self, *options, **expected):
        self.command("--backend", "e", *options, "p", "s", env=self.env, **expected)
        self.assert_nothing_left()

    def pids(self):
        return [int(word) for word in Path("pids").read_text().split()]

    def assert_nothing_left(self):
        wait_until(lambda: not any(map(is_running, self.pids())))
        self.assertEqual(os.listdir("tmp"), [])
        self.assertLessEqual(set(os.listdir()), {"p", "s", "e", "pids", "started", "tmp", "r.json"})

    def start(self, *arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        process = subprocess.Popen(
            [*COMMAND, *arguments], env={**os.environ, **self.env}, text=True, **pipes
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start_hanging(self, hang=HANG):
        def heed_signals():  # a test run in the background inherits them ignored
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)

        self.mock_e(f"trap '' TERM INT; {READ}{hang}")
        self.write("started", "")
        self.write("pids", "")
        arguments = ("--backend=e", "--jobs=1", "--time-limit=600", "p", "s")
        process = self.start(*arguments, start_new_session=True, preexec_fn=heed_signals)
        wait_until(lambda: os.path.getsize("started"))
        return process

    def assert_ends(self, process, exit_code, reason=""):
        stdout, stderr = process.communicate(timeout=PATIENCE)
        self.assert_line(stdout, process.returncode, exit_code, reason)
        self.assertNotIn("Traceback", stderr or "")
        self.assert_nothing_left()


@needs_linux
class FaultsOfE(FaultTest):
    def setUp(self):
        """The leap stays wrong. But were the problem no theorem, its model would settle it."""
        super().setUp()
        rule = "fof(rule, axiom, ![X]: p(X)"
        self.write("p", f"{BAD_PROBLEM}{rule}).\n")
        leaf = f"{rule}, file('Problems/overreach.p', rule)).\n% SZS output end"
        proof = BAD_PROOF.replace("[leap, denial]", "[leap, denial, rule]")
        self.write("s", proof.replace("% SZS output end", leaf))

    def test_missing(self):
        self.with_e(exit_code=3, reason="No such file or directory); install it with `apt-get")

    def test_not_executable(self):
        self.write("e", "#!/bin/sh\n")
        self.with_e(exit_code=3, reason="Permission denied")

    def test_not_a_program(self):
        self.write("e", b"\x7fELF rubbish").chmod(0o755)
        self.with_e(exit_code=3, reason="Exec format error")

    def test_a_proof_that_needs_no_e(self):
        self.command(self.write("p", PROBLEM), self.write("s", PROOF), env=self.env)
        self.write("p", BAD_PROBLEM)
        self.command("p", self.write("s", BAD_PROOF), env=self.env, exit_code=1, reason="step leap")

    def test_the_mock_is_believed_when_it_behaves(self):
        self.mock_e(READ + "echo '# SZS status CounterSatisfiable'; exit 1")
        self.with_e(exit_code=1, reason="does not follow from its parents")

    def test_output_that_is_no_answer(self):
        theorem = "echo '# SZS status Theorem'; "
        scripts = {
            "silence": READ,
            "exits at once": "exit 0",
            "crashes": "kill -SEGV $$",
            "crashes after a status": READ + theorem + "kill -ABRT $$",
            "is killed for its memory": READ + theorem + "kill -KILL $$",
            "runs out of memory": READ + "echo '# SZS status ResourceOut'; exit 2",
            "a proof with the wrong exit code": READ + theorem + "exit 1",
            "saturation with the wrong exit code": READ + "echo '# SZS status Satisfiable'",
            "two statuses": READ + theorem + "echo '# SZS status GaveUp'",
            "a status in mid-line": READ + "echo 'no # SZS status Theorem'",
            "echoes its input": "cat",
            "binary nonsense": READ + r"printf '\377\376\0\033[2J'",
            "endless output": "yes '# SZS status Theorem'",
            "leaves a child": READ + "sleep 600 & echo $! >>pids",
        }
        for fault, script in scripts.items():
            with self.subTest(fault):
                self.mock_e(script)
                self.with_e(exit_code=3, reason=NO_ANSWER)

    def test_hangs(self):
        for script in (
            f"trap '' TERM; {HANG}",
            f"{READ}exec >&-; echo '# SZS status Theorem'; {HANG}",
        ):
            with self.subTest(script):
                self.mock_e(script)
                self.with_e("--time-limit", 1, exit_code=4)

    def test_hangs_when_asked_for_its_version(self):
        self.mock_e(HANG)
        self.command("--json", "r.json", "p", "s", env=self.env, exit_code=1)
        self.assertIsNone(json.loads(Path("r.json").read_text())["versions"]["eprover"])
        self.assert_nothing_left()


@needs_linux
class Signals(FaultTest):
    def test_interrupts(self):
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):
            for send in (os.kill, os.killpg):
                with self.subTest(signal=number.name, to=send.__name__):
                    process = self.start_hanging()
                    send(process.pid, number)
                    self.assert_ends(process, 3, f"interrupted by {number.name}")

    def test_an_e_that_is_not_yet_tied_to_us(self):
        """Closing the descriptors that it inherited cuts the tie."""
        untie = "import os; os.closerange(3, 256); os.execlp('sh', 'sh', '-c', os.environ['HANG'])"
        self.env["HANG"] = HANG
        process = self.start_hanging(f'exec "{sys.executable}" -c "{untie}"')
        process.terminate()
        self.assert_ends(process, 3, "interrupted by SIGTERM")

    def test_the_signals_of_a_time_limit(self):
        for number in (signal.SIGXCPU, signal.SIGALRM):
            process = self.start_hanging()
            process.send_signal(number)
            self.assert_ends(process, 4)

    def test_e_ends_when_we_are_killed(self):
        process = self.start_hanging()
        process.kill()
        self.assertEqual(process.communicate(timeout=PATIENCE), ("", ""))
        self.assert_nothing_left()

    def test_the_checking_process_dies(self):
        for number, exit_code, reason in (
            (signal.SIGKILL, 3, "killed, perhaps for using too much memory"),
            (signal.SIGSEGV, 3, "internal error: the check died of signal 11"),
            (signal.SIGXCPU, 4, ""),
        ):
            process = self.start_hanging()
            os.kill(self.pids()[1], number)
            self.assert_ends(process, exit_code, reason)


@needs_linux
class Resources(FaultTest):
    def write_long_proof(self):
        self.write("s", "fof(a, plain, p & q & r, inference(r, [], [a])).\n" * 1_000_000)

    def test_the_time_limit_holds_in_the_middle_of_parsing(self):
        self.write_long_proof()
        self.command("--time-limit", 0.5, "p", "s", exit_code=4)

    def test_the_time_limit_holds_while_stdin_stays_open(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        self.command("--time-limit", 0.3, "p", "-", stdin=reading, exit_code=4)

    def test_a_limit_on_cpu_time(self):
        self.write_long_proof()
        for limits in ((1, 100), (1, 1)):
            self.command("p", "s", exit_code=4, preexec_fn=capped(CPU=limits))
            self.assert_nothing_left()

    def test_a_budget_of_cpu_time_counts_every_process(self):
        script = """if True:
            import os, time
            from proofguard.process.watchdog import Watchdog
            def spin(announce):
                os.fork() and os.wait()  # only the grandchild works
                while True:
                    pass
            watchdog = Watchdog(spin, time.monotonic() + 600, cpu_budget=0.3)
            print(watchdog.answer(), watchdog.finish(), watchdog.silence())
        """
        printed = subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, text=True, timeout=PATIENCE
        )
        self.assertEqual(printed, "None False (4, None)\n")
        self.command("--cpu-limit", 20, "p", "s", exit_code=1)
        self.mock_e(READ + "while :; do :; done")
        self.with_e("--cpu-limit", 0.5, "--time-limit", 600, exit_code=4)

    def test_starexec_passes_on_both_of_its_limits(self):
        name = "bin/starexec_run_default"
        script = self.write(f"bundle/{name}", (ROOT / "packaging/bundle" / name).read_text())
        self.write("bundle/proover-check", '#!/bin/sh\necho "$@"\n').chmod(0o755)
        limits = {"STAREXEC_CPU_LIMIT": "20", "STAREXEC_WALLCLOCK_LIMIT": "30"}
        printed = subprocess.check_output(["/bin/sh", script, "s", "out"], env=limits, text=True)
        options = parse_arguments(printed.split())
        self.assertEqual((options.cpu_limit, options.time_limit, options.paths), (20, 20, ["s"]))

    def test_a_limit_on_memory(self):
        self.write_long_proof()
        small = capped(AS=100 << 20)
        self.command("p", "s", exit_code=2, reason="ran out of memory", preexec_fn=small)

    def test_the_working_directory_is_gone(self):
        def leave():
            os.mkdir("gone")
            os.chdir("gone")
            os.rmdir("../gone")

        self.command(self.folder / "p", self.folder / "s", exit_code=1, preexec_fn=leave)
        self.command("p", "s", exit_code=2, reason="cannot read p", preexec_fn=leave)
        self.command("-", input=BAD_PROOF, exit_code=2, reason="cannot find", preexec_fn=leave)

    def test_a_small_proof_needs_little_memory_and_stack(self):
        small = capped(AS=100 << 20, STACK=1 << 20)
        self.command("p", "s", exit_code=1, reason="step leap", preexec_fn=small)

    def test_the_stack_leaves_room_for_the_check(self):
        (self.folder / "wide.p").write_text(
            "".join(f"fof(a{n}, axiom, p{n}).\n" for n in range(20_000)) + "fof(a, axiom, $false)."
        )
        (self.folder / "wide.s").write_text(
            "fof(end, plain, $false, inference(r, [status(thm)], [a])).\n"
        )
        self.command("wide.p", "wide.s", exit_code=0, preexec_fn=capped(AS=150 << 20))

    def test_a_deep_formula_is_checked_whatever_the_limit_on_the_stack(self):
        inner = "~ (q & " * 6000 + "p" + ")" * 6000
        problem = f"fof(a, axiom, {inner}). fof(b, axiom, ~ ({inner})).\n"
        ending = "fof(end, plain, $false, inference(resolution, [status(thm)], [a, b])).\n"
        (self.folder / "deep.p").write_text(problem)
        (self.folder / "deep.s").write_text(problem + ending)
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        for limits in ((1 << 19, hard), (1 << 19, 1 << 19)):
            with self.subTest(limits):
                self.command("deep.p", "deep.s", exit_code=0, preexec_fn=capped(STACK=limits))


@needs_linux
class Output(FaultTest):
    def test_closed_descriptors(self):
        for closed in ((1,), (2,), (0, 1, 2)):
            with self.subTest(closed):
                done = run_checker("p", "s", preexec_fn=lambda c=closed: list(map(os.close, c)))
                self.assertEqual(done.returncode, 1)
                self.assertEqual("VerifiedBad" in done.stdout, 1 not in closed)
                self.assertEqual("steps: 5" in done.stderr, 2 not in closed)

    def test_stdout_has_no_reader_or_no_room(self):
        reading, writing = os.pipe()
        os.close(reading)
        for descriptor in (writing, os.open("/dev/full", os.O_WRONLY)):
            process = self.start("-q", "p", "s", stdout=descriptor)
            os.close(descriptor)
            self.assertEqual(
                (process.communicate(timeout=PATIENCE)[1], process.returncode), ("", 1)
            )

    def write_talkative_proof(self):
        files = cases.many_steps(3000)  # its details overfill a pipe
        self.write("p", files["problem.p"])
        self.write("s", files["proof.s"])

    def test_nobody_reads_stderr(self):
        self.write_talkative_proof()
        process = self.start("--time-limit=600", "p", "s")
        os.read(process.stderr.fileno(), 1)  # so the verdict has been reached
        process.send_signal(signal.SIGALRM)  # as when the time is up
        process.wait(PATIENCE)
        self.assert_ends(process, 0)

    def test_a_non_blocking_stdout_loses_nothing(self):
        self.write_talkative_proof()
        reading, writing = os.pipe()
        os.set_blocking(writing, False)
        self.start("p", "s", stdout=writing, stderr=writing)
        os.close(writing)
        with open(reading, "rb", buffering=0) as pipe:
            lines = b"".join(iter(lambda: pipe.read(64), b"")).splitlines()
        steps = sum(line.startswith(b"accepted") for line in lines)
        self.assertEqual((steps, lines[-1]), (3003, b"% SZS status VerifiedGood"))

    def test_a_report_that_cannot_be_written(self):
        full = capped(FSIZE=0)  # unlike a folder's mode, this and /proc hold for root too
        for path, options in (
            ("tmp/r", {"preexec_fn": full}),
            ("/dev/full", {}),
            ("/proc/r", {}),
            ("s/r", {}),
        ):
            for option in ("--json", "--html", "--dot"):
                with self.subTest(path=path, option=option):
                    details = self.command(option, path, "p", "s", exit_code=1, **options)
                    self.assertRegex(details, f"cannot write the .* report to {path}: ")
                    self.assert_nothing_left()
        details = self.command("--obligations", "tmp", "p", "s", exit_code=1, preexec_fn=full)
        self.assertIn("cannot write the obligations to tmp", details)
        self.assert_nothing_left()


class SameVerdict(SameVerdictTest):
    EXAMPLES = tuple(
        (ROOT / f"Problems/{name}.p", ROOT / f"Proofs/{name}.s")
        for name in ("parents", "overreach")
    )

    def test_our_examples(self):
        self.assert_steady(self.EXAMPLES)

    @needs_e
    def test_our_examples_through_e(self):
        self.assert_steady(self.EXAMPLES, "--backend", "e")

    @needs_e
    @needs_corpus
    def test_a_sample_of_the_corpora(self):
        self.assert_steady(indexed(CORPUS / "proover-examples") + indexed(CORPUS / "traps")[::10])
